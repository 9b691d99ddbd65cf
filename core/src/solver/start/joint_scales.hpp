#pragma once

#include "solver/system.hpp"

namespace wheelwork {

// Updates the joints at the start, and gives each equation the typical mass and size of the linkage that it is in.
// All of a linkage's equations in metres get the same, so that redundant joints share a load as equal springs would.
void scaleJoints(const System& system, const Gearing& gearing);

}  // namespace wheelwork
