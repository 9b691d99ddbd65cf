#include "planar/shapes/region.hpp"

#include <algorithm>

#include "planar/shapes/area_moments.hpp"

namespace wheelwork {
namespace {

std::optional<WallPiece> asOnePiece(const WallPiece& first, const WallPiece& second, double resolution) {
  if (first.curvature() != second.curvature() || dot(first.endTangent(), second.startTangent()) < 0.99 ||
      dot(first.startTangent(), second.endTangent()) < -1e-12)
    return {};
  const WallPiece whole(first.number(), first.from(), second.to(), first.curvature());
  return distanceFrom(whole, first.to()) <= resolution ? std::optional(whole) : std::nullopt;
}

}  // namespace

Region discAt(Vec2 centre, double radius) {
  PieceLoop loop;
  for (Vec2 spoke{radius, 0}; loop.size() < 4; spoke = leftOf(spoke))
    loop.emplace_back(0, centre + spoke, centre + leftOf(spoke), 1 / radius);
  return {{loop}};
}

Region placed(const Region& region, Vec2 origin, double angle) {
  const Rotation turn(angle);
  Region moved = region;
  for (PieceLoop& loop : moved.loops) {
    for (WallPiece& piece : loop)
      piece = {piece.number(), origin + turn(piece.from()), origin + turn(piece.to()), piece.curvature()};
  }
  return moved;
}

PieceLoop reversed(const PieceLoop& loop) {
  PieceLoop back(loop.rbegin(), loop.rend());
  for (WallPiece& piece : back) piece = reversed(piece);
  return back;
}

PieceLoop merged(const PieceLoop& loop, double resolution) {
  PieceLoop fewer;
  for (const WallPiece& piece : loop) {
    const std::optional<WallPiece> whole = fewer.empty() ? std::nullopt : asOnePiece(fewer.back(), piece, resolution);
    if (whole) fewer.pop_back();
    fewer.push_back(whole.value_or(piece));
  }
  if (const auto whole = fewer.size() > 2 ? asOnePiece(fewer.back(), fewer.front(), resolution) : std::nullopt) {
    fewer.front() = *whole;
    fewer.pop_back();
  }
  return fewer;
}

std::size_t pieceCountOf(const Region& region) {
  std::size_t count = 0;
  for (const PieceLoop& loop : region.loops) count += loop.size();
  return count;
}

AxisBox boxOf(const Region& region) {
  AxisBox box;
  for (const PieceLoop& loop : region.loops) {
    for (const WallPiece& piece : loop) box.include(boxOf(piece));
  }
  return box;
}

double areaOf(const Region& region) { return areaMomentsOf(region).area; }

double perimeterOf(const Region& region) {
  double perimeter = 0;
  for (const PieceLoop& loop : region.loops) {
    for (const WallPiece& piece : loop) perimeter += arcLengthOf(piece);
  }
  return perimeter;
}

bool isInside(const Region& region, Vec2 point) {
  int winding = 0;
  for (const PieceLoop& loop : region.loops) {
    for (const WallPiece& piece : loop) winding += piece.winding(point);
  }
  return winding > 0;
}

double depthIn(const Region& region, Vec2 point) {
  double nearest = AxisBox::kFar;
  for (const PieceLoop& loop : region.loops) {
    for (const WallPiece& piece : loop) nearest = std::min(nearest, distanceFrom(piece, point));
  }
  return isInside(region, point) ? nearest : -nearest;
}

}  // namespace wheelwork
