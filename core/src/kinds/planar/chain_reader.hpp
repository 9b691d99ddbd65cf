#pragma once

#include "kinds/planar/linkage.hpp"

// A chain of lines and arcs, as a body's `walls` and its `outline` are written.
namespace wheelwork {

ValueShape chainShape(std::size_t fewest, std::size_t most);
// The chain must be a list that is not empty. Wall i ends at the list's item i + 1.
Outline readChain(const Json& chain, const std::string& path, const Scope& scope);

}  // namespace wheelwork
