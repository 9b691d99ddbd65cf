#pragma once

#include <functional>
#include <vector>

#include "planar/outline.hpp"

// Fits a smooth curve with pairs of arcs, so that the fit has a continuous tangent.
namespace wheelwork {

struct CurvePoint {
  Vec2 place;
  Vec2 tangent;  // of length 1
};

struct BiarcFit {
  // Two for each of some equal spans of the curve's parameter. Empty if that would take too many.
  std::vector<WallPiece> arcs;
  double error = 0;
};

// Fits the curve as its parameter goes from 0 to 1, with at least `spans` biarcs.
BiarcFit fitBiarcs(const std::function<CurvePoint(double)>& curve, int spans, double tolerance, std::size_t mostArcs);

}  // namespace wheelwork
