#pragma once

#include "kinds/planar/linkage.hpp"
#include "planar/shapes/region.hpp"

// A body's `outline`.
namespace wheelwork {

ValueShape outlineShape();
Region readOutline(const Fields& body, Assembly& assembly);
// Gives a list of loops, each a list of [x, y, curvature] for the pieces' starts.
Json outlineReport(const Region& region);

}  // namespace wheelwork
