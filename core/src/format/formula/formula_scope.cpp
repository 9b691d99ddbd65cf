#include "format/formula/formula_scope.hpp"

#include <algorithm>

#include "format/formula/constants.hpp"
#include "format/json.hpp"
#include "format/refusals.hpp"
#include "format/signal_reader.hpp"

namespace wheelwork {

// The parameters, the time and the state. It lists what the formula reads, each once.
class FormulaScope::SignalVocabulary final : public Vocabulary {
 public:
  explicit SignalVocabulary(FormulaScope& scope) : scope_(scope) {}

  Operand operandFor(const Syntax& syntax, const Syntax::Item& name, Expression& expression) override {
    if (const auto known = operands_.find(name.name); known != operands_.end()) return known->second;
    constexpr std::string_view kSection = "parameters.";
    const Parameter* parameter =
        scope_.parameters.find(name.name.starts_with(kSection) ? name.name.substr(kSection.size()) : name.name);
    if (parameter != nullptr && !parameter->isLive()) return {expression.constant(parameter->value), parameter->unit};
    StateNumber number =
        parameter != nullptr
            ? StateNumber{{.source = FormulaInput::Source::Held, .held = &parameter->value}, parameter->unit}
            : findState(syntax, name);
    number.input.path = name.name;
    inputs.push_back(std::move(number.input));
    return operands_[name.name] = {expression.input(static_cast<int>(inputs.size()) - 1), number.unit};
  }

  const NamedMap* findMap(const std::string& name) override { return scope_.parameters.findMap(name); }
  std::vector<std::string> mapNames() const override { return scope_.parameters.mapNames(); }

  std::vector<FormulaInput> inputs;

 private:
  StateNumber findState(const Syntax& syntax, const Syntax::Item& name) const {
    if (name.name == "time") return {{}, UnitType::of(kTime)};
    try {
      return scope_.findState_(name.name);
    } catch (const UnknownPath& unknown) {
      if (name.name.find('.') != std::string::npos || unknown.namesElement) syntax.refuseAt(name.from, unknown.cause);
    }
    std::vector<std::string> names = scope_.parameters.names();
    names.emplace_back("time");
    refuseUnknownName(syntax, name, std::move(names));
  }

  FormulaScope& scope_;
  ByName<Operand> operands_;
};

Signal FormulaScope::makeFormula(Syntax syntax, bool sharp, Finish finish) {
  auto formula = std::make_shared<Formula>(graph.context(), syntax.path());
  auto define = [this, formula, syntax = std::move(syntax), sharp, finish = std::move(finish)] {
    SignalVocabulary vocabulary(*this);
    Expression expression;
    const int result = finish(syntax, compile(syntax, vocabulary, expression), expression);
    Program program(expression, result, vocabulary.inputs.size(), sharp);
    formula->define(std::move(program), std::move(vocabulary.inputs));
  };
  if (findState_) {
    define();
  } else {
    unlinked_.emplace_back(std::move(define));
  }
  return Signal::of(std::move(formula));
}

Signal FormulaScope::signal(const std::string& text, const ValueShape& shape, const std::string& path) {
  Syntax syntax(text, path);
  const auto isFixed = [&](const Syntax::Item& item) {
    if (item.type != Syntax::Item::Type::Name || item.name == "pi") return true;
    const Parameter* parameter = parameters.find(item.name);
    return parameter != nullptr && !parameter->isLive();
  };
  const UnitType wanted = UnitType::of(shape.dimension);
  if (std::ranges::all_of(syntax.items(), isFixed)) {
    const Parameters::Constant constant = parameters.evaluate(syntax);
    checkUnit(syntax, constant.unit, wanted, scope_);
    return Signal(checkConstant(syntax, constant.value, shape));
  }
  const auto withinRange = [this, wanted, range = shape.range](const Syntax& own, const Operand& result,
                                                               Expression& expression) {
    checkUnit(own, result.unit, wanted, scope_);
    int node = result.node;
    if (range.least > -kHuge) node = expression.add(Op::Max, node, expression.constant(range.least));
    if (range.most < kHuge) node = expression.add(Op::Min, node, expression.constant(range.most));
    return node;
  };
  return makeFormula(std::move(syntax), false, withinRange);
}

Signal FormulaScope::condition(const std::string& text, const std::string& path) {
  const auto asTruth = [](const Syntax& syntax, const Operand& result, Expression& expression) {
    for (const Syntax::Item& item : syntax.items()) {
      const auto isTime = [&](int operand) { return syntax.items()[operand].name == "time"; };
      if (item.name == "==" && std::ranges::any_of(item.operands, isTime))
        syntax.refuseAt(item.from, "the time passes a value, and never stays at it. Write >=.");
    }
    return truthOf(result, expression);
  };
  return makeFormula(Syntax(text, path), true, asTruth);
}

void FormulaScope::link(FindState findState) {
  findState_ = std::move(findState);
  for (const auto& define : std::exchange(unlinked_, {})) define();
}

UnitType FormulaScope::unitOf(const Json& signal, const std::string& path) {
  if (!isFormula(signal)) return unitOfSignal(withConstants(signal, kAnyDimension, path, scope_).first);
  SignalVocabulary vocabulary(*this);
  Expression expression;
  return compile(Syntax(signal.get<std::string>(), path), vocabulary, expression).unit;
}

}  // namespace wheelwork
