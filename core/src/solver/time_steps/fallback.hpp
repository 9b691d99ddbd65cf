#pragma once

#include <memory>
#include <vector>

#include "solver/time_steps/time_stepper.hpp"

namespace wheelwork {

// Lets time steps take over those of a system's islands whose exact events crowd, fail or stall.
class Fallback {
 public:
  // Call it when the islands or their contacts have changed, and after loading.
  void setIslands(const std::vector<std::unique_ptr<Island>>& islands);
  // Says whether no island has a contact that could be stepped.
  bool isNeedless() const { return islands_.empty(); }
  bool isStepping() const { return !stepped_.empty(); }

  // The next five are called at an event, in this order. The second needs the manifolds of the exact contacts.
  void beginEvent(double time);
  void limitWork();
  void applyImpulses(const Instant& at, std::span<double> state, const TimeStepper::ForceFunction& forces);
  void chooseForces(const Instant& at, std::span<double> state, const TimeStepper::ForceFunction& forces);
  void endEvent(double time);
  // Call it in place of endEvent() if the event has failed while `suspect` was being solved. Gives the island for which
  // time steps may do better, or null.
  Island* abandonEvent(Island* suspect);

  // Call it where a step of the integrator ends. Afterwards isOverdue() says whether an event should follow.
  void noteStep(double time);
  bool isOverdue() const { return isOverdue_; }
  // Begins time steps in each island that has touching points. Returns whether there is any.
  bool relieveStall(double time);

  // Adds the forces of the stepped contacts, and books their power.
  void apply(const Instant& at, const Loads& loads) const;
  double nextBreakpoint() const;
  // Gives the points of stepped contacts their forces, and their places at that instant.
  void publishForces(const Instant& at) const;

 private:
  void listSteppedContacts();

  std::vector<Island*> islands_;
  std::vector<SteppableContact*> stepped_;
  bool isOverdue_ = false;
  StepRows rows_;
};

}  // namespace wheelwork
