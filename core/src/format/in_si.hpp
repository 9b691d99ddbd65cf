#pragma once

#include "format/fields.hpp"

namespace wheelwork {

// The members of an object that has been read, with every quantity as a bare number and the defaults filled in. A
// signal that is a formula stays one.
Json settingsInSi(const Json& object, const Settings& table, const Scope& scope);

}  // namespace wheelwork
