#include <algorithm>

#include "math/bisect.hpp"
#include "planar/shapes/region.hpp"

namespace wheelwork {
namespace {

std::vector<WallPiece> piecesNear(const Region& region, const AxisBox& box) {
  std::vector<WallPiece> near;
  for (const PieceLoop& loop : region.loops) {
    for (const WallPiece& piece : loop) {
      if (boxOf(piece).reaches(box, 0)) near.push_back(piece);
    }
  }
  return near;
}

// Between two of these shares, a piece stays on one side of the other pieces.
std::vector<double> sharesAtCrossings(const WallPiece& piece, const std::vector<WallPiece>& others,
                                      const std::vector<AxisBox>& boxes) {
  const AxisBox box = boxOf(piece);
  const double resolution = box.resolution();
  std::vector<double> shares{0, 1};
  const auto add = [&](Vec2 place) { shares.push_back(std::clamp(shareOf(piece, place), 0.0, 1.0)); };
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (!box.reaches(boxes[i], resolution)) continue;
    for (const Crossing& crossing : crossingsOf(piece, others[i], resolution)) add(crossing.place);
    if (distanceFrom(piece, others[i].from()) <= resolution) add(others[i].from());
  }
  std::sort(shares.begin(), shares.end());
  return shares;
}

// Gives the diameter of a disc in both regions, which touches the boundary of one at `point`. It is 0 if there is no
// such disc of the tolerance's size. Unlike the point's own depth, it sees boundaries that coincide.
double sharedDisc(const Region& own, const Region& other, Vec2 point, Vec2 inwards, double tolerance) {
  const auto fits = [&](double diameter) {
    const Vec2 centre = point + diameter / 2 * inwards;
    return isInside(other, centre) && std::min(depthIn(other, centre), depthIn(own, centre)) > 0.499 * diameter;
  };
  if (!fits(tolerance)) return 0;
  double diameter = tolerance;
  while (fits(2 * diameter)) diameter *= 2;
  return bisect(diameter, 2 * diameter, fits, 12);
}

// Looks along the boundary of `own` for its deepest point in `other`.
std::optional<Overlap> boundaryIn(const Region& own, const Region& other, const AxisBox& ownBox,
                                  const AxisBox& otherBox, double tolerance) {
  const std::vector<WallPiece> others = piecesNear(other, ownBox);
  std::vector<AxisBox> boxes;
  boxes.reserve(others.size());
  for (const WallPiece& piece : others) boxes.push_back(boxOf(piece));

  Overlap deepest;
  std::optional<Overlap> flush;
  for (const WallPiece& piece : piecesNear(own, otherBox)) {
    const std::vector<double> shares = sharesAtCrossings(piece, others, boxes);
    for (std::size_t i = 0; i + 1 < shares.size(); ++i) {
      const double span = shares[i + 1] - shares[i];
      const Vec2 middle = pointOn(piece, shares[i] + span / 2);
      if (!flush && deepest.depth <= tolerance) {
        const double diameter = sharedDisc(own, other, middle, piece.gapGradient(middle), tolerance);
        if (diameter > 0) flush = {middle, diameter};
      }
      if (!isInside(other, middle)) continue;
      constexpr int kSamples = 8;
      for (int sample = 0; sample <= kSamples; ++sample) {
        const Vec2 point = pointOn(piece, shares[i] + span * sample / kSamples);
        if (const double depth = depthIn(other, point); depth > deepest.depth) deepest = {point, depth};
      }
    }
  }
  return deepest.depth > tolerance ? deepest : flush;
}

// Gives the box about a box that is turned and moved.
AxisBox placedBox(const AxisBox& box, Vec2 origin, double angle) {
  const Rotation turn(angle);
  AxisBox moved;
  for (const Vec2 corner : {box.low, box.high, {box.low.u, box.high.v}, {box.high.u, box.low.v}})
    moved.include({origin + turn(corner), origin + turn(corner)});
  return moved;
}

}  // namespace

std::optional<Overlap> overlapOf(const Region& a, const Region& b, Vec2 originOfBInA, double angleOfBInA,
                                 double tolerance) {
  const AxisBox ofA = boxOf(a);
  const AxisBox ofB = placedBox(boxOf(b), originOfBInA, angleOfBInA);
  if (!ofA.reaches(ofB, 0)) return {};
  const Region moved = placed(b, originOfBInA, angleOfBInA);
  const double least = std::max({tolerance, ofA.resolution(), ofB.resolution()});
  const std::optional<Overlap> first = boundaryIn(a, moved, ofA, ofB, least);
  const std::optional<Overlap> second = boundaryIn(moved, a, ofB, ofA, least);
  return !second || (first && first->depth >= second->depth) ? first : second;
}

}  // namespace wheelwork
