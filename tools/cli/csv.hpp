#pragma once

#include <array>
#include <charconv>
#include <string>
#include <vector>

#include "math/text/csv_text.hpp"

namespace wheelwork::cli {

// The shortest digits that read back as the same number.
inline std::string csvNumber(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

inline std::string csvHeader(std::vector<std::string> names) {
  for (std::string& name : names) name = csvText(name);
  return csvLine(names);
}

}  // namespace wheelwork::cli
