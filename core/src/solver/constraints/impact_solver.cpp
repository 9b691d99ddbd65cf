#include "solver/constraints/impact_solver.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "solver/constraints/mode_solver.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

using Law = Constraint::Law;
using Mode = Constraint::Mode;

}  // namespace

bool ImpactSolver::resolve(double leastApproach) {
  contacts_.collectPoints();
  if (!setRigidRowJumps() && !hasAppliedImpulse() && !anyPointApproaches(leastApproach)) return false;
  if (std::ranges::any_of(contacts_, [](const ContactRows::Point& point) { return point.contact->impactsTravel; }))
    travel();
  applyWithRestitution();
  finish();
  return true;
}

// Points that approach strike, and the others wait. Plastic points would go on striking each other for ever, towards
// the result of striking together. So once no point is left to bounce, none of those waits. Returns whether any point
// does.
bool ImpactSolver::selectStrikingPoints() {
  contacts_.updateJacobians(at_);
  const auto strikes = [](const ContactRows::Point& point) {
    return -point.normal.speed > point.contact->restitutionThreshold();
  };
  const bool anyBounces = std::ranges::any_of(
      contacts_, [&](const ContactRows::Point& point) { return strikes(point) && point.contact->restitution > 0; });
  const bool isStruck = std::ranges::any_of(contacts_, strikes) || hasAppliedImpulse() ||
                        std::ranges::any_of(rows_, [](const ConstraintRow& row) { return row.velocityJump != 0; });
  for (ContactRows::Point& point : contacts_) {
    point.waits =
        isStruck && point.contact->impactsTravel && !strikes(point) && (anyBounces || point.contact->restitution > 0);
  }
  return std::ranges::any_of(contacts_, &ContactRows::Point::waits);
}

// The points that approach strike first and together, then those that this has made approach, and so on (Smith et al.,
// 2012). The last round is left to the caller. In it no point waits, which also ends an inelastic collapse.
void ImpactSolver::travel() {
  const int mostRounds = 30 + 4 * contacts_.count();
  for (int round = 0; round < mostRounds && selectStrikingPoints(); ++round) {
    applyWithRestitution();
    reportImpulses();
    noImpulses_.resize(at_.gearing->dofCount());
    impulses_ = noImpulses_.data();
    setRigidRowJumps();
  }
  for (ContactRows::Point& point : contacts_) point.waits = false;
}

// In Painlevé's paradox, friction pulls a sliding point into its wall, and no finite contact force holds it off.
// As a time-stepping method would, this applies the impulse that cancels the speed of penetration which the motion
// without contacts would reach in one short step. The step is as long as the fastest point needs to reach kStepSpeed.
void ImpactSolver::resolvePainleve(const Loads& loads) {
  constexpr double kStepSpeed = 1e-6;
  contacts_.openAll();
  if (contacts_.empty() || !island_.selectMode(SolveLevel::Acceleration)) ModeSolver::refuse(island_);
  island_.solve(SolveLevel::Acceleration, loads.forces);
  const auto freeAcceleration = [&](const ContactRows::Point& point) {
    return point.normal.residual(SolveLevel::Acceleration, island_.solution());
  };
  double largest = 1e-30;
  for (const ContactRows::Point& point : contacts_) largest = std::max(largest, std::abs(freeAcceleration(point)));
  setReboundSpeeds(0);
  for (ContactRows::Point& point : contacts_) point.reboundSpeed = -kStepSpeed * freeAcceleration(point) / largest;
  setRigidRowJumps();
  if (!applyInStages()) ModeSolver::refuse(island_);
  finish();
}

// A rigid row must lose all of its slip. Returns whether any has slip.
bool ImpactSolver::setRigidRowJumps() {
  island_.updateRows(at_);
  bool any = false;
  for (int r = 0; r < rows_.count(); ++r) {
    const Constraint& constraint = *rows_[r].constraint;
    const bool mayHaveSlip =
        constraint.enabled && constraint.law == Law::Rigid && (constraint.target != nullptr || !constraint.locked);
    const double slip = rows_.slip(r, speeds());
    rows_[r].velocityJump = mayHaveSlip && std::abs(slip) > 10 * rows_.slipTolerance(r, speeds()) ? -slip : 0;
    any = any || rows_[r].isDriven(SolveLevel::Impulse);
  }
  return any;
}

bool ImpactSolver::hasAppliedImpulse() const {
  return std::ranges::any_of(island_.dofs().globals(), [&](int dof) { return impulses_[dof] != 0; });
}

// A closed point counts only if it is being crushed.
bool ImpactSolver::anyPointApproaches(double leastApproach) {
  contacts_.updateJacobians(at_);
  return std::ranges::any_of(contacts_, [&](const ContactRows::Point& point) {
    if (point.state->mode != Mode::Open) return point.normal.speed < -kCrushSpeed / 2;
    return point.normal.speed < -leastApproach - 1e-13 * island_.dofs().absoluteDot(point.normal.jacobian, speeds());
  });
}

