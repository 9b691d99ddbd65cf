#pragma once

#include "format/formula/syntax.hpp"

namespace wheelwork {

// Parts a formula's text into numbers with their units, names, and operators, among which are the brackets, the comma,
// `and`, `or` and `not`. An operator with no name marks the end.
std::vector<Syntax::Item> tokensOf(const Syntax& syntax);

// Gives a path as a formula writes it, in backquotes where a step is not a plain word.
std::string asFormulaPath(const std::string& path);

}  // namespace wheelwork
