#include "solver/dynamics.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "math/text/wording.hpp"
#include "solver/constraints/impact_solver.hpp"
#include "solver/constraints/mode_solver.hpp"
#include "solver/constraints/projection.hpp"
#include "solver/load_rounding.hpp"
#include "solver/start/find_islands.hpp"

namespace wheelwork {

Dynamics::Dynamics(System& system, const Gearing& gearing, int impulseWork)
    : system_(system),
      gearing_(gearing),
      impulseWork_(impulseWork),
      errorFloors_(2 * gearing.dofCount() + system.variables.size(), 1),
      at_{&gearing},
      forces_(gearing.dofCount()),
      forceMagnitudes_(gearing.dofCount()),
      impulses_(gearing.dofCount()),
      unusedRates_(errorFloors_.size()),
      filippov_(system, at_, forceMagnitudes_, [this](double* rates) { evaluateAtGivenSignals(rates); }) {
  // The tolerance holds for every shaft, also for one that turns faster than the degree of freedom that stands for it.
  for (int coordinate = 0; coordinate < std::ssize(system.coordinates); ++coordinate) {
    for (const Term& term : gearing.terms(coordinate)) {
      const double floor = std::min(errorFloors_[term.index], 1 / std::abs(term.coefficient));
      errorFloors_[term.index] = errorFloors_[gearing.dofCount() + term.index] = floor;
    }
  }
}

// Each position is listed beside its speed, which shortens the search for the Jacobian's sparsity.
void Dynamics::listCoupledComponents() {
  const int dofCount = gearing_.dofCount();
  std::vector<char> isAbsent(dofCount, 0);
  for (const int dof : system_.absentDofs) isAbsent[dof] = 1;
  coupled_.clear();
  for (int dof = 0; dof < dofCount; ++dof) {
    if (isAbsent[dof] != 0) continue;
    coupled_.push_back(dof);
    coupled_.push_back(dofCount + dof);
  }
  for (int i = 0; i < std::ssize(system_.variables); ++i) {
    if (system_.variables[i].role == Variable::Role::State) coupled_.push_back(2 * dofCount + i);
  }
}

void Dynamics::listFreeMasses() {
  freeMasses_.clear();
  solvedIslands_.clear();
  for (const auto& island : islands_) {
    if (island->isFreeMass()) {
      freeMasses_.push_back({island->dofs().globals().front(), 1 / island->dofs().diagonalMasses().front()});
    } else {
      solvedIslands_.push_back(island.get());
    }
  }
}

Dynamics::~Dynamics() = default;

void Dynamics::projectSpeeds(double time, double* state) {
  at_.time = time;
  at_.state = state;
  for (Island* island : solvedIslands_) island->project(at_, state + gearing_.dofCount());
}

// The value of a curve that holds the motion follows from the state, as the speeds of what is stuck do. So do the
// forces that formulas read.
void Dynamics::project(double time, double* state) {
  if (needsPasses_) return evaluateInPasses(time, state, unusedRates_.data());
  projectSpeeds(time, state);
  if (filippov_.hasUnknowns()) filippov_.evaluate(unusedRates_.data());
}

bool Dynamics::removeDrift(double time, double* state) {
  const bool moved = driftsOff_ && projectIslands(time, state);
  if (!fallback_.isNeedless()) fallback_.noteStep(time);
  return moved;
}

bool Dynamics::projectIslands(double time, double* state) {
  at_.time = time;
  at_.state = state;
  bool moved = false;
  std::vector<Island*> nearlySingular;
  for (Island* island : solvedIslands_) {
    if (!projectOntoJoints(*island, at_, state)) continue;
    moved = true;
    refusePartedJoints(*island, at_);
    if (isNearlySingular(*island)) nearlySingular.push_back(island);
  }
  if (moved) project(time, state);
  if (!nearlySingular.empty()) evaluate(time, state, unusedRates_.data());
  for (Island* island : nearlySingular) refuseTornJoints(*island, unusedRates_.data() + gearing_.dofCount());
  return moved;
}

Loads Dynamics::applyLoads(double* variableRates, double* byCoordinate) {
  std::ranges::fill(forces_, 0);
  std::ranges::fill(forceMagnitudes_, 0);
  std::fill_n(variableRates, system_.variables.size(), 0);
  const Loads loads{&gearing_, forces_.data(), forceMagnitudes_.data(), variableRates, byCoordinate};
  for (const Element* element : system_.loads) element->apply(at_, loads);
  if (fallback_.isStepping()) fallback_.apply(at_, loads);
  return loads;
}

void Dynamics::evaluateAtGivenSignals(double* rates) {
  const int dofCount = gearing_.dofCount();
  const Loads loads = applyLoads(rates + 2 * dofCount);
  for (const auto& [dof, inverseMass] : freeMasses_) rates[dofCount + dof] = inverseMass * loads.forces[dof];
  for (Island* island : solvedIslands_) island->accelerate(at_, loads, rates + dofCount);
  for (const int dof : system_.absentDofs) rates[dofCount + dof] = 0;
  std::copy_n(at_.speeds(), dofCount, rates);
}

inline void Dynamics::evaluateOnce(double time, double* state, double* rates) {
  projectSpeeds(time, state);
  if (filippov_.hasUnknowns()) return filippov_.evaluate(rates);
  evaluateAtGivenSignals(rates);
}

void Dynamics::evaluateInPasses(double time, double* state, double* rates) {
  graph_->beginPasses();
  for (int projection = 1; projection < graph_->projections(); ++projection) projectSpeeds(time, state);
  for (int pass = 0; pass < graph_->earlyPasses(); ++pass) {
    evaluateOnce(time, state, rates);
    graph_->measure(pass, at_, rates);
  }
  evaluateOnce(time, state, rates);
}

void Dynamics::evaluate(double time, double* state, double* rates) {
  ++evaluations_;
  if (needsPasses_) return evaluateInPasses(time, state, rates);
  evaluateOnce(time, state, rates);
}

void Dynamics::allowForRamps() {
  if (graph_ != nullptr && graph_->hasRamp() && !solvedIslands_.empty())
    allowForSteepLoads(system_, at_, forceMagnitudes_);
}

void Dynamics::listGuards(std::vector<double>& values, std::vector<std::string>* owners) {
  values.clear();
  for (const int signal : guardedSignals_) {
    system_.signals[signal]->addGuards(at_, values);
    if (owners != nullptr) owners->resize(values.size(), system_.signalOwners[signal]);
  }
  filippov_.addGuards(values, owners);
  // A load that has no guard now has none until the mode changes, and is not asked again.
  auto kept = guardedLoads_.begin();
  for (const Element* element : guardedLoads_) {
    const std::size_t before = values.size();
    element->addGuards(at_, values);
    if (values.size() > before) *kept++ = element;
    if (owners != nullptr) owners->resize(values.size(), element->name());
  }
  guardedLoads_.erase(kept, guardedLoads_.end());
  allowForRamps();
  for (Island* island : solvedIslands_) island->addGuards(at_, forceMagnitudes_.data(), values, owners);
}

std::string Dynamics::guardOwner(std::size_t guard) {
  std::vector<double> values;
  std::vector<std::string> owners;
  listGuards(values, &owners);
  return owners.at(guard);
}

std::vector<double> Dynamics::coordinateForces() {
  std::vector<double> forces(system_.coordinates.size(), 0);
  std::vector<double> rates(system_.variables.size());
  applyLoads(rates.data(), forces.data());
  for (const Constraint* constraint : system_.constraints) {
    for (const Term& term : constraint->jacobian) {
      if (term.index != kGround) forces[term.index] += term.coefficient * constraint->force;
    }
  }
  for (const Joint* joint : system_.joints) {
    for (const JointEquation& equation : joint->equations) {
      for (const Term& term : equation.jacobian) {
        if (term.index != kGround) forces[term.index] += term.coefficient * equation.force;
      }
    }
  }
  for (const auto& island : islands_) island->contacts().addForces(forces.data());
  return forces;
}

std::vector<double> Dynamics::contactForces(const Contact& contact) const {
  std::vector<double> forces(system_.coordinates.size(), 0);
  for (const auto& island : islands_) island->contacts().addForces(forces.data(), &contact);
  return forces;
}

double Dynamics::normalForce(const Contact& contact) const {
  double sum = 0;
  for (const auto& island : islands_) sum += island->contacts().normalForce(contact);
  return sum;
}

void Dynamics::publishContactForces() {
  for (const auto& island : islands_) island->contacts().publishForces();
  fallback_.publishForces(at_);
}

void Dynamics::addImpulse(int coordinate, double impulse) {
  for (const Term& term : gearing_.terms(coordinate)) impulses_[term.index] += term.coefficient * impulse;
}

// After the start, the islands change only with the contacts, and where a target follows a shaft's speed.
void Dynamics::updateIslands() {
  std::vector<int> feedbackCoordinates;
  for (const Constraint* constraint : system_.constraints) {
    if (constraint->target == nullptr) continue;
    const Terms feedback = constraint->target->feedback();
    feedbackCoordinates.push_back(feedback.empty() ? kGround : feedback.front().index);
  }
  if (feedbackCoordinates != feedbackCoordinates_) {
    feedbackCoordinates_ = std::move(feedbackCoordinates);
    islands_.clear();
    signalsAreOrdered_ = false;
  } else if (!hasNewContacts_) {
    return;
  }
  hasNewContacts_ = false;
  islands_ = findIslands(system_, gearing_, std::move(islands_));
  fallback_.setIslands(islands_);
  driftsOff_ = !system_.joints.empty() || std::ranges::any_of(system_.contacts, &Contact::keepsGap);
  listCoupledComponents();
  listFreeMasses();
}

void Dynamics::orderSignals(double time, const double* state) {
  updateIslands();
  if (signalsAreOrdered_ || system_.signalGraph == nullptr) return;
  const std::vector<int> islandOfDof = numberLargestIslands(system_, gearing_);
  const auto islandOf = [&](int coordinate) {
    return gearing_.terms(coordinate).empty() ? -1 : islandOfDof[gearing_.terms(coordinate).front().index];
  };
  graph_ = system_.signalGraph->order({&gearing_, time, state}, islandOf) ? system_.signalGraph : nullptr;
  needsPasses_ = graph_ != nullptr && graph_->earlyPasses() > 0;
  signalsAreOrdered_ = true;
}

double Dynamics::sweep(double start, const double* startState, double end, const double* endState) {
  return graph_ == nullptr ? 0 : graph_->sweep({&gearing_, start, startState}, {&gearing_, end, endState});
}

// Free flight integrates exactly, so error control alone would let a spinning tip pass through a wall and back.
double Dynamics::longestStep(const double* state) const {
  constexpr double kMostTurn = 0.4;
  const Instant at{&gearing_, 0, state};
  double longest = longestStep_;
  for (const int coordinate : system_.guardedAngles) {
    if (const double speed = std::abs(at.speed(coordinate)); speed * longest > kMostTurn) longest = kMostTurn / speed;
  }
  return longest;
}

void Dynamics::updateStepLimits() {
  longestStep_ = std::numeric_limits<double>::infinity();
  nextBreakpoint_ = fallback_.nextBreakpoint();
  guardedLoads_.assign(system_.loads.begin(), system_.loads.end());
  guardedSignals_.clear();
  for (int index = 0; index < std::ssize(system_.signals); ++index) {
    const PiecewiseFunction* signal = system_.signals[index];
    nextBreakpoint_ = std::min(nextBreakpoint_, signal->nextBreakpoint());
    longestStep_ = std::min(longestStep_, signal->longestStep());
    if (signal->hasGuards()) guardedSignals_.push_back(index);
  }
  for (const Element* element : system_.loads)
    nextBreakpoint_ = std::min(nextBreakpoint_, element->nextBreakpoint(at_));
}

// Returns the first island for which no mode was found, or null.
Island* Dynamics::chooseIslandModes() {
  for (Element* element : system_.statefulElements) element->chooseMode(at_);
  const Loads loads = applyLoads(unusedRates_.data());
  allowForRamps();
  const auto creep = graph_ != nullptr && graph_->hasRamp() ? ModeSolver::Creep::GoesOn : ModeSolver::Creep::IsRest;
  for (Island* island : solvedIslands_) {
    solving_ = island;
    if (!ModeSolver::chooseMode(*island, at_, loads, creep)) return island;
  }
  solving_ = nullptr;
  return nullptr;
}

// Returns whether a curve holds the motion, in which case all modes are chosen. The modes from before the event decide
// what counts as at rest, so each trial starts from them.
bool Dynamics::chooseHolds(double* state) {
  if (!filippov_.findCandidates()) return false;
  std::vector<std::tuple<Constraint*, Constraint::Mode, bool, int>> constraints;
  constraints.reserve(system_.constraints.size());
  for (Constraint* one : system_.constraints) constraints.emplace_back(one, one->mode, one->locked, one->parentSign);
  std::vector<std::pair<ContactPoint*, Constraint::Mode>> points;
  for (const Contact* contact : system_.contacts) {
    for (ContactPoint* point : contact->manifold) points.emplace_back(point, point->mode);
  }
  const auto restoreModes = [&] {
    for (const auto& [one, mode, locked, sign] : constraints)
      std::tie(one->mode, one->locked, one->parentSign) = std::tuple(mode, locked, sign);
    for (const auto& [point, mode] : points) point->mode = mode;
  };
  const bool holds = filippov_.choose(state, [&] {
    restoreModes();
    return chooseIslandModes() == nullptr;
  });
  if (!holds) restoreModes();
  return holds;
}

// An impact may move a curve to another piece, and with it a target, which calls for another impact. So the modes are
// chosen only after a round with none. An island that then has no mode gets an impact without collision.
void Dynamics::resolveModes(double* state) {
  constexpr int kMostRounds = 50;
  constexpr int kMostPainleveImpacts = 8;
  const auto impactOn = [&](Island& island) {
    return ImpactSolver(island, at_, {state, errorFloors_.size()}, impulses_.data(), impulseWork_);
  };
  const auto forces = [this] {
    for (Element* element : system_.statefulElements) element->chooseMode(at_);
    return applyLoads(unusedRates_.data()).forces;
  };
  bool hasStepImpulses = fallback_.isStepping();
  for (int round = 1, painleveImpacts = 0;; ++round) {
    for (PiecewiseFunction* signal : system_.signals) signal->choosePiece(at_);
    if (graph_ != nullptr) graph_->choosePieces(at_);
    Island* impacted = nullptr;
    for (const auto& island : islands_) {
      if (island->isFreeMass() && impulses_[island->dofs().globals().front()] == 0) continue;
      solving_ = island.get();
      if (impactOn(*island).resolve(round == 1 ? 0 : kStillSpeed)) impacted = island.get();
    }
    std::ranges::fill(impulses_, 0);
    solving_ = impacted;
    if (impacted != nullptr && round >= kMostRounds) {
      throw RunError("the speeds jump without end in " + impacted->activeNames() +
                     ". Look for a drive that follows its own speed, or bodies that it crushes");
    }
    if (impacted != nullptr) continue;
    if (std::exchange(hasStepImpulses, false)) {
      fallback_.applyImpulses(at_, {state, errorFloors_.size()}, forces);
      continue;
    }
    if (fallback_.isStepping()) fallback_.chooseForces(at_, {state, errorFloors_.size()}, forces);

    if (chooseHolds(state)) break;
    Island* unsolved = chooseIslandModes();
    if (unsolved == nullptr) break;
    if (++painleveImpacts > kMostPainleveImpacts) ModeSolver::refuse(*unsolved);
    impactOn(*unsolved).resolvePainleve(applyLoads(unusedRates_.data()));
  }
  filippov_.watchReversals();
  for (Element* element : system_.statefulElements) element->jumpVariables(at_, state + 2 * gearing_.dofCount());
}

bool Dynamics::signalsHaveSettled(double* state) {
  if (graph_ == nullptr) return true;
  evaluate(at_.time, state, unusedRates_.data());
  return graph_->settle(at_);
}

// A formula may read what the new modes have changed, and the modes must then be chosen again.
void Dynamics::resolveEvent(double* state) {
  if (graph_ != nullptr) graph_->beginEvent();
  fallback_.beginEvent(at_.time);
  for (Contact* contact : system_.contacts) {
    if (!contact->isStepped) contact->updateManifold(at_);
  }
  fallback_.limitWork();
  do {
    resolveModes(state);
  } while (!signalsHaveSettled(state));
  updateStepLimits();
  refuseOverflow(state);
  for (Island* island : solvedIslands_) refusePartedJoints(*island, at_);
  fallback_.endEvent(at_.time);
}

// Where an island fails, the event is taken back, and tried again with time steps for that island.
void Dynamics::resolveEventOrStep(double* state) {
  std::vector<double>& before = beforeEvent_;
  before.assign(state, state + errorFloors_.size());
  const auto visitModes = [&](const Archive& archive) {
    persistModes(archive);
    if (fallback_.isNeedless()) return;
    persistTimeSteps(archive);
    for (double& impulse : impulses_) archive.number("impulse", impulse);
  };
  visitModes(Archive(before));
  std::string firstCause;
  for (std::vector<Island*> failed;;) {
    try {
      solving_ = nullptr;
      return resolveEvent(state);
    } catch (const RunError& error) {
      if (failed.empty()) firstCause = error.what();
      Island* const island = fallback_.abandonEvent(solving_);
      std::size_t next = errorFloors_.size();
      std::copy_n(before.begin(), next, state);
      visitModes(Archive([&](std::string_view, double& value) { value = before[next++]; }));
      if (island == nullptr) {
        std::ranges::fill(impulses_, 0);
        // That time steps find no motion either says less than why they were tried.
        if (dynamic_cast<const UndecidedMotion*>(&error) != nullptr) throw RunError(firstCause);
        throw;
      }
      failed.push_back(island);
    }
    for (Island* island : failed) island->crowding().beginSteps(at_.time);
  }
}

void Dynamics::refuseOverflow(const double* state) const {
  const int dofCount = gearing_.dofCount();
  std::vector<std::string> names;
  for (int i = 0; i < std::ssize(errorFloors_); ++i) {
    if (std::abs(state[i]) < 1e100) continue;
    names.push_back(i < 2 * dofCount ? system_.coordinates[gearing_.coordinateOf(i % dofCount)].name
                                     : system_.variables[i - 2 * dofCount].element);
  }
  if (names.empty()) return;
  std::erase(names, kWholeMachine);
  // Only the work of impulses may have overflowed. It is that of the fastest shaft.
  if (names.empty() && dofCount > 0) {
    const double* fastest = std::ranges::max_element(state + dofCount, state + 2 * dofCount, {},
                                                     [](double speed) { return std::abs(speed); });
    names.push_back(system_.coordinates[gearing_.coordinateOf(static_cast<int>(fastest - state) - dofCount)].name);
  }
  throw RunError("a jump in the speed of " + listNames(names) + " is too large to hold");
}

void Dynamics::handleEvent(double time, double* state) {
  at_.time = time;
  at_.state = state;
  orderSignals(time, state);
  resolveEventOrStep(state);
  for (Element* element : system_.statefulElements) element->reportMode(time, events_);
  // Reporting counts the impacts, and a formula may read that count.
  if (graph_ != nullptr && graph_->readsOutputs() && !signalsHaveSettled(state)) handleEvent(time, state);
}

void Dynamics::persistModes(const Archive& archive) {
  for (PiecewiseFunction* signal : system_.signals) signal->persist(archive);
  filippov_.persist(archive);
  for (Element* element : system_.statefulElements) element->persistMode(archive);
  for (Contact* contact : system_.contacts) contact->persistChatter(archive);
  for (Constraint* constraint : system_.constraints) {
    archive.whole("mode", constraint->mode, Constraint::Mode::Open, Constraint::Mode::Backward);
    archive.flag("locked", constraint->locked);
    archive.whole("sign", constraint->parentSign, -1, 1);
  }
}

void Dynamics::persistTimeSteps(const Archive& archive) {
  for (Contact* contact : system_.contacts) {
    if (SteppableContact* steppable = contact->steppable()) steppable->persistTimeSteps(archive);
  }
}

void Dynamics::resume(double time, const double* state) {
  at_.time = time;
  at_.state = state;
  noteNewFormulas();
  orderSignals(time, state);
  fallback_.setIslands(islands_);
  filippov_.resume();
  if (graph_ != nullptr) graph_->resume(at_);
  for (Island* island : solvedIslands_) island->resume(at_);
  updateStepLimits();
}

}  // namespace wheelwork
