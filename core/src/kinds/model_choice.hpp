#pragma once

#include <string>
#include <vector>

#include "wheelwork/model.hpp"

namespace wheelwork {

// Whether the document says something about its model that only the assembled one takes up.
bool asksForAssembly(const Json& document);

// All nodes, or the one that `part` names, by itself.
std::vector<ModelNode> partOf(std::vector<ModelNode> model, const std::string& part);

std::vector<ModelNode> assembledNodes(const Json& document, bool lite);

}  // namespace wheelwork
