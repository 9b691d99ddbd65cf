#pragma once

#include "solver/system.hpp"

namespace wheelwork {

// Hooke's joint between two shafts whose axes meet at an angle β: tan(θ_b - phase) = tan(θ_a - phase) / cos β.
// Its equation is φ = θ_b - outputAngle(θ_a), so its force is the torque on b.
class Cardan final : public Element, public Joint {
 public:
  struct Settings {
    int a = kGround;
    int b = kGround;
    double angle = 0;
    double phase = 0;
  };

  Cardan(System& system, std::string name, const Settings& settings);

  const std::string& elementName() const override { return name(); }
  void update(const Instant& at) override;

  // Gives the θ_b that is within a quarter turn of θ_a.
  double outputAngle(double input) const;
  // Gives ω_b/ω_a.
  double ratio(double input) const;

  const Settings settings;

 private:
  double cosine_;  // of β
};

}  // namespace wheelwork
