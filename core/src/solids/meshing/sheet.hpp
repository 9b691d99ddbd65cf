#pragma once

#include <vector>
#include "solids/meshing/mesh_builder.hpp"

namespace wheelwork {

// Extrudes loops between two heights. The first loop is the outline and the others are holes; each may run either way.
// A placement that twists the sheet needs it in several slices.
void addSheet(MeshBuilder& mesh, std::vector<std::vector<Vec2>> loops, Vec2 heights, double chamfer,
              const Placement& place, int slices = 1);

// Offsets every side to its left. The mitre at a sharp corner is limited, so that it cannot cross a thin part.
std::vector<Vec2> inset(const std::vector<Vec2>& loop, double by);

}  // namespace wheelwork
