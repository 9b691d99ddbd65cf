#pragma once

#include <optional>
#include <vector>

#include "planar/shapes/piece_geometry.hpp"

namespace wheelwork {

// Each piece ends, to the bit, where the next one starts.
using PieceLoop = std::vector<WallPiece>;

// A solid part of the plane. The solid is on the left of each loop, so outer loops run anticlockwise and holes
// clockwise, and a piece of positive curvature is convex.
struct Region {
  std::vector<PieceLoop> loops;
};

Region discAt(Vec2 centre, double radius);
// Gives the region turned about its origin and then moved.
Region placed(const Region& region, Vec2 origin, double angle);
PieceLoop reversed(const PieceLoop& loop);
// Makes one piece of those in a row that lie on one line, or on one circle within a quarter turn.
PieceLoop merged(const PieceLoop& loop, double resolution);

std::size_t pieceCountOf(const Region& region);
AxisBox boxOf(const Region& region);
double areaOf(const Region& region);
double perimeterOf(const Region& region);
bool isInside(const Region& region, Vec2 point);
// Gives the distance to the boundary, which is positive inside.
double depthIn(const Region& region, Vec2 point);

struct Overlap {
  Vec2 place;  // in a's frame
  double depth = 0;
};

// Finds an overlap that is deeper than about the tolerance. Regions that only touch have none.
std::optional<Overlap> overlapOf(const Region& a, const Region& b, Vec2 originOfBInA, double angleOfBInA,
                                 double tolerance);

}  // namespace wheelwork
