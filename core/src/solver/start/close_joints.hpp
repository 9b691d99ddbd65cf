#pragma once

#include <vector>

#include "solver/system.hpp"

namespace wheelwork {

// How one coordinate may be moved from its starting value, to close joints.
struct Guess {
  int coordinate = kGround;
  // The distance that a unit of it counts for: 1 for a length, and a typical lever arm for an angle.
  double lever = 1;
  bool isAngle = false;
  // Its value was left out, so it is no guess at all, and moves before any other does.
  bool isLeftOut = false;
};

// Moves those coordinates' starting values until the joints are closed, by damped least squares (Levenberg, 1944), so
// that they end near to where they began. If that fails, it tries from further and further off, and takes the nearest
// pose that closes. Returns whether there is one. If there is none, each joint holds the gap that is left in it.
bool closeJoints(System& system, const std::vector<Joint*>& joints, const std::vector<Guess>& guesses);

}  // namespace wheelwork
