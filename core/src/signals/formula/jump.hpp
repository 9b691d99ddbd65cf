#pragma once

#include <vector>

#include "solver/archive.hpp"

namespace wheelwork {

// The mode of a value that steps up by 1 as x passes an edge. A comparison has one edge, at 0, and `floor` has one at
// each whole number.
//
// It is crossed sharply, unless the motion presses against it from both sides, which shows as a second crossing before
// x has got a `width` away. From then on, each step is a ramp of that width which ends at the edge, as in a curve. The
// motion rests on the ramp, at the value that holds it there (Utkin's equivalent control, as the width goes to 0).
class Jump {
 public:
  explicit Jump(bool atEveryWholeNumber) : repeats_(atEveryWholeNumber) {}

  bool isOnRamp() const { return phase_ == Phase::OnRamp; }

  template <class Scalar>
  Scalar value(Scalar x, double width) const {
    return isOnRamp() ? level_ + 1 + (x - edgeOf(level_ + 1)) / width : Scalar(level_);
  }

  // Only an x that depends on the state can be pressed against an edge.
  void choose(double x, double width, bool mayBePressed);
  void addGuards(double x, double width, double slack, std::vector<double>& guards) const;
  void persist(const Archive& archive);

 private:
  enum class Phase { Unchosen, Clear, JustCrossed, Pressed, OnRamp };

  // Gives the x at which that level starts, which may be infinite.
  double edgeOf(double level) const;

  bool repeats_;
  Phase phase_ = Phase::Unchosen;
  double level_ = 0;
  double crossed_ = 0;  // the edge that was crossed last
};

}  // namespace wheelwork
