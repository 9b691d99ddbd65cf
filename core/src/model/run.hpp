#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "model/controls.hpp"
#include "solver/clock.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork {

// What a Machine holds: the document, its simulation, and the commands given and still to come.
class Machine::Run {
 public:
  // It stands at time 0, before the script's first command.
  Run(Json document, const Models& models, std::string wrt = {});

  void step(double duration);
  void advanceTo(double time);
  void set(const Json& entry);
  Controls controls(const std::vector<std::string>& paths) { return {paths, assembly_, log_}; }
  void write(Controls& controls, std::span<const double> values);
  // The commands up to `time` count as given, and their signals hold. The state is then loaded from a snapshot.
  void skipScriptTo(double time);

  // Refused if it would not replay the run.
  Json document() const;
  // With the commands that are kept, which are all that a snapshot needs.
  Json keptDocument() const;
  // Infinite if the script has no more.
  double nextCommandTime() const {
    return toCome_.empty() ? std::numeric_limits<double>::infinity() : toCome_.front().at;
  }

  const Assembly& assembly() const { return assembly_; }
  Simulation& simulation() { return simulation_; }
  const std::vector<std::string>& warnings() const { return warnings_; }
  void warn(std::string warning) { warnings_.push_back(std::move(warning)); }
  bool failed() const { return failure_.has_value(); }

 private:
  void runTo(double time);
  void checkReady() const;
  void logScripted();

  Json document_;
  Assembly assembly_;
  std::deque<ScriptedCommand> toCome_;
  CommandLog log_;
  std::vector<std::string> warnings_;
  Simulation simulation_;
  Clock clock_;
  std::optional<std::string> failure_;
  bool busy_ = false;  // a user's model must not step or command the machine that is calling it
};

// Gives the script's commands for time 0 too. A machine that cannot start is refused.
std::shared_ptr<Machine::Run> startedRun(const Json& source, const Machine::Models& models = {});

}  // namespace wheelwork
