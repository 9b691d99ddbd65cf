#pragma once

#include <string>
#include <vector>

#include "analysis/linear/operating_point.hpp"

namespace wheelwork {

// Where a linear model of that point may mislead: how parts are counted, a state that is not steady, and kinks.
// `hasGrowth` says that a small motion was found to grow.
std::vector<std::string> warningsAt(OperatingPoint& point, bool hasGrowth = false);

}  // namespace wheelwork
