#pragma once

#include <vector>

#include "clock/clock_spec.hpp"
#include "gears/cycloidal_gear.hpp"
#include "math/layer.hpp"

// Where a clock's parts are. Points are (x, y) as seen from the front, with the centre arbor at the origin; z comes
// towards the viewer from the front of the frame.
namespace wheelwork {

struct ClockGear {
  CycloidalGear gear;
  Vec2 axis;
  double phase = 0;  // of a tooth's middle, when the arbor's angle is 0
  Layer layer;
};

struct ClockPair {
  ClockGear driving;
  ClockGear driven;
};

struct ClockLayout {
  double unit = 0;  // a hundredth of the train's length, which sizes all that the spec does not
  std::vector<ClockPair> train;
  std::vector<ClockPair> motionWork;  // the minute pair, then the hour pair
  Vec2 anchorPivot;

  // From the back to the front.
  double pendulumZ = 0;
  Layer frame;
  Layer drum;
  Layer escapeWheel;
  Layer cock;  // which carries the minute wheel in front of the train
  Layer dial;
  Layer hourHand;
  Layer minuteHand;

  double dialInnerRadius = 0;
  double dialOuterRadius = 0;
  double lineRadius = 0;
  std::vector<double> falls;  // their x, from the drum leftwards
  Vec2 weightTop;             // fully wound
  double weightRadius = 0;
  double weightHeight = 0;
  double bobRadius = 0;
  double bobThickness = 0;

  Vec2 barrelAxis() const { return train.front().driving.axis; }
  Vec2 escapeAxis() const { return train.back().driven.axis; }
};

ClockLayout layOutClock(const ClockSpec& spec);

}  // namespace wheelwork
