#include "solids/parts/profile.hpp"

#include <algorithm>
#include <cmath>

namespace wheelwork {
namespace {

double distanceToLine(Vec2 point, const Capsule& line) {
  const Vec2 span = line.to - line.from;
  const double share = span == Vec2{} ? 0 : std::clamp(dot(point - line.from, span) / dot(span, span), 0.0, 1.0);
  return length(point - line.from - share * span);
}

bool straddles(const Capsule& line, const Capsule& other) {
  const Vec2 span = line.to - line.from;
  return cross(span, other.from - line.from) * cross(span, other.to - line.from) < 0;
}

}  // namespace

LoopBuilder& LoopBuilder::corner(Vec2 at, double curvature) {
  if (!corners_.empty() && length(at - corners_.back().first) < 1e-10) corners_.pop_back();
  corners_.emplace_back(at, curvature);
  return *this;
}

LoopBuilder& LoopBuilder::arc(Vec2 centre, double radius, double from, double to) {
  const int pieces = static_cast<int>(std::ceil(std::abs(to - from) / (math::kPi / 2) - 1e-9));
  for (int piece = 0; piece < pieces; ++piece)
    corner(centre + polar(radius, from + (to - from) * piece / pieces), std::copysign(1 / radius, to - from));
  return corner(centre + polar(radius, to));
}

PieceLoop LoopBuilder::finish() const {
  const bool isClosed = length(corners_.back().first - corners_.front().first) < 1e-10;
  const std::size_t count = corners_.size() - (isClosed ? 1 : 0);
  PieceLoop loop;
  loop.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    loop.emplace_back(static_cast<int>(i), corners_[i].first, corners_[(i + 1) % count].first, corners_[i].second);
  return loop;
}

double gapBetween(const Capsule& a, const Capsule& b) {
  const double apart = straddles(a, b) && straddles(b, a)
                           ? 0
                           : std::min({distanceToLine(a.from, b), distanceToLine(a.to, b), distanceToLine(b.from, a),
                                       distanceToLine(b.to, a)});
  return apart - a.radius - b.radius;
}

PieceLoop polygonLoop(const std::vector<Vec2>& corners) {
  LoopBuilder builder;
  for (const Vec2 corner : corners) builder.corner(corner);
  const PieceLoop loop = builder.finish();
  return areaOf({{loop}}) > 0 ? loop : reversed(loop);
}

PieceLoop holeAt(Vec2 centre, double radius) { return LoopBuilder().arc(centre, radius, 2 * math::kPi, 0).finish(); }

Region regionOf(const Capsule& capsule) {
  if (length(capsule.to - capsule.from) < 1e-3 * capsule.radius) return discAt(capsule.from, capsule.radius);
  const double side = angleOf(capsule.to - capsule.from) - math::kPi / 2;
  return {{LoopBuilder()
               .arc(capsule.to, capsule.radius, side, side + math::kPi)
               .arc(capsule.from, capsule.radius, side + math::kPi, side + 2 * math::kPi)
               .finish()}};
}

Region barBetween(Vec2 from, Vec2 to, double halfWidth) {
  const Vec2 side = halfWidth * leftOf(unit(to - from));
  return {{polygonLoop({from - side, to - side, to + side, from + side})}};
}

Region washer(double bore, double radius) {
  Region region = discAt({}, radius);
  region.loops.push_back(holeAt({}, bore));
  return region;
}

void crossOut(Region& wheel, double hub, double rim, int arms, double armHalfWidth) {
  const double half = math::kPi / arms;
  hub = std::max(hub, 1.25 * armHalfWidth / math::sin(half));
  if (rim < 1.4 * hub) return;
  const double outer = half - math::asin(0.65 * armHalfWidth / rim);
  const double inner = half - math::asin(armHalfWidth / hub);
  for (int arm = 0; arm < arms; ++arm) {
    const double middle = math::kPi / 2 + (2 * arm + 1) * half;
    wheel.loops.push_back(LoopBuilder()
                              .arc({}, rim, middle + outer, middle - outer)
                              .arc({}, hub, middle - inner, middle + inner)
                              .finish());
  }
}

void drillWeb(Region& wheel, double hub, double rim) {
  if (rim < 1.45 * hub) return;
  const double circle = (hub + rim) / 2;
  const double radius = std::min(0.46 * (rim - hub), 0.4 * circle);
  const int holes = std::clamp(static_cast<int>(math::kPi / math::asin(1.3 * radius / circle)), 3, 8);
  for (int hole = 0; hole < holes; ++hole)
    wheel.loops.push_back(holeAt(polar(circle, math::kPi / 2 + 2 * math::kPi * hole / holes), radius));
}

// Prim's algorithm.
std::vector<std::array<std::size_t, 2>> spanningLinks(const std::vector<Vec2>& points) {
  std::vector<std::array<std::size_t, 2>> open;
  for (std::size_t i = 1; i < points.size(); ++i) open.push_back({0, i});
  const auto lengthOf = [&](std::array<std::size_t, 2> link) { return length(points[link[0]] - points[link[1]]); };
  std::vector<std::array<std::size_t, 2>> links;
  while (!open.empty()) {
    const auto shortest = std::ranges::min_element(open, {}, lengthOf);
    const std::size_t joined = links.emplace_back(*shortest)[1];
    open.erase(shortest);
    for (auto& link : open) {
      if (lengthOf({joined, link[1]}) < lengthOf(link)) link[0] = joined;
    }
  }
  return links;
}

// A convex arc becomes its chords. A hollow one becomes its tangents, whose corners lie in the solid.
std::vector<Vec2> cornersOf(const PieceLoop& loop, double largestTurn) {
  std::vector<Vec2> corners;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const WallPiece& piece = loop[i];
    const double turn =
        2 * math::asin(std::clamp(piece.curvature() * length(piece.to() - piece.from()) / 2, -1.0, 1.0));
    const WallPiece& before = loop[(i + loop.size() - 1) % loop.size()];
    const bool isHollow = turn < -1e-4;
    const bool goesOn = isHollow && before.curvature() == piece.curvature() &&
                        dot(before.endTangent(), piece.startTangent()) > 1 - 1e-12;
    if (!goesOn) corners.push_back(piece.from());
    if (std::abs(turn) <= 1e-4) continue;
    const int steps = static_cast<int>(std::ceil(std::abs(turn) / largestTurn - 1e-9));
    const Vec2 centre = piece.from() + (1 / piece.curvature()) * leftOf(piece.startTangent());
    const double reach = isHollow ? 1 / math::cos(turn / steps / 2) : 1;
    for (int step = isHollow ? 0 : 1; step < steps; ++step)
      corners.push_back(centre +
                        turned(piece.from() - centre, polar(reach, turn * (step + (isHollow ? 0.5 : 0)) / steps)));
  }
  return corners;
}

// A hole belongs to the smallest outer loop around it.
std::vector<Region> platesOf(const Region& region) {
  std::vector<std::pair<double, Region>> plates;
  std::vector<const PieceLoop*> holes;
  for (const PieceLoop& loop : region.loops) {
    if (const double area = areaOf({{loop}}); area > 0) {
      plates.emplace_back(area, Region{{loop}});
    } else {
      holes.push_back(&loop);
    }
  }
  std::ranges::stable_sort(plates, {}, &std::pair<double, Region>::first);
  for (const PieceLoop* hole : holes) {
    const auto around = std::find_if(plates.begin(), plates.end() - 1, [&](const auto& plate) {
      return isInside({{plate.second.loops[0]}}, hole->front().from());
    });
    around->second.loops.push_back(*hole);
  }
  std::vector<Region> regions;
  regions.reserve(plates.size());
  for (auto& plate : plates) regions.push_back(std::move(plate.second));
  return regions;
}

}  // namespace wheelwork
