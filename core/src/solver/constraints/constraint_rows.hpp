#pragma once

#include <vector>

#include "solver/constraints/constraint.hpp"
#include "solver/constraints/island_dofs.hpp"
#include "solver/constraints/jacobian_row.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// The row of a Constraint. Its slip is G·v less its target speed, and its force λ loads the island with Hᵀλ.
// H equals G unless the target follows a speed: that feedback is part of G, but no force acts along it.
struct ConstraintRow : JacobianRow {
  Constraint* constraint = nullptr;
  Terms forceDirection;           // H
  int parent = -1;                // the row whose force bounds a loss
  double ledgerSign = 0;          // +1 books its work as input, and -1 as lost
  double capacity = 0;            // a friction row's capacity times its present engagement
  bool engagementVaries = false;  // until the next event
  bool atRest = false;            // it has no slip at this event, so the mode solver may let it stick or slide

  // G and H are rebuilt when the constraint's coefficients or its target's feedback differ from these.
  Terms lastCoefficients;
  Terms lastFeedback;

  // Whether its right side can be other than 0.
  bool isDriven(SolveLevel level) const {
    return level == SolveLevel::Acceleration ? constraint->target != nullptr : velocityJump != 0;
  }

  // The bound on its force, which the force takes when it slides forward (+1) or backward (-1).
  double slidingForce(int way) const {
    if (constraint->law == Constraint::Law::Loss) return constraint->lossShare(way) * constraint->parent->force;
    if (constraint->law != Constraint::Law::Friction) return 0;
    return -way * capacity * (constraint->locked ? constraint->breakaway : 1);
  }
};

// The rows of an island's constraints. Their Jacobians stay constant between events.
class ConstraintRows {
 public:
  // A loss comes after its parent.
  ConstraintRows(const System& system, const IslandDofs& dofs, const std::vector<Constraint*>& constraints);

  bool empty() const { return rows_.empty(); }
  int count() const { return static_cast<int>(rows_.size()); }
  ConstraintRow& operator[](int row) { return rows_[row]; }
  const ConstraintRow& operator[](int row) const { return rows_[row]; }
  auto begin() { return rows_.begin(); }
  auto end() { return rows_.end(); }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }

  // Takes up the changes that elements have made to their constraints. Returns whether any Jacobian has changed.
  bool updateJacobians();
  // Reads the target and the engagement of every row. Call it at each event.
  void readSignals(const Instant& at);
  // Reads only those that are not constant until the next event.
  void readVaryingSignals(const Instant& at) {
    for (const int row : varying_) readSignalsOf(row, at);
  }
  void readTargetSpeed(int row, const Instant& at) {
    targetSpeeds_[row] = rows_[row].constraint->target->intercept(at);
  }
  // Gives each row's target speed without its feedback, as it was last read.
  const double* targetSpeeds() const { return targetSpeeds_.data(); }

  double slip(int row, const double* speeds) const {
    return dofs_.dot(rows_[row].jacobian, speeds) - targetSpeeds_[row];
  }
  // A slip below this may be rounding alone.
  double slipTolerance(int row, const double* speeds) const {
    return leastSlip_ + 1e-14 * (dofs_.absoluteDot(rows_[row].jacobian, speeds) + std::abs(targetSpeeds_[row]));
  }
  // Within a step, a speed that joints decide has the integrator's error in it, and not rounding alone.
  void allowForJoints(double fastestSpeed) { leastSlip_ = kLeastSlip + 1e-9 * fastestSpeed; }

 private:
  static constexpr double kLeastSlip = 1e-13;

  void readSignalsOf(int row, const Instant& at);

  const IslandDofs& dofs_;
  std::vector<ConstraintRow> rows_;
  std::vector<double> targetSpeeds_;
  std::vector<int> varying_;  // the rows whose target or engagement is not constant
  double leastSlip_ = kLeastSlip;
};

}  // namespace wheelwork
