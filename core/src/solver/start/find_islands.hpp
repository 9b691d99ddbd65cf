#pragma once

#include <memory>
#include <vector>

#include "solver/constraints/island.hpp"

namespace wheelwork {

// Parts the degrees of freedom into islands. Two are in the same island if a coordinate's mass, a constraint, a
// target's feedback, a joint or a contact acts on both. Springs and other applied forces join nothing.
// One of the `earlier` islands is kept if only its contacts have changed. What is in System::absentDofs gets no island.
std::vector<std::unique_ptr<Island>> findIslands(const System& system, const Gearing& gearing,
                                                 std::vector<std::unique_ptr<Island>> earlier = {});

// Numbers each degree of freedom's island as it would be if all bodies touched that can.
std::vector<int> numberLargestIslands(const System& system, const Gearing& gearing);

}  // namespace wheelwork
