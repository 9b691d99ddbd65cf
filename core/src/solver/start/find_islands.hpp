#pragma once

#include <memory>
#include <vector>

#include "solver/constraints/island.hpp"

namespace wheelwork {

// Parts the degrees of freedom into islands. Two are in the same island if a coordinate's mass, a constraint, a
// target's feedback, a joint or a contact acts on both. Springs and other applied forces join nothing.
std::vector<std::unique_ptr<Island>> findIslands(const System& system, const Gearing& gearing);

}  // namespace wheelwork
