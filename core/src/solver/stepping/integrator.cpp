#include "solver/stepping/integrator.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace wheelwork {
namespace {

// Nothing is known of a new mode, so its first step is no longer than this.
constexpr double kLongestFirstStep = 0.1;
constexpr double kLongestStep = 1e9;
constexpr double kLargestValue = 1e60;

// A run stops when this much effort advances it by less than kLeastProgress seconds. Each attempt at a step counts 1.
constexpr int kEffortWindow = 400000;
constexpr int kEventEffort = 40;
constexpr double kLeastProgress = 0.004;

constexpr int kHighestThreshold = 256;

using Method = Integrator::Method;

// Gives the factor on the step's length, about 0.9·error^(-1/p) for the order p. It uses only square roots, which are
// exact on every target.
double stepFactor(double error, Method method) {
  const double fourthRoot = std::sqrt(std::sqrt(std::max(error, 1e-12)));
  const double root = method == Method::Eighth ? std::sqrt(fourthRoot) : fourthRoot / std::sqrt(std::sqrt(fourthRoot));
  return std::isfinite(error) ? std::clamp(0.9 / root, 0.1, 8.0) : 0.1;
}

}  // namespace

Integrator::Integrator(Ode& ode, double tolerance) : ode_(ode), tolerance_(tolerance) {
  step_.resize(ode.errorFloors().size());
}

void Integrator::place(double time, const std::vector<double>& state) {
  step_.resize(state.size());
  step_.start = time;
  step_.state = state;
  control_ = {};
  control_.effortSince = time;
  hasStep_ = false;
}

void Integrator::stateAt(double time, double* state) const {
  if (time == step_.start) {
    std::ranges::copy(step_.state, state);
  } else {
    step_.interpolate(time, state);
  }
}

bool Integrator::truncate(double time) {
  const bool advances = time > step_.start;
  if (advances) {
    chooseOrder(time - step_.start);
    step_.moveTo(time);
    control_ = next_;
  }
  ode_.project(step_.start, step_.state.data());
  hasStep_ = false;
  return advances && ode_.removeDrift(step_.start, step_.state.data());
}

void Integrator::handleEvent() {
  ode_.handleEvent(step_.start, step_.state.data());
  ode_.evaluate(step_.start, step_.state.data(), step_.rates.data());
  search_.beginMode(ode_);
  control_.stepSize = std::min(control_.stepSize, kLongestFirstStep);
}

void Integrator::resume() {
  hasStep_ = false;
  ode_.evaluate(step_.start, step_.state.data(), step_.rates.data());
  search_.resumeMode(ode_);
}

void Integrator::prepareStep() {
  try {
    computeStep();
  } catch (const Stall& stall) {
    if (stall.cause != Stall::Cause::TooFast || !ode_.relieveStall(step_.start)) throw;
    control_ = {.effortSince = step_.start};
    handleEvent();
    computeStep();
  }
}

bool Integrator::finishStep() {
  const bool corrected = truncate(stop_);
  if (stopsAtEvent_ || ode_.needsEvent()) return true;
  // After a correction, the rates and guards of the step's end no longer hold.
  if (corrected) {
    resume();
    return search_.startsPastEvent();
  }
  step_.rates.swap(step_.endRates);
  search_.advance();
  return false;
}

bool Integrator::stepPast(double time, bool pauseAtEvents) {
  while (step_.start < time) {
    if (!hasStep_) prepareStep();
    if (stop_ > time) break;
    if (!finishStep()) continue;
    handleEvent();
    if (pauseAtEvents) return false;
  }
  return true;
}

// Returns the error of one attempt. If that is within the tolerance, the dense output is complete and the guards at the
// step's end have been read.
double Integrator::attempt(bool first) {
  if (next_.method == Method::Implicit && first) implicit_.linearise(ode_, step_);
  const double error = next_.method == Method::Fifth    ? fifth_.attempt(ode_, step_)
                       : next_.method == Method::Eighth ? eighth_.attempt(ode_, step_)
                                                        : implicit_.attempt(ode_, step_);
  if (error / tolerance_ > 1) return error;
  search_.readEnd(ode_);
  if (next_.method != Method::Eighth) return error;

  // A fast motion that has died away is hidden from order 8's estimate. In a step too long to be stable it comes back
  // in the dense output, whose last term shows it. In a smooth motion that term is some five times the error.
  constexpr double kPeakOfLastTerm = 0.0084;  // of θ⁴(1-θ)³
  const double ripple = kPeakOfLastTerm / 8 * eighth_.finish(ode_, step_);
  if (ripple > 10 * tolerance_) next_.switchCount = std::min(next_.switchCount + 2, next_.switchAfter);
  return std::max(error, ripple);
}

