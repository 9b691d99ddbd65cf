#include "planar/shapes/undercut.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

// A piece of the path, moved to the cutter's edge.
struct OffsetPiece {
  WallPiece piece;
  AxisBox box;
  std::size_t index;  // in the path
};

// Where the path bends more tightly than the cutter, its offset runs backwards. Those pieces are left out.
std::vector<OffsetPiece> forwardOffsets(const PieceLoop& path, double radius) {
  const auto startOf = [&](const WallPiece& piece) { return piece.from() - radius * leftOf(piece.startTangent()); };
  std::vector<OffsetPiece> offsets;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const double scale = 1 + radius * path[i].curvature();
    if (scale * arcLengthOf(path[i]) < 10 * boxOf(path[i]).resolution()) continue;
    const WallPiece piece(0, startOf(path[i]), startOf(path[(i + 1) % path.size()]), path[i].curvature() / scale);
    offsets.push_back({piece, boxOf(piece), i});
  }
  return offsets;
}

struct Shortcut {
  std::size_t onto;
  Vec2 place;
};

// Finds the first place beyond `start` where a later piece crosses this one.
std::optional<Shortcut> firstShortcut(const std::vector<OffsetPiece>& offsets, std::size_t from, Vec2 start) {
  const OffsetPiece& own = offsets[from];
  const double resolution = own.box.resolution();
  std::optional<Shortcut> first;
  for (std::size_t later = from + 1; later < offsets.size() - (from == 0 ? 1 : 0); ++later) {
    const bool isUnbroken = offsets[later].index - own.index == later - from;
    if ((isUnbroken && later == from + 1) || !own.box.reaches(offsets[later].box, resolution)) continue;
    for (const auto& [place, isTangent] : crossingsOf(own.piece, offsets[later].piece, resolution)) {
      const double share = shareOf(own.piece, place);
      if ((isTangent && isUnbroken) || share < shareOf(own.piece, start)) continue;
      if (!first || share < shareOf(own.piece, first->place)) first = {later, place};
    }
  }
  return first;
}

}  // namespace

// An undercut makes the offset cross itself in a swallowtail, which the walk along it skips.
CutLoop cutInside(const PieceLoop& path, double cutterRadius) {
  const std::vector<OffsetPiece> offsets = forwardOffsets(path, cutterRadius);
  if (offsets.size() < 3) return {};
  const auto placeOf = [&](std::size_t on, Vec2 point) {
    return offsets[on].index + std::clamp(shareOf(offsets[on].piece, point), 0.0, 1.0);
  };
  CutLoop cut;
  Vec2 start = offsets.front().piece.from();
  for (std::size_t on = 0; on < offsets.size();) {
    const WallPiece& piece = offsets[on].piece;
    const std::optional<Shortcut> shortcut = firstShortcut(offsets, on, start);
    const Vec2 end = shortcut ? shortcut->place : piece.to();
    if (length(end - start) > offsets[on].box.resolution()) {
      cut.loop.emplace_back(0, start, end, piece.curvature());
      start = end;
    }
    if (shortcut) cut.undercuts.push_back({placeOf(on, end), placeOf(shortcut->onto, end)});
    on = shortcut ? shortcut->onto : on + 1;
    // A swallowtail that is too small to show a crossing leaves a gap, which the next piece bridges.
    if (!shortcut && length(offsets[on % offsets.size()].piece.from() - end) > kWallReach) return {};
  }
  if (cut.loop.size() < 3) return {};
  cut.loop.back() = {0, cut.loop.back().from(), cut.loop.front().from(), cut.loop.back().curvature()};
  return cut;
}

}  // namespace wheelwork
