#include "solver/constraints/filippov_solver.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace wheelwork {
namespace {

// A swing about a jump in angle dies away only after infinitely many reversals. One that reverses within about this
// angle of the jump has come to rest.
constexpr double kRestAngle = 3e-7;
constexpr double kTurningSpeed = 1e-6;
// These are distances from a jump, in units of its width or of the rest angle. A hold may begin within the first,
// raises an event at the second, and ends at the third at the latest.
constexpr double kCatchWithin = 1.5;
constexpr double kGuardAt = 2;
constexpr double kKeepWithin = 3;
constexpr double kShareSlack = 1e-9;

int signOf(double value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }
bool isAtLimit(double share) { return share < kShareSlack || share > 1 - kShareSlack; }

}  // namespace

FilippovSolver::FilippovSolver(const System& system, const Instant& at, std::vector<double>& forceMagnitudes,
                               RateFunction rates)
    : system_(system),
      at_(at),
      forceMagnitudes_(forceMagnitudes),
      rates_(std::move(rates)),
      baseRates_(2 * at.gearing->dofCount() + system.variables.size()) {
  // A jump in a target makes a jump in speed and not in force, so it cannot hold anything.
  std::set<const PiecewiseFunction*> targets;
  for (const Constraint* constraint : system.constraints) targets.insert(constraint->target);
  for (int signal = 0; signal < std::ssize(system.signals); ++signal) {
    if (!targets.contains(system.signals[signal])) eligible_.push_back(signal);
  }
}

double FilippovSolver::distance(const PiecewiseFunction::Discontinuity& jump) const {
  if (jump.inSpeed) return (at_.speed(jump.coordinate) - jump.at) / jump.width;
  return (at_.position(jump.coordinate) - jump.at) / std::max(jump.width, kRestAngle);
}

double FilippovSolver::accelerationIn(const std::vector<double>& rates, const Hold& hold) const {
  return at_.gearing->combine(discontinuityOf(hold).coordinate, rates.data() + at_.gearing->dofCount());
}

void FilippovSolver::pin(Hold& hold, double share) const {
  const PiecewiseFunction::Discontinuity jump = discontinuityOf(hold);
  hold.presentShare = share;
  signalOf(hold).pin(jump.below + share * (jump.above - jump.below));
}

// A held value carries the rounding of both sides of its jump, so the forces' magnitudes keep the largest of all
// trials.
void FilippovSolver::evaluateInto(std::vector<double>& rates) {
  rates.resize(baseRates_.size());
  rates_(rates.data());
  for (std::size_t i = 0; i < forceMagnitudes_.size(); ++i)
    forceMagnitudes_[i] = largestMagnitudes_[i] = std::max(largestMagnitudes_[i], forceMagnitudes_[i]);
}

void FilippovSolver::measureSensitivities(const std::vector<Hold*>& holds) {
  largestMagnitudes_.assign(forceMagnitudes_.size(), 0);
  for (Hold* hold : holds) pin(*hold, hold->share);
  evaluateInto(baseRates_);
  for (Hold* hold : holds) {
    const double perturbation = hold->share < 0.5 ? 0.5 : -0.5;
    pin(*hold, hold->share + perturbation);
    evaluateInto(hold->sensitivity);
    pin(*hold, hold->share);
    for (std::size_t i = 0; i < baseRates_.size(); ++i)
      hold->sensitivity[i] = (hold->sensitivity[i] - baseRates_[i]) / perturbation;
    hold->acceleration = accelerationIn(baseRates_, *hold);
    hold->slope = accelerationIn(hold->sensitivity, *hold);
  }
}

// Finds the changes of share that change the shafts' accelerations by `target`. A small regularisation shares the load
// among curves that hold the same motion, and iterative refinement removes its error.
std::vector<double> FilippovSolver::solveUnknowns(std::vector<double> target) {
  constexpr double kSlopeRegularisation = 1e-8;
  const std::size_t count = unknowns_.size();
  const auto regularisation = [&](std::size_t i) {
    return -kSlopeRegularisation * std::abs(unknowns_[i]->slope) - 1e-100;
  };
  double* matrix = slopes_.entries(static_cast<int>(count));
  for (std::size_t j = 0; j < count; ++j) {
    for (std::size_t i = 0; i < count; ++i)
      matrix[j * count + i] = accelerationIn(unknowns_[j]->sensitivity, *unknowns_[i]);
    matrix[j * count + j] += regularisation(j);
  }
  slopes_.factor();
  std::vector<double> changes(count, 0);
  std::vector<double> part(count);
  for (int pass = 0; pass < 4; ++pass) {
    slopes_.solve(target.data(), part.data());
    for (std::size_t i = 0; i < count; ++i) {
      changes[i] += part[i];
      target[i] = regularisation(i) * part[i];
    }
  }
  return changes;
}

