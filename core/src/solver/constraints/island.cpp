#include "solver/constraints/island.hpp"

#include <algorithm>

#include "math/text/wording.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

using Law = Constraint::Law;
using Mode = Constraint::Mode;

}  // namespace

Island::Island(const System& system, const Gearing& gearing, std::vector<int> dofs,
               const std::vector<Constraint*>& constraints, const std::vector<Contact*>& contacts,
               std::vector<Joint*> joints)
    : dofs_(gearing, std::move(dofs)),
      rows_(system, dofs_, constraints),
      contacts_(dofs_, contacts),
      crowding_(contacts),
      joints_(dofs_, std::move(joints)),
      cache_(dofs_, rows_, !joints_.empty()) {}

void Island::setContacts(const std::vector<Contact*>& contacts) {
  contacts_.setContacts(dofs_, contacts);
  crowding_ = Crowding(contacts);
}

void Island::readMomentum(const Instant& at) {
  const double* mass = dofs_.diagonalMasses().data();
  const double* speeds = at.speeds();
  double largest = 0;
  for (const int dof : dofs_.globals()) largest = std::max(largest, *mass++ * std::abs(speeds[dof]));
  largestMomentum_ = largest;
  if (joints_.empty()) return;
  double fastest = 0;
  for (const int dof : dofs_.globals()) fastest = std::max(fastest, std::abs(speeds[dof]));
  rows_.allowForJoints(fastest);
}

void Island::updateRows(const Instant& at) {
  if (rows_.updateJacobians()) cache_.invalidate();
  rows_.readSignals(at);
  readMomentum(at);
  if (!joints_.empty()) joints_.update(at);
}

inline bool Island::factor() {
  FactoredMode& mode = cache_.current();
  if (!mode.updateFactors()) return false;
  return joints_.empty() || joints_.factor(mode.matrix, dofs_.count() + static_cast<int>(mode.active.size()));
}

void Island::refuseUndecided() const { throw UndecidedMotion("the motion is left undecided by " + activeNames()); }

inline void Island::factorOrRefuse() {
  if (!factor()) refuseUndecided();
}

bool Island::selectMode(SolveLevel level) {
  if (cache_.select(level)) {
    for (const ConstraintRow& row : rows_) row.constraint->force = 0;
    rightSide_.resize(dofs_.count() + mode().active.size() + joints_.count());
    solution_.assign(LinearSystem::paddedSize(rightSide_.size()), 0);
  }
  return factor();
}

void Island::resume(const Instant& at) {
  contacts_.collectPoints();
  updateRows(at);
  if (!selectMode(SolveLevel::Acceleration)) refuseUndecided();
}

[[gnu::always_inline]] inline void Island::solveFactored(SolveLevel level, std::span<const Term> rightSide) {
  const LinearSystem& system = cache_.current().system;
  joints_.empty() ? system.solveSparse(rightSide, solution_.data()) : joints_.solveSparse(rightSide, solution_.data());
  if (!contacts_.empty()) contacts_.solve(level, system, joints_, solution_);
  const double* force = solution_.data() + dofs_.count();
  for (Constraint* constraint : mode().byUnknown) constraint->force = *force++;
}

void Island::solveCorrection(const Instant& at, const std::function<Term*(Term*)>& addJumps) {
  // Redundant rows share by their capacities, which must not be those of whichever instant was read last.
  rows_.readVaryingSignals(at);
  factorOrRefuse();
  solveFactored(SolveLevel::Impulse, {rightSide_.data(), addJumps(rightSide_.data())});
}

void Island::solve(SolveLevel level, const double* applied) {
  factorOrRefuse();
  const FactoredMode& mode = cache_.current();
  Term* const given = rightSide_.data();
  Term* end = given;
  for (const int r : mode.withRightSide) {
    const ConstraintRow& row = rows_[r];
    const FactoredMode::RowRole& role = mode.roles[r];
    const int way = slideSign(row.constraint->mode);
    *end++ = {role.unknown, way != 0 ? row.slidingForce(way) : role.dependent ? 0 : row.rightSide(level)};
  }
  int local = 0;
  for (const int dof : dofs_.globals()) {
    if (applied[dof] != 0) *end++ = {local, applied[dof]};
    ++local;
  }
  if (!joints_.empty() && level == SolveLevel::Acceleration) end = joints_.addAccelerations(end);
  solveFactored(level, {given, end});
  if (!joints_.empty()) joints_.takeForces(solution_.data());
  // A sliding row's force is known exactly, so it is not taken from the solution, which has rounding in it.
  const Term* known = given;
  for (const int r : mode.withRightSide) {
    Constraint& constraint = *rows_[r].constraint;
    if (constraint.mode != Mode::Stuck) constraint.force = known->coefficient;
    ++known;
  }
}

void Island::bookImpulses(double share, const double* speeds, double* accounts) const {
  for (const int r : mode().active) {
    const ConstraintRow& row = rows_[r];
    const Constraint& constraint = *row.constraint;
    if (constraint.account < 0 || (constraint.locked && constraint.law != Law::Rigid)) continue;
    accounts[constraint.account] += share * row.ledgerSign * constraint.force * dofs_.dot(row.forceDirection, speeds);
  }
}

