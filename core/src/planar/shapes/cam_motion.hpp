#pragma once

namespace wheelwork {

// The follower's lift s, with its first two derivatives by the cam's angle.
struct CamLift {
  double lift = 0;
  double slope = 0;
  double bend = 0;
};

// A rise, a dwell or a return.
struct CamSegment {
  enum class Law { Harmonic, Cycloidal, Polynomial345 };

  double startAngle = 0;
  double span = 0;
  double startLift = 0;
  double rise = 0;  // negative in a return
  Law law = Law::Cycloidal;

  // At that share of its span.
  CamLift at(double share) const;
};

}  // namespace wheelwork
