#pragma once

#include <memory>

#include "format/json.hpp"
#include "kinds/planar/linkage.hpp"
#include "planar/shapes/region.hpp"

// A body's `outline`.
namespace wheelwork {

struct BodyOutline {
  std::shared_ptr<const Region> region;
  // The figures of each generated shape, or null if it has none.
  Json generated;
};

ValueShape outlineShape();
BodyOutline readOutline(const Fields& body, Assembly& assembly);
// Adds `outline`, a list of loops with [x, y, curvature] for each piece's start, and `generated`.
void reportOutline(Json& entry, const BodyOutline& outline);

}  // namespace wheelwork