// A force must pass its bound by the tolerance to end a mode. That is far above rounding, and far below anything that
// matters. The momentum counts because a force that depends on a speed keeps that speed's rounding after it dies away.
void Island::updateTolerances(const double* magnitudes) {
  double scale = 0;
  for (const int dof : dofs_.globals()) scale = std::max(scale, magnitudes[dof]);
  if (!contacts_.empty()) scale = contacts_.updateForceScale(scale);
  for (const Constraint* constraint : mode().byUnknown) scale = std::max(scale, std::abs(constraint->force));
  forceTolerance_ = 1e-11 * scale + 1e-12 * largestMomentum_ + 1e-30;
  // A force that joints pass on has the integrator's error in it.
  if (!joints_.empty()) forceTolerance_ += 1e-8 * std::max(scale, joints_.largestForce());
}

void Island::project(const Instant& at, double* speeds) {
  const FactoredMode& mode = cache_.current();
  for (const int r : mode.withTarget) rows_.readTargetSpeed(r, at);
  for (const FactoredMode::DependentSpeed& speed : mode.dependentSpeeds) {
    speeds[speed.dof] = dot(speed.fromSpeeds, speeds) + dot(speed.fromTargets, rows_.targetSpeeds());
  }
}

void Island::accelerate(const Instant& at, const Loads& loads, double* accelerations) {
  rows_.readVaryingSignals(at);
  if (!joints_.empty()) joints_.update(at);
  const bool anyClosed = contacts_.anyClosed();
  if (anyClosed) contacts_.updateAccelerationRows(at);
  solve(SolveLevel::Acceleration, loads.forces);
  if (anyClosed) contacts_.bookPower(loads);

  const FactoredMode& mode = cache_.current();
  const double* solved = solution_.data();
  for (const int dof : dofs_.globals()) accelerations[dof] = *solved++;
  // The accelerations are projected as the speeds are, so that the two agree to the last bit.
  for (const FactoredMode::DependentSpeed& speed : mode.dependentSpeeds) {
    double acceleration = dot(speed.fromSpeeds, accelerations);
    for (const Term& term : speed.fromTargets) acceleration += term.coefficient * rows_[term.index].acceleration;
    accelerations[speed.dof] = acceleration;
  }
  const double* speeds = at.speeds();
  for (const int r : mode.withAccount) {
    const ConstraintRow& row = rows_[r];
    const Constraint& constraint = *row.constraint;
    if (constraint.locked && constraint.target == nullptr) continue;
    loads.addRate(constraint.account, row.ledgerSign * constraint.force * dofs_.dot(row.forceDirection, speeds));
  }
}

// A row's mode ends when its engagement or its parent's force changes sign, when its force reaches a bound, when its
// slip comes to 0, or when the targets of other rows force it to slip.
inline void Island::addRowGuards(const Instant& at, int index, std::vector<double>& guards) const {
  const ConstraintRow& row = rows_[index];
  const Constraint& constraint = *row.constraint;
  if (constraint.enabled && row.engagementVaries) {
    guards.push_back(constraint.mode == Mode::Open ? -row.capacity : row.capacity);
  }
  if (constraint.mode == Mode::Open) return;
  if (constraint.law == Law::Loss) guards.push_back(constraint.parentSign * constraint.parent->force + forceTolerance_);
  if (constraint.mode == Mode::Stuck && constraint.law != Law::Rigid) {
    guards.push_back(row.slidingForce(-1) - constraint.force + forceTolerance_);
    if (constraint.law != Law::OneWay) guards.push_back(constraint.force - row.slidingForce(1) + forceTolerance_);
  }
  if (constraint.locked && mode().roles[index].slipFromTargets.empty() && !mayBeHeldByJoints(constraint)) return;
  const double slip = rows_.slip(index, at.speeds());
  const double tolerance = rows_.slipTolerance(index, at.speeds());
  if (constraint.locked) {
    guards.push_back(2 * tolerance - slip);
    guards.push_back(2 * tolerance + slip);
  } else {
    guards.push_back(slideSign(constraint.mode) * slip + tolerance);
  }
}

void Island::addGuards(const Instant& at, const double* forceMagnitudes, std::vector<double>& guards,
                       std::vector<std::string>* owners) {
  if (rows_.empty() && !contacts_.anyClosed()) return;
  readMomentum(at);
  updateTolerances(forceMagnitudes);
  if (!contacts_.empty()) contacts_.addGuards(guards, owners);
  for (int r = 0, count = rows_.count(); r < count; ++r) {
    addRowGuards(at, r, guards);
    if (owners != nullptr) owners->resize(guards.size(), rows_[r].constraint->name);
  }
}

std::string Island::activeNames() const {
  std::vector<std::string> names = contacts_.names();
  for (const ConstraintRow& row : rows_) {
    if (row.constraint->mode != Mode::Open) names.push_back(row.constraint->name);
  }
  for (std::string& joint : joints_.names()) names.push_back(std::move(joint));
  return listNames(names);
}

}  // namespace wheelwork
