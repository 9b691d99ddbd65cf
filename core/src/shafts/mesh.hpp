#pragma once

#include "solver/reading.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// Two gears: ω_a - ω_h = ratio·(ω_b - ω_h), with h the housing that carries their axles.
// An ideal mesh is eliminated. A lossy one is a rigid constraint whose force bounds a friction torque on a, such that
// power leaves the teeth times the efficiency for its direction. At rest, anything between the two holds.
class Mesh final : public Element {
 public:
  struct Settings {
    int a = kGround;
    int b = kGround;
    int housing = kGround;
    double ratio = 1;
    double efficiency = 1;
    double backEfficiency = 1;
    bool wears = false;  // then it is never eliminated, so that setCondition can change it
  };

  Mesh(System& system, std::string name, const Settings& settings);

  double ratio() const { return ratio_; }
  double torqueOnA(Reading& reading) const {
    return gear_ < 0 ? reading.force(teeth_) + reading.force(loss_) : reading.gearForce(gear_);
  }
  double torqueOnB(Reading& reading) const;
  // This is for a mesh that wears. A stripped mesh leaves its shafts free.
  void setCondition(double efficiency, double backEfficiency, bool stripped);
  double lost(Reading& reading) const { return gear_ < 0 ? reading.lost(loss_.account) : 0; }
  // The variable of its loss, or -1 if it is ideal.
  int account() const { return loss_.account; }

 private:
  double ratio_;
  int gear_ = -1;
  Constraint teeth_;
  Constraint loss_;
};

}  // namespace wheelwork
