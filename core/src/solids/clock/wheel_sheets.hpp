#pragma once

#include <string>

#include "gears/involute_gear.hpp"
#include "solids/clock/clock_part.hpp"

// Wheels and an anchor, each cut in one piece from sheet. `bore` is a radius, and `phase` the angle of a tooth.
namespace wheelwork {

// Half of a diameter that the document gives, or else `usual`; but at most what leaves a rim inside the root circle.
double boreRadius(double given, double usual, double rootRadius);

Solid cycloidalWheel(const std::string& name, const CycloidalGear& gear, double phase, double bore, Layer layer,
                     Detail detail);
Solid involuteWheel(const std::string& name, const InvoluteGear& gear, double phase, double bore, Layer layer,
                    Detail detail);

// These two have no chamfer, which would move the tips and faces that the simulation uses.
Solid escapeWheelSolid(const EscapementShape& shape, double bore, Layer layer, Detail detail);
Solid anchorSolid(const EscapementShape& shape, Layer layer, Detail detail);
std::vector<Vec2> anchorOutline(const EscapementShape& shape, Detail detail);
double anchorBore(const EscapementShape& shape);

}  // namespace wheelwork
