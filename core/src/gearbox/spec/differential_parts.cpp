// Sizes are shares of the carrier's radius, with x from the cross pin.
#include "gearbox/spec/differential_parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gearbox/spec/gear_blank.hpp"

namespace wheelwork {
namespace {

using math::kPi;

constexpr double kConeDistance = 0.72;
constexpr double kBevelInnerEnd = 0.62;  // of the cone distance
constexpr double kCaseInside = 0.85;
constexpr double kShaft = 0.24;

double toeRadius(const BevelGear& gear, const GearboxLayout& layout) {
  return kBevelInnerEnd * kConeDistance * layout.carrierRadius * math::sin(gear.rootCone());
}

double pinRadius(const GearboxSpec& spec, const GearboxLayout& layout) {
  return std::min(0.65 * toeRadius(bevelGearsOf(spec, layout)[1], layout), 0.15 * layout.carrierRadius);
}

// Folds that shrink from the joint to the shaft, between two collars.
Section bootSection(Span span, double joint, double shaft) {
  constexpr int kFolds = 4;
  constexpr int kSteps = 6 * kFolds;
  const double collar = 0.14 * span.length();
  Section section{{span.from, joint}};
  for (int i = 0; i <= kSteps; ++i) {
    const double share = static_cast<double>(i) / kSteps;
    const double fold = 0.2 * joint * (1 - math::cos(2 * kPi * kFolds * share)) / 2;
    section.push_back({span.from + collar + share * (span.length() - 2 * collar),
                       joint + std::sqrt(share) * (1.2 * shaft - joint) + fold});
  }
  section.insert(section.end(), {{span.to, 1.2 * shaft}, {span.to, shaft}, {span.from, shaft}});
  return section;
}

double windowHalfLength(const GearboxLayout& layout) { return layout.differentialX - layout.finalDrive.face.to; }

}  // namespace

TurnedPart bevelPart(const std::string& name, const BevelGear& gear, int teeth, double size, double back, double bore) {
  const Vec2 heel = polar(kConeDistance * size, gear.rootCone());
  const Vec2 toe = kBevelInnerEnd * heel;
  const double shoulder = heel.u + 0.3 * (back - heel.u);
  const double boss = std::max(0.55 * heel.v, 1.25 * bore);
  return {.name = name,
          .material = "steel",
          .section = {toe, heel, {shoulder, 0.9 * heel.v}, {shoulder, boss}, {back, boss}, {back, bore}, {toe.u, bore}},
          .teeth = Teeth{.count = teeth, .chamfer = 0.004 * size, .bevel = gear},
          .chamfer = 0.01 * size};
}

double halfshaftRadius(const GearboxLayout& layout) { return kShaft * layout.carrierRadius; }

// The backlash grows from the apex, and is the spec's just outside the teeth's inner ends.
std::array<BevelGear, 2> bevelGearsOf(const GearboxSpec& spec, const GearboxLayout& layout) {
  const auto [side, pinion] = spec.differentialTeeth;
  const double play = spec.backlash / (1.09 * kBevelInnerEnd * kConeDistance * layout.carrierRadius);
  return {{{side, pinion, play}, {pinion, side, play}}};
}

// With a tooth of the +x side gear at the top, the pinion there turns a gap towards it. An odd count of teeth puts a
// gear's far side half a pitch out.
TurnedPart bevelPinion(const GearboxSpec& spec, const GearboxLayout& layout, bool top) {
  const auto [sideTeeth, teeth] = spec.differentialTeeth;
  const double size = layout.carrierRadius;
  TurnedPart gear = bevelPart("bevel pinion", bevelGearsOf(spec, layout)[1], teeth, size, 0.8 * size,
                              kRunningFit * pinRadius(spec, layout));
  gear.teeth->phase = kPi + (top || sideTeeth % 2 == 0 ? kPi / teeth : 0);
  return gear;
}

std::vector<TurnedPart> carrierParts(const GearboxSpec& spec, const GearboxLayout& layout) {
  const double size = layout.carrierRadius;
  const Span face = layout.finalDrive.face;
  const auto& [front, rear] = layout.carrierBearings;
  const double bore = 1.03 * halfshaftRadius(layout);
  const double centre = layout.differentialX;
  const double window = windowHalfLength(layout);
  const double spigot = 0.62 * size;
  const double neck = 0.88 * size;
  const double flange = std::clamp(webRadius(layout.finalDrive.driven.shape), size, 1.35 * size);
  const Span flangeSpan{kWebShare * face.to, 0.65 * face.to};

  const double pin = pinRadius(spec, layout);

  Section bridge;
  for (int i = -4; i <= 4; ++i) bridge.push_back({window * i / 4, size - (size - neck) * i * i / 16});
  for (int i = 4; i >= -4; --i) bridge.push_back({window * i / 4, (kCaseInside - 0.1 * i * i / 16) * size});

  return {gearWheel("crown wheel", layout.finalDrive.driven, face, spigot, 0, flange),
          {.name = "case flange",
           .material = "iron",
           .section = {{front.span.from, front.bore},
                       {front.span.to, front.bore},
                       {front.span.to, 0.44 * size},
                       {-flangeSpan.from, spigot},
                       {flangeSpan.from, spigot},
                       {flangeSpan.from, flange},
                       {flangeSpan.to, flange},
                       {flangeSpan.to, neck},
                       {face.to, neck},
                       {face.to, bore},
                       {front.span.from, bore}},
           .chamfer = 0.015 * size},
          {.name = "case bridges",
           .material = "iron",
           .section = bridge,
           .sweep = 64 * kDegree,
           .crossHole = kRunningFit * pin,
           .offset = {centre, 0, 0},
           .copies = 2},
          {.name = "case end",
           .material = "iron",
           .section = {{centre + window, neck},
                       {centre + 0.83 * size, 0.85 * size},
                       {centre + 0.89 * size, 0.78 * size},
                       {centre + 0.94 * size, 0.66 * size},
                       {centre + 0.97 * size, 0.46 * size},
                       {rear.span.from, 0.44 * size},
                       {rear.span.from, rear.bore},
                       {rear.span.to, rear.bore},
                       {rear.span.to, bore},
                       {centre + window, bore}}},
          repeated(bolt("crown bolts", flangeSpan.to, 1, std::min(0.3 * (flange - neck), 0.45 * face.to)), 10,
                   (neck + flange) / 2),
          {.name = "cross pin",
           .material = "steel",
           .section = tube(-1.005 * size, 1.005 * size, 0, pin),
           .chamfer = 0.12 * pin,
           .direction = {0, 1, 0},
           .offset = {centre, 0, 0}}};
}

// The two are alike, so that the differential does not creep on a straight road.
std::vector<TurnedPart> halfshaftParts(const GearboxSpec& spec, const GearboxLayout& layout, int side) {
  const auto [teeth, pinionTeeth] = spec.differentialTeeth;
  const auto& [front, rear] = layout.carrierBearings;
  const BevelGear gear = bevelGearsOf(spec, layout)[0];
  const double size = layout.carrierRadius;
  const double shaft = halfshaftRadius(layout);
  const double inGear = std::min(0.9 * shaft, 0.75 * toeRadius(gear, layout));
  const double gearBack = 0.975 * windowHalfLength(layout);
  const TurnedPart sideGear = bevelPart("side gear", gear, teeth, size, gearBack, inGear);
  const double start = sideGear.section[0].u;

  const double joint = layout.jointRadius();
  const double cup =
      std::max(layout.differentialX - front.span.from, rear.span.to - layout.differentialX) + 13 * layout.mm;
  const Span boot{cup + 1.3 * joint, cup + 3.4 * joint};
  const double end = boot.to + 1.3 * joint;
  const double splines = end - 0.9 * joint;
  const double stub = 0.92 * shaft;
  const auto clip = [&](const std::string& name, double x, double radius) {
    return TurnedPart{name, "steel", tube(x - 0.1 * joint, x + 0.1 * joint, radius, radius + 0.03 * joint)};
  };

  std::vector<TurnedPart> parts{
      sideGear,
      {.name = "shaft",
       .material = "forged",
       .section = {{splines, 0.85 * stub},
                   {end, 0.85 * stub},
                   {end, 0},
                   {start, 0},
                   {start, inGear},
                   {gearBack, inGear},
                   {gearBack, shaft},
                   {cup, shaft},
                   {cup, 0.6 * joint},
                   {cup + 0.12 * joint, 0.8 * joint},
                   {cup + 0.26 * joint, 0.93 * joint},
                   {cup + 0.45 * joint, joint},
                   {boot.from, joint},
                   {boot.from, stub},
                   {splines - 0.1 * joint, stub},
                   {splines - 0.1 * joint, 0.75 * stub},
                   {splines, 0.75 * stub}},
       .teeth = Teeth{.count = 24, .height = 0.13 * stub},
       .chamfer = 0.015 * size},
      {"thrust washer", "brass", tube(gearBack, 0.997 * windowHalfLength(layout), shaft, 1.45 * shaft)},
      {"boot", "rubber", bootSection(boot, 0.94 * joint, stub)},
      clip("joint clip", boot.from + 0.15 * joint, 0.94 * joint),
      clip("shaft clip", boot.to - 0.15 * joint, 1.2 * stub)};
  if (side < 0 && pinionTeeth % 2 != 0) parts[0].teeth->phase = kPi / teeth;
  for (TurnedPart& part : parts) {
    if (side < 0) part = mirroredInX(std::move(part));
    part.offset.x = layout.differentialX;
  }
  return parts;
}

}  // namespace wheelwork
