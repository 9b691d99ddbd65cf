#pragma once

#include <array>

#include "planar/shapes/region.hpp"

namespace wheelwork {

struct CutLoop {
  PieceLoop loop;  // clockwise, or empty if it could not be found
  // The stretches of the path that leave no trace. A place on the path is a piece's index plus a share of that piece.
  std::vector<std::array<double, 2>> undercuts;
};

// Gives the edge that a round cutter leaves inside its path. The path is smooth, runs clockwise, and starts at a place
// that is not undercut.
CutLoop cutInside(const PieceLoop& path, double cutterRadius);

}  // namespace wheelwork
