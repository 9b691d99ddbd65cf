#pragma once

#include <string>
#include <vector>

#include "solver/system.hpp"

namespace wheelwork {

// Refuses a motion that has no inertia, and one that two targets prescribe. Returns the number of freedoms that
// gears and joints leave. Call scaleJoints() first.
int checkDeterminate(const System& system);

// For each of these coordinates, names the drives and gears that prescribe its speed. A free one gets no text.
std::vector<std::string> drivesOf(const System& system, const std::vector<int>& coordinates);

}  // namespace wheelwork
