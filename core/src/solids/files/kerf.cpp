#include "solids/files/kerf.hpp"

#include <algorithm>
#include <cmath>

#include "planar/shapes/piece_geometry.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

// Each piece moves to its right, and a convex corner gets an arc about itself. At a hollow corner the two pieces are
// left crossing each other, and a hollow arc that is tighter than the offset is left out.
PieceLoop movedPieces(const PieceLoop& loop, double by) {
  PieceLoop moved;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const WallPiece& piece = loop[i];
    const Vec2 in = piece.endTangent();
    const Vec2 out = loop[(i + 1) % loop.size()].startTangent();
    if (const double growth = 1 + by * piece.curvature(); growth > 1e-3)
      moved.emplace_back(0, piece.from() - by * leftOf(piece.startTangent()), piece.to() - by * leftOf(in),
                         piece.curvature() / growth);
    const double turn = math::atan2(cross(in, out), dot(in, out));
    if (turn * by < 1e-7) continue;
    const int steps = turn > math::kPi / 2 ? 2 : 1;
    for (int step = 0; step < steps; ++step) {
      const auto at = [&](int count) { return piece.to() - by * turned(leftOf(in), polar(1, turn * count / steps)); };
      moved.emplace_back(0, at(step), at(step + 1), 1 / by);
    }
  }
  return moved;
}

// The true path is what stays the whole offset away from the part. So the pieces are cut where they cross, and the
// stretches that come nearer are dropped.
PieceLoop trimmed(const PieceLoop& moved, const PieceLoop& loop, double by) {
  std::vector<AxisBox> boxes;
  std::vector<AxisBox> ownBoxes;
  for (const WallPiece& piece : moved) boxes.push_back(boxOf(piece));
  for (const WallPiece& piece : loop) ownBoxes.push_back(boxOf(piece));
  const auto isTooNear = [&](Vec2 point) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      if (ownBoxes[i].reaches(point, by) && distanceFrom(loop[i], point) < (1 - 1e-7) * by) return true;
    }
    return false;
  };
  LoopBuilder path;
  int kept = 0;
  for (std::size_t i = 0; i < moved.size(); ++i) {
    std::vector<double> shares{0, 1};
    for (std::size_t other = 0; other < moved.size(); ++other) {
      if (other == i || !boxes[i].reaches(boxes[other], 0)) continue;
      for (const Crossing& crossing : crossingsOf(moved[i], moved[other], 1e-9))
        shares.push_back(std::clamp(shareOf(moved[i], crossing.place), 0.0, 1.0));
    }
    std::ranges::sort(shares);
    for (std::size_t k = 1; k < shares.size(); ++k) {
      const bool isSliver = (shares[k] - shares[k - 1]) * length(moved[i].to() - moved[i].from()) < 1e-7;
      if (isSliver || isTooNear(pointOn(moved[i], (shares[k - 1] + shares[k]) / 2))) continue;
      path.corner(pointOn(moved[i], shares[k - 1]), moved[i].curvature());
      ++kept;
    }
  }
  return kept < 2 ? PieceLoop{} : path.finish();
}

}  // namespace

Region grownForKerf(const FlatPart& part, double kerf) {
  Region grown;
  for (const PieceLoop& loop : part.outline.loops) {
    if (grown.loops.emplace_back(trimmed(movedPieces(loop, kerf / 2), loop, kerf / 2)).empty())
      throw InputError("make.kerf: " + inMillimetres(kerf) + " is wider than a hole in " + part.name + ".");
  }
  return grown;
}

}  // namespace wheelwork
