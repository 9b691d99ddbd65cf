#pragma once

#include <cmath>

#include "math/portable.hpp"

namespace wheelwork {

// A point of a plane. Angles run from u towards v.
struct Vec2 {
  double u = 0;
  double v = 0;

  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.u + b.u, a.v + b.v}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.u - b.u, a.v - b.v}; }
constexpr Vec2 operator*(double scale, Vec2 a) { return {scale * a.u, scale * a.v}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.u * b.u + a.v * b.v; }
constexpr double cross(Vec2 a, Vec2 b) { return a.u * b.v - a.v * b.u; }
constexpr Vec2 leftOf(Vec2 a) { return {-a.v, a.u}; }
// `a` turned by the angle of the unit vector `turn`.
constexpr Vec2 turned(Vec2 a, Vec2 turn) { return turn.u * a + turn.v * leftOf(a); }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline Vec2 unit(Vec2 a) { return (1 / length(a)) * a; }
inline double angleOf(Vec2 a) { return math::atan2(a.v, a.u); }
inline Vec2 polar(double radius, double angle) {
  const auto [sine, cosine] = math::sinCos(angle);
  return {radius * cosine, radius * sine};
}

class Rotation {
 public:
  explicit Rotation(double angle) : turn_(polar(1, angle)) {}

  Vec2 operator()(Vec2 a) const { return turned(a, turn_); }
  Vec2 back(Vec2 a) const { return turned(a, {turn_.u, -turn_.v}); }

 private:
  Vec2 turn_;
};

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator*(double scale, Vec3 a) { return {scale * a.x, scale * a.y, scale * a.z}; }
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline Vec3 unit(Vec3 a) { return (1 / length(a)) * a; }

// A point of the plane across the x axis, where u is y and v is z: its angles are right-handed about +x.
constexpr Vec3 atX(double x, Vec2 across) { return {x, across.u, across.v}; }

constexpr double kDegree = math::kPi / 180;

}  // namespace wheelwork
