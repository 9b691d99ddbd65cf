#pragma once

#include <span>

#include "solver/system.hpp"

namespace wheelwork {

// A force's rounding is usually set by its own size. A load as steep as a jump's ramp magnifies the rounding of the
// state far beyond that. This raises each degree of freedom's force magnitude to one that has as much rounding.
void allowForSteepLoads(const System& system, const Instant& at, std::span<double> forceMagnitudes);

}  // namespace wheelwork