void FilippovSolver::evaluate(double* rates) {
  measureSensitivities(unknowns_);
  std::vector<double> target;
  target.reserve(unknowns_.size());
  for (const Hold* hold : unknowns_) target.push_back(-hold->acceleration);
  const std::vector<double> changes = solveUnknowns(std::move(target));

  std::ranges::copy(baseRates_, rates);
  for (std::size_t j = 0; j < unknowns_.size(); ++j) {
    Hold& hold = *unknowns_[j];
    pin(hold, hold.share + changes[j]);
    for (std::size_t i = 0; i < baseRates_.size(); ++i) rates[i] += changes[j] * hold.sensitivity[i];
  }
  // Guards and outputs read the constraints' forces, which must be those at the shares that were found.
  evaluateInto(baseRates_);
}

void FilippovSolver::addGuards(std::vector<double>& guards, std::vector<std::string>* owners) const {
  for (const Hold& hold : holds_) {
    const double away = distance(discontinuityOf(hold));
    guards.insert(guards.end(), {kGuardAt - away, kGuardAt + away});
    if (hold.solved)
      guards.insert(guards.end(), {hold.presentShare + kShareSlack, 1 - hold.presentShare + kShareSlack});
    if (owners != nullptr) owners->resize(guards.size(), system_.signalOwners[hold.signal]);
  }
  for (const Reversal& reversal : reversals_) {
    guards.push_back(reversal.direction * at_.speed(system_.signals[reversal.signal]->discontinuity()->coordinate) +
                     kTurningSpeed / 1000);
    if (owners != nullptr) owners->push_back(system_.signalOwners[reversal.signal]);
  }
}

std::optional<FilippovSolver::Hold> FilippovSolver::candidate(int signal) const {
  const PiecewiseFunction& curve = *system_.signals[signal];
  const std::optional<PiecewiseFunction::Discontinuity> jump = curve.discontinuity();
  if (!jump) return std::nullopt;
  const double away = std::abs(distance(*jump));
  if (away > (curve.pinned() ? kKeepWithin : kCatchWithin)) return std::nullopt;
  if (!jump->inSpeed && std::abs(at_.speed(jump->coordinate)) > kTurningSpeed) return std::nullopt;
  const double share = std::clamp((curve.value(at_) - jump->below) / (jump->above - jump->below), 0.0, 1.0);
  return Hold{.signal = signal, .share = share, .hasActed = curve.pinned().has_value()};
}

bool FilippovSolver::findCandidates() {
  holds_.clear();
  unknowns_.clear();
  for (const int signal : eligible_) {
    if (std::optional<Hold> hold = candidate(signal)) holds_.push_back(std::move(*hold));
    system_.signals[signal]->unpin();
  }
  return !holds_.empty();
}

bool FilippovSolver::tryShares(const ModeFunction& chooseOtherModes) {
  std::vector<Hold*> all;
  for (Hold& hold : holds_) pin(*all.emplace_back(&hold), hold.share);
  if (all.empty() || !chooseOtherModes()) return false;
  measureSensitivities(all);
  const double largestForce = largestMagnitudes_.empty() ? 0 : std::ranges::max(largestMagnitudes_);
  for (Hold& hold : holds_) {
    hold.rounding = 0;
    for (const Term& term : at_.gearing->terms(discontinuityOf(hold).coordinate)) {
      const double mass = at_.gearing->mass().diagonal(term.index);
      if (mass > 0) hold.rounding += 1e-12 * largestForce * std::abs(term.coefficient) / mass;
    }
    hold.hasActed = hold.hasActed || hold.isAttracting();
  }
  return true;
}

bool FilippovSolver::releaseIf(const std::function<bool(const Hold&)>& condition) {
  for (const Hold& hold : holds_) {
    if (condition(hold)) signalOf(hold).unpin();
  }
  return std::erase_if(holds_, condition) > 0;
}

// Solves for zero accelerations with 0 ≤ share ≤ 1, by projected Gauss-Seidel on the present mode's slopes. Returns
// whether it has moved a share by more than rounding.
bool FilippovSolver::moveTowardsBalance() {
  std::vector<double> changes(holds_.size(), 0);
  double largest = 1;
  for (int sweep = 0; sweep < 1000 && largest > 1e-15; ++sweep) {
    largest = 0;
    for (std::size_t i = 0; i < holds_.size(); ++i) {
      const Hold& hold = holds_[i];
      if (!hold.isAttracting()) continue;
      double acceleration = hold.acceleration;
      for (std::size_t j = 0; j < holds_.size(); ++j)
        acceleration += changes[j] * accelerationIn(holds_[j].sensitivity, hold);
      const double change = std::clamp(changes[i] - acceleration / hold.slope, -hold.share, 1 - hold.share);
      largest = std::max(largest, std::abs(change - std::exchange(changes[i], change)));
    }
  }
  bool moved = false;
  for (std::size_t i = 0; i < holds_.size(); ++i) {
    Hold& hold = holds_[i];
    hold.lastMove = std::abs(changes[i]) > (hold.atFriction ? 1e-6 : 1e-10) ? signOf(changes[i]) : 0;
    if (hold.lastMove != 0) hold.share += changes[i];
    moved = moved || hold.lastMove != 0;
  }
  return moved;
}

