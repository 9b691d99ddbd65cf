#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wheelwork/document.hpp"
#include "wheelwork/solid.hpp"

namespace wheelwork {

// The models that some elements have by themselves, one below another: a transaxle, a gear pair, arms, an escapement, a
// mesh with a module, and a clock with the built-in one's names. `node` is the only one that is wanted, if it is not
// empty.
std::optional<std::vector<ModelNode>> ownModelsOf(const Json& document, bool lite, const std::string& node);

}  // namespace wheelwork
