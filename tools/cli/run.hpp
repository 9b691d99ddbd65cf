#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wheelwork/machine.hpp"

namespace wheelwork::cli {

struct RunOptions {
  std::string until;
  std::string every;
  std::vector<std::string> watch;
  std::optional<std::string> csv;
  std::optional<std::string> wrt;
  bool statistics = false;
  std::string from;
};

// Runs the machine and writes the table, if one is asked for. Returns the final state with its events.
Json run(Machine& machine, const RunOptions& options);

}  // namespace wheelwork::cli
