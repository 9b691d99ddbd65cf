#pragma once

#include "format/formula/parameters.hpp"

// Formulas that stand for a plain number, and the checks that all formulas share.
namespace wheelwork {

// Refuses a formula of the wrong dimension. Where a bare number in it leaves doubt, it only warns.
void checkUnit(const Syntax& syntax, const UnitType& given, const UnitType& wanted, const Scope& scope);
// Refuses a value that the shape does not take. A whole number is freed of its rounding.
double checkConstant(const Syntax& syntax, double value, const ValueShape& shape);
// `names` are those that it could have been.
[[noreturn]] void refuseUnknownName(const Syntax& syntax, const Syntax::Item& name, std::vector<std::string> names);

// Puts in place of each formula for a quantity what it comes to, so that no other reader need know of formulas. Signals
// are left as they are. Returns the parameters that were used; with `fix`, they are no longer live.
std::vector<Parameter*> substituteConstants(Json& value, const ValueShape& shape, const std::string& path,
                                            Parameters& parameters, const Scope& scope, bool fix = false);
std::vector<Parameter*> substituteConstants(Json& object, const Settings& table, const std::string& path,
                                            Parameters& parameters, const Scope& scope, bool fix = false);

}  // namespace wheelwork
