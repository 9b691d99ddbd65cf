#pragma once

#include <memory>
#include <vector>

#include "planar/contact/broad_phase.hpp"
#include "planar/contact/outline_pair.hpp"
#include "solver/scheduler.hpp"

namespace wheelwork {

// The bodies with outlines that move in one system, and the pairs that they are in.
class NearBodies final : public Element {
 public:
  struct Entry {
    int index = 0;  // in the broad phase
    const Body* body = nullptr;
  };

  struct Pair {
    std::array<int, 2> indexes{};
    std::unique_ptr<OutlinePair> contact;
  };

  NearBodies(System& system, std::string name, const BroadPhase& broadPhase)
      : Element(std::move(name)), broadPhase_(broadPhase) {
    system.addLoad(*this);
  }

  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void reportMode(double time, EventQueue* events) override;
  void persistMode(const Archive& archive) override;

  std::vector<Entry> bodies;  // in the order of their indexes
  std::vector<Pair> pairs;

 private:
  const BroadPhase& broadPhase_;
};

// Bodies that are near each other and nothing else that moves. They are copied into a small system, which has its own
// integrator and so its own steps and events.
class BodyGroup {
 public:
  // The bodies are the machine's own. `contacts` has those that any of them is in, each of which gets an account here.
  BodyGroup(const std::vector<NearBodies::Entry>& bodies, std::vector<const OutlineContact*> contacts,
            const BroadPhase& broadPhase, double tolerance);

  Scheduler::Machine machine() { return {&system_, &gearing_, &dynamics_, &integrator_}; }
  NearBodies& near() { return *near_; }
  int accountOf(const OutlineContact& contact) const;

  // Gives its state or, after an evaluation that gives the contact points their forces, its rates.
  const std::vector<double>& stateAt(double time);
  const std::vector<double>& ratesAt(double time);
  // Adds the losses in a state of its own to the machine's variables.
  void addLosses(const std::vector<double>& state, double* variables) const;

  // Call it where a step has ended. A group that has come to rest sleeps, and takes no more steps.
  void sleepIfStill();
  bool isAsleep() const { return isAsleep_; }
  void persist(const Archive& archive);
  void resume();

 private:
  System buildSystem(const std::vector<NearBodies::Entry>& bodies, const BroadPhase& broadPhase);
  double fastestOf(const double* values) const;

  std::vector<const OutlineContact*> contacts_;
  NearBodies* near_ = nullptr;
  std::vector<double> levers_;  // by degree of freedom: how far a point of its body moves with it
  System system_;
  Gearing gearing_;
  Dynamics dynamics_;
  Integrator integrator_;

  bool isAsleep_ = false;
  double stillSince_ = -1;  // or -1 while it moves
  bool knowsForcesAtRest_ = false;
  std::vector<double> state_;
  std::vector<double> rates_;
};

}  // namespace wheelwork
