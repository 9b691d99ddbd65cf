#pragma once

#include <vector>

#include "gearbox/spec/gearbox_layout.hpp"
#include "gears/turned_part.hpp"

namespace wheelwork {

// A bevel gear for a case of the radius `size`. The apex is at the origin, and the gear ends in a boss at `back`.
TurnedPart bevelPart(const std::string& name, const BevelGear& gear, int teeth, double size, double back, double bore);

// The crown wheel, the case with its two windows, and the cross pin.
std::vector<TurnedPart> carrierParts(const GearboxSpec& spec, const GearboxLayout& layout);

// On the cross pin, with the pin's middle at the origin and x along it. `top` is the one at +y.
TurnedPart bevelPinion(const GearboxSpec& spec, const GearboxLayout& layout, bool top);

// The side gear and the pinion.
std::array<BevelGear, 2> bevelGearsOf(const GearboxSpec& spec, const GearboxLayout& layout);

// A side gear, its shaft, and the inner joint under its boot. `side` is -1 for the one that passes the clutch, +1 for
// the other.
std::vector<TurnedPart> halfshaftParts(const GearboxSpec& spec, const GearboxLayout& layout, int side);

double halfshaftRadius(const GearboxLayout& layout);

}  // namespace wheelwork
