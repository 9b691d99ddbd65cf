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

// Gives the state vector at time 0. Given speeds and targets spread through the gears and joints, and what they leave
// open takes the least kinetic energy. It refuses speeds that contradict each other, and warns of a spring with only
// one end turning.
std::vector<double> startingState(const System& system, const Gearing& gearing, std::vector<std::string>& warnings);

}  // namespace wheelwork
