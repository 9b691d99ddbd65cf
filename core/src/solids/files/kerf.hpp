#pragma once

#include "solids/parts/drawing.hpp"

namespace wheelwork {

// The path of a beam that is `kerf` wide and leaves the part at its size. Refuses a kerf that is wider than a hole.
Region grownForKerf(const FlatPart& part, double kerf);

}  // namespace wheelwork
