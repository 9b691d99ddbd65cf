#pragma once

#include <vector>

#include "planar/shapes/region.hpp"

// Flat shapes of lines and true arcs. A part's mesh and its cutting path both come from one of these.
namespace wheelwork {

// A closed loop, written corner by corner.
class LoopBuilder {
 public:
  // The side that leaves this corner has that curvature.
  LoopBuilder& corner(Vec2 at, double curvature = 0);
  // An arc between two angles, either way round. A straight side leaves its end.
  LoopBuilder& arc(Vec2 centre, double radius, double from, double to);
  PieceLoop finish() const;

 private:
  std::vector<std::pair<Vec2, double>> corners_;
};

// All that is within `radius` of the line between two points.
struct Capsule {
  Vec2 from;
  Vec2 to;
  double radius = 0;
};

inline Capsule roundAt(Vec2 centre, double radius) { return {centre, centre, radius}; }
// It is negative where they overlap.
double gapBetween(const Capsule& a, const Capsule& b);

// Runs anticlockwise, whichever way the corners do.
PieceLoop polygonLoop(const std::vector<Vec2>& corners);
PieceLoop holeAt(Vec2 centre, double radius);
Region regionOf(const Capsule& capsule);
Region barBetween(Vec2 from, Vec2 to, double halfWidth);
Region washer(double bore, double radius);

// Cuts the web between two radii away, but for some tapering arms. It does nothing if there is no room.
void crossOut(Region& wheel, double hub, double rim, int arms, double armHalfWidth);
// The same with a ring of round holes.
void drillWeb(Region& wheel, double hub, double rim);

// The shortest set of straight links that joins the points, as pairs of indexes.
std::vector<std::array<std::size_t, 2>> spanningLinks(const std::vector<Vec2>& points);

// Gives polygons that lie within the region, so that parts which fit do not overlap as meshes.
std::vector<Vec2> cornersOf(const PieceLoop& loop, double largestTurn);
// Parts a region into its separate plates, each with its outer loop first.
std::vector<Region> platesOf(const Region& region);

}  // namespace wheelwork
