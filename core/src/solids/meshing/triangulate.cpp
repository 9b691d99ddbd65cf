// Ear clipping. Each hole is first joined to the outline by a bridge, which is a pair of coincident edges.
#include "solids/meshing/triangulate.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace wheelwork {
namespace {

using Loop = std::vector<std::size_t>;

// Twice the signed area of the triangle: positive if c lies to the left of the line from a to b.
double orientation(Vec2 a, Vec2 b, Vec2 c) { return cross(b - a, c - a); }

class Polygon {
 public:
  explicit Polygon(const std::vector<std::vector<Vec2>>& loops) {
    for (const std::vector<Vec2>& points : loops) {
      Loop loop(points.size());
      std::iota(loop.begin(), loop.end(), points_.size());
      points_.insert(points_.end(), points.begin(), points.end());
      holes_.push_back(std::move(loop));
    }
    const auto outline = std::ranges::max_element(holes_, {}, [&](const Loop& loop) { return area(loop); });
    outline_ = std::move(*outline);
    holes_.erase(outline);
  }

  // From the rightmost point of the rightmost hole, some point of the outline is always visible.
  void bridgeHoles() {
    for (Loop& hole : holes_) {
      std::ranges::rotate(hole, std::ranges::max_element(hole, {}, [&](std::size_t i) { return points_[i].u; }));
    }
    std::ranges::stable_sort(holes_, {}, [&](const Loop& hole) { return -points_[hole[0]].u; });
    for (Loop& hole : holes_) {
      const std::size_t corner = nearestVisible(points_[hole[0]]);
      hole.insert(hole.end(), {hole[0], outline_[corner]});
      outline_.insert(outline_.begin() + corner + 1, hole.begin(), hole.end());
    }
  }

  std::vector<std::array<std::size_t, 3>> clipEars() {
    std::vector<std::array<std::size_t, 3>> triangles;
    byU_ = outline_;
    std::ranges::sort(byU_, {}, [&](std::size_t i) { return points_[i].u; });
    usesLeft_.resize(points_.size());
    for (const std::size_t i : outline_) ++usesLeft_[i];
    std::size_t corner = 0;
    for (std::size_t misses = 0; outline_.size() > 2; corner = (corner + 1) % outline_.size()) {
      if (!isEar(corner) && ++misses <= outline_.size()) continue;
      triangles.push_back(around(corner));
      --usesLeft_[outline_[corner]];
      outline_.erase(outline_.begin() + corner);
      misses = 0;
    }
    return triangles;
  }

 private:
  double area(const Loop& loop) const {
    double twice = 0;
    for (std::size_t i = 0; i < loop.size(); ++i)
      twice += cross(points_[loop[i]], points_[loop[(i + 1) % loop.size()]]);
    return twice / 2;
  }

  std::array<std::size_t, 3> around(std::size_t corner) const {
    const std::size_t count = outline_.size();
    return {outline_[(corner + count - 1) % count], outline_[corner], outline_[(corner + 1) % count]};
  }

  // A point at the end of a bridge is in the outline twice, and only one of its corners opens towards `point`.
  bool isLocallyInside(std::size_t corner, Vec2 point) const {
    const auto [a, b, c] = around(corner);
    const bool leftOfBefore = orientation(points_[a], points_[b], point) > 0;
    const bool leftOfAfter = orientation(points_[b], points_[c], point) > 0;
    return orientation(points_[a], points_[b], points_[c]) > 0 ? leftOfBefore && leftOfAfter
                                                               : leftOfBefore || leftOfAfter;
  }

  bool crosses(const Loop& loop, Vec2 from, Vec2 to) const {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Vec2 a = points_[loop[i]];
      const Vec2 b = points_[loop[(i + 1) % loop.size()]];
      if (orientation(from, to, a) * orientation(from, to, b) < 0 &&
          orientation(a, b, from) * orientation(a, b, to) < 0)
        return true;
    }
    return false;
  }

  // The search goes only to the right, where no hole is left to join.
  std::size_t nearestVisible(Vec2 from) const {
    std::size_t nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t corner = 0; corner < outline_.size(); ++corner) {
      const Vec2 to = points_[outline_[corner]];
      const double distance = length(to - from);
      if (to.u <= from.u || distance >= least || !isLocallyInside(corner, from) || crosses(outline_, from, to))
        continue;
      nearest = corner;
      least = distance;
    }
    return nearest;
  }

  bool isEar(std::size_t corner) const {
    const std::array<std::size_t, 3> ear = around(corner);
    const Vec2 a = points_[ear[0]];
    const Vec2 b = points_[ear[1]];
    const Vec2 c = points_[ear[2]];
    const double flat = 1e-9 * dot(c - a, c - a);
    if (orientation(a, b, c) <= flat) return false;
    // Only the points in the strip that the ear covers can be in it.
    const double margin = 1e-6 * std::abs(c.v - a.v);
    const auto [left, right] = std::minmax({a.u, b.u, c.u});
    auto other = std::ranges::lower_bound(byU_, left - margin, {}, [&](std::size_t i) { return points_[i].u; });
    for (; other != byU_.end() && points_[*other].u <= right + margin; ++other) {
      const Vec2 point = points_[*other];
      if (usesLeft_[*other] > 0 && orientation(c, a, point) >= -flat && orientation(a, b, point) >= 0 &&
          orientation(b, c, point) >= 0 && *other != ear[0] && *other != ear[1] && *other != ear[2])
        return false;
    }
    return true;
  }

  std::vector<Vec2> points_;
  Loop outline_;
  std::vector<Loop> holes_;
  Loop byU_;
  std::vector<int> usesLeft_;  // of each point by the outline
};

}  // namespace

std::vector<std::array<std::size_t, 3>> triangulate(const std::vector<std::vector<Vec2>>& loops) {
  Polygon polygon(loops);
  polygon.bridgeHoles();
  return polygon.clipEars();
}

}  // namespace wheelwork
