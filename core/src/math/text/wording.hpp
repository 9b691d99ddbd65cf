#pragma once

#include <string>
#include <vector>

namespace wheelwork {

// "a, b and c", each name once. A long list is cut short.
std::string listNames(const std::vector<std::string>& names, const std::string& conjunction = "and");

// A number as people write it, to the given significant digits.
std::string formatNumber(double value, int digits = 6);
std::string formatDegrees(double radians);

}  // namespace wheelwork
