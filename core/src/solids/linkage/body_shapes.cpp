#include "solids/linkage/body_shapes.hpp"

#include <algorithm>

#include "planar/shapes/area_moments.hpp"
#include "planar/shapes/piece_geometry.hpp"

namespace wheelwork {

std::vector<Region> barsThrough(const std::vector<Vec2>& points, double halfWidth) {
  std::vector<std::array<std::size_t, 2>> links = spanningLinks(points);
  if (points.size() == 3) {
    const double longest =
        std::max({length(points[1] - points[0]), length(points[2] - points[1]), length(points[0] - points[2])});
    const double height = std::abs(cross(points[1] - points[0], points[2] - points[0])) / longest;
    if (height > std::max(3 * halfWidth, 0.2 * longest)) links = {{0, 1}, {1, 2}, {2, 0}};
  }
  std::vector<Region> shapes;
  shapes.reserve(points.size() + links.size());
  for (const Vec2 point : points) shapes.push_back(discAt(point, halfWidth));
  for (const auto [a, b] : links) {
    if (length(points[a] - points[b]) > halfWidth / 4)
      shapes.push_back(barBetween(points[a], points[b], 0.68 * halfWidth));
  }
  return shapes;
}

std::vector<Region> bandsBehind(const std::vector<WallPiece>& walls, double tipRadius, double thickness) {
  std::vector<Vec2> line{walls.front().from()};
  for (const WallPiece& wall : walls) {
    const int steps = wall.curvature() == 0 ? 1 : 24;
    for (int step = 1; step <= steps; ++step)
      line.push_back(step == steps ? wall.to() : pointOn(wall, 1.0 * step / steps));
  }
  const bool isClosed = length(line.back() - line.front()) < 1e-9;
  if (isClosed) line.pop_back();
  const std::size_t count = line.size();
  const auto behind = [&](std::size_t i, double depth) {
    const Vec2 in = unit(i > 0 || isClosed ? line[i] - line[(i + count - 1) % count] : line[1] - line[0]);
    const Vec2 out = i + 1 < count || isClosed ? unit(line[(i + 1) % count] - line[i]) : in;
    return line[i] - depth / std::max(1 + dot(in, out), 0.5) * leftOf(in + out);
  };
  std::vector<Region> bands;
  // An arc's chords lie up to this far in front of it.
  double sag = 0;
  for (const WallPiece& wall : walls)
    sag = std::max(sag, std::abs(wall.curvature()) * math::pow(arcLengthOf(wall) / 20, 2) / 8);
  const double near = tipRadius + sag;
  for (std::size_t i = 0; i + (isClosed ? 0 : 1) < count; ++i) {
    const std::size_t next = (i + 1) % count;
    bands.push_back({{polygonLoop(
        {behind(i, near), behind(i, near + thickness), behind(next, near + thickness), behind(next, near)})}});
  }
  return bands;
}

std::vector<Region> starTo(const std::vector<Vec2>& tips, Vec2 centre, double tipRadius) {
  std::vector<Region> shapes;
  for (const Vec2 tip : tips) {
    shapes.push_back(discAt(tip, tipRadius));
    if (length(tip - centre) > tipRadius) shapes.push_back(barBetween(centre, tip, 0.55 * tipRadius));
  }
  if (shapes.size() > tips.size()) shapes.push_back(discAt(centre, tipRadius));
  return shapes;
}

std::pair<Vec2, double> heartOf(const Region& plate) {
  constexpr int kGrid = 15;
  const Vec2 centroid = areaMomentsOf(plate).centroid;
  // The centroid is the natural place, so another must be clearly deeper.
  std::pair best{centroid, depthIn(plate, centroid)};
  double toBeat = 1.5 * best.second;
  const auto [low, high] = boxOf(plate);
  for (int row = 0; row < kGrid; ++row) {
    for (int column = 0; column < kGrid; ++column) {
      const Vec2 point{low.u + (high.u - low.u) * (column + 0.5) / kGrid,
                       low.v + (high.v - low.v) * (row + 0.5) / kGrid};
      if (const double depth = depthIn(plate, point); depth > toBeat) best = {point, toBeat = depth};
    }
  }
  return best;
}

}  // namespace wheelwork
