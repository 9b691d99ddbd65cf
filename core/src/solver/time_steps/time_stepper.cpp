#include "solver/time_steps/time_stepper.hpp"

#include <algorithm>
#include <cmath>

#include "math/text/wording.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

constexpr double kLongestTimeStep = 2e-3;
constexpr double kShortestTimeStep = 1e-7;
// These three are shares of a contact's size: how far its bodies may move in a step, how far from its prediction a
// loaded point may end, and how deep a drive may press a point.
constexpr double kMostTravel = 0.1;
constexpr double kMostMisprediction = 3e-5;
constexpr double kCrushDepth = 0.01;

constexpr int kMostSweeps = 300;
constexpr int kMostSweepsUnderDrive = 3000;
constexpr int kMostBounces = 16;

double clearanceOf(const StepRows::Point& point) { return std::max(point.state->held.gap, 0.0); }
// A point that is no deeper than this is left where it is.
double depthOf(const StepRows::Point& point) { return std::max(-point.state->held.gap - 1e-10, 0.0); }

std::vector<std::string> drivesOf(Island& island) {
  std::vector<std::string> names;
  for (const ConstraintRow& row : island.rows()) {
    if (row.constraint->target != nullptr && row.constraint->enabled) names.push_back(row.constraint->name);
  }
  return names;
}

}  // namespace

void TimeStepper::readSpeeds() {
  before_.clear();
  for (const int dof : island_.dofs().globals()) before_.push_back(speeds()[dof]);
}

void TimeStepper::findFreeAccelerations() {
  island_.solve(SolveLevel::Acceleration, forces_());
  accelerations_.assign(island_.solution().begin(), island_.solution().begin() + island_.dofs().count());
}

void TimeStepper::buildRows(const Instant& turned) {
  rows_.build(island_, at_, turned);
  if (!rows_.bounds.empty()) rows_.boundLosses(island_, forces_());
}

// Gives the state in the step's middle, as far as the present speeds say.
Instant TimeStepper::middle() {
  predicted_.assign(state_.begin(), state_.end());
  for (const int dof : island_.dofs().globals()) predicted_[dof] += length_ / 2 * speeds()[dof];
  return {at_.gearing, at_.time, predicted_.data()};
}

// A step is predicted from the forces at its start. Where a loaded point has ended elsewhere, as it does against a
// stiff spring, the next step is shorter.
double TimeStepper::longestLength() const {
  double longest = kLongestTimeStep;
  for (const SteppableContact* contact : contacts()) {
    const SteppableContact::TimeStep& last = contact->step;
    if (last.length == 0) continue;
    const bool wasWhole = at_.time >= last.start + last.length;
    longest = std::min(longest, (wasWhole ? 2 : 1.1) * last.length);
    for (const ContactPoint* point : contact->manifold) {
      if (!wasWhole || point->held.normal == 0) continue;
      const double error = std::abs(point->held.gap - point->held.expectedGap) / (kMostMisprediction * contact->size);
      if (error > 0.25) longest = std::min(longest, last.length * std::max(0.9 / std::sqrt(error), 0.25));
    }
  }
  return std::max(longest, 10 * kShortestTimeStep);
}

// It shortens the step until no body moves too far in it. A contact may hold one body while the forces move the other,
// so accelerations count against the ground.
void TimeStepper::measureSpeeds() {
  predicted_.assign(state_.begin(), state_.end());
  const double* acceleration = accelerations_.data();
  for (const int dof : island_.dofs().globals()) predicted_[at_.gearing->dofCount() + dof] = *acceleration++;
  const Instant accelerated{at_.gearing, at_.time, predicted_.data()};
  double closing = 0;
  double largest = 0;
  for (const SteppableContact* contact : contacts()) {
    const double speed = contact->surfaceSpeeds(at_).closing;
    const double gain = contact->surfaceSpeeds(accelerated).fastest;
    closing = std::max(closing, speed);
    largest = std::max(largest, gain);
    // This is the root of (speed + gain·h)·h = travel.
    const double travel = kMostTravel * contact->size;
    const double longest = 2 * travel / (speed + std::sqrt(speed * speed + 4 * gain * travel) + 1e-30);
    length_ = std::min(length_, std::max(longest, 10 * kShortestTimeStep));
  }
  stillSpeed_ = largest * length_;
  speed_ = closing + stillSpeed_;
}

