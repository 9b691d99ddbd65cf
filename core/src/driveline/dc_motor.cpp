#include "driveline/dc_motor.hpp"

namespace wheelwork {

DcMotor::DcMotor(System& system, std::string name, const Settings& settings, Signal supply)
    : Element(std::move(name)),
      voltage(std::move(supply)),
      work(system.addWork(this->name())),
      lost(system.addLoss(this->name())),
      currentVariable(settings.inductance > 0 ? std::optional(system.addVariable({this->name(), "current"}))
                                              : std::nullopt),
      settings_(settings) {
  system.addSignal(voltage);
  system.addLoad(*this);
}

double DcMotor::current(const Instant& at) const {
  return currentVariable ? at.variable(*currentVariable) : windingVoltage(at) / settings_.resistance;
}

void DcMotor::apply(const Instant& at, const Loads& loads) const {
  const double amperes = current(at);
  const double drop = settings_.resistance * amperes;
  loads.apply(settings_.on, settings_.constant * amperes);
  loads.addRate(work, voltage.value(at) * amperes);
  loads.addRate(lost, drop * amperes);
  if (currentVariable) loads.addRate(*currentVariable, (windingVoltage(at) - drop) / settings_.inductance);
}

double DcMotor::storedEnergy(const Instant& at) const {
  return currentVariable ? settings_.inductance * current(at) * current(at) / 2 : 0;
}

}  // namespace wheelwork
