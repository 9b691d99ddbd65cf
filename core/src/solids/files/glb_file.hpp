#pragma once

#include <string>
#include <vector>

#include "solids/files/keyframes.hpp"

namespace wheelwork {

// Binary glTF 2.0. Each node has one child for each solid, and what glTF has no field for is in their extras.
std::string glbFile(const std::vector<ModelNode>& model, const std::string& generator,
                    const std::vector<Keyframes>& motion = {});

}  // namespace wheelwork
