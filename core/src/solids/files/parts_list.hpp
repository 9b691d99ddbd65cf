#pragma once

#include <string>
#include <vector>

#include "solids/parts/drawing.hpp"

namespace wheelwork {

// CSV with a row for each solid: its sizes, where its node's axis is, and where it starts along z.
std::string partsList(const std::vector<ModelNode>& model, const std::vector<FlatPart>& flatParts);

}  // namespace wheelwork
