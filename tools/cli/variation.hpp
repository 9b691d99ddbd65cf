#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "csv_inputs.hpp"
#include "format/units.hpp"
#include "wheelwork/document.hpp"

namespace wheelwork::cli {

// One --vary: a setting, and the values that it takes.
class Variation {
 public:
  // From PATH=FROM:TO:COUNT or PATH=VALUE,... Refuses a path that the document cannot have, and a wrong unit.
  Variation(const std::string& argument, const Json& document, CsvInputs& inputs);

  const std::string& path() const { return path_; }
  std::uint64_t count() const { return count_; }
  // For the table, in which a quantity is a bare number in SI.
  std::string value(std::uint64_t index) const;
  // As --set takes it. A parameter has its dimension from its unit, so the unit stays.
  std::string setting(std::uint64_t index) const;

 private:
  void readRange(const std::vector<std::string>& range, const Dimension& dimension, const std::string& field);

  std::string path_;
  std::uint64_t count_ = 0;
  double from_ = 0;
  double to_ = 0;
  std::string unit_;  // of the range in SI, where the setting takes any dimension
  // In place of the range: as they were typed, and for the table.
  std::vector<std::string> typed_;
  std::vector<std::string> listed_;
};

// A whole number from 1 to `most`. `field` starts the message if it is refused.
std::uint64_t parseCount(const std::string& text, std::uint64_t most, const std::string& field);

constexpr std::uint64_t kMostRuns = 1000000000;

}  // namespace wheelwork::cli
