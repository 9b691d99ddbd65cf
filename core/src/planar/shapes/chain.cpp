#include "planar/shapes/chain.hpp"

#include <algorithm>
#include <utility>

namespace wheelwork {
namespace {

// This is a quick test for long lines that lie side by side, whose boxes overlap.
bool liesToOneSide(const WallPiece& piece, const WallPiece& of, double resolution) {
  if (piece.curvature() != 0 || of.curvature() != 0) return false;
  const double start = of.gap(piece.from());
  const double end = of.gap(piece.to());
  return std::min(start, end) > resolution || std::max(start, end) < -resolution;
}

// Neighbours meet at their common end, and in a cusp they may touch a little way from it.
std::optional<Vec2> meetingOf(const WallPiece& a, const WallPiece& b, bool aLeadsToB, bool bLeadsToA,
                              double resolution) {
  const auto isCommonEnd = [&](Vec2 place) {
    return (aLeadsToB && length(place - a.to()) < kWallReach) || (bLeadsToA && length(place - b.to()) < kWallReach);
  };
  for (const auto& [place, isTangent] : crossingsOf(a, b, resolution)) {
    if (!isCommonEnd(place) && !(isTangent && (aLeadsToB || bLeadsToA))) return place;
  }
  for (const auto& [piece, end] : {std::pair{&a, b.from()}, {&a, b.to()}, {&b, a.from()}, {&b, a.to()}}) {
    if (distanceFrom(*piece, end) <= resolution && !isCommonEnd(end)) return end;
  }
  return {};
}

}  // namespace

PieceLoop closedLoop(const Outline& chain) {
  PieceLoop loop;
  const std::vector<WallPiece>& walls = chain.walls();
  for (std::size_t i = 0; i < walls.size(); ++i)
    loop.emplace_back(walls[i].number(), walls[i].from(), walls[(i + 1) % walls.size()].from(), walls[i].curvature());
  return loop;
}

std::optional<SelfCrossing> selfCrossingOf(const PieceLoop& loop) {
  std::vector<AxisBox> boxes;
  for (const WallPiece& piece : loop) boxes.push_back(boxOf(piece));
  for (std::size_t later = 1; later < loop.size(); ++later) {
    const double resolution = boxes[later].resolution();
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      if (!boxes[earlier].reaches(boxes[later], resolution) || liesToOneSide(loop[earlier], loop[later], resolution))
        continue;
      const bool closes = earlier == 0 && later + 1 == loop.size();
      if (const auto place = meetingOf(loop[earlier], loop[later], earlier + 1 == later, closes, resolution))
        return SelfCrossing{loop[earlier].number(), loop[later].number(), *place};
    }
  }
  return {};
}

Region regionInside(PieceLoop loop) {
  Region region{{std::move(loop)}};
  const double area = areaOf(region);
  const double resolution = boxOf(region).resolution();
  if (std::abs(area) <= resolution * perimeterOf(region)) return {};
  PieceLoop& pieces = region.loops.front();
  pieces = merged(area < 0 ? reversed(pieces) : pieces, resolution);
  return region;
}

}  // namespace wheelwork
