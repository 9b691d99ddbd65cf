#include "solver/simulation.hpp"

#include <algorithm>

#include "math/text/wording.hpp"
#include "solver/clock.hpp"
#include "solver/digest.hpp"
#include "solver/stall.hpp"
#include "solver/start/determinacy.hpp"
#include "solver/start/joint_scales.hpp"
#include "solver/start/starting_state.hpp"

namespace wheelwork {
namespace {

// A lossy mesh that is held at rest keeps the friction with which it last slid.
constexpr const char* kLastSlide = "last_slide";

}  // namespace

Simulation::Simulation(System system, Settings settings)
    : settings_(settings),
      system_(std::move(system)),
      impulseWork_(system_.addVariable({kWholeMachine, "impulse_work", Variable::Role::Input})),
      gearing_(system_.coordinates, system_.gears),
      dynamics_(system_, gearing_, impulseWork_),
      integrator_(dynamics_, settings.tolerance),
      scheduler_(system_.scheduler != nullptr ? *system_.scheduler : plainScheduler_),
      reading_(system_, gearing_, dynamics_, integrator_, scheduler_),
      formulaReading_(reading_) {
  scheduler_.attach({&system_, &gearing_, &dynamics_, &integrator_});
  scaleJoints(system_, gearing_);
  freedoms_ = checkDeterminate(system_);
  const Archive keep(unchosenModes_);
  for (Element* element : system_.statefulElements) element->persistMode(keep);
  dynamics_.reportTo(&events_);
  if (system_.signalGraph != nullptr) system_.signalGraph->attach(system_, formulaReading_);
  checkFormulas();
  scheduler_.begin(0, startingState(system_, gearing_, warnings_));
  system_.storedAtStart = reading_.stored() - reading_.totalInput() + reading_.totalLost();
}

double Simulation::sliceEnd() const { return roundedTime((slicesDone_ + 1) * settings_.slice); }

void Simulation::run(double time) {
  const auto stayReadable = [&] {
    reading_.moveTo(std::max(reading_.time(), scheduler_.reached()));
    resume();
  };
  try {
    while (!scheduler_.advanceTo(time, !system_.triggers.empty())) {
      reading_.moveTo(scheduler_.reached());
      fireTriggers();
    }
  } catch (const Stall& stall) {
    const std::string message = explainStall(stall, integrator_.step(), system_, gearing_, dynamics_);
    stayReadable();
    throw RunError(message);
  } catch (const RunError&) {
    stayReadable();
    throw;
  }
  reading_.moveTo(time);
}

std::vector<std::string> Simulation::notesOnTimeSteps() const {
  std::vector<std::string> notes;
  for (const SteppedTime* stepped : system_.steppedTimes) {
    if (stepped->total == 0) continue;
    notes.push_back("elements." + stepped->element + ": exact events could not carry its contacts for " +
                    formatNumber(stepped->total, 3) + " s in all, so time steps did. Those are approximate.");
  }
  return notes;
}

double Simulation::smoothUntil() const {
  return system_.slowModels.empty() ? scheduler_.nextStop() : std::min(scheduler_.nextStop(), sliceEnd());
}

Simulation::Equations Simulation::openForAnalysis() {
  scheduler_.keepTogether();
  if (!system_.absentDofs.empty()) change([] {});
  return {system_, gearing_, dynamics_, formulaReading_};
}

void Simulation::checkFormulas() {
  dynamics_.noteNewFormulas();
  dynamics_.orderSignals(integrator_.reached(), integrator_.step().state.data());
}

// All that are due are found before any fires, so their order does not decide which of them fire.
void Simulation::fireTriggers() {
  constexpr int kMostRounds = 1000;
  for (int round = 0; !system_.triggers.empty(); ++round) {
    std::vector<Trigger*> due;
    for (Trigger* trigger : system_.triggers) {
      if (trigger->poll(reading_.at())) due.push_back(trigger);
    }
    if (due.empty()) return;
    if (round == kMostRounds) {
      std::vector<std::string> names;
      names.reserve(system_.triggers.size());
      for (const Trigger* trigger : due) names.push_back(trigger->elementName());
      throw RunError("rules fire each other without end in one instant, among them " + listNames(names) +
                     ". Part their thresholds, or let one read through a lag");
    }
    const auto fireAll = [&] {
      for (Trigger* trigger : due) trigger->fire(*this);
    };
    undoable_ ? fireAll() : allOrNothing(fireAll);
  }
}

// A slow model changes its outputs without an event.
void Simulation::followSlowModels() {
  if (dynamics_.signalGraph() == nullptr) return;
  if (dynamics_.signalGraph()->readsOutputs()) change([] {});
  fireTriggers();
}

void Simulation::advanceTo(double time) {
  if (this->time() == 0) fireTriggers();
  while (this->time() < time) {
    if (system_.slowModels.empty()) return run(time);
    if (!sliceEntered_) {
      for (Element* model : system_.slowModels) model->pre(settings_.slice, *this);
      sliceEntered_ = true;
      followSlowModels();
    }
    const double end = sliceEnd();
    run(std::min(time, end));
    if (time < end) return;
    sliceEntered_ = false;
    ++slicesDone_;
    for (Element* model : system_.slowModels) model->post(settings_.slice, *this);
    followSlowModels();
  }
}

void Simulation::changeUndoably(const std::function<void()>& apply) {
  changeWithinTrigger(apply);
  fireTriggers();
}

void Simulation::changeWithinTrigger(const std::function<void()>& apply) {
  integrator_.truncate(time());
  apply();
  reading_.moveTo(time());
  scheduler_.handleChange();
}

void Simulation::addImpulse(int coordinate, double impulse) {
  scheduler_.expectImpulse(coordinate);
  dynamics_.addImpulse(coordinate, impulse);
}

void Simulation::change(const std::function<void()>& apply) {
  integrator_.truncate(time());
  apply();
  reading_.moveTo(time());
  try {
    scheduler_.handleChange();
  } catch (const RunError&) {
    resume();
    throw;
  }
}

void Simulation::allOrNothing(const std::function<void()>& changes) {
  saveExact(beforeChanges_);
  const std::size_t eventsBefore = events_.raised();
  undoSteps_.clear();
  undoable_ = true;
  try {
    changes();
  } catch (...) {
    undo();
    events_.rewindTo(eventsBefore);
    throw;
  }
  undoable_ = false;
}

void Simulation::rehearse(const std::function<void()>& changes) {
  allOrNothing(changes);
  undo();
}

void Simulation::undo() {
  undoable_ = false;
  for (; !undoSteps_.empty(); undoSteps_.pop_back()) undoSteps_.back()();
  loadExact(beforeChanges_);
}

void Simulation::onUndo(std::function<void()> step) {
  if (undoable_) undoSteps_.push_back(std::move(step));
}

std::string Simulation::hash() {
  Digest digest;
  const Archive archive([&](std::string_view, double& value) { digest.add(value); });
  digest.add(time());
  for (const double value : reading_.state()) digest.add(value);
  for (Element* element : system_.statefulElements) element->persist(archive);
  dynamics_.persistModes(archive);
  return digest.hex();
}

void Simulation::persistElements(const PhysicalVisitor& visit) {
  visit(kWholeMachine, "stored_at_start", *system_.storedAtStart);
  for (SteppedTime* stepped : system_.steppedTimes) visit(stepped->element, "stepped", stepped->total);
  for (Element* element : system_.statefulElements) {
    element->persist(Archive([&](std::string_view name, double& value) { visit(element->name(), name, value); }));
  }
}

void Simulation::savePhysical(const PhysicalVisitor& visit) {
  const Instant& at = reading_.at();
  const auto give = [&](const std::string& element, std::string_view name, double value) {
    visit(element, name, value);
  };
  for (int i = 0; i < std::ssize(system_.coordinates); ++i) {
    give(system_.coordinates[i].name, system_.coordinates[i].positionName, at.position(i));
    give(system_.coordinates[i].name, system_.coordinates[i].speedName, at.speed(i));
  }
  for (int i = 0; i < std::ssize(system_.variables); ++i)
    give(system_.variables[i].element, system_.variables[i].name, at.variable(i));
  persistElements(visit);
  for (const Constraint* loss : system_.constraints) {
    if (loss->law == Constraint::Law::Loss) give(loss->name, kLastSlide, slideSign(loss->mode));
  }
}

void Simulation::loadPhysical(double time, const PhysicalVisitor& visit) {
  const int dofCount = gearing_.dofCount();
  std::vector<double> state(2 * dofCount, 0);
  for (int dof = 0; dof < dofCount; ++dof) {
    const Coordinate& coordinate = system_.coordinates[gearing_.coordinateOf(dof)];
    double position = coordinate.start;
    visit(coordinate.name, coordinate.positionName, position);
    state[dof] = position - coordinate.start;
    visit(coordinate.name, coordinate.speedName, state[dofCount + dof]);
  }
  for (const Variable& variable : system_.variables)
    visit(variable.element, variable.name, state.emplace_back(variable.start));
  persistElements(visit);

  slicesDone_ = std::floor(time / settings_.slice);
  if (sliceEnd() <= time) ++slicesDone_;
  sliceEntered_ = roundedTime(slicesDone_ * settings_.slice) < time;
  scheduler_.forget();
  forgetModes();
  for (Constraint* loss : system_.constraints) {
    double way = 0;
    if (loss->law == Constraint::Law::Loss) visit(loss->name, kLastSlide, way);
    if (way != 0) loss->mode = slidingMode(way);
  }
  dynamics_.reportTo(nullptr);
  dynamics_.noteNewFormulas();
  scheduler_.begin(time, state);
  dynamics_.reportTo(&events_);
  reading_.moveTo(time);
  fireTriggers();
}

// What touched or held at time 0 says nothing about a state that is loaded.
void Simulation::forgetModes() {
  for (Constraint* constraint : system_.constraints) constraint->reopen();
  for (Contact* contact : system_.contacts) {
    for (ContactPoint* point : contact->manifold) point->mode = Constraint::Mode::Open;
    contact->isStepped = false;
  }
  const Archive give([next = unchosenModes_.begin()](std::string_view, double& value) mutable { value = *next++; });
  for (Element* element : system_.statefulElements) element->persistMode(give);
}

void Simulation::persistExact(const Archive& archive) {
  integrator_.persist(archive);
  double now = time();
  archive.number("time", now, integrator_.reached(), 1e18);
  reading_.moveTo(now);
  archive.number("slices", slicesDone_, 0, now / settings_.slice + 1);
  archive.flag("slice_entered", sliceEntered_);
  archive.number("stored_at_start", *system_.storedAtStart);
  for (Element* element : system_.statefulElements) element->persist(archive);
  for (SteppedTime* stepped : system_.steppedTimes) {
    archive.number("stepped", stepped->total);
    archive.number("stepped_until", stepped->until);
  }
  scheduler_.persistGroups(archive);
  dynamics_.persistModes(archive);
  dynamics_.persistTimeSteps(archive);
}

void Simulation::saveExact(std::vector<double>& numbers) {
  numbers.clear();
  persistExact(Archive(numbers));
}

std::vector<double> Simulation::saveExact() {
  std::vector<double> numbers;
  saveExact(numbers);
  return numbers;
}

void Simulation::loadExact(const std::vector<double>& numbers) {
  std::size_t next = 0;
  persistExact(Archive([&](std::string_view name, double& value) {
    if (next == numbers.size()) Archive::refuse(name);
    value = numbers[next++];
  }));
  resume();
}

// Rebuilds all that follows from the integrator's start and the modes, the current step included.
void Simulation::resume() {
  scheduler_.resume();
  scheduler_.advanceTo(time(), false);
  reading_.moveTo(time());
}

}  // namespace wheelwork
