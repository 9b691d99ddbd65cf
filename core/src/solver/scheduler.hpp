#pragma once

#include <vector>

#include "solver/dynamics.hpp"
#include "solver/stepping/integrator.hpp"

namespace wheelwork {

// Advances a machine in time. This one does so with the machine's one integrator. A subclass may take bodies out of it
// while nothing couples them to the rest, and step them apart.
class Scheduler {
 public:
  struct Machine {
    System* system = nullptr;
    const Gearing* gearing = nullptr;
    Dynamics* dynamics = nullptr;
    Integrator* integrator = nullptr;
  };

  virtual ~Scheduler() = default;

  virtual void attach(const Machine& machine) { machine_ = machine; }

  // Forgets all that it has learned of the motion. Call begin() next.
  virtual void forget() {}
  virtual void begin(double time, const std::vector<double>& state) { machine_.integrator->begin(time, state); }
  // With `pauseAtEvents` it stops just after an event of the machine's own integrator, and returns false.
  virtual bool advanceTo(double time, bool pauseAtEvents) {
    return machine_.integrator->advanceTo(time, pauseAtEvents);
  }
  // Gives the latest time at which a step has ended.
  virtual double reached() const { return machine_.integrator->reached(); }

  // Gives the time at which the next step ends. Until then the motion is smooth.
  virtual double nextStop() const { return machine_.integrator->stop(); }

  // From the next change on, nothing steps apart.
  virtual void keepTogether() {}

  // These two belong to a change from outside, for which the machine's integrator has been truncated.
  virtual void expectImpulse(int /*coordinate*/) {}
  virtual void handleChange() { machine_.integrator->handleEvent(); }

  // These two fill in what steps apart, in the machine's state or its rates at that time.
  virtual void completeState(double /*time*/, double* /*state*/) {}
  virtual void completeRates(double /*time*/, double* /*rates*/) {}

  // Visits what steps apart. It comes before the machine's modes, since it decides which contacts there are.
  virtual void persistGroups(const Archive& /*archive*/) {}
  // Rebuilds all that follows from the starts of the present steps and from the modes.
  virtual void resume() {
    machine_.dynamics->resume(machine_.integrator->reached(), machine_.integrator->step().state.data());
    machine_.integrator->resume();
  }

 protected:
  const Machine& machine() const { return machine_; }

 private:
  Machine machine_;
};

}  // namespace wheelwork
