#pragma once

#include <algorithm>
#include <vector>

#include "math/linear_system.hpp"
#include "solver/constraints/constraint_rows.hpp"

namespace wheelwork {

// The linear system K of one mode, which is one choice of open, stuck or sliding for each of an island's constraints.
// Its unknowns are the accelerations v', followed by the force λ of each active row, that is, each row that is not
// open:
//
//   M v' - Hᵀλ = f
//   stuck:              G·v' = the row's right side
//   stuck, redundant:   the rows share the load, as springs would whose stiffnesses are their capacities
//   sliding:            λ = its bound, which is a number or a share of its parent's λ
//
// M may be singular, and K is not symmetric.
class FactoredMode {
 public:
  struct RowRole {
    int unknown = -1;  // the index of its force in the solution, or -1 if it is open
    // A row is dependent if its Jacobian is a combination of those of stuck rows, which then decide its slip.
    bool dependent = false;
    Terms slipFromTargets;  // a dependent row's slip, as a combination of the rows' target speeds
    Terms basis;            // for a row that is dependent and stuck, that combination of stuck rows
  };

  // A speed that the stuck rows decide. Degrees of freedom have their global indexes here.
  struct DependentSpeed {
    int dof = 0;
    Terms fromSpeeds;   // the part that follows from the independent speeds
    Terms fromTargets;  // the part that follows from the rows' target speeds
  };

  FactoredMode() = default;
  // Builds and factors the system for the modes that the constraints are in now. With joints it only builds it,
  // since JointRows factors it together with theirs.
  FactoredMode(const IslandDofs& dofs, const ConstraintRows& rows, SolveLevel level, bool hasJoints);

  // Factors again if the capacities by which redundant rows share a load have changed. Returns whether K is regular.
  bool updateFactors() {
    const auto hasChanged = [&](const Term& shared) { return (*rows_)[shared.index].capacity != shared.coefficient; };
    if (std::ranges::any_of(sharedCapacities_, hasChanged)) factor();
    return regular_;
  }

  std::vector<RowRole> roles;          // by row
  std::vector<int> active;             // the active set, with the stiffer laws first
  std::vector<int> withTarget;         // the active rows that follow a target speed
  std::vector<int> withRightSide;      // the active rows whose right-hand side is not 0
  std::vector<int> withAccount;        // the active rows whose work is booked
  std::vector<Constraint*> byUnknown;  // the active constraints, in the order of their forces in the solution
  std::vector<DependentSpeed> dependentSpeeds;
  LinearSystem system;
  std::vector<MatrixEntry> matrix;  // K, if there are joints

 private:
  void listActiveRows(SolveLevel level);
  void findDependencies(SolveLevel level);
  void addLoadSharing(int row, std::vector<MatrixEntry>& entries);
  void factor();

  const IslandDofs* dofs_ = nullptr;
  const ConstraintRows* rows_ = nullptr;
  Terms sharedCapacities_;  // the rows that share a load, each with its capacity when K was factored
  bool hasJoints_ = false;
  bool regular_ = false;
};

}  // namespace wheelwork
