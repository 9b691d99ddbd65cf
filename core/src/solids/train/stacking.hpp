#pragma once

#include "solids/train/routing.hpp"

namespace wheelwork {

struct StackedStation {
  Station station;
  std::vector<Capsule> footprint;  // in the machine's frame
  double back = 0;
  std::vector<double> radii;  // of the shaft at each seat
  bool isInboard = false;
};

// One length of a shaft.
struct Arbor {
  int shaft = 0;
  Layer span;
  double radius = 0;
  double bore = 0;  // a radius; 0 if it is no tube
};

// Two spiders and the bars between them, which join two arbors of one shaft round the outside.
struct Cage {
  int shaft = 0;
  std::array<Layer, 2> spiders;
  std::array<double, 2> bores{};
  double radius = 0;
};

// One machine, from its back to its front.
struct Stack {
  std::vector<StackedStation> stations;
  std::vector<Arbor> arbors;
  std::vector<Cage> cages;
  std::optional<std::array<Layer, 2>> plates;  // a machine on one axis has none
  double front = 0;
};

// Each station comes with its forms. `usualRadius` is that of a shaft whose bore is open.
Stack stackUp(std::vector<std::vector<Station>> stations, const Axes& axes, const TrainPlan& plan, double usualRadius);

}  // namespace wheelwork
