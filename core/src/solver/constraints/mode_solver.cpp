#include "solver/constraints/mode_solver.hpp"

#include <algorithm>

#include "math/text/wording.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

using Law = Constraint::Law;
using Mode = Constraint::Mode;

constexpr int kMostStarts = 60;

bool isEngaged(const Constraint& constraint, const Instant& at) {
  if (constraint.law != Law::Friction) return true;
  if (constraint.capacity <= 0) return false;
  if (constraint.engagement == nullptr) return true;
  const double engagement = constraint.engagement->value(at);
  return engagement > 0 || (engagement == 0 && constraint.engagement->interceptRate(at) > 0);
}

}  // namespace

bool ModeSolver::chooseMode(Island& island, const Instant& at, const Loads& loads, Creep creep) {
  // With nothing that could stick or touch, there is one mode only.
  if (island.rows().empty() && island.contacts().empty() && island.joints().empty())
    return island.selectMode(SolveLevel::Acceleration);
  island.updateRows(at);
  ModeSolver solver(island, SolveLevel::Acceleration);
  solver.classifyConstraints(at, creep);
  solver.classifyContacts(at);
  return solver.pivot(loads.forces, loads.forceMagnitudes);
}

void ModeSolver::classifyConstraints(const Instant& at, Creep creep) {
  for (int r = 0; r < rows_.count(); ++r) {
    ConstraintRow& row = rows_[r];
    Constraint& constraint = *row.constraint;
    row.atRest = false;
    // Friction's force is bounded, so it passes no impulse.
    if (!constraint.enabled || !isEngaged(constraint, at) ||
        (level_ == SolveLevel::Impulse && constraint.law == Law::Friction) ||
        (constraint.parent != nullptr && constraint.parent->mode == Mode::Open)) {
      constraint.reopen();
      continue;
    }
    if (constraint.law == Law::Rigid) {
      constraint.mode = Mode::Stuck;
      constraint.locked = true;
      continue;
    }
    // A locked row is still at rest, unless targets or joints decide its slip. A sliding one is if its slip has
    // changed sign.
    const double slip = rows_.slip(r, at.speeds());
    const bool followsOthers = island_.cache().isSelected() && (!island_.mode().roles[r].slipFromTargets.empty() ||
                                                                island_.mayBeHeldByJoints(constraint));
    const bool stopped = constraint.locked ? !followsOthers : slideSign(constraint.mode) * slip < 0;
    const bool creeps = creep == Creep::GoesOn && !constraint.locked && slideSign(constraint.mode) * slip > 0;
    const bool isSlight = !creeps && std::abs(slip) <= rows_.slipTolerance(r, at.speeds());
    row.atRest = stopped || isSlight || (constraint.law == Law::OneWay && slip > 0);
    constraint.locked = row.atRest;
    if (!row.atRest) {
      constraint.mode = slidingMode(slip);
    } else if (constraint.law != Law::Loss || constraint.mode == Mode::Open) {
      // A loss is left out, since it keeps its last sliding value for as long as something else holds the motion.
      constraint.mode = Mode::Stuck;
    }
  }
}

// A point may close unless it is separating, and may stick unless it is sliding. The first trial does both if it may.
void ModeSolver::classifyContacts(const Instant& at) {
  contacts_.updateAccelerationRows(at);
  for (ContactRows::Point& point : contacts_) {
    Mode& mode = point.state->mode;
    const double slip = point.tangent.speed;
    point.friction = point.contact->friction;
    point.mayClose = mode != Mode::Open || point.normal.speed <= kStillSpeed;
    point.mayStick =
        point.friction > 0 && (mode == Mode::Stuck || slideSign(mode) * slip < 0 || std::abs(slip) <= kStillSpeed);
    mode = point.mayStick ? Mode::Stuck : slidingMode(slip);
    if (!point.mayClose) mode = Mode::Open;
  }
}

