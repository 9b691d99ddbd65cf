#pragma once

#include <memory>

#include "solids/train/axes.hpp"

namespace wheelwork {

// A cardan joint parts a train into two machines, each with its own axis z.
struct CardanPlace {
  std::array<int, 2> machines{};
  double angle = 0;
  std::array<Vec3, 2> centres;  // of the cross in each machine, once that is drawn
};

// Adds the yokes of each joint that can stand at the front of one machine and at the back of the next. The others get
// a note.
std::vector<std::shared_ptr<CardanPlace>> addYokes(Train& train, const Axes& axes, Drawing& drawing);

}  // namespace wheelwork
