#pragma once

#include "planar/shapes/region.hpp"

// From a chain of lines and arcs to the region that it encloses.
namespace wheelwork {

// Moves the chain's end onto its start, which must be close by.
PieceLoop closedLoop(const Outline& chain);

struct SelfCrossing {
  // The pieces' numbers, the lower one first.
  int first = 0;
  int second = 0;
  Vec2 place;
};

// Finds the first place where a loop crosses or touches itself.
std::optional<SelfCrossing> selfCrossingOf(const PieceLoop& loop);

// The loop may run either way, and must not cross itself. The region is empty if the loop encloses nothing.
Region regionInside(PieceLoop loop);

}  // namespace wheelwork
