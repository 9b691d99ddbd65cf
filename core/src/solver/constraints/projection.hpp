#pragma once

#include <string>

#include "solver/constraints/island.hpp"

namespace wheelwork {

// Integration keeps a joint's acceleration at 0, so its errors would add up in the joint's gap. This moves an island's
// positions and then its speeds to the nearest, in the metric of the mass matrix, at which the joints hold. What the
// present mode holds stays held: a drive, a stuck brake, a closed contact. Returns whether anything has moved.
// `state` is the vector that `at` shows.
bool projectOntoJoints(Island& island, const Instant& at, double* state);

// Stops the run if the island's joints have come apart, since something forces them further than they can go.
void refusePartedJoints(Island& island, const Instant& at);

// Says whether the island's last solution may have left a joint or a closed contact unmet.
bool isNearlySingular(Island& island);

// Stops the run if the accelerations that have just been found would tear the island's joints apart. That is so at a
// dead centre that is held, where no finite force can turn the motion round.
void refuseTornJoints(Island& island, const double* accelerations);

// Says that an island's constraints force those joints to where they cannot follow.
std::string describeOverreach(Island& island, const std::vector<std::string>& joints);

}  // namespace wheelwork
