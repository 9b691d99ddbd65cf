#include "planar/contact/boundary.hpp"

#include <algorithm>
#include <ranges>

namespace wheelwork {
namespace {

// Pieces whose tangents differ by less than this meet smoothly.
constexpr double kSmoothTurn = 1e-7;
// The centre of a flatter arc is too far away for its gaps to keep their digits.
constexpr double kLeastCurvature = 1e-5;

Vec2 outwardOf(Vec2 tangent) { return -1 * leftOf(tangent); }

Feature featureOf(const WallPiece& piece, int source) {
  const Vec2 chord = piece.to() - piece.from();
  Feature feature{.centre = piece.from(),
                  .axis = outwardOf(unit(chord)),
                  .hasEnds = true,
                  .ends = {{{piece.from(), piece.startTangent()}, {piece.to(), piece.endTangent()}}},
                  .middle = piece.from() + 0.5 * chord,
                  .reach = length(chord) / 2,
                  .source = source};
  if (std::abs(piece.curvature()) < kLeastCurvature) return feature;
  feature.form = Feature::Form::Arc;
  feature.radius = 1 / piece.curvature();
  feature.centre = piece.from() + feature.radius * leftOf(piece.startTangent());
  return feature;
}

Feature studOf(const Feature& arc) {
  const Vec2 point = arc.centre + arc.radius * arc.axis;
  return {.form = Feature::Form::Stud, .centre = point, .hollowRadius = -arc.radius, .axis = arc.axis, .middle = point};
}

// Links the end of one piece to the start of the next, through a corner if they turn left there.
void joinPieces(std::vector<Feature>& features, int first, int second) {
  Feature::End& before = features[first].ends[1];
  Feature::End& after = features[second].ends[0];
  const double turn = cross(before.tangent, after.tangent);
  const bool turnsBack = dot(before.tangent, after.tangent) < 0;
  if (std::abs(turn) < kSmoothTurn && !turnsBack) {
    after.tangent = before.tangent;
    before.neighbour = second;
    after.neighbour = first;
    return;
  }
  // In a cusp the two curvatures say whether the solid or the space comes to a point.
  const auto curvatureOf = [&](int index) { return features[index].radius == 0 ? 0 : 1 / features[index].radius; };
  if (std::abs(turn) < kSmoothTurn ? curvatureOf(first) + curvatureOf(second) > 0 : turn < 0) {
    before.hollowness = after.hollowness = turnsBack ? 1 : -turn;
    return;
  }
  before.neighbour = after.neighbour = static_cast<int>(features.size());
  // The first term vanishes for a needle, and the second for a flat corner.
  const Vec2 axis = unit(outwardOf(before.tangent + after.tangent) + (before.tangent - after.tangent));
  const Feature corner{.form = Feature::Form::Corner,
                       .centre = before.point,
                       .axis = axis,
                       .hasEnds = true,
                       .ends = {{{before.point, before.tangent, first}, {before.point, after.tangent, second}}},
                       .middle = before.point};
  features.push_back(corner);
}

bool isWholeCircle(const std::vector<Feature>& features, std::size_t first) {
  const Feature& one = features[first];
  return std::all_of(features.begin() + static_cast<std::ptrdiff_t>(first), features.end(), [&](const Feature& other) {
    const double apart = length(other.centre - one.centre) + std::abs(other.radius - one.radius);
    return other.form == Feature::Form::Arc && apart < 1e-10 * std::abs(one.radius);
  });
}

void addChain(std::vector<Feature>& features, const std::vector<WallPiece>& pieces, bool isClosed) {
  const int first = static_cast<int>(features.size());
  const int count = static_cast<int>(pieces.size());
  std::vector<Feature> studs;
  for (int i = 0; i < count; ++i) {
    features.push_back(featureOf(pieces[i], i));
    if (features.back().radius < 0) studs.push_back(studOf(features.back()));
  }
  if (isClosed && isWholeCircle(features, first)) {
    const Vec2 centre = features[first].centre;
    const double radius = features[first].radius;
    features.resize(first);
    features.push_back(
        {.form = Feature::Form::Arc, .centre = centre, .radius = radius, .middle = centre, .reach = std::abs(radius)});
  } else {
    for (int i = isClosed ? 0 : 1; i < count; ++i) joinPieces(features, first + (i + count - 1) % count, first + i);
  }
  features.insert(features.end(), studs.begin(), studs.end());
}

// Gives the distance from the anchor to the feature's farthest point.
double farthestFrom(Vec2 anchor, const Feature& feature) {
  const Vec2 offset = feature.centre - anchor;
  if (!feature.hasEnds) return length(offset) + std::abs(feature.radius);
  const auto& [start, end] = feature.ends;
  const bool bulges = dot(offset, start.tangent) > 0 && dot(offset, end.tangent) < 0;
  if (feature.form == Feature::Form::Arc && bulges) return length(offset) + std::abs(feature.radius);
  return std::max(length(start.point - anchor), length(end.point - anchor));
}

void measureBoundary(Boundary& boundary) {
  double lengths = 0;
  int pieces = 0;
  for (const Feature& feature : boundary.features) {
    const double farthest = farthestFrom(boundary.anchor, feature);
    boundary.radius = std::max(boundary.radius, farthest);
    if (feature.form == Feature::Form::Stud) continue;
    boundary.swing = std::max(boundary.swing, feature.hasEnds ? farthest : length(feature.centre - boundary.anchor));
    lengths += 2 * feature.reach;
    pieces += feature.isPoint() ? 0 : 1;
  }
  if (boundary.swing < 1e-12 * boundary.radius) boundary.swing = 0;
  boundary.fineness = pieces > 0 ? lengths / pieces : boundary.radius;
}

}  // namespace

Boundary Boundary::ofRegion(const Region& region, Vec2 anchor) {
  Boundary boundary{.box = boxOf(region), .anchor = anchor, .thickness = 2 * areaOf(region) / perimeterOf(region)};
  for (const PieceLoop& loop : region.loops) addChain(boundary.features, loop, true);
  measureBoundary(boundary);
  return boundary;
}

// Tips stay on the left of a wall, so the chain is turned round to have its solid there.
Boundary Boundary::ofWalls(const std::vector<WallPiece>& walls, Vec2 anchor) {
  Boundary boundary{.anchor = anchor};
  std::vector<WallPiece> pieces;
  for (const WallPiece& wall : std::views::reverse(walls)) {
    pieces.push_back(reversed(wall));
    boundary.box.include(boxOf(wall));
  }
  // A tip is told which wall it touches, so even a circle stays in pieces.
  addChain(boundary.features, pieces, false);
  const int count = static_cast<int>(walls.size());
  if (length(walls.front().from() - walls.back().to()) <= 1e-9) joinPieces(boundary.features, count - 1, 0);
  for (int i = 0; i < count; ++i) boundary.features[i].source = count - 1 - i;
  measureBoundary(boundary);
  boundary.thickness = length(boundary.box.high - boundary.box.low) / 4;
  return boundary;
}

Boundary Boundary::ofTips(const std::vector<Vec2>& tips, Vec2 anchor) {
  Boundary boundary{.anchor = anchor};
  for (const Vec2 tip : tips) {
    const int source = static_cast<int>(boundary.features.size());
    boundary.features.push_back({.form = Feature::Form::Corner, .centre = tip, .middle = tip, .source = source});
    boundary.box.include({tip, tip});
  }
  measureBoundary(boundary);
  boundary.thickness = boundary.radius / 2;
  return boundary;
}

}  // namespace wheelwork
