#include "planar/shapes/geneva.hpp"

#include <algorithm>

#include "planar/shapes/chain.hpp"

namespace wheelwork {
namespace {

// Of the pin's radius. A slot is this much deeper than the pin goes, and the relief than the wheel's tips go.
constexpr double kSpareDepth = 0.25;

// Gives the corner between the flat of a tip and the locking arc, in the axes of a slot that runs along +x.
Vec2 genevaTip(const GenevaSpec& spec) {
  return {spec.mouthRadius(), spec.crankRadius() - spec.lockRadius() - spec.clearance};
}

}  // namespace

// The round end of a slot must keep 5% of its radius away from the line midway to the next slot.
double GenevaSpec::largestPinRadius() const {
  const double sine = math::sin(math::kPi / slots);
  const double betweenSlots =
      ((centreDistance - crankRadius()) * sine - 1.05 * clearance) / (1.05 + kSpareDepth * sine);
  return std::min(betweenSlots, crankRadius() / 4 - clearance);
}

Region genevaWheel(const GenevaSpec& spec) {
  const double halfPitch = math::kPi / spec.slots;
  const double halfWidth = spec.pinRadius + spec.clearance;
  const double bottom = spec.centreDistance - spec.crankRadius() - kSpareDepth * spec.pinRadius;
  const Vec2 tip = genevaTip(spec);
  const Vec2 hollow = polar(spec.centreDistance - spec.lockRadius() - spec.clearance, halfPitch);
  const auto axesOf = [&](int slot) { return Rotation(math::kPi + (2 * slot + 1) * halfPitch); };
  Outline chain(axesOf(0)({tip.u, -tip.v}));
  for (int slot = 0; slot < spec.slots; ++slot) {
    const Rotation turn = axesOf(slot);
    chain.lineTo(turn({tip.u, -halfWidth}));
    chain.lineTo(turn({bottom, -halfWidth}));
    chain.arcTo(turn({bottom - halfWidth, 0}), turn({bottom, halfWidth}));
    chain.lineTo(turn({tip.u, halfWidth}));
    chain.lineTo(turn(tip));
    chain.arcTo(turn(hollow), axesOf(slot + 1)({tip.u, -tip.v}));
  }
  return {{closedLoop(chain)}};
}

// A horn of the disc crosses the line of centres just as the pin enters or leaves, so one of the two always holds the
// wheel.
Region genevaDriver(const GenevaSpec& spec) {
  const Vec2 horn = polar(spec.lockRadius(), math::kPi / 2 + math::kPi / spec.slots);
  const double relief = spec.centreDistance - length(genevaTip(spec)) - spec.clearance - kSpareDepth * spec.pinRadius;
  Outline disc({horn.u, -horn.v});
  disc.arcTo({spec.lockRadius(), 0}, horn);
  disc.arcTo({-relief, 0}, {horn.u, -horn.v});
  Region driver = discAt({-spec.crankRadius(), 0}, spec.pinRadius);
  driver.loops.push_back(closedLoop(disc));
  return driver;
}

}  // namespace wheelwork
