#pragma once

#include <array>
#include <vector>

#include "planar/shapes/region.hpp"

namespace wheelwork {

// A part of a body's boundary that has one curvature, in the body's own frame.
struct Feature {
  // A corner is convex. A stud is a point in the middle of a hollow arc, and holds a partner of the same radius, which
  // would touch the arc everywhere at once.
  enum class Form { Line, Arc, Corner, Stud };
  static constexpr int kNone = -1;

  // The solid is on the left of the tangent. Features that meet smoothly share one, so that no crack lies between them.
  struct End {
    Vec2 point;
    Vec2 tangent;
    int neighbour = kNone;  // there is none in a hollow corner, or where a wall ends
    double hollowness = 0;  // the sine of a hollow corner's turn
  };

  Form form = Form::Line;
  Vec2 centre;              // for a line, its start
  double radius = 0;        // negative for a hollow arc, and 0 for a corner or a stud
  double hollowRadius = 0;  // of the arc that a stud is in
  Vec2 axis;                // the outward normal in its middle, or 0 if it faces every way
  bool hasEnds = false;     // a whole circle, a stud and a tip have none
  std::array<End, 2> ends;
  // A circle with this middle and reach holds it.
  Vec2 middle;
  double reach = 0;
  int source = 0;  // the index of the tip or the wall that it is

  bool isPoint() const { return form == Form::Corner || form == Form::Stud; }
  bool isConvex() const { return form != Form::Line && radius >= 0; }
};

// The features of a body's outline, or of its tips or its walls.
struct Boundary {
  // `anchor` is the point of the body's frame about which it turns.
  static Boundary ofRegion(const Region& region, Vec2 anchor);
  static Boundary ofWalls(const std::vector<WallPiece>& walls, Vec2 anchor);
  static Boundary ofTips(const std::vector<Vec2>& tips, Vec2 anchor);

  std::vector<Feature> features;
  AxisBox box;
  Vec2 anchor;
  double radius = 0;  // of the circle about the anchor that holds it
  // Turning by one radian moves its shape by at most this. It is 0 for a disc about its middle.
  double swing = 0;
  double thickness = 0;  // twice its area over its perimeter or, for tips and walls, a share of their extent
  double fineness = 0;   // the mean length of its lines and arcs
};

}  // namespace wheelwork