// The share has just reached the range in which friction holds the shaft, and at its edge the least change of load
// would be an event. So it goes well into that range. If the range is too narrow for that, the share stops just short
// of it and stays an unknown, with the friction at its bound.
void FilippovSolver::moveIntoFriction(Hold& hold, const ModeFunction& chooseOtherModes) {
  const double edge = hold.share;
  const int way = std::exchange(hold.lastMove, 0);
  for (int halving = 0; halving < 7; ++halving) {
    hold.share = edge + std::ldexp((way > 0 ? 1 : 0) - edge, -halving);
    if (tryShares(chooseOtherModes) && !hold.isAttracting() && hold.isBalanced()) return;
  }
  hold.share = edge - way * 1e-7;
  hold.atFriction = true;
}

// This is Newton's method, since the accelerations are linear in the shares only until friction or a lossy mesh changes
// its mode.
bool FilippovSolver::findShares(const ModeFunction& chooseOtherModes) {
  unknowns_.clear();
  const std::size_t mostRounds = 12 + 4 * holds_.size();
  for (std::size_t round = 0; round < mostRounds && tryShares(chooseOtherModes); ++round) {
    if (releaseIf([](const Hold& hold) { return !hold.hasActed; })) continue;
    const auto stuck = std::ranges::find_if(
        holds_, [](const Hold& hold) { return hold.lastMove != 0 && !hold.isAttracting() && hold.isBalanced(); });
    if (stuck != holds_.end()) {
      moveIntoFriction(*stuck, chooseOtherModes);
      continue;
    }
    if (moveTowardsBalance()) continue;

    for (Hold& hold : holds_) hold.solved = hold.isAttracting() && !isAtLimit(hold.share);
    // A shaft that is leaving keeps the value of the side that it leaves by, until it is clear of the jump.
    const auto hasLeft = [&](const Hold& hold) {
      const bool isLeaving = isAtLimit(hold.share) && std::abs(distance(discontinuityOf(hold))) < kCatchWithin;
      return !hold.solved && !hold.isBalanced() && !isLeaving;
    };
    if (releaseIf(hasLeft)) continue;
    for (Hold& hold : holds_) {
      if (hold.solved) unknowns_.push_back(&hold);
    }
    return true;
  }
  return false;
}

// A shaft is caught within 1e-8 of the speed that it is to keep. A tiny impulse through the curves makes up the rest,
// and each element books its work as it books its power. Returns whether there was such an impulse.
bool FilippovSolver::removeSpeedErrors(double* state) {
  std::vector<double> errors;
  bool any = false;
  for (const Hold* hold : unknowns_) {
    const PiecewiseFunction::Discontinuity jump = discontinuityOf(*hold);
    const double target = jump.inSpeed ? jump.at : 0;
    errors.push_back(target - at_.speed(jump.coordinate));
    any = any || std::abs(errors.back()) > 1e-15 * (1 + std::abs(target));
  }
  if (!any) return false;
  const std::vector<double> impulses = solveUnknowns(std::move(errors));
  for (std::size_t j = 0; j < unknowns_.size(); ++j) {
    for (std::size_t i = 0; i < baseRates_.size(); ++i) state[i] += impulses[j] * unknowns_[j]->sensitivity[i];
  }
  return true;
}

bool FilippovSolver::choose(double* state, const ModeFunction& chooseOtherModes) {
  if (findShares(chooseOtherModes) && (!removeSpeedErrors(state) || findShares(chooseOtherModes))) return true;
  releaseIf([](const Hold&) { return true; });
  return false;
}

void FilippovSolver::watchReversals() {
  reversals_.clear();
  for (const int signal : eligible_) {
    const PiecewiseFunction& curve = *system_.signals[signal];
    const std::optional<PiecewiseFunction::Discontinuity> jump = curve.discontinuity();
    if (!jump || jump->inSpeed || curve.pinned() || std::abs(distance(*jump)) > kKeepWithin) continue;
    if (const int direction = signOf(at_.speed(jump->coordinate)); direction != 0)
      reversals_.push_back({signal, direction});
  }
}

void FilippovSolver::persist(const Archive& archive) {
  const int signals = static_cast<int>(system_.signals.size());
  const auto persistList = [&](auto& list) {
    int count = static_cast<int>(list.size());
    archive.whole("curves", count, 0, signals);
    list.resize(count);
    for (auto& item : list) archive.whole("signal", item.signal, 0, signals - 1);
  };
  persistList(holds_);
  persistList(reversals_);
  for (Hold& hold : holds_) {
    archive.number("share", hold.share);
    archive.flag("solved", hold.solved);
  }
  for (Reversal& reversal : reversals_) archive.whole("heading", reversal.direction, -1, 1);
}

void FilippovSolver::resume() {
  const auto hasNoJump = [&](const auto& item) { return !system_.signals[item.signal]->discontinuity(); };
  if (std::ranges::any_of(holds_, hasNoJump) || std::ranges::any_of(reversals_, hasNoJump)) Archive::refuse("signal");
  for (PiecewiseFunction* signal : system_.signals) signal->unpin();
  unknowns_.clear();
  for (Hold& hold : holds_) {
    pin(hold, hold.share);
    if (hold.solved) unknowns_.push_back(&hold);
  }
}

}  // namespace wheelwork