// By Newton's law, a point leaves with at least e times its speed of approach. Here e is scaled by the share.
void ImpactSolver::setReboundSpeeds(double restitutionShare) {
  contacts_.updateJacobians(at_);
  for (ContactRows::Point& point : contacts_) {
    const double approach = -point.normal.speed;
    const bool bounces = approach > point.contact->restitutionThreshold();
    point.reboundSpeed = bounces ? restitutionShare * point.contact->restitution * approach : 0;
    point.state->approachSpeed = std::max(point.state->approachSpeed, approach);
    point.normal.impulse = point.tangent.impulse = 0;
  }
}

// Sets the contact rows so that the `remaining` share of their solution ends the impact. In a collision all points
// take part simultaneously. Otherwise a separating point takes no impulse until it stops, or the contact would do work.
void ImpactSolver::setContactJumps(double remaining, bool simultaneous) {
  contacts_.updateJacobians(at_);
  for (ContactRows::Point& point : contacts_) {
    point.normal.velocityJump = (point.reboundSpeed - point.normal.speed) / remaining;
    point.tangent.velocityJump = -point.tangent.speed / remaining;
    point.friction = point.contact->friction;
    point.mayClose = !point.waits && (simultaneous || point.reboundSpeed != 0 || point.normal.speed <= kRestSpeed);
    point.mayStick = point.friction > 0;
    point.state->mode = point.normal.velocityJump > 0 && !point.waits ? slidingMode(point.tangent.speed) : Mode::Open;
  }
}

// Gives the share of the last solution at which the first point that was left out stops separating.
double ImpactSolver::shareUntilPointReturns() const {
  double share = std::numeric_limits<double>::infinity();
  for (const ContactRows::Point& point : contacts_) {
    const double jump = dot(point.normal.jacobian, island_.solution().data());
    if (!point.mayClose && !point.waits && jump < 0) share = std::min(share, -point.normal.speed / jump);
  }
  return share;
}

// Newton's law with Coulomb friction can add energy, and in a wedge it may have no solution. The restitution is then
// lowered, by bisection, until neither is so. With none at all, an impact always has a solution that loses energy.
void ImpactSolver::applyWithRestitution() {
  const std::vector<double> before(state_.begin(), state_.end());
  std::vector<std::pair<Mode, bool>> modes;
  modes.reserve(rows_.count());
  for (const ConstraintRow& row : rows_) modes.emplace_back(row.constraint->mode, row.constraint->locked);
  const double rounding = 1e-14 * at_.gearing->mass().kineticEnergy(speeds());

  const auto attempt = [&](double restitutionShare) {
    std::ranges::copy(before, state_.begin());
    for (int r = 0; r < rows_.count(); ++r) std::tie(rows_[r].constraint->mode, rows_[r].constraint->locked) = modes[r];
    setReboundSpeeds(restitutionShare);
    const std::optional<double> lost = applyInStages();
    redistributeLoss(before.data() + 2 * at_.gearing->dofCount());
    return lost && (restitutionShare == 0 || (*lost >= -rounding && contacts_.converged()));
  };
  if (attempt(1)) return;
  double allowed = 0;
  double step = 0.5;
  for (int halving = 0; halving < 12 && !contacts_.empty(); ++halving, step /= 2)
    allowed += attempt(allowed + step) ? step : 0;
  if (!attempt(allowed) && !attempt(0)) ModeSolver::refuse(island_);
}

std::optional<double> ImpactSolver::applyInStages() {
  std::vector<double> magnitudes(impulses_, impulses_ + at_.gearing->dofCount());
  for (double& impulse : magnitudes) impulse = std::abs(impulse);
  const auto isDriven = [](const ConstraintRow& row) { return row.isDriven(SolveLevel::Impulse); };
  const bool isCollision = !hasAppliedImpulse() && std::ranges::none_of(rows_, isDriven);
  double lost = 0;
  double remaining = 1;
  for (int stage = 0; remaining > 0; ++stage) {
    if (stage > 100 + 10 * (rows_.count() + contacts_.count()))
      throw RunError("an impulse makes the motion reverse without end in " + island_.activeNames());
    ModeSolver modes(island_, SolveLevel::Impulse);
    modes.classifyConstraints(at_);
    setContactJumps(remaining, stage == 0 && isCollision);
    if (!modes.pivot(impulses_, magnitudes.data())) return std::nullopt;

    // The stage ends where the first sliding row or separating point comes to rest.
    double share = std::min(remaining, shareUntilPointReturns());
    int stopping = -1;
    for (const int r : island_.mode().active) {
      const double change = modes.slipChange(r);
      if (rows_[r].atRest || slideSign(rows_[r].constraint->mode) * change >= 0) continue;
      if (const double untilRest = -rows_.slip(r, speeds()) / change; untilRest < share * (1 + 1e-9)) {
        if (untilRest < share * (1 - 1e-9)) share = untilRest;
        stopping = r;
      }
    }
    lost += applyShare(share, impulses_);

    // A row that is locked now has no slip, whatever this stage's mode says of the targets.
    if (!rows_.empty()) island_.cache().deselect();
    if (stopping >= 0) rows_[stopping].constraint->locked = true;
    remaining -= share;
  }
  return lost;
}

