#pragma once

#include <algorithm>
#include <vector>

#include "solver/archive.hpp"

namespace wheelwork {

// The mode of a value that steps up by 1 as x passes an edge. A comparison has one edge, at 0, and `floor` has one at
// each whole number.
//
// It is crossed sharply, until the motion presses against it from both sides. That shows as crossings to and fro while
// x stays close to the edge. From then on, each step is a narrow ramp which ends at the edge. The motion rests on the
// ramp, at the value that holds it there: this is Utkin's equivalent control, as the width goes to 0.
//
// `scale` is 1 plus the size of what is compared, and every width is a share of it.
class Jump {
 public:
  explicit Jump(bool atEveryWholeNumber) : repeats_(atEveryWholeNumber) {}

  bool isOnRamp() const { return phase_ == Phase::OnRamp; }

  template <class Scalar>
  Scalar value(Scalar x, double scale) const {
    return isOnRamp() ? level_ + 1 + (x - edgeOf(level_ + 1)) / widthAt(ramp_, scale) : Scalar(level_);
  }

  // Only an x that depends on the state can be pressed against an edge.
  void choose(double x, double scale, double time, bool mayBePressed);
  void addGuards(double x, double scale, double slack, std::vector<double>& guards) const;
  void persist(const Archive& archive);

 private:
  enum class Phase { Unchosen, Clear, JustCrossed, Pressed, OnRamp };

  // Gives the x at which that level starts, which may be infinite.
  double edgeOf(double level) const;
  double widthAt(double share, double scale) const { return repeats_ ? std::min(share * scale, 1e-3) : share * scale; }
  void noteCrossing(double time);

  bool repeats_;
  Phase phase_ = Phase::Unchosen;
  double level_ = 0;
  double ramp_ = 0;  // its width, once it is pressed

  // These describe the crossings since x came close.
  double crossedEdge_ = 0;
  double crossedAt_ = 0;
  int crossings_ = 0;
};

}  // namespace wheelwork
