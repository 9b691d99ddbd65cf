#pragma once

#include <array>

#include "planar/shapes/cam_motion.hpp"
#include "planar/shapes/region.hpp"

// A plate cam that turns anticlockwise about its origin, under a follower that slides along y.
namespace wheelwork {

struct CamSpec {
  double baseRadius = 0;
  std::optional<double> rollerRadius;  // none for a flat face
  double offset = 0;                   // the x of the roller's centre
  // They fill one turn. The lift starts and ends at 0, and is never negative.
  std::vector<CamSegment> segments;
  // Without one, each rise and return is fitted to a fixed share of its height.
  std::optional<double> tolerance;
};

// These are of the exact curve.
struct CamFigures {
  double pressureAngle = 0;  // the largest
  // The least radius of curvature of the convex parts. It is negative where the cam is undercut.
  double leastRadius = AxisBox::kFar;
  // The least and the greatest x at which it touches a flat face.
  std::array<double, 2> face{};
};

struct CamProfile {
  enum class Fault { None, TooManyPieces, Unresolved };

  Region region;
  double fitError = 0;
  // The ranges of the cam's angle over which the cutter has removed what should carry the follower.
  std::vector<std::array<double, 2>> undercuts;
  Fault fault = Fault::None;
};

// Gives the roller's centre, or the middle of the face, at no lift.
Vec2 followerStartOf(const CamSpec& cam);
CamFigures figuresOf(const CamSpec& cam);
// Gives what a cutter of the follower's shape leaves.
CamProfile profileOf(const CamSpec& cam, const CamFigures& figures, std::size_t mostPieces);

}  // namespace wheelwork
