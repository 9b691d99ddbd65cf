#pragma once

#include "planar/shapes/region.hpp"

// An external Geneva drive. Each part has its axis at its origin. With the wheel at +x of the driver and both at angle
// 0, the drive is in the middle of its dwell.
namespace wheelwork {

struct GenevaSpec {
  int slots = 0;
  double centreDistance = 0;
  double pinRadius = 0;
  // On each side of the pin in its slot, and between the locking disc and the wheel.
  double clearance = 0;

  // The pin enters along the slot, so the crank and the slot are then at right angles.
  double crankRadius() const { return centreDistance * math::sin(math::kPi / slots); }
  double mouthRadius() const { return centreDistance * math::cos(math::kPi / slots); }
  // It leaves half the pin's radius between a slot and the wheel's locking arc.
  double lockRadius() const { return crankRadius() - 1.5 * pinRadius - 2 * clearance; }
  // With a larger pin, the slots would run into each other or no locking disc would be left.
  double largestPinRadius() const;
};

Region genevaWheel(const GenevaSpec& spec);
// Gives the pin and the relieved locking disc. A crank between them would strike the wheel.
Region genevaDriver(const GenevaSpec& spec);

}  // namespace wheelwork
