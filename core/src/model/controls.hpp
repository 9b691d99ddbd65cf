#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/command.hpp"
#include "model/command_log.hpp"

namespace wheelwork {

class LiveParameters;
struct Parameter;

// Nothing if the path is left to name a signal.
std::optional<std::string> parameterNamedBy(const std::string& path, const Assembly& assembly);
// Refuses a path that names none.
Signal& signalNamedBy(const std::string& path, const Assembly& assembly);

// Signals and parameters that a program sets to plain numbers. Each one's command is read once, and then given again
// and again.
class Controls {
 public:
  Controls(const std::vector<std::string>& paths, const Assembly& assembly, CommandLog& log);

  // Gives and logs one command for each that is not that number already. If it throws, nothing has changed.
  void write(std::span<const double> values, Simulation& simulation, CommandLog& log);

 private:
  struct Channel {
    std::string path;
    ValueShape shape;
    CommandLog::Form* form = nullptr;
    Command command;  // for a signal
    // These two are for a parameter.
    Parameter* parameter = nullptr;
    LiveParameters* liveParameters = nullptr;

    double value = 0;  // of the write that is under way
    bool given = false;

    bool differs() const;
    void give(Simulation& simulation);
  };

  static Channel signalChannel(const std::string& path, const Assembly& assembly, CommandLog& log);
  static Channel parameterChannel(const std::string& name, const std::string& path, const Assembly& assembly,
                                  CommandLog& log);

  std::vector<Channel> channels_;
};

}  // namespace wheelwork
