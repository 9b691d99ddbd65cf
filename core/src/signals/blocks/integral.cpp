#include "signals/blocks/integral.hpp"

#include <algorithm>

namespace wheelwork {

Integral::Integral(System& system, std::string name, Signal signal, double start, Limits limits)
    : Element(std::move(name)),
      input(std::move(signal)),
      value(system.addVariable({this->name(), "value", Variable::Role::State, start})),
      limits_(limits) {
  system.addSignal(input);
  system.addLoad(*this);
}

void Integral::apply(const Instant& at, const Loads& loads) const {
  if (limit_ == 0) loads.addRate(value, input.value(at));
}

void Integral::addGuards(const Instant& at, std::vector<double>& guards) const {
  if (!limits_.areFinite()) return;
  const double now = at.variable(value);
  const double slack = 1e-14 * (1 + std::abs(now));
  if (limit_ == 0) {
    guards.insert(guards.end(), {now - limits_.least + slack, limits_.most - now + slack});
  } else {
    guards.push_back(limit_ * input.value(at));
  }
}

void Integral::jumpVariables(const Instant& at, double* variables) {
  const double now = variables[value] = std::clamp(variables[value], limits_.least, limits_.most);
  const double rate = input.value(at);
  limit_ = static_cast<int>(now == limits_.most && rate > 0) - static_cast<int>(now == limits_.least && rate < 0);
}

}  // namespace wheelwork
