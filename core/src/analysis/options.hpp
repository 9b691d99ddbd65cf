#pragma once

#include <string>
#include <vector>

#include "format/fields.hpp"

// What the analyses share in reading their options.
namespace wheelwork {

Setting timeOption(const char* name, const char* preset);
ValueShape pathList(std::size_t fewest);

// Refuses a path that is in the list twice.
std::vector<std::string> readPaths(const Fields& options, const char* name);

}  // namespace wheelwork
