#pragma once

#include <array>
#include <optional>
#include <vector>

#include "solver/archive.hpp"
#include "solver/stepping/ode.hpp"
#include "solver/stepping/step.hpp"

namespace wheelwork {

// Finds the first time in a step at which a guard is negative, also where it dips and recovers between two samples.
class EventSearch {
 public:
  // The next four are called after an evaluation at the start of a step.

  // Starts a new mode. A guard that rounding leaves just below 0 gets an offset, so that it starts just above 0.
  void beginMode(Ode& ode);
  // Goes on in the same mode, after its offsets were loaded.
  void resumeMode(Ode& ode);
  // Says whether a guard was negative when the mode was resumed.
  bool startsPastEvent() const;
  // The end of the step that was searched last becomes the start.
  void advance() { samples_.front().swap(samples_.back()); }

  // Call it after the evaluation at the step's end.
  void readEnd(Ode& ode) { read(ode, samples_.back()); }
  // Gives the time of the first event in the step. That time is past the root, by rounding at most.
  std::optional<double> find(Ode& ode, const Step& step);
  // Gives the guard of the event that was found last.
  std::size_t crossed() const { return firstToCross(); }

  void persist(const Archive& archive);

 private:
  void read(Ode& ode, std::vector<double>& guards) const;
  void sample(Ode& ode, const Step& step, double time, std::vector<double>& guards);
  std::optional<double> findDip(Ode& ode, const Step& step, std::size_t guard, double before);
  std::optional<double> minimise(Ode& ode, const Step& step, std::size_t guard, double low, double high);
  double locate(Ode& ode, const Step& step, double late);
  std::size_t firstToCross() const;

  std::vector<double> offsets_;
  std::array<std::vector<double>, 5> samples_;  // evenly over the step
  // These two hold the guards at the ends of the bracket around a root.
  std::vector<double> earlyGuards_;
  std::vector<double> lateGuards_;
  std::vector<double> probe_;
  std::vector<double> previousProbe_;
  std::vector<double> state_;
  std::vector<double> rates_;
};

}  // namespace wheelwork