// The rows may be met in a shorter step, in which fewer points close. If not, they never can be.
void TimeStepper::shorten() {
  if (length_ > kShortestTimeStep) {
    length_ = std::max(length_ / 8, kShortestTimeStep);
    return measureSpeeds();
  }
  double largest = 0;
  for (const StepRows::Point& point : rows_.points) largest = std::max(largest, solver_[point.row].impulse);
  std::vector<std::string> places;
  for (const StepRows::Point& point : rows_.points) {
    const bool isPressed = solver_[point.row].impulse > largest / 10 ||
                           solver_.speed(point.row, after_) < solver_[point.row].target - 1e-3 * speed_;
    if (isPressed) places.push_back(point.contact->description());
  }
  const std::vector<std::string> drives = drivesOf(island_);
  throw RunError(listNames(drives) + (drives.size() == 1 ? " crushes" : " crush") + " the bodies in " +
                 listNames(places) +
                 ", which have no room to give way. Move them with a torque or through a clutch, or make room");
}

// Gives the fastest speed at which a point sinks in, or infinity if one has sunk far and sinks on.
double TimeStepper::worstViolation() const {
  double worst = 0;
  for (const StepRows::Point& point : rows_.points) {
    if (!solver_[point.row].takesPart) continue;
    const double violation = std::min(solver_[point.row].target, 0.0) - solver_.speed(point.row, after_);
    const SteppableContact* stepped = point.contact->steppable();
    if (stepped != nullptr && violation > kStillSpeed && depthOf(point) > kCrushDepth * stepped->size)
      return std::numeric_limits<double>::infinity();
    worst = std::max(worst, violation);
  }
  return worst;
}

// Returns false if a drive makes the rows contradict each other. Without one they cannot, since all may stand still.
bool TimeStepper::solve() {
  const double tolerance = 1e-7 * speed_;
  solver_.solve(before_, after_, tolerance, kMostSweeps);
  const auto isMet = [&] { return worstViolation() <= 1e-3 * speed_ + 1e-12; };
  if (island_.rows().empty() || isMet() || drivesOf(island_).empty()) return true;
  solver_.solve(before_, after_, tolerance, kMostSweepsUnderDrive);
  return isMet();
}

// Newton's law with friction can add energy, and so can sweeps that have not converged. The impulses are then scaled
// down until their work, α·linear + α²·quadratic·share, is what is allowed.
void TimeStepper::limitWork(double allowed, double quadraticShare) {
  const auto [linear, whole] = solver_.work(before_, after_);
  const double quadratic = quadraticShare * whole;
  if (linear + quadratic <= allowed) return;
  solver_.scale(quadratic > 0 ? std::clamp(-linear / quadratic, 0.0, 1.0) : 0, before_, after_);
}

// Friction that has held through the last step may take out the slip that it has left, which is all in its own
// direction.
void TimeStepper::boundImpulses(bool withHeldFriction) {
  const double time = withHeldFriction ? elapsed_ : 0;
  for (const StepRows::Point& point : rows_.points) {
    const ContactPoint::Held& held = point.state->held;
    const double grip = point.contact->friction * held.normal;
    const bool holds =
        std::abs(held.tangent) < 0.999 * grip || held.tangent * solver_.speed(point.row + 1, before_) > 0;
    GaussSeidel::Row& tangent = solver_[point.row + 1];
    tangent.most = holds ? grip * time : 0;
    tangent.least = -tangent.most;
    tangent.takesPart = solver_[point.row].takesPart && tangent.friction > 0;
    tangent.impulse = solver_[point.row].impulse = 0;
  }
  rows_.setBounds(time, false);
}

