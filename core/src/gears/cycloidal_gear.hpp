#pragma once

#include <optional>
#include <vector>

#include "math/vector.hpp"

namespace wheelwork {

// A clock's wheel or pinion, cut for one mate. The circle that traces a face is half as large as the mate's pitch
// circle, so the hypocycloid that it traces inside the mate is a straight line: flanks are radial, faces epicycloids.
class CycloidalGear {
 public:
  static constexpr int kFewestTeeth = 6;
  static constexpr int kFewestOfWheel = 20;
  static constexpr int kMostTeeth = 200;

  // The backlash is the pair's, on the pitch circle. Without one the teeth are as thin as a clock's.
  CycloidalGear(int teeth, int mateTeeth, double module, std::optional<double> backlash = {});

  int teeth() const { return teeth_; }
  double module() const { return module_; }
  bool isPinion() const { return teeth_ < kFewestOfWheel; }
  double pitchRadius() const { return teeth_ * module_ / 2; }
  double tipRadius() const;
  double rootRadius() const;

  // Closed and anticlockwise, with the middle of a tooth at `phase`. Each face has `pieces` chords below the tooth's
  // blunted tip. They lie within the true curve, so a coarse outline meshes too.
  std::vector<Vec2> outline(double phase, int pieces) const;

 private:
  // Half the angle that a tooth covers at a radius on or outside the pitch circle.
  double halfAngleAt(double radius) const;

  int teeth_;
  int mateTeeth_;
  double module_;
  std::optional<double> backlash_;
  double shoulderRadius_;  // where the epicycloid ends
};

}  // namespace wheelwork
