#include "planar/contact/body_group.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

// Under exact events, bodies are at rest when rounding alone moves them.
constexpr double kRoundingSpeed = 1e-11;
constexpr double kRoundingAcceleration = 1e-10;
// Under time steps, they are when they have stayed this slow for this long.
constexpr double kSettledSpeed = 1e-6;
constexpr double kSettlingTime = 0.05;

}  // namespace

void NearBodies::addGuards(const Instant& at, std::vector<double>& guards) const {
  for (const auto& [index, body] : bodies) broadPhase_.addGuards(index, body->pose(at), guards);
  for (const Pair& pair : pairs) pair.contact->addGuards(at, guards);
}

void NearBodies::reportMode(double time, EventQueue* events) {
  for (const Pair& pair : pairs) pair.contact->reportImpacts(time, events);
}

void NearBodies::persistMode(const Archive& archive) {
  for (const Pair& pair : pairs) pair.contact->persistMode(archive);
}

BodyGroup::BodyGroup(const std::vector<NearBodies::Entry>& bodies, std::vector<const OutlineContact*> contacts,
                     const BroadPhase& broadPhase, double tolerance)
    : contacts_(std::move(contacts)),
      system_(buildSystem(bodies, broadPhase)),
      gearing_(system_.coordinates, system_.gears),
      dynamics_(system_, gearing_, static_cast<int>(contacts_.size())),
      integrator_(dynamics_, tolerance),
      state_(dynamics_.errorFloors().size()),
      rates_(state_.size()) {}

// No command reaches a group, so the last variable, for the work of impulses, stays at 0.
System BodyGroup::buildSystem(const std::vector<NearBodies::Entry>& bodies, const BroadPhase& broadPhase) {
  System system;
  near_ = &system.add<NearBodies>(contacts_.front()->name(), broadPhase);
  for (const auto& [index, body] : bodies) {
    near_->bodies.push_back({index, &system.add<Body>(body->name(), body->settings())});
    levers_.resize(system.coordinates.size(), 1);
    levers_.back() = broadPhase.boundary(index).radius;
  }
  for (const OutlineContact* contact : contacts_) system.addLoss(contact->name());
  system.addWork(kWholeMachine);
  return system;
}

int BodyGroup::accountOf(const OutlineContact& contact) const {
  return static_cast<int>(std::ranges::find(contacts_, &contact) - contacts_.begin());
}

const std::vector<double>& BodyGroup::stateAt(double time) {
  integrator_.stateAt(isAsleep_ ? integrator_.reached() : time, state_.data());
  return state_;
}

const std::vector<double>& BodyGroup::ratesAt(double time) {
  if (knowsForcesAtRest_) return rates_;
  stateAt(time);
  dynamics_.evaluate(time, state_.data(), rates_.data());
  dynamics_.publishContactForces();
  if (isAsleep_) std::ranges::fill(rates_, 0);
  knowsForcesAtRest_ = isAsleep_;
  return rates_;
}

void BodyGroup::addLosses(const std::vector<double>& state, double* variables) const {
  const double* lost = state.data() + 2 * levers_.size();
  for (const OutlineContact* contact : contacts_) variables[contact->account] += *lost++;
}

double BodyGroup::fastestOf(const double* values) const {
  double fastest = 0;
  for (const double lever : levers_) fastest = std::max(fastest, lever * std::abs(*values++));
  return fastest;
}

void BodyGroup::sleepIfStill() {
  const Step& step = integrator_.step();
  const std::size_t dofCount = levers_.size();
  const double speed = fastestOf(step.state.data() + dofCount);
  if (speed > kSettledSpeed) {
    stillSince_ = -1;
    return;
  }
  if (stillSince_ < 0) stillSince_ = step.start;
  isAsleep_ = dynamics_.isStepping()
                  ? step.start >= stillSince_ + kSettlingTime
                  : speed <= kRoundingSpeed && fastestOf(step.rates.data() + dofCount) <= kRoundingAcceleration;
  for (std::size_t dof = 0; isAsleep_ && dof < dofCount; ++dof) integrator_.setComponent(dofCount + dof, 0);
}

void BodyGroup::persist(const Archive& archive) {
  archive.flag("asleep", isAsleep_);
  archive.number("still_since", stillSince_);
  integrator_.persist(archive);
  dynamics_.persistModes(archive);
  dynamics_.persistTimeSteps(archive);
}

void BodyGroup::resume() {
  dynamics_.resume(integrator_.reached(), integrator_.step().state.data());
  integrator_.resume();
}

}  // namespace wheelwork
