#pragma once

#include <string>
#include <vector>

#include "math/saddle_system.hpp"
#include "solver/constraints/elimination.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// Relations among the coordinates' speeds at the start, which remember who stated them. They begin as those of the
// gears. The joints' relations are not eliminated with them, since they may be redundant or singular: only the last
// three functions take those in, and need scaleJoints() to have been called.
class SpeedRelations {
 public:
  explicit SpeedRelations(const System& system);

  // Requires combination·speeds = value. Returns false if earlier relations already decide the combination.
  bool add(const std::string& name, Terms combination, double value = 0);
  // Evaluates a combination with every free speed at 0.
  double valueOf(const Terms& combination) const;
  std::string deciders(const Terms& combination) const;
  const Elimination& elimination() const { return elimination_; }

  // Counts the motions that the relations and the joints leave free.
  int freedoms() const;
  // Gives each coordinate's speed, such that the kinetic energy is least.
  std::vector<double> speedsOfLeastEnergy() const;
  // Lists the joints that cannot follow the speeds which the relations demand.
  std::vector<std::string> contradictedJoints() const;

 private:
  // The equations M·u - Gᵀλ = f and G·u = c of the least energy, in the free speeds u.
  struct LeastEnergy {
    std::vector<int> unknowns;  // by coordinate, or -1 if it is not free
    std::vector<MatrixEntry> entries;
    std::vector<double> rightSide;
    std::vector<double> masses;
    std::vector<double> inverseMasses;  // by row of G
    int auxiliaries = 0;                // those of MassMatrix, which has none where there are joints
  };

  LeastEnergy energyEquations() const;
  void addJointRows(LeastEnergy& equations) const;

  const System* system_;
  Elimination elimination_;
  int one_;  // the parameter that stands for the number 1
  std::vector<std::string> names_;
};

}  // namespace wheelwork
