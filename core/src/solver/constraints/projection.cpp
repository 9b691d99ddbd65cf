#include "solver/constraints/projection.hpp"

#include <algorithm>

#include "math/text/wording.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

// Gives the largest gap or speed of a closed point that keeps its gap, over a size that is harmless.
double contactError(Island& island, bool ofSpeed) {
  double largest = 0;
  for (const ContactRows::Point& point : island.contacts()) {
    if (point.state->mode == Constraint::Mode::Open || !point.contact->keepsGap) continue;
    largest = std::max(largest, std::abs(ofSpeed ? point.normal.speed : point.state->gap) / 1e-13);
  }
  return largest;
}

// Adds a share of the last solution to the island's positions or speeds. What stuck rows decide is set exactly.
void applySolution(Island& island, double share, double* values) {
  const IslandDofs& dofs = island.dofs();
  const std::vector<double>& solution = island.solution();
  for (int local = 0; local < dofs.count(); ++local) values[dofs.globals()[local]] += share * solution[local];
  for (const FactoredMode::DependentSpeed& dependent : island.mode().dependentSpeeds) {
    double excess = solution[dofs.toLocal(dependent.dof)];
    for (const Term& term : dependent.fromSpeeds) excess -= term.coefficient * solution[dofs.toLocal(term.index)];
    values[dependent.dof] -= share * excess;
  }
}

// Says whether the correction that was just found is no more than the integrator's error can call for.
bool isMereDrift(Island& island) {
  constexpr double kLargestCorrection = 1e-6;
  const auto isSmall = [](double change) { return std::abs(change) < kLargestCorrection; };
  return std::all_of(island.solution().begin(), island.solution().begin() + island.dofs().count(), isSmall);
}

// Where friction jams the closed points, the correction that was just found is far too large. Time steps then take
// over.
bool isJammed(Island& island, const Instant& at) {
  if (island.crowding().empty() || !island.contacts().anyClosed()) return false;
  if (island.contacts().converged() || isMereDrift(island)) return false;
  island.crowding().giveUp(at.time);
  return true;
}

// Near a jam, stopping a slow point takes large impulses, whose friction does work where outlines slide.
void bookFriction(Island& island, double* accounts) {
  for (const ContactRows::Point& point : island.contacts()) {
    if (point.contact->keepsGap && slideSign(point.state->mode) != 0)
      accounts[point.contact->account] -= point.tangent.force * point.tangent.speed;
  }
}

double updateAndMeasureGaps(Island& island, const Instant& at) {
  island.joints().update(at);
  island.contacts().updateJacobians(at);
  return std::max(island.joints().gapOverRounding(at), contactError(island, false));
}

// This is Newton's method. One round is enough at the default tolerance.
bool projectPositions(Island& island, const Instant& at, double* positions) {
  constexpr int kMostRounds = 8;
  double error = updateAndMeasureGaps(island, at);
  int round = 0;
  for (; round < kMostRounds && error > 1; ++round) {
    for (ContactRows::Point& point : island.contacts()) {
      point.normal.velocityJump = point.contact->keepsGap ? -point.state->gap : 0;
      point.tangent.velocityJump = 0;
    }
    island.solveCorrection(at, [&](Term* end) { return island.joints().addGapCorrections(end); });
    if (isJammed(island, at)) break;
    applySolution(island, 1, positions);
    const double before = std::exchange(error, updateAndMeasureGaps(island, at));
    if (error < before / 2) continue;
    // Past a linkage's reach there is no solution, and the step may lead far off.
    if (!(error <= 2 * before)) {
      applySolution(island, -1, positions);
      updateAndMeasureGaps(island, at);
    }
    return true;
  }
  return round > 0;
}

bool projectSpeeds(Island& island, const Instant& at, double* speeds) {
  if (std::max(island.joints().speedOverRounding(at), contactError(island, true)) <= 1) return false;
  for (ContactRows::Point& point : island.contacts()) {
    // A point that is being crushed keeps its speed, which its guard then finds.
    const bool isHeld = std::abs(point.normal.speed) < kCrushSpeed / 10;
    point.normal.velocityJump = isHeld ? -point.normal.speed : 0;
    point.tangent.velocityJump = isHeld ? -point.tangent.speed : 0;
  }
  island.solveCorrection(at, [&](Term* end) { return island.joints().addSpeedCorrections(end, at); });
  if (isJammed(island, at)) return false;
  applySolution(island, 1, speeds);
  // The correction is a small impact, in which a drive does work as in any other.
  island.bookImpulses(1, speeds, speeds + at.gearing->dofCount());
  if (!isMereDrift(island)) bookFriction(island, speeds + at.gearing->dofCount());
  return true;
}

}  // namespace

bool projectOntoJoints(Island& island, const Instant& at, double* state) {
  const bool moved = projectPositions(island, at, state);
  return projectSpeeds(island, at, state + at.gearing->dofCount()) || moved;
}

void refusePartedJoints(Island& island, const Instant& at) {
  if (island.joints().empty()) return;
  double fastest = 0;
  for (const int dof : island.dofs().globals()) fastest = std::max(fastest, std::abs(at.speeds()[dof]));
  const std::vector<std::string> parted = island.joints().partedJoints(at, fastest);
  if (!parted.empty()) throw RunError(describeOverreach(island, parted));
}

bool isNearlySingular(Island& island) {
  return island.joints().isNearlySingular() || (island.contacts().anyClosed() && !island.contacts().converged());
}

// In a flat position that can be passed, the centripetal terms of a loop cancel. At a limit of its reach they do not.
void refuseTornJoints(Island& island, const double* accelerations) {
  constexpr double kTornShare = 0.01;
  constexpr double kLeastTear = 1e-4;
  std::vector<double> local;
  local.reserve(island.dofs().count());
  for (const int dof : island.dofs().globals()) local.push_back(accelerations[dof]);
  const double rate = kLeastTear + kTornShare * island.joints().largestBias();
  std::vector<std::string> torn = island.joints().tornJoints(local, rate);
  for (const ContactRows::Point& point : island.contacts()) {
    // Time steps take over from a contact that has them.
    if (point.state->mode == Constraint::Mode::Open || !point.contact->keepsGap ||
        point.contact->steppable() != nullptr)
      continue;
    const double bias = point.state->normal.bias;
    if (dot(point.normal.jacobian, local.data()) + bias < -rate - kTornShare * std::abs(bias))
      torn.push_back(point.contact->elementName());
  }
  if (!torn.empty()) throw RunError(describeOverreach(island, torn));
}

std::string describeOverreach(Island& island, const std::vector<std::string>& joints) {
  std::vector<std::string> drives;
  std::vector<std::string> holders;
  for (const ConstraintRow& row : island.rows()) {
    const Constraint& constraint = *row.constraint;
    if (constraint.target != nullptr && constraint.enabled) drives.push_back(constraint.name);
    if (constraint.mode == Constraint::Mode::Stuck && constraint.law != Constraint::Law::Loss)
      holders.push_back(constraint.name);
  }
  if (!drives.empty()) {
    return listNames(drives) + (drives.size() == 1 ? " forces" : " force") + " the linkage past its reach, where " +
           listNames(joints) + " cannot follow. Change a length, or move it with a torque or through a clutch";
  }
  if (!holders.empty()) {
    return "the linkage jams at a dead centre against " + listNames(holders) + ", where " + listNames(joints) +
           " would need an infinite force. Put a spring or a clutch there, which can give";
  }
  return "the joints " + listNames(joints) + " bind, and cannot all hold. Check the lengths of the bars between them";
}

}  // namespace wheelwork
