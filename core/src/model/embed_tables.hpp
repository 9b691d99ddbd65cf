#pragma once

#include <functional>
#include <optional>
#include <string>

#include "wheelwork/document.hpp"

namespace wheelwork {

// The document with the rows of each CSV file that it names in place of that name. `files` gives a file's bytes, or
// nothing if there is no such file.
Json embedTables(const Json& source, const std::function<std::optional<std::string>(const std::string&)>& files);

}  // namespace wheelwork
