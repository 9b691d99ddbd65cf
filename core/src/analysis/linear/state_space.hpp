#pragma once

#include <Eigen/Core>

#include "analysis/linear/operating_point.hpp"

namespace wheelwork {

// x' = A·x + B·u and y = C·x + D·u + E·u', for small changes about an operating point. Only an output that feels the
// acceleration of a prescribed motion has an E.
struct StateSpace {
  std::vector<std::string> states;
  Eigen::MatrixXd a;
  Eigen::MatrixXd b;
  Eigen::MatrixXd c;
  Eigen::MatrixXd d;
  Eigen::MatrixXd e;
};

// It has no state that joints, locked constraints or other states decide, and none that only counts something up. Such
// a counter is kept for an output that reads it only if that is wanted.
StateSpace stateSpaceOf(OperatingPoint& point, bool keepsCounters = true);

// Scales the states by powers of two until each one's row and column in A are of one size (Parlett and Reinsch, 1969).
void balance(StateSpace& system);

}  // namespace wheelwork
