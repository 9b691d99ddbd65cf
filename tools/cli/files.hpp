#pragma once

#include <string>

#include "wheelwork/document.hpp"

namespace wheelwork::cli {

// From a file, from standard input for "-", or else the built-in of that name.
Json loadDocument(const std::string& machine);

}  // namespace wheelwork::cli
