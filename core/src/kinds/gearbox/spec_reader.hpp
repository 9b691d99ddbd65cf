#pragma once

#include <string>

#include "format/fields.hpp"
#include "gearbox/spec/gearbox_layout.hpp"
#include "kinds/gearbox/spec_table.hpp"

namespace wheelwork {

// Merges `changes` over the built-in spec (RFC 7386: null removes a gear), then reads and checks the whole.
GearboxPlan readGearboxPlan(const Json& changes, const std::string& path);

// From a table that has the rows of the spec's engine, with `ripple` given apart.
EngineSpec readEngine(const Fields& engine, double ripple);

// A gear of that spec, or neutral.
int readGear(const Fields& fields, std::string_view name, const GearboxSpec& spec);

}  // namespace wheelwork
