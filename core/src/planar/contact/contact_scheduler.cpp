#include "planar/contact/contact_scheduler.hpp"

#include <algorithm>

#include "planar/contact/least_gap.hpp"
#include "solver/stall.hpp"

namespace wheelwork {

ContactScheduler::ContactScheduler(System& system, std::string name)
    : Element(std::move(name)), near_(system.add<NearBodies>(this->name(), broadPhase_)) {
  system.scheduler = this;
}

void ContactScheduler::addContact(System& system, OutlineContact& contact, const std::vector<const Body*>& bodies) {
  std::vector<int> list;
  Terms& coordinates = system.possibleContacts.emplace_back();
  for (const Body* body : bodies) {
    const auto [known, isNew] = indexes_.try_emplace(body, members_.size());
    list.push_back(known->second);
    for (const int coordinate : body->coordinates()) coordinates.push_back({coordinate, 1});
    if (!isNew) continue;
    const Member& member =
        members_.emplace_back(Member{body, body, Boundary::ofRegion(*body->settings().region, body->localAnchor())});
    broadPhase_.addBody(member.boundary, body->startingPose(), member.isFixed());
  }
  broadPhase_.addList(std::move(list));
  contacts_.push_back(&contact);
}

void ContactScheduler::attach(const Machine& machine) {
  Scheduler::attach(machine);
  ownContacts_ = machine.system->contacts.size();
  ownAngles_ = machine.system->guardedAngles.size();
  forget();
}

void ContactScheduler::forget() {
  System& system = *machine().system;
  system.contacts.resize(ownContacts_);
  system.absentDofs.clear();
  machine().dynamics->noteNewContacts();
  queue_.clear();
  groups_.clear();
  struck_.clear();
  banked_.assign(system.variables.size(), 0);
  near_.pairs.clear();
  near_.bodies.clear();
  for (int index = 0; index < std::ssize(members_); ++index) {
    Member& member = members_[index];
    if (member.isFixed()) continue;
    member.moved = member.body;
    member.group = kMachine;
    near_.bodies.push_back({index, member.body});
    broadPhase_.clear(index);
  }
}

void ContactScheduler::begin(double time, const std::vector<double>& state) {
  machine().integrator->place(time, state);
  reached_ = time;
  updateTies();
  handleEvent(kMachine, true);
}

ContactScheduler::Turn ContactScheduler::turnOf(int group) const {
  const Integrator& integrator = *machineOf(group).integrator;
  return {integrator.hasStep() ? integrator.stop() : integrator.reached(), !integrator.hasStep(), group};
}

void ContactScheduler::enqueue(int group) {
  if (group == kMachine) return;
  groups_.at(group)->sleepIfStill();
  if (!groups_.at(group)->isAsleep()) queue_.insert(turnOf(group));
}

void ContactScheduler::prepareStep(int group) {
  if (group == kMachine) return machine().integrator->prepareStep();
  const Machine own = machineOf(group);
  try {
    own.integrator->prepareStep();
  } catch (const Stall& stall) {
    throw RunError(explainStall(stall, own.integrator->step(), *own.system, *own.gearing, *own.dynamics));
  }
  queue_.insert(turnOf(group));
}

bool ContactScheduler::advanceTo(double time, bool pauseAtEvents) {
  for (;;) {
    const auto [next, needsStep, group] = nextTurn();
    if (needsStep ? next >= time : next > time) return true;
    if (group != kMachine) queue_.erase(queue_.begin());
    if (needsStep) {
      prepareStep(group);
      continue;
    }
    reached_ = next;
    if (!machineOf(group).integrator->finishStep()) {
      enqueue(group);
    } else if (handleEvent(group, group == kMachine && releaseBriefTies()) && pauseAtEvents) {
      return false;
    }
  }
}

void ContactScheduler::handleChange() {
  reached_ = machine().integrator->reached();
  handleEvent(kMachine, updateTies());
}

// Returns whether any has changed.
bool ContactScheduler::updateTies() {
  const References references = findReferences();
  const auto isIn = [](const std::set<int>& coordinates, const Body& body) {
    return std::ranges::any_of(body.coordinates(),
                               [&](int one) { return one != kGround && coordinates.contains(one); });
  };
  bool changed = false;
  for (int index = 0; index < std::ssize(members_); ++index) {
    Member& member = members_[index];
    const bool isRead = keepsTogether_ || references.ledger || references.elements.contains(member.body->name()) ||
                        isIn(references.coordinates, *member.body) ||
                        std::ranges::any_of(broadPhase_.listsOf(index), [&](int list) {
                          return references.elements.contains(contacts_[list]->name());
                        });
    const Tie tie = member.isFixed()              ? Tie::None
                    : isRead                      ? Tie::Lasting
                    : isIn(struck_, *member.body) ? Tie::Brief
                                                  : Tie::None;
    changed = std::exchange(member.tie, tie) != tie || changed;
  }
  struck_.clear();
  return changed;
}

bool ContactScheduler::releaseBriefTies() {
  bool any = false;
  for (const NearBodies::Entry& entry : near_.bodies) {
    if (Tie& tie = members_[entry.index].tie; tie == Tie::Brief) {
      tie = Tie::None;
      any = true;
    }
  }
  return any;
}

// Returns whether the rest of the machine has had an event.
bool ContactScheduler::handleEvent(int group, bool tiesHaveChanged) {
  const Machine own = machineOf(group);
  const Instant at{own.gearing, reached_, own.integrator->step().state.data()};
  bool changed = tiesHaveChanged;
  for (const auto& [index, body] : nearOf(group).bodies) changed = broadPhase_.update(index, body->pose(at)) || changed;
  const std::vector<int> groups = changed ? regroup(gatherGroups(group), true) : std::vector{group};
  for (const int one : groups) {
    const Machine next = machineOf(one);
    next.dynamics->reportTo(machine().dynamics->events());
    next.integrator->handleEvent();
    enqueue(one);
  }
  return groups.front() == kMachine;
}

void ContactScheduler::copyToMachine(BodyGroup& group, const std::vector<double>& values, double* into) const {
  const Gearing& gearing = *machine().gearing;
  const int ownCount = group.machine().gearing->dofCount();
  int local = 0;
  for (const NearBodies::Entry& entry : group.near().bodies) {
    for (const int coordinate : members_[entry.index].body->coordinates()) {
      if (coordinate == kGround) continue;
      const int dof = gearing.soleTerm(coordinate)->index;
      into[dof] = values[local];
      into[gearing.dofCount() + dof] = values[ownCount + local++];
    }
  }
}

void ContactScheduler::completeState(double time, double* state) {
  double* const variables = state + 2 * machine().gearing->dofCount();
  for (const OutlineContact* contact : contacts_) variables[contact->account] += banked_[contact->account];
  for (const auto& [first, group] : groups_) {
    const std::vector<double>& own = group->stateAt(time);
    copyToMachine(*group, own, state);
    group->addLosses(own, variables);
  }
}

void ContactScheduler::completeRates(double time, double* rates) {
  for (const auto& [first, group] : groups_) copyToMachine(*group, group->ratesAt(time), rates);
}

void ContactScheduler::visitPairs(const OutlineContact& contact,
                                  const std::function<void(const OutlinePair&)>& visit) const {
  const auto list = static_cast<int>(std::ranges::find(contacts_, &contact) - contacts_.begin());
  std::set<int> groups;
  for (const int index : broadPhase_.list(list)) {
    if (!members_[index].isFixed()) groups.insert(members_[index].group);
  }
  for (const int group : groups) {
    for (const NearBodies::Pair& pair : nearOf(group).pairs) {
      if (&pair.contact->owner() == &contact) visit(*pair.contact);
    }
  }
}

double ContactScheduler::leastGap(const OutlineContact& contact, const Instant& at) const {
  std::vector<PlacedBoundary> placed;
  for (const int index : broadPhase_.list(static_cast<int>(std::ranges::find(contacts_, &contact) - contacts_.begin())))
    placed.push_back({&members_[index].boundary, members_[index].body->pose(at), members_[index].isFixed()});
  return leastGapAmong(placed);
}

// The groups follow from the boxes and the ties, so only those are stored with the groups' own states.
void ContactScheduler::persistGroups(const Archive& archive) {
  if (archive.isLoading()) forget();
  archive.number("reached", reached_, 0, 1e18);
  for (const OutlineContact* contact : contacts_) archive.number("banked", banked_[contact->account]);
  for (int index = 0; index < std::ssize(members_); ++index) {
    if (members_[index].isFixed()) continue;
    archive.whole("tie", members_[index].tie, Tie::None, Tie::Lasting);
    broadPhase_.persist(index, archive);
  }
  if (archive.isLoading()) {
    for (const NearBodies::Entry& entry : near_.bodies) broadPhase_.findPartners(entry.index);
    regroup({kMachine}, false);
  }
  for (const auto& [first, group] : groups_) group->persist(archive);
}

void ContactScheduler::resume() {
  Scheduler::resume();
  queue_.clear();
  for (const auto& [first, group] : groups_) {
    group->machine().dynamics->reportTo(machine().dynamics->events());
    group->resume();
    if (!group->isAsleep()) queue_.insert(turnOf(first));
  }
}

}  // namespace wheelwork
