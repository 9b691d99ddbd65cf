#pragma once

#include "solids/train/train.hpp"

namespace wheelwork {

// A train's axes. Each goes by the lowest of the shafts that share it.
struct Axes {
  std::vector<int> of;         // by shaft
  std::vector<int> machineOf;  // by shaft: the lowest of those that are joined to it in any way
  std::vector<Vec2> places;    // by shaft
  std::vector<double> reach;   // by axis: the radius of its largest wheel
};

// Finds which shafts share an axis, and where each axis lies. A fitting that would put two shafts on one axis, though
// something else keeps them apart, is taken out with a note.
Axes layOutAxes(Train& train, double size, double usualModule, Drawing& drawing);

}  // namespace wheelwork
