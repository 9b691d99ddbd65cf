#pragma once

#include <string>
#include <vector>

#include "wheelwork/solid.hpp"

namespace wheelwork {

// 3MF in millimetres, with an object named NODE/SOLID for each solid, as the model stands at rest. Oil and broken
// spares are left out.
std::string threeMfFile(const std::vector<ModelNode>& model);

}  // namespace wheelwork
