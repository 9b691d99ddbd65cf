#pragma once

#include <vector>

namespace wheelwork {

// A system y' = f(t, y) that is smooth within a mode. A mode ends at a breakpoint, whose time is known in advance, or
// where a guard turns negative.
class Ode {
 public:
  virtual ~Ode() = default;

  // Gives the size below which each component's error counts as absolute. It has one entry for each component of the
  // state.
  virtual const std::vector<double>& errorFloors() const = 0;
  // Lists the components on which some rate depends. The others are pure quadratures, such as work.
  virtual const std::vector<int>& coupledComponents() const = 0;

  // Corrects the components that the mode ties to others.
  virtual void project(double time, double* state) = 0;
  // Takes out the errors that would add up from step to step, and returns whether it has changed the state. It is
  // called once where a step ends.
  virtual bool removeDrift(double /*time*/, double* /*state*/) { return false; }
  // Says whether the mode must be chosen again where the last step has ended, although no guard says so.
  virtual bool needsEvent() const { return false; }
  // Is called when the steps cannot get on. Returns whether an event now would choose another way.
  virtual bool relieveStall(double /*time*/) { return false; }
  // Projects the state, then gives its rates.
  virtual void evaluate(double time, double* state, double* rates) = 0;
  // Gives the guards at the last evaluation.
  virtual void guards(std::vector<double>& values) = 0;

  virtual double nextBreakpoint() const = 0;
  // Gives the longest step from that state in which the search for events can follow the guards.
  virtual double longestStep(const double* state) const = 0;
  // Gives a step's length over the longest that would do, where only its two ends can show that. It is 0 otherwise.
  virtual double sweep(double /*start*/, const double* /*startState*/, double /*end*/, const double* /*endState*/) {
    return 0;
  }
  // Chooses the mode that holds from here on. The state may jump.
  virtual void handleEvent(double time, double* state) = 0;
};

}  // namespace wheelwork