// The work of an impulse is Λ·(v⁻ + v⁺)/2, so half of it is booked at the speeds before and half at those after.
double ImpactSolver::applyShare(double share, const double* impulses) {
  const double lost = bookWork(share / 2, impulses);
  const double* jump = island_.solution().data();
  for (const int dof : island_.dofs().globals()) speeds()[dof] += share * *jump++;
  return lost + bookWork(share / 2, impulses);
}

// Books the work that a share of the last solution's impulses does at the present speeds.
double ImpactSolver::bookWork(double share, const double* impulses) {
  const IslandDofs& dofs = island_.dofs();
  double* accounts = variables();
  for (const int dof : dofs.globals()) accounts[workAccount_] += share * impulses[dof] * speeds()[dof];
  island_.bookImpulses(share, speeds(), accounts);
  contacts_.updateJacobians(at_);
  double total = 0;
  for (ContactRows::Point& point : contacts_) {
    for (ContactRow* row : {&point.normal, &point.tangent}) {
      const double lost = -share * row->force * row->speed;
      accounts[point.contact->account] += lost;
      total += lost;
      row->impulse += share * row->force;
    }
  }
  return total;
}

// In an impact at several contacts, one may give out energy that another takes in. No contact should show a gain, so
// the net loss is divided among the contacts that lose, in proportion to their losses.
void ImpactSolver::redistributeLoss(const double* variablesBefore) {
  double* accounts = variables();
  double lost = 0;
  double gained = 0;
  for (const int account : contacts_.accounts()) {
    const double change = accounts[account] - variablesBefore[account];
    (change > 0 ? lost : gained) += std::abs(change);
  }
  const double passedOn = std::min(lost, gained);
  if (passedOn == 0) return;
  for (const int account : contacts_.accounts()) {
    const double change = accounts[account] - variablesBefore[account];
    accounts[account] -= change * passedOn / (change > 0 ? lost : gained);
  }
}

// Two points that separate slowly could trade ever smaller impacts without end, which is inelastic collapse. So such
// points are closed, as bilateral rows that bring them to rest. Returns whether there are any.
bool ImpactSolver::closeSlowPoints() {
  contacts_.updateJacobians(at_);
  const auto separatesSlowly = [](const ContactRows::Point& point) {
    return point.normal.speed > kStillSpeed && point.normal.speed < kRestSpeed;
  };
  if (std::ranges::none_of(contacts_, separatesSlowly)) return false;
  for (ContactRows::Point& point : contacts_) {
    const bool sticks = point.contact->friction > 0 && std::abs(point.tangent.speed) < kRestSpeed;
    point.state->mode = sticks ? Mode::Stuck : Mode::Forward;
    if (point.normal.speed >= kRestSpeed) point.state->mode = Mode::Open;
    point.friction = 0;
    point.normal.velocityJump = -point.normal.speed;
    point.tangent.velocityJump = -point.tangent.speed;
  }
  return true;
}

// The impulse on slow points is not made in stages, so it may start or reverse a loss's slip. If the loss still counted
// as at rest, projection would remove that slip after the points have closed, and leave them with a normal speed.
void ImpactSolver::releaseSlippingLosses() {
  for (int r = 0; r < rows_.count(); ++r) {
    Constraint& constraint = *rows_[r].constraint;
    if (constraint.law != Law::Loss || slideSign(constraint.mode) == 0) continue;
    const double slip = rows_.slip(r, speeds());
    if (std::abs(slip) <= rows_.slipTolerance(r, speeds())) continue;
    constraint.mode = slidingMode(slip);
    constraint.locked = false;
  }
}

void ImpactSolver::reportImpulses() {
  for (const ContactRows::Point& point : contacts_) {
    point.state->normalImpulse += point.normal.impulse;
    point.state->tangentImpulse += point.tangent.impulse;
  }
}

// Brings slow points to rest, and leaves all points open for the mode solver.
void ImpactSolver::finish() {
  reportImpulses();
  for (const ContactRows::Point& point : contacts_) {
    if (point.state->hadImpact()) point.contact->noteImpact(at_.time);
  }
  if (closeSlowPoints() && island_.selectMode(SolveLevel::Impulse)) {
    const std::vector<double> none(at_.gearing->dofCount(), 0);
    for (ConstraintRow& row : rows_) row.velocityJump = 0;
    island_.solve(SolveLevel::Impulse, none.data());
    // Nearly parallel rows would need far larger impulses than slow points warrant, and are left as they are.
    const auto isSmall = [&](const ContactRows::Point& point) {
      return contacts_.largestForce() * point.normal.inverseMass < 100 * kRestSpeed;
    };
    if (std::ranges::all_of(contacts_, isSmall)) {
      applyShare(1, none.data());
      releaseSlippingLosses();
    }
  }
  contacts_.openAll();
}

}  // namespace wheelwork
