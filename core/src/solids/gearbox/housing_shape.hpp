#pragma once

#include "solids/gearbox/casting.hpp"

namespace wheelwork {

// The walls of a transaxle's housing, each towards +x. Its two castings meet at x = 0, across the crown wheel. The
// bell and the skirt are before that joint; the nose, over the differential, and the barrel are behind it.
struct HousingShape {
  HousingShape(const GearboxLayout& layout, Detail detail);

  Wall bell;
  Wall bellInside;
  Wall skirt;
  Wall skirtInside;
  Wall nose;
  Wall noseInside;
  Wall barrel;
  Wall barrelInside;
  // The plain outside of the wall, where a flange stands on it.
  CastingStation mouth;
  CastingStation joint;
};

// The least depth of a blind bore for a rail that slides in it.
inline double railBoreDepth(const GearboxLayout& layout) { return 2 * layout.sync.halfWidth + 4 * layout.mm; }

}  // namespace wheelwork
