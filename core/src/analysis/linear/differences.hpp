#pragma once

#include <functional>
#include <vector>

namespace wheelwork {

// The derivative of a smooth function at 0, by central differences over shorter and shorter steps, with Richardson's
// extrapolation. Each entry takes the step at which it is most certain, and one that is lost in rounding is 0.
std::vector<double> derivativeOf(const std::function<std::vector<double>(double)>& function, double scale);

}  // namespace wheelwork
