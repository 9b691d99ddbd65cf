#pragma once

#include "planar/shapes/region.hpp"

namespace wheelwork {

struct BooleanResult {
  enum class Fault { None, TooManyPieces, Unresolved };

  Region region;
  // How many pieces the operands made once they were split at their crossings.
  std::size_t splitPieces = 0;
  Fault fault = Fault::None;
  // Where boundaries lay too close together to be told apart, if that is the fault.
  Vec2 place;
};

// Gives the union of the shapes, less the union of the holes. It has no inner edges.
BooleanResult unionWithout(const std::vector<Region>& shapes, const std::vector<Region>& holes, std::size_t mostPieces);

}  // namespace wheelwork
