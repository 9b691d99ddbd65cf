#pragma once

#include <limits>
#include <vector>

#include "planar/outline.hpp"

// Points on lines and arcs, and where two of them meet. Every formula holds as the curvature goes to zero.
namespace wheelwork {

// A box along the axes. It starts empty.
struct AxisBox {
  static constexpr double kFar = std::numeric_limits<double>::infinity();

  Vec2 low{kFar, kFar};
  Vec2 high{-kFar, -kFar};

  void include(const AxisBox& other);
  bool reaches(const AxisBox& other, double margin) const {
    return low.u <= other.high.u + margin && other.low.u <= high.u + margin && low.v <= other.high.v + margin &&
           other.low.v <= high.v + margin;
  }
  bool reaches(Vec2 point, double margin) const { return reaches(AxisBox{point, point}, margin); }
  // Gives the distance within which two points in the box count as one: 1 nm, and more far from the origin.
  double resolution() const;
};

// Gives a box that holds the piece.
AxisBox boxOf(const WallPiece& piece);
double arcLengthOf(const WallPiece& piece);
WallPiece reversed(const WallPiece& piece);

// Gives the point of the piece that lies across from that share of its chord.
Vec2 pointOn(const WallPiece& piece, double share);
// The inverse of pointOn.
double shareOf(const WallPiece& piece, Vec2 point);
// Unlike WallPiece::distance, this does not let the piece reach past its ends.
double distanceFrom(const WallPiece& piece, Vec2 point);

struct Crossing {
  Vec2 place;
  bool isTangent = false;
};

// Gives the points where two pieces cross, or touch with a common tangent. Pieces that run along each other give none.
std::vector<Crossing> crossingsOf(const WallPiece& a, const WallPiece& b, double resolution);

}  // namespace wheelwork
