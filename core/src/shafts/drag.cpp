#include "shafts/drag.hpp"

#include "math/portable.hpp"

namespace wheelwork {

Drag::Drag(System& system, std::string name, const Settings& settings)
    : Element(std::move(name)), lost(system.addLoss(this->name())), settings_(settings) {
  friction_.name = this->name();
  friction_.law = Constraint::Law::Friction;
  friction_.jacobian = {{settings.on, 1}};
  friction_.account = lost;
  friction_.capacity = settings.coulomb + settings.stribeck;
  if (friction_.capacity > 0) system.addConstraint(friction_);
  if (settings.viscous > 0 || settings.quadratic > 0 || settings.stribeck > 0) system.addLoad(*this);
}

// The friction's own guard makes each reversal an event.
double Drag::fluidTorque(double speed) const {
  const double resistance = -speed * (settings_.viscous + settings_.quadratic * std::abs(speed));
  if (settings_.stribeck == 0) return resistance;
  const double relief = settings_.stribeck * (1 - math::exp(-std::abs(speed) / settings_.stribeckSpeed));
  return resistance + std::copysign(relief, speed);
}

void Drag::apply(const Instant& at, const Loads& loads) const {
  const double speed = at.speed(settings_.on);
  const double torque = fluidTorque(speed);
  loads.apply(settings_.on, torque);
  loads.addRate(lost, -torque * speed);
}

}  // namespace wheelwork
