#pragma once

#include <array>
#include <memory>

#include "format/formula/syntax.hpp"
#include "signals/formula/expression.hpp"

namespace wheelwork {

// A node of an expression, with what is known of its unit.
struct Operand {
  int node = 0;
  UnitType unit;
  bool isTruth = false;  // it is from 0 to 1, as a comparison is
};

// A look-up table of the document's `maps`.
struct NamedMap {
  std::shared_ptr<const LookupMap> table;
  std::vector<UnitType> arguments;
  UnitType unit;
};

// What a formula's names stand for.
class Vocabulary {
 public:
  virtual ~Vocabulary() = default;
  // Refuses a name that it does not know.
  virtual Operand operandFor(const Syntax& syntax, const Syntax::Item& name, Expression& expression) = 0;
  // Null if there is none of that name.
  virtual const NamedMap* findMap(const std::string& name) = 0;
  virtual std::vector<std::string> mapNames() const = 0;
};

bool isFunctionName(const std::string& name);

// Adds the formula to the expression, and refuses units that do not fit each other.
Operand compile(const Syntax& syntax, Vocabulary& vocabulary, Expression& expression);

// Gives a node that is 1 where the operand is not 0, and otherwise 0.
int truthOf(const Operand& operand, Expression& expression);

}  // namespace wheelwork
