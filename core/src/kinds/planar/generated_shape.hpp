#pragma once

#include "format/json.hpp"
#include "kinds/kinds.hpp"
#include "planar/shapes/region.hpp"

// The shapes that an outline names by their numbers: a cam, the parts of a Geneva drive, a ratchet and its pawl.
namespace wheelwork {

constexpr std::size_t kMostOutlinePieces = 2000;
// Of a shape's main dimension, and of a detail. Within these the geometry keeps its digits.
constexpr Range kShapeSize{1e-4, 1e3};
constexpr Range kDetailSize{1e-5, 1e3};

struct GeneratedShape {
  Region region;
  // Where the origin of the part that it works with starts, in its own frame.
  Vec2 partner;
  Json figures;
};

ValueShape camShape();
GeneratedShape readCam(const Fields& fields);

ValueShape genevaShape();
GeneratedShape readGenevaWheel(const Fields& fields);
GeneratedShape readGenevaDriver(const Fields& fields);

ValueShape ratchetShape();
GeneratedShape readRatchet(const Fields& fields);
GeneratedShape readPawl(const Fields& fields);

}  // namespace wheelwork
