#pragma once

#include <vector>

#include "format/formula/parameters.hpp"
#include "model/assembly.hpp"

namespace wheelwork {

// The parameters that commands can change, as a part of the machine's state.
class LiveParameters final : public Element {
 public:
  LiveParameters(System& system, const Assembly& assembly);

  // Refuses a parameter that is not live. `path` names it in the message.
  static Parameter& find(const std::string& name, const std::string& path, const Assembly& assembly);
  // Reads a command's `parameters`.
  static Action prepare(const Fields& entry, const Assembly& assembly);

  // Call it within a change. If it throws, the change must be undone.
  void set(const std::vector<std::pair<Parameter*, double>>& values, Simulation& simulation);
  void persist(const Archive& archive) override;
  // Makes again the sines and tables whose numbers come from parameters.
  void remakeSignals(Simulation* simulation = nullptr) const;

 private:
  Parameters& parameters_;
  std::vector<Signal*> signals_;
  // Each with the names under which a snapshot holds its value, and whether that is a command's.
  std::vector<std::tuple<Parameter*, std::string, std::string>> live_;
};

}  // namespace wheelwork
