#include "planar/shapes/area_moments.hpp"

namespace wheelwork {
namespace {

// Of the circular segment between a chord of length 2 and its arc, about the middle of the chord.
struct SegmentMoments {
  double area;
  double first;  // towards the chord's right
  double polar;
};

// `s` is the sine of half the arc's turn. The closed forms cancel for a flat arc, which takes their series.
SegmentMoments segmentMoments(double s) {
  const double s2 = s * s;
  if (std::abs(s) < 0.015)
    return {s * (2.0 / 3 + s2 / 5), s2 * (2.0 / 15 + s2 * 8 / 105), s * (2.0 / 15 + s2 * 3 / 35)};
  const double half = math::asin(s);
  const double c = std::sqrt(1 - s2);
  return {(half - s * c) / s2, (s - s * s2 / 3 - half * c) / (s * s2), (half * (1.5 - s2) - s * c * 1.5) / (s2 * s2)};
}

}  // namespace

// By Green's theorem, each piece adds the triangle from a fixed point to its chord, and the segment beyond the chord.
// That point is on the outline, so that a shape far from its origin loses no digits.
AreaMoments areaMomentsOf(const Region& region) {
  if (region.loops.empty()) return {};
  const Vec2 origin = region.loops.front().front().from();
  double area = 0;
  Vec2 first;
  double polarMoment = 0;
  for (const PieceLoop& loop : region.loops) {
    for (const WallPiece& piece : loop) {
      const Vec2 a = piece.from() - origin;
      const Vec2 b = piece.to() - origin;
      const double triangle = cross(a, b) / 2;
      const Vec2 middle = 0.5 * (a + b);
      const Vec2 half = 0.5 * (b - a);
      const double h2 = dot(half, half);
      const SegmentMoments segment = segmentMoments(piece.curvature() * length(half));
      const Vec2 segmentFirst = -h2 * segment.first * leftOf(half);
      area += triangle + h2 * segment.area;
      first = first + (triangle * 2 / 3 + h2 * segment.area) * middle + segmentFirst;
      polarMoment += triangle * (dot(a, a) + dot(a, b) + dot(b, b)) / 6 + h2 * h2 * segment.polar +
                     2 * dot(middle, segmentFirst) + h2 * segment.area * dot(middle, middle);
    }
  }
  if (area == 0) return {};
  return {area, origin + (1 / area) * first, polarMoment - dot(first, first) / area};
}

}  // namespace wheelwork
