#include "shafts/torque.hpp"

namespace wheelwork {

void Torque::apply(const Instant& at, const Loads& loads) const {
  const double value = torque.value(at);
  loads.apply(on, value);
  loads.addRate(work, value * at.speed(on));
}

}  // namespace wheelwork
