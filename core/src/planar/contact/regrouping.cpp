// The part of ContactScheduler that merges and splits the groups.

#include <algorithm>

#include "planar/contact/contact_scheduler.hpp"

namespace wheelwork {

// Lists the source and the groups that must join it, in order, and cuts their steps at the present time.
std::vector<int> ContactScheduler::gatherGroups(int source) {
  std::set<int> groups{source};
  for (const NearBodies::Entry& entry : nearOf(source).bodies) {
    for (const BroadPhase::Partner& partner : broadPhase_.partners(entry.index)) {
      if (!members_[partner.body].isFixed()) groups.insert(members_[partner.body].group);
    }
  }
  for (std::size_t index = 0; source == kMachine && index < members_.size(); ++index) {
    if (members_[index].tie != Tie::None) groups.insert(members_[index].group);
  }
  for (const int group : groups) {
    if (group == source || (group != kMachine && groups_.at(group)->isAsleep())) continue;
    queue_.erase(turnOf(group));
    machineOf(group).integrator->truncate(reached_);
  }
  return {groups.begin(), groups.end()};
}

// Parts the groups' bodies into those that are near each other. Those with a tied one among them go to `withMachine`.
std::vector<std::vector<int>> ContactScheduler::findClusters(const std::vector<int>& groups,
                                                             std::vector<int>& withMachine) const {
  std::vector<std::vector<int>> clusters;
  std::set<int> seen;
  for (const int group : groups) {
    for (const NearBodies::Entry& entry : nearOf(group).bodies) {
      if (!seen.insert(entry.index).second) continue;
      std::vector<int> cluster{entry.index};
      for (std::size_t next = 0; next < cluster.size(); ++next) {
        for (const BroadPhase::Partner& partner : broadPhase_.partners(cluster[next])) {
          if (!members_[partner.body].isFixed() && seen.insert(partner.body).second) cluster.push_back(partner.body);
        }
      }
      if (std::ranges::any_of(cluster, [&](int index) { return members_[index].tie != Tie::None; })) {
        withMachine.insert(withMachine.end(), cluster.begin(), cluster.end());
      } else {
        std::ranges::sort(clusters.emplace_back(std::move(cluster)));
      }
    }
  }
  std::ranges::sort(withMachine);
  return clusters;
}

// Takes the state of each body that is free to leave, and what the group has lost.
void ContactScheduler::takeState(int group) {
  const Machine own = machineOf(group);
  const std::vector<double>& state = own.integrator->step().state;
  const int dofCount = own.gearing->dofCount();
  for (const auto& [index, body] : nearOf(group).bodies) {
    if (group == kMachine && members_[index].tie != Tie::None) continue;
    for (std::size_t i = 0; i < 3; ++i) {
      if (body->coordinates()[i] == kGround) continue;
      const int dof = own.gearing->soleTerm(body->coordinates()[i])->index;
      members_[index].carried[i] = state[dof];
      members_[index].carried[3 + i] = state[dofCount + dof];
      // The machine keeps a place for each body, which stands still while the body is away.
      if (group == kMachine) own.integrator->setComponent(dofCount + dof, 0);
    }
    members_[index].isCarried = true;
  }
  if (group != kMachine) groups_.at(group)->addLosses(state, banked_.data());
}

void ContactScheduler::putState(int group) {
  const Machine own = machineOf(group);
  const int dofCount = own.gearing->dofCount();
  if (group != kMachine) own.integrator->place(reached_, std::vector<double>(own.dynamics->errorFloors().size(), 0));
  for (const auto& [index, body] : nearOf(group).bodies) {
    if (!std::exchange(members_[index].isCarried, false)) continue;
    for (std::size_t i = 0; i < 3; ++i) {
      if (body->coordinates()[i] == kGround) continue;
      const int dof = own.gearing->soleTerm(body->coordinates()[i])->index;
      own.integrator->setComponent(dof, members_[index].carried[i]);
      own.integrator->setComponent(dofCount + dof, members_[index].carried[3 + i]);
    }
  }
  // A formula sees only the machine's own state.
  for (std::size_t i = 0; group == kMachine && i < contacts_.size(); ++i) {
    const std::size_t lost = 2 * dofCount + contacts_[i]->account;
    own.integrator->setComponent(lost,
                                 own.integrator->step().state[lost] + std::exchange(banked_[contacts_[i]->account], 0));
  }
}

int ContactScheduler::createGroup(const std::vector<int>& bodies) {
  std::vector<NearBodies::Entry> entries;
  std::set<int> lists;
  for (const int index : bodies) {
    entries.push_back({index, members_[index].body});
    lists.insert(broadPhase_.listsOf(index).begin(), broadPhase_.listsOf(index).end());
  }
  std::vector<const OutlineContact*> contacts;
  contacts.reserve(lists.size());
  for (const int list : lists) contacts.push_back(contacts_[list]);
  groups_[bodies.front()] =
      std::make_unique<BodyGroup>(entries, std::move(contacts), broadPhase_, machine().integrator->tolerance());
  return bodies.front();
}

// Gives the group the pairs that its bodies are in, from `pairs` or new.
void ContactScheduler::linkPairs(int group, Pairs& pairs) {
  const Machine own = machineOf(group);
  NearBodies& near = nearOf(group);
  own.system->contacts.resize(group == kMachine ? ownContacts_ : 0);
  own.system->guardedAngles.resize(group == kMachine ? ownAngles_ : 0);
  for (const auto& [index, body] : near.bodies) {
    members_[index].moved = body;
    members_[index].group = group;
    if (members_[index].boundary.swing > 0) own.system->addGuardedAngle(body->coordinates()[2]);
  }
  for (const NearBodies::Entry& entry : near.bodies) {
    for (const auto& [other, list] : broadPhase_.partners(entry.index)) {
      if (other < entry.index && !members_[other].isFixed()) continue;
      std::array<int, 2> indexes{entry.index, other};
      std::array<int, 2> places{broadPhase_.placeIn(list, entry.index), broadPhase_.placeIn(list, other)};
      if (places[1] < places[0]) {
        std::ranges::reverse(indexes);
        std::ranges::reverse(places);
      }
      const Member& first = members_[indexes[0]];
      const Member& second = members_[indexes[1]];
      OutlineContact& owner = *contacts_[list];
      std::unique_ptr<OutlinePair>& contact = pairs[indexes];
      if (!contact) {
        contact = std::make_unique<OutlinePair>(owner, OutlinePair::Side{&first.boundary, places[0]},
                                                OutlinePair::Side{&second.boundary, places[1]});
      }
      contact->bind(*first.moved, *second.moved,
                    group == kMachine ? owner.account : groups_.at(group)->accountOf(owner));
      own.system->addContact(*contact);
      near.pairs.push_back({indexes, std::move(contact)});
    }
  }
  own.dynamics->noteNewContacts();
}

// Returns the groups that take the place of those given, with the rest of the machine first if it is among them.
std::vector<int> ContactScheduler::regroup(const std::vector<int>& groups, bool carriesState) {
  std::vector<int> withMachine;
  const std::vector<std::vector<int>> clusters = findClusters(groups, withMachine);
  Pairs pairs;
  for (const int group : groups) {
    for (NearBodies::Pair& pair : std::exchange(nearOf(group).pairs, {})) pairs[pair.indexes] = std::move(pair.contact);
  }
  const bool hasMachine = groups.front() == kMachine;
  if (!hasMachine && groups.size() == 1 && clusters.size() == 1) {
    linkPairs(groups.front(), pairs);
    return groups;
  }

  for (const int group : groups) {
    if (carriesState) takeState(group);
    groups_.erase(group);
  }
  std::vector<int> next;
  if (hasMachine) {
    next.push_back(kMachine);
    near_.bodies.clear();
    for (const int index : withMachine) near_.bodies.push_back({index, members_[index].body});
  }
  for (const std::vector<int>& cluster : clusters) next.push_back(createGroup(cluster));
  for (const int group : next) {
    linkPairs(group, pairs);
    if (carriesState) putState(group);
  }
  if (hasMachine) listAbsentDofs();
  return next;
}

void ContactScheduler::listAbsentDofs() {
  std::vector<int>& absent = machine().system->absentDofs;
  absent.clear();
  for (const Member& member : members_) {
    for (const int coordinate : member.body->coordinates()) {
      if (member.group != kMachine && coordinate != kGround)
        absent.push_back(machine().gearing->soleTerm(coordinate)->index);
    }
  }
}

}  // namespace wheelwork
