#include "solids/clock/wheel_sheets.hpp"

#include <algorithm>
#include <ranges>

namespace wheelwork {
namespace {

using Outline = ClockPart::Outline;

struct Blank {
  Outline teeth;
  int count = 0;
  double module = 0;
  double rim = 0;
  double hub = 0;
  int arms = 0;
  double chamfer = 0;
};

// The openings between a wheel's arms, if there is room for them. The arms taper towards the rim.
void crossOut(std::vector<Outline>& loops, double hub, double rim, int arms, Detail detail) {
  if (rim < 1.5 * hub) return;
  for (int arm = 0; arm < arms; ++arm) {
    const double sector = 2 * math::kPi / arms;
    const double middle = math::kPi / 2 + (arm + 0.5) * sector;
    Outline& opening = loops.emplace_back();
    const auto addArc = [&](double radius, double halfAngle, int pieces) {
      for (int piece = 0; piece <= pieces; ++piece)
        opening.push_back(polar(radius, middle + halfAngle * (2.0 * piece / pieces - 1)));
    };
    addArc(rim, sector / 2 - 0.035, detail.lite ? 3 : 20);
    if (detail.lite) {
      opening.push_back(polar(hub, middle));
    } else {
      addArc(hub, 0.055 * rim / hub - sector / 2, 4);
    }
  }
}

Solid wheelOf(const std::string& name, const std::string& material, const Blank& blank, double bore, Layer layer,
              Detail detail) {
  ClockPart part(detail);
  std::vector<Outline> loops{blank.teeth, part.hole(bore)};
  crossOut(loops, std::max(blank.hub, 1.8 * bore), blank.rim, blank.arms, detail);
  Solid wheel = part.sheet(loops, layer, std::min(blank.chamfer, bore / 20)).finish(name, material);
  wheel.figures = {{"teeth", blank.count}, {"width", layer.front - layer.back}, {"bore", 2 * bore}};
  if (blank.module > 0) wheel.figures.emplace_back("module", blank.module);
  return wheel;
}

double anchorHub(const EscapementShape& shape) {
  return std::min(0.13 * shape.spec().radius, 0.6 * (shape.pivot().v - shape.spec().radius));
}

// From under the hub, round the pallet and back to the hub's top. No tooth crosses the line from the pivot to a
// pallet's heel, so the arm keeps outside it, and arches away from it.
Outline armOutline(const EscapementShape& shape, int side, Detail detail) {
  const double hub = anchorHub(shape);
  const double sense = side == EscapementShape::kEntry ? -1 : 1;
  const Vec2 along = unit(shape.pallet(side).heel);
  const auto at = [&](double distance, double out) { return distance * along + sense * out * hub * leftOf(along); };
  Outline pallet = shape.palletOutline(side);
  if (length(pallet.front()) > length(pallet.back())) std::ranges::reverse(pallet);
  const double near = length(pallet.front());

  Outline arm{at(0.85 * near, 0.35)};
  arm.insert(arm.end(), pallet.begin(), pallet.end());
  arm.insert(arm.end(), {at(length(pallet.back()), 0.5), at(0.93 * near, 1)});
  const double start = angleOf({sense * along.u, along.v}) + 45 * kDegree;
  const int pieces = detail.lite ? 2 : 8;
  for (int piece = 0; piece < pieces; ++piece) {
    const Vec2 point = polar(hub, start + (math::kPi / 2 - start) * piece / (pieces - 0.5));
    arm.push_back({sense * point.u, point.v});
  }
  return arm;
}

}  // namespace

double boreRadius(double given, double usual, double rootRadius) {
  return std::min(given > 0 ? given / 2 : usual, 0.8 * rootRadius);
}

Solid cycloidalWheel(const std::string& name, const CycloidalGear& gear, double phase, double bore, Layer layer,
                     Detail detail) {
  const double root = gear.rootRadius();
  const Blank blank{.teeth = gear.outline(phase, detail.lite ? 0 : 5),
                    .count = gear.teeth(),
                    .module = gear.module(),
                    .rim = gear.isPinion() ? 0 : root - std::max(0.08 * root, 1.6 * gear.module()),
                    .hub = std::max(0.2 * root, 4 * detail.mm),
                    .arms = gear.teeth() > 64 ? 6 : 5,
                    .chamfer = 0.08 * gear.module()};
  return wheelOf(name, gear.isPinion() ? "steel" : "brass", blank, bore, layer, detail);
}

Solid involuteWheel(const std::string& name, const InvoluteGear& gear, double phase, double bore, Layer layer,
                    Detail detail) {
  const std::vector<FlankPoint> flank = detail.lite ? gear.flank(1, 1) : gear.flank(5, 12);
  Blank blank{.count = static_cast<int>(gear.cut().teeth), .module = gear.cut().module};
  for (int tooth = 0; tooth < blank.count; ++tooth) {
    const double middle = phase + 2 * math::kPi * tooth / blank.count;
    for (const auto [radius, half] : flank) blank.teeth.push_back(polar(radius, middle - half));
    for (const auto [radius, half] : std::views::reverse(flank)) blank.teeth.push_back(polar(radius, middle + half));
  }
  return wheelOf(name, "steel", blank, bore, layer, detail);
}

Solid escapeWheelSolid(const EscapementShape& shape, double bore, Layer layer, Detail detail) {
  const double root = shape.rootRadius();
  const Blank blank{
      .teeth = shape.wheelOutline(), .count = shape.spec().teeth, .rim = 0.88 * root, .hub = 0.22 * root, .arms = 4};
  return wheelOf("wheel", "brass", blank, bore, layer, detail);
}

double anchorBore(const EscapementShape& shape) { return anchorHub(shape) / 2; }

std::vector<Vec2> anchorOutline(const EscapementShape& shape, Detail detail) {
  Outline outline = armOutline(shape, EscapementShape::kExit, detail);
  const Outline entry = armOutline(shape, EscapementShape::kEntry, detail);
  outline.insert(outline.end(), entry.rbegin(), entry.rend());
  outline.push_back({0, -anchorHub(shape)});
  return outline;
}

Solid anchorSolid(const EscapementShape& shape, Layer layer, Detail detail) {
  ClockPart part(detail);
  Solid anchor =
      part.sheet({anchorOutline(shape, detail), part.hole(anchorBore(shape))}, layer).finish("anchor", "steel");
  anchor.figures = {{"span", shape.spec().span}, {"width", layer.front - layer.back}, {"bore", 2 * anchorBore(shape)}};
  return anchor;
}

}  // namespace wheelwork
