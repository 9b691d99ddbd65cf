#pragma once

#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A first-order lag: time·value' = input - value.
class Lag final : public Element {
 public:
  Lag(System& system, std::string name, Signal signal, double time, double start)
      : Element(std::move(name)),
        input(std::move(signal)),
        value(system.addVariable({this->name(), "value", Variable::Role::State, start})),
        time_(time) {
    system.addSignal(input);
    system.addLoad(*this);
  }

  void apply(const Instant& at, const Loads& loads) const override;

  Signal input;
  const int value;

 private:
  double time_;
};

}  // namespace wheelwork
