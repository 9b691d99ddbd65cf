#pragma once

#include <string>
#include <vector>

#include "solver/system.hpp"

namespace wheelwork {

// Gives the state vector at time 0. Given speeds and targets spread through the gears and joints, and what they leave
// open takes the least kinetic energy. It refuses speeds that contradict each other, and warns of a spring with only
// one end turning.
std::vector<double> startingState(const System& system, const Gearing& gearing, std::vector<std::string>& warnings);

}  // namespace wheelwork
