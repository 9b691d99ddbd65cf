#pragma once

#include <string>

#include "solids/files/sheet_layout.hpp"

namespace wheelwork {

// DXF of release 12, which every cutter's program reads, in millimetres. Each part has a layer, a round loop is a
// CIRCLE, and any other is a closed POLYLINE whose arcs are bulges.
std::string dxfFile(const CuttingSheet& sheet);

}  // namespace wheelwork
