#include "signals/blocks/pid.hpp"

namespace wheelwork {
namespace {

// Builds a formula of a block's own signals and variables.
class BlockFormula {
 public:
  int read(FormulaInput input) {
    inputs_.push_back(std::move(input));
    return expression.input(static_cast<int>(inputs_.size()) - 1);
  }

  int times(double gain, int node) { return expression.add(Op::Multiply, expression.constant(gain), node); }

  Signal finish(int result, FormulaContext& context, const std::string& path) {
    auto formula = std::make_shared<Formula>(context, path);
    formula->isBuiltIn = true;
    Program program(expression, result, inputs_.size());
    formula->define(std::move(program), std::move(inputs_));
    return Signal::of(std::move(formula));
  }

  Expression expression;

 private:
  std::vector<FormulaInput> inputs_;
};

}  // namespace

Pid::Pid(System& system, std::string name, const Settings& settings, FormulaContext& context)
    : Element(std::move(name)),
      error(settings.error),
      integral(system.addVariable({this->name(), "integral", Variable::Role::State, settings.start})),
      settings_(settings),
      filtered_(settings.d == 0 ? -1 : system.addVariable({this->name(), "filtered_error"})) {
  unlimited = makeUnlimited(context);
  value = settings.limits.areFinite() ? makeLimited(context) : unlimited;
  system.addSignal(error);
  system.addSignal(value);
  if (settings.limits.areFinite()) system.addSignal(unlimited);
  system.addLoad(*this);
}

// With an integral alone it does not read the error, so it may stand in a loop as a lag does.
Signal Pid::makeUnlimited(FormulaContext& context) const {
  using Source = FormulaInput::Source;
  BlockFormula u;
  const auto variable = [&](int index) {
    return u.read({.source = Source::Variable, .index = index, .element = name()});
  };
  int sum = variable(integral);
  if (settings_.p != 0 || settings_.d != 0) {
    const int e = u.read({.source = Source::Signal, .signal = &error});
    sum = u.expression.add(Op::Add, u.times(settings_.p, e), sum);
    if (settings_.d != 0) {
      const int change =
          u.times(settings_.d / settings_.filter, u.expression.add(Op::Subtract, e, variable(filtered_)));
      const int started = u.read({.source = Source::Held, .held = &started_});
      sum = u.expression.add(Op::Add, sum, u.expression.add(Op::Multiply, started, change));
    }
  }
  return u.finish(sum, context, "elements." + name() + ".value");
}

Signal Pid::makeLimited(FormulaContext& context) const {
  BlockFormula limited;
  const int u = limited.read({.source = FormulaInput::Source::Signal, .signal = &unlimited});
  const int least = limited.expression.constant(settings_.limits.least);
  const int most = limited.expression.constant(settings_.limits.most);
  return limited.finish(limited.expression.clamp(u, least, most), context, "elements." + name() + ".value");
}

void Pid::apply(const Instant& at, const Loads& loads) const {
  const double e = error.value(at);
  const double excess = settings_.limits.areFinite() ? value.value(at) - unlimited.value(at) : 0;
  loads.addRate(integral, settings_.i * e + excess / settings_.tracking);
  if (filtered_ >= 0) loads.addRate(filtered_, (e - at.variable(filtered_)) / settings_.filter);
}

// A command at time 0 is part of the error's first value.
void Pid::jumpVariables(const Instant& at, double* variables) {
  if (filtered_ >= 0 && at.time == 0) variables[filtered_] = error.value(at);
  started_ = 1;
}

}  // namespace wheelwork
