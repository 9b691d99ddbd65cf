#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "planar/contact/body_group.hpp"

namespace wheelwork {

// Steps bodies with outlines apart from each other, so that an event costs what its own group costs. A body is tied if
// anything but gravity and these contacts acts on it or reads it. Tied bodies, and those that are near them, move with
// the rest of the machine. All others are in groups of their own.
//
// The step that ends first is always finished first. So when two groups come near, the present step of each holds that
// time, and both can be cut there and merged.
class ContactScheduler final : public Element, public Scheduler {
 public:
  // What other elements name, and what signals read.
  struct References {
    std::set<std::string, std::less<>> elements;
    std::set<int> coordinates;
    bool ledger = false;
  };

  ContactScheduler(System& system, std::string name);

  // The bodies are in their places by now.
  void addContact(System& system, OutlineContact& contact, const std::vector<const Body*>& bodies);
  // Is asked at the start and after each change, since a command may give a formula.
  std::function<References()> findReferences;

  // Visits a contact's pairs. Their points have forces after Reading::publishContactForces.
  void visitPairs(const OutlineContact& contact, const std::function<void(const OutlinePair&)>& visit) const;
  // Gives the least distance between two of the contact's bodies that are not both fixed.
  double leastGap(const OutlineContact& contact, const Instant& at) const;

  void attach(const Machine& machine) override;
  void forget() override;
  void begin(double time, const std::vector<double>& state) override;
  bool advanceTo(double time, bool pauseAtEvents) override;
  double reached() const override { return reached_; }
  double nextStop() const override { return std::get<0>(nextTurn()); }
  void keepTogether() override { keepsTogether_ = true; }
  void expectImpulse(int coordinate) override { struck_.insert(coordinate); }
  void handleChange() override;
  void completeState(double time, double* state) override;
  void completeRates(double time, double* rates) override;
  void persistGroups(const Archive& archive) override;
  void resume() override;

 private:
  // A body that a command strikes is tied until the machine's next event.
  enum class Tie { None, Brief, Lasting };
  // A group goes by the index of its first body, and the rest of the machine by this.
  static constexpr int kMachine = -1;

  struct Member {
    const Body* body = nullptr;   // the machine's own
    const Body* moved = nullptr;  // the same, or its copy in a group
    Boundary boundary;
    Tie tie = Tie::None;
    int group = kMachine;
    std::array<double, 6> carried{};  // its positions and speeds, while it passes from one system to another
    bool isCarried = false;

    bool isFixed() const { return body->settings().fixed; }
  };

  // A step that ends goes before one that is still to be computed from the same time.
  using Turn = std::tuple<double, bool, int>;
  using Pairs = std::map<std::array<int, 2>, std::unique_ptr<OutlinePair>>;

  Machine machineOf(int group) const { return group == kMachine ? machine() : groups_.at(group)->machine(); }
  NearBodies& nearOf(int group) const { return group == kMachine ? near_ : groups_.at(group)->near(); }
  Turn turnOf(int group) const;
  Turn nextTurn() const { return queue_.empty() ? turnOf(kMachine) : std::min(turnOf(kMachine), *queue_.begin()); }
  void prepareStep(int group);
  void enqueue(int group);

  bool updateTies();
  bool releaseBriefTies();
  bool handleEvent(int group, bool tiesHaveChanged);
  std::vector<int> gatherGroups(int source);
  std::vector<std::vector<int>> findClusters(const std::vector<int>& groups, std::vector<int>& withMachine) const;
  std::vector<int> regroup(const std::vector<int>& groups, bool carriesState);
  void takeState(int group);
  void putState(int group);
  int createGroup(const std::vector<int>& bodies);
  void listAbsentDofs();
  void linkPairs(int group, Pairs& pairs);
  void copyToMachine(BodyGroup& group, const std::vector<double>& values, double* into) const;

  std::deque<Member> members_;
  std::map<const Body*, int> indexes_;
  std::vector<OutlineContact*> contacts_;  // by the broad phase's list
  BroadPhase broadPhase_;
  NearBodies& near_;
  // The machine has this many contacts and guarded angles of its own.
  std::size_t ownContacts_ = 0;
  std::size_t ownAngles_ = 0;

  std::map<int, std::unique_ptr<BodyGroup>> groups_;
  std::set<Turn> queue_;        // of the groups that are awake
  std::vector<double> banked_;  // by variable of the machine: what groups that are gone have lost
  std::set<int> struck_;
  double reached_ = 0;
  bool keepsTogether_ = false;
};

}  // namespace wheelwork
