#include "solids/files/sheet_layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "planar/shapes/piece_geometry.hpp"
#include "solids/files/cross_section.hpp"
#include "solids/files/kerf.hpp"

namespace wheelwork {
namespace {

constexpr double kPartSpacing = 4e-3;

bool isCutOut(const Solid& solid) {
  return std::ranges::any_of(solid.figures,
                             [](const auto& one) { return one.first == "teeth" || one.first == "span"; });
}

AxisBox tightBoxOf(const Region& region) {
  AxisBox box;
  for (const PieceLoop& loop : region.loops) {
    for (const Vec2 corner : cornersOf(loop, 0.02)) box.include({corner, corner});
  }
  return box;
}

// The lowest place, and of those the leftmost, at which a box lies on the ones before it.
Vec2 lowestPlaceFor(Vec2 size, const std::vector<AxisBox>& taken, double width) {
  Vec2 best{0, AxisBox::kFar};
  for (std::size_t i = 0; i <= taken.size(); ++i) {
    Vec2 place{i == taken.size() ? 0 : taken[i].high.u, 0};
    if (place.u > 0 && place.u + size.u > width) continue;
    for (const AxisBox& box : taken) {
      if (box.low.u < place.u + size.u && place.u < box.high.u) place.v = std::max(place.v, box.high.v);
    }
    if (std::pair(place.v, place.u) < std::pair(best.v, best.u)) best = place;
  }
  return best;
}

}  // namespace

// The tallest parts go first, on a sheet that is to come out a little wider than high.
CuttingSheet nestedOnASheet(std::vector<FlatPart> parts, double kerf) {
  std::vector<AxisBox> boxes;
  double area = 0;
  const Vec2 spacing{kPartSpacing, kPartSpacing};
  for (FlatPart& part : parts) {
    if (kerf > 0) part.outline = grownForKerf(part, kerf);
    AxisBox& box = boxes.emplace_back(tightBoxOf(part.outline));
    box.high = box.high + spacing;
    area += (box.high.u - box.low.u) * (box.high.v - box.low.v);
  }
  std::vector<std::size_t> order(parts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return boxes[i].low.v - boxes[i].high.v; });
  double width = 1.25 * std::sqrt(area);
  for (const AxisBox& box : boxes) width = std::max(width, box.high.u - box.low.u);

  CuttingSheet sheet{spacing};
  std::vector<AxisBox> taken;
  for (const std::size_t i : order) {
    const Vec2 size = boxes[i].high - boxes[i].low;
    const Vec2 place = lowestPlaceFor(size, taken, width);
    const Vec2 end = taken.emplace_back(AxisBox{place, place + size}).high + spacing;
    sheet.size = {std::max(sheet.size.u, end.u), std::max(sheet.size.v, end.v)};
    parts[i].outline = placed(parts[i].outline, place + spacing - boxes[i].low, 0);
  }
  sheet.parts = std::move(parts);
  return sheet;
}

Region cutAcross(const Solid& solid, int axis) {
  Region outline;
  for (const std::vector<Vec2>& corners : crossSection(solid, axis)) {
    LoopBuilder loop;
    for (const Vec2 corner : corners) loop.corner(corner);
    if (corners.size() > 2) outline.loops.push_back(loop.finish());
  }
  return outline;
}

std::vector<FlatPart> cutsAcross(const std::vector<ModelNode>& model) {
  const bool onlyCutOuts =
      std::ranges::any_of(model, [](const ModelNode& node) { return std::ranges::any_of(node.solids, isCutOut); });
  std::vector<FlatPart> parts;
  for (const ModelNode& node : model) {
    for (const Solid& solid : node.solids) {
      if (!node.replaces.empty() || (onlyCutOuts && !isCutOut(solid))) continue;
      Region outline = cutAcross(solid, node.axis[2] == 0 ? 0 : 2);
      if (!outline.loops.empty()) parts.push_back({node.name + "/" + solid.name, std::move(outline)});
    }
  }
  return parts;
}

double bulgeOf(const WallPiece& piece) {
  const double sine = std::clamp(piece.curvature() * length(piece.to() - piece.from()) / 2, -1.0, 1.0);
  return sine / (1 + std::sqrt(1 - sine * sine));
}

}  // namespace wheelwork
