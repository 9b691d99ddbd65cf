#pragma once

#include <string>

#include "solids/files/sheet_layout.hpp"

namespace wheelwork {

// One path for each part, at full size in millimetres, with a hairline stroke.
std::string svgFile(const CuttingSheet& sheet);

}  // namespace wheelwork
