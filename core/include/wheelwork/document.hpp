#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "wheelwork/error.hpp"

namespace wheelwork {

using Json = nlohmann::ordered_json;

// Reads JSON as people save it: UTF-8 or UTF-16, with or without a byte-order mark, comments and trailing commas.
// Refuses a name that an object holds twice, and gives the line of a syntax error.
Json parseDocument(std::string_view text);

// A built-in document, such as "gearbox" or "clock", or the gearbox's spec ("gearbox-spec").
Json builtIn(std::string_view name);

// The document with the rows of each CSV file that it names in place of that name. `files` gives a file's bytes, or
// nothing if there is no such file.
Json embedTables(const Json& source, const std::function<std::optional<std::string>(const std::string&)>& files);

// A quantity as a document writes it, such as "50 km/h", as a number in one of the schema's usual units, such as "mph".
double convert(const Json& quantity, std::string_view unit);

// Of this release, as "MAJOR.MINOR.PATCH". Hashes agree within one version.
std::string_view version();

}  // namespace wheelwork
