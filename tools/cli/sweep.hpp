#pragma once

#include <string>
#include <vector>

#include "csv_inputs.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork::cli {

// As typed; one that is empty was left out.
struct SweepOptions {
  std::vector<std::string> vary;
  std::string until;
  std::string every;
  std::string from;
  bool statistics = false;
  std::vector<std::string> watch;
  std::string csv = "-";
  std::string threads;
  std::string shard = "1/1";
};

// Runs the document once for each combination of the varied settings, and writes a row for each.
void sweep(const Json& document, CsvInputs& inputs, const SweepOptions& options);

}  // namespace wheelwork::cli
