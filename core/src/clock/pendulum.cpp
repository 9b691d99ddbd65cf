#include "clock/pendulum.hpp"

namespace wheelwork {

void Pendulum::apply(const Instant& at, const Loads& loads) const {
  const double speed = at.speed(coordinate);
  loads.apply(coordinate, -moment_ * math::sin(at.position(coordinate)) - damping_ * speed);
  loads.addRate(lost, damping_ * speed * speed);
}

}  // namespace wheelwork
