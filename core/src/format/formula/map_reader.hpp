#pragma once

#include "format/fields.hpp"
#include "format/formula/compiler.hpp"

namespace wheelwork {

const Settings& mapSettings();

NamedMap readMap(const Json& written, const std::string& path, const Scope& scope);

}  // namespace wheelwork
