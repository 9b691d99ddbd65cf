#pragma once

#include <functional>

#include "format/formula/parameters.hpp"
#include "signals/formula/formula_graph.hpp"

namespace wheelwork {

// All that a machine's formulas can name, and the graph that they run in.
class FormulaScope {
 public:
  // One number of the state.
  struct StateNumber {
    FormulaInput input;
    UnitType unit;
  };

  // Refuses a path that names nothing, with the cause alone.
  using FindState = std::function<StateNumber(const std::string& path)>;

  FormulaScope(const Json& document, const Scope& scope) : parameters(document, scope), scope_(scope) {}

  // A formula that reads nothing that can change gives a constant. One for a shape with a range is kept within it.
  Signal signal(const std::string& text, const ValueShape& shape, const std::string& path);
  // Gives 1 or 0, and nothing between.
  Signal condition(const std::string& text, const std::string& path);
  // Call it once all elements are built. It finishes the formulas that were read so far, and later ones need not wait.
  void link(FindState findState);

  // Of a signal as it is written. Call it only after link().
  UnitType unitOf(const Json& signal, const std::string& path);

  Parameters parameters;
  FormulaGraph graph;

 private:
  class SignalVocabulary;

  using Finish = std::function<int(const Syntax&, const Operand&, Expression&)>;
  Signal makeFormula(Syntax syntax, bool sharp, Finish finish);

  const Scope& scope_;
  FindState findState_;
  std::vector<std::function<void()>> unlinked_;
};

}  // namespace wheelwork
