#include "planar/shapes/piece_geometry.hpp"

#include <algorithm>

namespace wheelwork {

void AxisBox::include(const AxisBox& other) {
  low = {std::min(low.u, other.low.u), std::min(low.v, other.low.v)};
  high = {std::max(high.u, other.high.u), std::max(high.v, other.high.v)};
}

double AxisBox::resolution() const { return 1e-9 + 1e-13 * std::max({-low.u, -low.v, high.u, high.v, 0.0}); }

// An arc lies in the triangle of its ends and the point where their tangents meet.
AxisBox boxOf(const WallPiece& piece) {
  const Vec2 chord = piece.to() - piece.from();
  const Vec2 apex = piece.from() + dot(chord, chord) / (2 * dot(chord, piece.startTangent())) * piece.startTangent();
  AxisBox box;
  for (const Vec2 point : {piece.from(), piece.to(), apex}) box.include({point, point});
  return box;
}

double arcLengthOf(const WallPiece& piece) {
  const double chord = length(piece.to() - piece.from());
  return piece.curvature() == 0 ? chord : 2 * math::asin(piece.curvature() * chord / 2) / piece.curvature();
}

WallPiece reversed(const WallPiece& piece) { return {piece.number(), piece.to(), piece.from(), 0 - piece.curvature()}; }

// At x from the middle of a chord of length 2h, the arc stands off by sqrt(R² - x²) - sqrt(R² - h²).
Vec2 pointOn(const WallPiece& piece, double share) {
  const Vec2 chord = piece.to() - piece.from();
  const double sine = piece.curvature() * length(chord) / 2;
  const double x = 2 * share - 1;
  const double standOff = sine * (1 - x * x) / (std::sqrt(1 - sine * sine * x * x) + std::sqrt(1 - sine * sine));
  return piece.from() + share * chord - standOff / 2 * leftOf(chord);
}

double shareOf(const WallPiece& piece, Vec2 point) {
  const Vec2 chord = piece.to() - piece.from();
  return dot(point - piece.from(), chord) / dot(chord, chord);
}

double distanceFrom(const WallPiece& piece, Vec2 point) {
  if (dot(point - piece.from(), piece.startTangent()) < 0 || dot(piece.to() - point, piece.endTangent()) < 0)
    return std::min(length(point - piece.from()), length(point - piece.to()));
  return 2 * std::abs(piece.gap(point)) / (1 + length(piece.gapGradient(point)));
}

// With T and N the tangent and normal at its start, a's points are from + (t·T + κt²/2·N) / (1 + κ²t²/4). On them, b's
// gap times that denominator is a quadratic in t.
std::vector<Crossing> crossingsOf(const WallPiece& a, const WallPiece& b, double resolution) {
  const auto isOnB = [&](Vec2 point) { return std::abs(b.gap(point)) <= resolution; };
  if (isOnB(a.from()) && isOnB(a.to()) && isOnB(pointOn(a, 0.5))) return {};

  const double curvature = a.curvature();
  const Vec2 tangent = a.startTangent();
  const Vec2 gradient = b.gapGradient(a.from());
  const double constant = b.gap(a.from());
  const double linear = dot(gradient, tangent);
  const double square = (curvature * (constant * curvature / 2 + cross(tangent, gradient)) - b.curvature()) / 2;
  const double discriminant = linear * linear - 4 * square * constant;

  std::vector<Crossing> crossings;
  const auto add = [&](double t, bool isTangent) {
    const double half = curvature * t / 2;
    const Vec2 place = a.from() + t / (1 + half * half) * (tangent + half * leftOf(tangent));
    if (distanceFrom(a, place) <= resolution && distanceFrom(b, place) <= resolution)
      crossings.push_back({place, isTangent});
  };
  if (std::abs(discriminant) < 4 * std::abs(square) * resolution) {
    add(-linear / (2 * square), true);
  } else if (discriminant > 0) {
    const double larger = -(linear + std::copysign(std::sqrt(discriminant), linear)) / 2;
    add(constant / larger, false);
    if (square != 0) add(larger / square, false);
  }
  return crossings;
}

}  // namespace wheelwork