// The points that would bounce within the step do so now, together. Returns whether there are any.
bool TimeStepper::bounce() {
  readSpeeds();
  bool any = false;
  for (const StepRows::Point& point : rows_.points) {
    const double approach = -solver_.speed(point.row, before_);
    const bool strikes = point.contact->isStepped && approach * length_ > clearanceOf(point) &&
                         approach > std::max(3 * stillSpeed_, point.contact->restitutionThreshold());
    if (strikes) point.state->approachSpeed = std::max(point.state->approachSpeed, approach);
    const bool bounces = strikes && point.contact->restitution > 0;
    solver_[point.row].takesPart = bounces || !point.contact->isStepped;
    solver_[point.row].target = bounces ? point.contact->restitution * approach : 0;
    any = any || bounces;
  }
  if (!any) return false;
  boundImpulses(false);
  // In a wedge that a drive closes nothing can bounce, and the plastic stage decides.
  if (!solve()) return false;
  limitWork(0, 0.5);
  takeImpulses();
  return true;
}

void TimeStepper::stopApproach() {
  readSpeeds();
  for (;; shorten()) {
    for (const StepRows::Point& point : rows_.points) solver_[point.row] = {.target = -clearanceOf(point) / length_};
    boundImpulses(true);
    if (solve()) break;
  }
  limitWork(0, 0.5);
  takeImpulses();
}

// The work of an impulse is Λ·(v⁻ + v⁺)/2.
void TimeStepper::takeImpulses() {
  double* const accounts = speeds() + at_.gearing->dofCount();
  const auto workOf = [&](int row) {
    const double impulse = solver_[row].impulse;
    return impulse == 0 ? 0 : impulse * (solver_.speed(row, before_) + solver_.speed(row, after_)) / 2;
  };
  // One contact may give out energy that another takes in, so the net loss is divided among those that lose.
  double lost = 0;
  double net = 0;
  for (const StepRows::Bound& bound : rows_.bounds) {
    // A pawl that stops a shaft has no account, since the impact that drives the shaft into it takes the energy.
    const int account = bound.constraint->constraint->account;
    if (account < 0) net -= workOf(bound.row);
    if (account >= 0) accounts[account] += bound.constraint->ledgerSign * workOf(bound.row);
  }
  for (const StepRows::Point& point : rows_.points) {
    const double loss = -workOf(point.row) - workOf(point.row + 1);
    lost += std::max(loss, 0.0);
    net += loss;
  }
  for (const StepRows::Point& point : rows_.points) {
    const double own = -workOf(point.row) - workOf(point.row + 1);
    const double loss = net > 0 && lost > 0 ? std::max(own, 0.0) * net / lost : own;
    accounts[point.contact->account] += loss;
    if (!point.contact->isStepped) continue;
    point.state->normalImpulse += solver_[point.row].impulse;
    point.state->tangentImpulse += solver_[point.row + 1].impulse;
  }

  const bool hasConstraints = !island_.rows().empty();
  if (hasConstraints) {
    rows_.solveReactions(island_, at_);
    island_.bookImpulses(0.5, speeds(), accounts);
  }
  const double* speed = after_.data();
  for (const int dof : island_.dofs().globals()) speeds()[dof] = *speed++;
  if (hasConstraints) island_.bookImpulses(0.5, speeds(), accounts);
}

// The mode solver takes what was at rest as still being so, unless it is told otherwise.
void TimeStepper::releaseSlippingRows() const {
  ConstraintRows& rows = island_.rows();
  for (int r = 0; r < rows.count(); ++r) {
    Constraint& constraint = *rows[r].constraint;
    if (constraint.law == Constraint::Law::Rigid || constraint.mode == Constraint::Mode::Open) continue;
    const double slip = rows.slip(r, speeds());
    if (std::abs(slip) <= kStillSpeed + rows.slipTolerance(r, speeds())) continue;
    constraint.mode = slidingMode(slip);
    constraint.locked = false;
  }
  island_.contacts().openAll();
}

