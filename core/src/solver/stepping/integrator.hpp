#pragma once

#include <optional>
#include <vector>

#include "solver/archive.hpp"
#include "solver/stepping/dop853.hpp"
#include "solver/stepping/dormand_prince.hpp"
#include "solver/stepping/event_search.hpp"
#include "solver/stepping/ode.hpp"
#include "solver/stepping/rosenbrock.hpp"
#include "solver/stepping/step.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {

// The integrator can make no progress. It knows no element's name, so explainStall() words the message.
class Stall : public RunError {
 public:
  enum class Cause { TooFast, Unbounded };

  explicit Stall(Cause why, std::optional<std::size_t> crossed = {})
      : RunError(why == Cause::TooFast ? "the motion is too fast to follow" : "the motion grows without bound"),
        cause(why),
        guard(crossed) {}

  Cause cause;
  std::optional<std::size_t> guard;  // the guard that was crossed last, if it is events that crowd
};

// Takes error-controlled steps from event to event. It never aims at a time that the caller asks for: it runs ahead
// and answers from the dense output, so the result does not depend on how it is called.
class Integrator {
 public:
  Integrator(Ode& ode, double tolerance);

  double tolerance() const { return tolerance_; }

  // Starts afresh from that state. Call handleEvent() next.
  void place(double time, const std::vector<double>& state);
  void begin(double time, const std::vector<double>& state) {
    place(time, state);
    handleEvent();
  }
  // Steps until the current step contains `time`. With `pauseAtEvents` it stops just after an event, and returns false.
  bool advanceTo(double time, bool pauseAtEvents = false) {
    return (hasStep_ && time < stop_) || stepPast(time, pauseAtEvents);
  }
  // The next four take the same steps one by one, for a caller that keeps several integrators in order.
  bool hasStep() const { return hasStep_; }
  void prepareStep();
  // Gives the time at which the prepared step ends.
  double stop() const { return stop_; }
  // Moves there, and returns whether handleEvent() must follow.
  bool finishStep();

  // Gives the time at which the current step starts.
  double reached() const { return step_.start; }
  // Gives the current step, or the attempt that stalled.
  const Step& step() const { return step_; }
  // Reads the dense output, which is not yet projected onto the constraints.
  void stateAt(double time, double* state) const;

  // Ends the current step at `time`. Change the system after this, then call handleEvent().
  // Returns whether drift was removed there.
  bool truncate(double time);
  void setComponent(std::size_t index, double value) {
    step_.state[index] = value;
    step_.compensation[index] = 0;
  }
  void handleEvent();

  // Visits the start of the current step, from which the step itself follows. Call resume() after loading.
  void persist(const Archive& archive);
  void resume();

  enum class Method { Fifth, Eighth, Implicit };

 private:
  struct Control {
    double stepSize = 1e-3;  // the length of the next step
    Method method = Method::Fifth;
    // This counts the recent explicit steps that looked stiff, or the implicit steps that were not worth their cost.
    int switchCount = 0;
    int switchAfter = 15;  // the count at which the implicit method is tried
    // At order 5 this counts the recent steps that accuracy limited. At order 8 it counts the steps of order 5 saved.
    double eighthScore = 0;
    int eighthThreshold = 4;  // the score at which order 8 is tried
    int effort = 0;           // steps and events since effortSince
    double effortSince = 0;
  };

  bool stepPast(double time, bool pauseAtEvents);
  void computeStep();
  double attempt(bool first);
  void chooseMethod();
  void chooseOrder(double advanced);
  void watchProgress(bool event);

  Ode& ode_;
  double tolerance_;
  DormandPrince fifth_;
  Dop853 eighth_;
  Rosenbrock implicit_;
  EventSearch search_;

  Step step_;
  Control control_;
  // A step that has been computed is valid up to stop_, where next_ replaces control_.
  bool hasStep_ = false;
  bool stopsAtEvent_ = false;
  double stop_ = 0;
  int attempts_ = 0;
  double fifthLength_ = 0;  // the length of a step of order 5 from here, if accuracy alone limited it
  Control next_;
};

}  // namespace wheelwork
