#pragma once

#include <string>

#include "wheelwork/document.hpp"

namespace wheelwork::cli {

// From a file, from standard input for "-", or else the built-in of that name.
Json loadDocument(const std::string& machine);

// All of it, or enough to show that it is past the limit.
std::string readFile(const std::string& path);

// Makes a file's name in a document count from the folder of the document's own file.
void anchorName(Json& name, const std::string& machine);

// Refuses an output that would replace an input. `what` says which that is.
void checkKeepsInput(const std::string& output, const std::string& input, const std::string& what);

}  // namespace wheelwork::cli