double ModeSolver::slipChange(int row) const {
  const FactoredMode::RowRole& role = island_.mode().roles[row];
  if (!role.dependent) {
    // Where contacts or joints hold the same motion, the residual is rounding alone, and its sign must not count.
    const JointRows& joints = island_.joints();
    double rounding = 0;
    for (const Term& term : rows_[row].jacobian) {
      const double mass = joints.empty() ? island_.dofs().diagonalMasses()[term.index] : joints.typicalMass(term.index);
      if ((!contacts_.empty() || !joints.empty()) && mass > 0)
        rounding += std::abs(term.coefficient) * island_.forceTolerance() / mass;
    }
    const double change = rows_[row].residual(level_, island_.solution());
    return std::abs(change) > rounding ? change : 0;
  }
  double change = 0;
  double magnitude = 0;
  for (const Term& target : role.slipFromTargets) {
    const double part = target.coefficient * rows_[target.index].rightSide(level_);
    change += part;
    magnitude += std::abs(part);
  }
  return std::abs(change) > 1e-9 * magnitude ? change : 0;
}

// The targets force this stuck row to slip. It slides if its law allows that. Otherwise a one-way row that holds the
// same motion must let go.
ModeSolver::RowPivot ModeSolver::resolveConflict(int row) const {
  const Constraint& constraint = *rows_[row].constraint;
  const double change = slipChange(row);
  if (constraint.law != Law::Rigid && (constraint.law != Law::OneWay || change < 0)) {
    return {row, slidingMode(change), constraint.parentSign};
  }
  std::vector<std::string> names;
  for (const Term& term : island_.mode().roles[row].basis) {
    const Constraint& other = *rows_[term.index].constraint;
    if (other.law == Law::OneWay && term.coefficient * change > 0) return {term.index, Mode::Backward};
    names.push_back(other.name);
  }
  names.push_back(constraint.name);
  throw RunError(listNames(names) + " demand different speeds of the same motion, and none of them can slip");
}

// The tolerance is half that of the guards, so that an event always changes the mode.
std::vector<ModeSolver::RowPivot> ModeSolver::violatedRows() const {
  const double tolerance = island_.forceTolerance() / 2;
  std::vector<RowPivot> pivots;
  for (const int r : island_.mode().active) {
    const ConstraintRow& row = rows_[r];
    const Constraint& constraint = *row.constraint;
    if (constraint.law == Law::Loss && constraint.parentSign * constraint.parent->force < -tolerance) {
      pivots.push_back({r, constraint.mode, -constraint.parentSign});
    } else if (constraint.mode != Mode::Stuck) {
      if (row.atRest && slideSign(constraint.mode) * slipChange(r) < 0)
        pivots.push_back({r, Mode::Stuck, constraint.parentSign});
    } else if (island_.mode().roles[r].dependent && slipChange(r) != 0) {
      pivots.push_back(resolveConflict(r));
    } else if (constraint.law != Law::Rigid) {
      if (constraint.force > row.slidingForce(-1) + tolerance) {
        pivots.push_back({r, Mode::Backward, constraint.parentSign});
      } else if (constraint.law != Law::OneWay && constraint.force < row.slidingForce(1) - tolerance) {
        pivots.push_back({r, Mode::Forward, constraint.parentSign});
      }
    }
  }
  return pivots;
}

// These are Signorini's and Coulomb's conditions. A pivot moves a point by one place in the order open, sliding, stuck.
// The comparisons are negated so that a NaN counts as a violation.
std::vector<ModeSolver::PointPivot> ModeSolver::violatedPoints() const {
  const std::vector<double>& solution = island_.solution();
  const double tolerance = contacts_.forceTolerance() / 2;
  std::vector<PointPivot> pivots;
  for (int i = 0; i < contacts_.count(); ++i) {
    const ContactRows::Point& point = contacts_[i];
    const Mode mode = point.state->mode;
    const double slack =
        1e-12 * (contacts_.forceScale() * point.normal.inverseMass + std::abs(point.normal.rightSide(level_)));
    const double slip = point.mayStick ? point.tangent.residual(level_, solution) : point.tangent.speed;
    if (mode == Mode::Open) {
      if (point.mayClose && !(point.normal.residual(level_, solution) >= -slack))
        pivots.push_back({i, slidingMode(slip)});
    } else if (mode == Mode::Stuck) {
      if (!(std::abs(point.tangent.force) <= point.friction * point.normal.force + tolerance)) {
        pivots.push_back({i, slidingMode(-point.tangent.force)});
      }
    } else if (!(point.normal.force >= -tolerance)) {
      pivots.push_back({i, Mode::Open});
    } else if (point.mayStick && slideSign(mode) * slip < -slack) {
      pivots.push_back({i, Mode::Stuck});
    }
  }
  return pivots;
}