void TimeStepper::applyImpulses() {
  // The last step's points are still listed, so their gaps show how well it was predicted.
  for (SteppableContact* contact : contacts()) {
    SteppableContact::TimeStep& last = contact->step;
    contact->updateJacobians(at_);
    for (ContactPoint* point : contact->manifold) {
      point->held.gap = point->gap;
      point->approachSpeed = point->normalImpulse = point->tangentImpulse = 0;
    }
    const double elapsed = std::clamp(at_.time - last.start, 0.0, last.length);
    elapsed_ = std::max(elapsed_, elapsed);
    last.loads = {};
    if (elapsed > 0) contact->steppedTime->add(last.start, last.start + elapsed);
  }
  length_ = longestLength();
  {
    const StepRows::OpenMode mode(island_, at_, SolveLevel::Impulse);
    findFreeAccelerations();
    measureSpeeds();
    // An impact may send a light body off so fast that it reaches points that were not listed.
    for (double listedSpeed = -1; speed_ > 1.5 * listedSpeed; measureSpeeds()) {
      listedSpeed = speed_;
      for (SteppableContact* contact : contacts()) contact->listNearPoints(at_, {length_, 2 * speed_ * length_ + 1e-8});
      buildRows(at_);
      for (int round = 0; round < kMostBounces && bounce();) ++round;
      stopApproach();
      elapsed_ = 0;
    }
  }
  releaseSlippingRows();
  for (SteppableContact* contact : contacts()) {
    contact->step.start = at_.time;
    contact->step.length = length_;
    if (std::ranges::any_of(contact->manifold, &ContactPoint::hadImpact)) island_.crowding().noteImpact(at_.time);
  }
}

// The unknown of each row is its force times h/2, which is what the force adds to the mean speed.
void TimeStepper::setForceRows(double recovery) {
  const double half = length_ / 2;
  for (const StepRows::Point& point : rows_.points) {
    const ContactPoint::Held& held = point.state->held;
    const double target = point.contact->isStepped ? (recovery * depthOf(point) - clearanceOf(point)) / length_
                                                   : -half * point.state->normal.bias;
    solver_[point.row] = {.target = target, .impulse = half * held.normal};
    solver_[point.row + 1].impulse = half * held.tangent;
    solver_[point.row + 1].takesPart = point.contact->friction > 0;
  }
  rows_.setBounds(half, true);
}

// Pushing a sunken point out takes work, which may only come from what the contacts have just dissipated.
double TimeStepper::recoveryShare(double credit) const {
  constexpr double kMostShare = 0.1;
  double work = 0;
  for (const StepRows::Point& point : rows_.points) work += point.state->held.normal * depthOf(point);
  return kMostShare * work > credit / 4 ? credit / 4 / work : kMostShare;
}

void TimeStepper::holdForces() {
  for (SteppableContact* contact : contacts()) contact->step = {at_.time, length_};
  for (const StepRows::Point& point : rows_.points) {
    if (!point.contact->isStepped) continue;
    SteppableContact::TimeStep& step = point.contact->steppable()->step;
    ContactPoint& state = *point.state;
    state.held.normal = 2 * solver_[point.row].impulse / length_;
    state.held.tangent = 2 * solver_[point.row + 1].impulse / length_;
    const double lift = length_ * solver_.speed(point.row, after_);
    state.held.expectedGap = state.held.gap + lift;
    step.dissipated -= state.held.normal * lift + state.held.tangent * length_ * solver_.speed(point.row + 1, after_);
    for (std::size_t i = 0; i < step.loads.size(); ++i)
      step.loads[i] += state.held.normal * state.normal.jacobian[i] + state.held.tangent * state.tangent.jacobian[i];
  }
  for (SteppableContact* contact : contacts()) contact->step.dissipated = std::max(contact->step.dissipated, 0.0);
}

// The Jacobians are those of the step's middle, which give the change in each gap to the third order.
void TimeStepper::chooseForces() {
  double credit = 0;
  for (SteppableContact* contact : contacts()) {
    credit += contact->step.dissipated;
    contact->step.loads = {};
  }
  length_ = contacts().front()->step.length;
  const StepRows::OpenMode mode(island_, at_, SolveLevel::Acceleration);
  findFreeAccelerations();
  measureSpeeds();
  for (double recovery = recoveryShare(credit);; recovery = 0) {
    buildRows(middle());
    readSpeeds();
    for (std::size_t i = 0; i < before_.size(); ++i) before_[i] += length_ / 2 * accelerations_[i];
    setForceRows(recovery);
    if (!solve()) {
      shorten();
      continue;
    }
    const auto [linear, quadratic] = solver_.work(before_, after_);
    if (recovery == 0 || linear + quadratic <= 0) break;
  }
  limitWork(0, 1);
  holdForces();
}

}  // namespace wheelwork
