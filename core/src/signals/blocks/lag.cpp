#include "signals/blocks/lag.hpp"

namespace wheelwork {

void Lag::apply(const Instant& at, const Loads& loads) const {
  loads.addRate(value, (input.value(at) - at.variable(value)) / time_);
}

}  // namespace wheelwork