// A row at its static bound starts to slide, unless other rows hold its motion. Returns whether that has lowered a
// force from static to kinetic friction, in which case the mode must be solved again.
bool ModeSolver::breakAway() {
  bool lowered = false;
  for (const int r : island_.mode().active) {
    Constraint& constraint = *rows_[r].constraint;
    if (constraint.mode == Mode::Stuck || !constraint.locked) continue;
    if ((island_.mode().roles[r].dependent || island_.mayBeHeldByJoints(constraint)) && slipChange(r) == 0) continue;
    constraint.locked = false;
    lowered = lowered || constraint.breakaway != 1;
  }
  return lowered;
}

// Block pivots, which change every violated row at once, are quick but can cycle. So later rounds make a single pivot,
// which is chosen at random.
bool ModeSolver::pivotFromHere(const double* applied, const double* magnitudes) {
  const int blockRounds = 8 + rows_.count() + contacts_.count();
  for (int round = 0; round < 4 * blockRounds && island_.selectMode(level_); ++round) {
    island_.solve(level_, applied);
    island_.updateTolerances(magnitudes);
    std::vector<RowPivot> rowPivots = violatedRows();
    std::vector<PointPivot> pointPivots = violatedPoints();
    const std::size_t count = rowPivots.size() + pointPivots.size();
    if (count == 0 && !breakAway()) return true;
    if (round >= blockRounds && count > 0) {
      if (const std::size_t chosen = randomBelow(count); chosen < rowPivots.size()) {
        rowPivots = {rowPivots[chosen]};
        pointPivots.clear();
      } else {
        pointPivots = {pointPivots[chosen - rowPivots.size()]};
        rowPivots.clear();
      }
    }
    for (const auto& [point, mode] : pointPivots) contacts_[point].state->mode = mode;
    for (const auto& [row, mode, parentSign] : rowPivots) {
      Constraint& constraint = *rows_[row].constraint;
      constraint.mode = mode;
      constraint.parentSign = parentSign;
      if (mode == Mode::Stuck) constraint.locked = true;
    }
  }
  return false;
}

// With `allStuck`, every constraint at rest starts stuck, and only the rest is random.
void ModeSolver::randomiseModes(bool allStuck) {
  for (ContactRows::Point& point : contacts_) {
    const auto mode = static_cast<Mode>(randomBelow(4));
    if (point.mayClose)
      point.state->mode = point.mayStick || mode == Mode::Open ? mode : slidingMode(point.tangent.speed);
  }
  for (const int r : island_.mode().active) {
    Constraint& constraint = *rows_[r].constraint;
    constraint.parentSign = randomBelow(2) == 0 ? 1 : -1;
    if (!rows_[r].atRest) continue;
    constraint.locked = true;
    constraint.mode = allStuck || randomBelow(2) == 0 ? Mode::Stuck : Mode::Backward;
    if (constraint.mode != Mode::Stuck && constraint.law != Law::OneWay && randomBelow(2) == 0)
      constraint.mode = Mode::Forward;
  }
}

// Friction can lock gears and wedge bodies. The problem is then not monotone, and pivoting may need another start.
bool ModeSolver::pivot(const double* applied, const double* magnitudes) {
  for (int start = 0; start < kMostStarts; ++start) {
    if (pivotFromHere(applied, magnitudes)) return true;
    randomiseModes(start == 0);
  }
  return false;
}

void ModeSolver::refuse(Island& island) {
  if (!island.contacts().empty())
    throw RunError("bodies are wedged so that no motion satisfies " + island.activeNames());
  std::vector<std::string> lossy;
  for (const int r : island.mode().active) {
    const Constraint& constraint = *island.rows()[r].constraint;
    if (constraint.law == Law::Loss) lossy.push_back(constraint.name);
  }
  if (lossy.empty()) throw RunError("the motion is left undecided by " + island.activeNames());
  throw RunError("the gears jam. With the friction in " + listNames(lossy) +
                 " they are self-locking, and something forces them to turn. Raise an efficiency, or drive them from "
                 "the other side");
}

}  // namespace wheelwork
