#pragma once

#include <array>
#include <vector>

#include "math/vector.hpp"

namespace wheelwork {

// A tip this far behind a wall, or this far past a corner, is still held. So no corner has a crack.
constexpr double kWallReach = 1e-6;

// A straight wall, or an arc of at most a quarter turn. Tips stay on its left.
class WallPiece {
 public:
  // Curvature is positive where it turns left.
  WallPiece(int number, Vec2 from, Vec2 to, double curvature);

  // Gives its index in the document's chain. The pieces of a long arc share one.
  int number() const { return number_; }
  double curvature() const { return curvature_; }
  Vec2 from() const { return from_; }
  Vec2 to() const { return to_; }
  Vec2 startTangent() const { return startTangent_; }
  Vec2 endTangent() const { return endTangent_; }

  // The gap is κ·(R² - d²)/2, with d the distance from the centre, written so that it holds for κ = 0 too. It is
  // positive on the wall's left. Near the wall it equals the distance, but unlike that it is smooth everywhere.
  double gap(Vec2 point) const {
    const Vec2 offset = point - from_;
    return cross(startTangent_, offset) - curvature_ / 2 * dot(offset, offset);
  }
  Vec2 gapGradient(Vec2 point) const { return leftOf(startTangent_) - curvature_ * (point - from_); }
  // Gives how far a point is past the start, and short of the end. It is between the ends where both are positive.
  std::array<double, 2> margins(Vec2 point) const {
    return {dot(point - from_, startTangent_) + startReach_, dot(to_ - point, endTangent_) + endReach_};
  }
  // Where it runs on into the next wall without a corner, the two need not overlap.
  void join(WallPiece& next);
  // Gives the distance to the wall's nearest point.
  double distance(Vec2 point) const;

  // These give its part in a closed chain's winding number about the point, and in the area that the chain encloses.
  int winding(Vec2 point) const;
  double area() const;

 private:
  int number_;
  Vec2 from_;
  Vec2 to_;
  double curvature_;
  Vec2 startTangent_;
  Vec2 endTangent_;
  double startReach_ = kWallReach;
  double endReach_ = kWallReach;
};

// A chain of lines and arcs.
class Outline {
 public:
  Outline() = default;
  explicit Outline(Vec2 start) : start_(start), end_(start) {}

  void lineTo(Vec2 to);
  // The three points must not be in line.
  void arcTo(Vec2 through, Vec2 to);

  const std::vector<WallPiece>& walls() const { return walls_; }
  Vec2 end() const { return end_; }
  // Gives the distance to the nearest wall. It is negative on the wrong side of a closed chain.
  double clearance(Vec2 point) const;

 private:
  void add(Vec2 to, double curvature);
  bool isClosed() const { return length(end_ - start_) <= 1e-9; }

  std::vector<WallPiece> walls_;
  Vec2 start_;
  Vec2 end_;
  int count_ = 0;
};

}  // namespace wheelwork
