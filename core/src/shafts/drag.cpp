#include "shafts/drag.hpp"

namespace wheelwork {

void Drag::apply(const Instant& at, const Loads& loads) const {
  const double speed = at.speed(settings_.on);
  const double torque = fluidTorque(speed);
  loads.apply(settings_.on, torque);
  loads.addRate(lost, -torque * speed);
}

}  // namespace wheelwork
