#pragma once

#include <vector>

#include "solids/parts/drawing.hpp"

namespace wheelwork {

// Cutting paths side by side, from the sheet's lower left corner.
struct CuttingSheet {
  Vec2 size;
  std::vector<FlatPart> parts;
};

// Each path lies half a kerf outside its part.
CuttingSheet nestedOnASheet(std::vector<FlatPart> parts, double kerf);

// A cut across the middle of a solid, square to x, y or z.
Region cutAcross(const Solid& solid, int axis);

// For a model that has no outlines of its own: a cut across each solid that has teeth or pallets, or else across all.
std::vector<FlatPart> cutsAcross(const std::vector<ModelNode>& model);

// The tangent of a quarter of a piece's turn.
double bulgeOf(const WallPiece& piece);

}  // namespace wheelwork
