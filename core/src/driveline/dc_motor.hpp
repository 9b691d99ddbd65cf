#pragma once

#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A motor with a constant field:
//
//   L·i' = V - R·i - k·ω        T = k·i
//
// V·i is input, R·i² is lost and L·i²/2 is stored. With no inductance, the current follows at once.
class DcMotor final : public Element {
 public:
  struct Settings {
    int on = kGround;
    double resistance = 0;
    double inductance = 0;
    double constant = 0;
  };

  DcMotor(System& system, std::string name, const Settings& settings, Signal supply);

  void apply(const Instant& at, const Loads& loads) const override;
  double storedEnergy(const Instant& at) const override;

  double current(const Instant& at) const;
  double torque(const Instant& at) const { return settings_.constant * current(at); }

  Signal voltage;
  const int work;
  const int lost;
  const std::optional<int> currentVariable;  // only with an inductance

 private:
  // The voltage across the winding's resistance and inductance.
  double windingVoltage(const Instant& at) const {
    return voltage.value(at) - settings_.constant * at.speed(settings_.on);
  }

  Settings settings_;
};

}  // namespace wheelwork
