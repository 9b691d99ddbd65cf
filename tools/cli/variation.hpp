#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "csv_inputs.hpp"
#include "wheelwork/document.hpp"

namespace wheelwork::cli {

// One --vary: a setting, and the values that it takes.
class Variation {
 public:
  // From PATH=FROM:TO:COUNT or PATH=VALUE,... Refuses a path that the document cannot have, and a wrong unit.
  Variation(const std::string& argument, const Json& document, CsvInputs& inputs);

  const std::string& path() const { return path_; }
  std::uint64_t count() const { return count_; }
  // As --set takes it; a quantity is a bare number in SI.
  std::string value(std::uint64_t index) const;

 private:
  std::string path_;
  std::uint64_t count_ = 0;
  double from_ = 0;
  double to_ = 0;
  std::vector<std::string> listed_;  // in place of the range
};

// A whole number from 1 to `most`. `field` starts the message if it is refused.
std::uint64_t parseCount(const std::string& text, std::uint64_t most, const std::string& field);

constexpr std::uint64_t kMostRuns = 1000000000;

}  // namespace wheelwork::cli
