#pragma once

#include "solver/reading.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// Opposes motion with coulomb + stribeck·e^(-|ω|/stribeckSpeed) + viscous·|ω| + quadratic·ω². That is dry friction of
// coulomb + stribeck, which holds at rest, and a remainder that passes through 0 with a continuous slope.
class Drag final : public Element {
 public:
  struct Settings {
    int on = kGround;
    double coulomb = 0;
    double viscous = 0;
    double quadratic = 0;
    double stribeck = 0;
    double stribeckSpeed = 0;
  };

  Drag(System& system, std::string name, const Settings& settings);

  void apply(const Instant& at, const Loads& loads) const override;

  double torque(Reading& reading) const {
    return reading.force(friction_) + fluidTorque(reading.at().speed(settings_.on));
  }

  const int lost;

 private:
  double fluidTorque(double speed) const;

  Settings settings_;
  Constraint friction_;
};

}  // namespace wheelwork