void Integrator::computeStep() {
  next_ = control_;
  const double breakpoint = ode_.nextBreakpoint();
  double length = std::min({control_.stepSize, ode_.longestStep(step_.state.data()), kLongestStep});
  // Time itself has only so many digits.
  const double shortest = 4e-16 * step_.start + 1e-30;
  length = std::max(length, 4 * shortest);

  for (attempts_ = 1;; ++attempts_) {
    step_.end = std::min(step_.start + length, breakpoint);
    double error = std::numeric_limits<double>::infinity();
    try {
      error = attempt(attempts_ == 1) / tolerance_;
    } catch (const RunError&) {
      // A step that is too long tries states that the machine never reaches.
      if (next_.method == Method::Implicit || length < 100 * shortest) throw;
    }
    const double scale = stepFactor(error, next_.method);
    const double taken = step_.end - step_.start;
    const double sweep = error <= 1 ? ode_.sweep(step_.start, step_.state.data(), step_.end, step_.endState.data()) : 0;
    const bool tooLong = taken > 1.5 * ode_.longestStep(step_.endState.data()) || sweep > 1.5;
    if (error <= 1 && !tooLong) {
      next_.stepSize = taken * (attempts_ > 1 ? std::min(scale, 1.0) : scale);
      const double fifthError = next_.method == Method::Eighth ? eighth_.fifthOrderError() / tolerance_ : error;
      fifthLength_ = taken * stepFactor(fifthError, Method::Fifth);
      if (step_.end == breakpoint) next_.stepSize = std::max(next_.stepSize, length);
      if (sweep * next_.stepSize > taken) next_.stepSize = taken / sweep;
      break;
    }
    length = taken * (tooLong ? std::min({scale, 0.5, std::max(1 / sweep, 0.1)}) : scale);
    // A step of a few digits of time can round back to the very one that was refused.
    if (step_.start + length >= step_.end) length = std::nextafter(step_.end, step_.start) - step_.start;
    if (length < shortest) throw Stall(Stall::Cause::TooFast);
  }
  if (std::ranges::any_of(step_.endState, [](double value) { return std::abs(value) > kLargestValue; })) {
    throw Stall(Stall::Cause::Unbounded);
  }

  const std::optional<double> event = search_.find(ode_, step_);
  stop_ = event.value_or(step_.end);
  stopsAtEvent_ = event || stop_ == breakpoint;
  chooseMethod();
  watchProgress(event.has_value());
  hasStep_ = true;
}

// An explicit step as long as the fastest time constant is held back by stability, not by accuracy. An implicit step
// pays when it spans more time constants than it costs, at two evaluations for each.
void Integrator::chooseMethod() {
  constexpr int kTrialSteps = 20;
  if (next_.method != Method::Implicit) {
    const bool stiff = step_.stiffness > (next_.method == Method::Eighth ? 2 : 1);
    // An unstable step may throw the motion out of a stiff mode. The moment until it is back does not count as easy.
    const bool isMomentary = stop_ - step_.start < 0.1 * (step_.end - step_.start);
    next_.switchCount = stiff ? next_.switchCount + 1 : std::max(next_.switchCount - (isMomentary ? 0 : 1), 0);
    if (next_.switchCount < next_.switchAfter) return;
    next_.switchAfter = std::min(2 * next_.switchAfter, 1 << 20);
  } else if (2 * step_.stiffness >
             implicit_.evaluations() + std::min(2 * static_cast<double>(step_.state.size()), 100.0)) {
    next_.switchCount = 0;
    next_.switchAfter = Control{}.switchAfter;
    return;
  } else if (++next_.switchCount < kTrialSteps) {
    return;
  }
  next_.method = next_.method == Method::Implicit ? Method::Fifth : Method::Implicit;
  next_.switchCount = 0;
  next_.eighthScore = 0;
}

// Order 8 is cheaper only while accuracy limits the steps, and not events, commands or the search for events. Each time
// that it has not been cheaper, the next try waits twice as long.
void Integrator::chooseOrder(double advanced) {
  constexpr double kCostOfEighth = 2.2;
  constexpr double kHighestScore = 12;
  if (control_.method != next_.method || next_.method == Method::Implicit) return;
  const double fifthSteps = advanced / fifthLength_;
  if (next_.method == Method::Fifth) {
    next_.eighthScore =
        fifthSteps > 0.6 && step_.stiffness < 0.5 ? next_.eighthScore + 1 : std::max(next_.eighthScore - 2, 0.0);
    if (next_.eighthScore < next_.eighthThreshold) return;
    next_.method = Method::Eighth;
    next_.stepSize *= 3;
    next_.eighthScore = Control{}.eighthThreshold;
    return;
  }
  next_.eighthScore += std::max(fifthSteps, 1.0) - kCostOfEighth * (0.4 + 0.6 * attempts_);
  if (next_.eighthScore >= kHighestScore) {
    next_.eighthScore = kHighestScore;
    next_.eighthThreshold = Control{}.eighthThreshold;
  } else if (next_.eighthScore < 0) {
    next_.method = Method::Fifth;
    next_.stepSize = std::min(next_.stepSize, fifthLength_);
    next_.eighthScore = 0;
    next_.eighthThreshold = std::min(2 * next_.eighthThreshold, kHighestThreshold);
  }
}

void Integrator::watchProgress(bool event) {
  next_.effort += attempts_ + (event ? kEventEffort : 0);
  if (next_.effort < kEffortWindow) return;
  if (step_.start - next_.effortSince < kLeastProgress) {
    throw Stall(Stall::Cause::TooFast, event ? std::optional(search_.crossed()) : std::nullopt);
  }
  next_.effort = 0;
  next_.effortSince = step_.start;
}

void Integrator::persist(const Archive& archive) {
  archive.number("start", step_.start, 0, kLargestValue);
  for (double& value : step_.state) archive.number("state", value);
  for (double& value : step_.compensation) archive.number("carry", value);
  archive.number("proposal", control_.stepSize, 0, kLargestValue);
  archive.whole("method", control_.method, Method::Fifth, Method::Implicit);
  archive.number("credit", control_.eighthScore, 0, kHighestThreshold + 1);
  archive.whole("price", control_.eighthThreshold, 1, kHighestThreshold);
  archive.whole("streak", control_.switchCount, 0, 1 << 20);
  archive.whole("patience", control_.switchAfter, 1, 1 << 20);
  archive.whole("effort", control_.effort, 0, kEffortWindow);
  archive.number("effort_since", control_.effortSince);
  search_.persist(archive);
}

}  // namespace wheelwork
