#pragma once

#include <string>
#include <utility>

#include "format/fields.hpp"
#include "format/formula/unit_type.hpp"

namespace wheelwork {

struct Parameter;

// A quantity, a formula, {"sine": ...}, {"table": ...} or {"curve": ...}, with the shape's dimension and range.
Signal readSignal(const Json& written, const ValueShape& shape, const std::string& path, const Scope& scope);

// The members of the last three forms. `over` is the first column of a curve.
Settings signalForms(const Dimension& dimension, const ValueShape& over);

// The dimension of the first column of a signal's curve.
Dimension curveArgument(const Json& signal, const Scope& scope);

// Gives a sine, a table or a curve with numbers in place of the formulas within it, and the parameters that those use.
std::pair<Json, std::vector<Parameter*>> withConstants(const Json& signal, const Dimension& dimension,
                                                       const std::string& path, const Scope& scope);

// Of the first value with a unit in a signal that holds no formula.
UnitType unitOfSignal(const Json& signal);

}  // namespace wheelwork
