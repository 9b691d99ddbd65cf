#include "solver/time_steps/fallback.hpp"

#include <algorithm>
#include <limits>

namespace wheelwork {
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
// A step of the integrator takes about this many solutions, and the search for an event about this many more.
constexpr double kSolutionsInStep = 12;
constexpr double kSolutionsInSearch = 15;

double workOfSolving(Island& island) { return island.contacts().workOfSolving(island.solution().size()); }

}  // namespace

void Fallback::setIslands(const std::vector<std::unique_ptr<Island>>& islands) {
  islands_.clear();
  for (const auto& island : islands) {
    if (!island->crowding().empty()) islands_.push_back(island.get());
  }
  isOverdue_ = false;
  listSteppedContacts();
}

void Fallback::listSteppedContacts() {
  stepped_.clear();
  for (Island* island : islands_)
    std::ranges::copy_if(island->crowding().contacts(), std::back_inserter(stepped_), &Contact::isStepped);
}

void Fallback::beginEvent(double time) {
  isOverdue_ = false;
  for (Island* island : islands_) island->crowding().review(time);
  listSteppedContacts();
}

void Fallback::limitWork() {
  for (Island* island : islands_) {
    if (!island->crowding().isStepping()) island->contacts().limitWork(island->crowding().workLeft());
  }
}

void Fallback::applyImpulses(const Instant& at, std::span<double> state, const TimeStepper::ForceFunction& forces) {
  for (Island* island : islands_) {
    if (island->crowding().isStepping()) TimeStepper(*island, at, state, forces, rows_).applyImpulses();
  }
}

void Fallback::chooseForces(const Instant& at, std::span<double> state, const TimeStepper::ForceFunction& forces) {
  for (Island* island : islands_) {
    if (island->crowding().isStepping()) TimeStepper(*island, at, state, forces, rows_).chooseForces();
  }
}

void Fallback::endEvent(double time) {
  for (Island* island : islands_) {
    Crowding& crowding = island->crowding();
    if (crowding.isStepping()) continue;
    const double work = crowding.workLeft() - island->contacts().workLeft();
    island->contacts().limitWork(kUnlimited);
    crowding.charge(time, work + kSolutionsInSearch * workOfSolving(*island));
  }
}

Island* Fallback::abandonEvent(Island* suspect) {
  for (Island* island : islands_) {
    if (island->contacts().workLeft() < 0) suspect = island;
    island->contacts().limitWork(kUnlimited);
  }
  const bool mayStep = suspect != nullptr && !suspect->crowding().empty() && !suspect->crowding().isStepping();
  return mayStep ? suspect : nullptr;
}

void Fallback::noteStep(double time) {
  for (Island* island : islands_) {
    Crowding& crowding = island->crowding();
    if (crowding.isStepping() || !island->contacts().anyClosed()) continue;
    if (crowding.charge(time, kSolutionsInStep * workOfSolving(*island))) isOverdue_ = true;
  }
}

bool Fallback::relieveStall(double time) {
  bool any = false;
  for (Island* island : islands_) {
    if (island->crowding().isStepping() || island->contacts().empty()) continue;
    island->crowding().beginSteps(time);
    any = true;
  }
  return any;
}

void Fallback::apply(const Instant& at, const Loads& loads) const {
  for (const SteppableContact* contact : stepped_) {
    double power = 0;
    for (std::size_t i = 0; i < contact->coordinates.size(); ++i) {
      const double load = contact->step.loads[i];
      if (load == 0 || contact->coordinates[i] == kGround) continue;
      loads.apply(contact->coordinates[i], load);
      power += load * at.speed(contact->coordinates[i]);
    }
    loads.addRate(contact->account, -power);
  }
}

double Fallback::nextBreakpoint() const {
  double next = kUnlimited;
  for (const SteppableContact* contact : stepped_) next = std::min(next, contact->step.start + contact->step.length);
  return next;
}

void Fallback::publishForces(const Instant& at) const {
  for (SteppableContact* contact : stepped_) {
    contact->updateJacobians(at);
    for (ContactPoint* point : contact->manifold) {
      point->normalForce = point->held.normal;
      point->tangentForce = point->held.tangent;
    }
  }
}

}  // namespace wheelwork
