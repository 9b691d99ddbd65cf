#pragma once

#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A signal that acts on nothing by itself.
class NamedSignal final : public Element {
 public:
  NamedSignal(System& system, std::string name, Signal signal) : Element(std::move(name)), value(std::move(signal)) {
    system.addSignal(value);
  }

  Signal value;
};

}  // namespace wheelwork
