#pragma once

#include "solver/system.hpp"

namespace wheelwork {

// A torsion spring and damper: the torque on b is k·x + c·x', with x the twist of a against b.
// With backlash, x counts from the flank that touches, and |c·x'| is capped at |k·x|. The torque then rises from 0 at
// first touch and never pulls.
class Spring final : public Element {
 public:
  struct Settings {
    int a = kGround;
    int b = kGround;
    double stiffness = 0;
    double damping = 0;
    double backlash = 0;
  };

  Spring(System& system, std::string name, const Settings& settings);

  void apply(const Instant& at, const Loads& loads) const override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  double storedEnergy(const Instant& at) const override;
  void chooseMode(const Instant& at) override;
  std::string holdForAnalysis(const Instant& at) override;
  void persistMode(const Archive& archive) override;

  double torque(const Instant& at) const {
    const double elastic = elasticTorque(at);
    return elastic + dampingTorque(elastic, twistRate(at));
  }

  // The twist is a variable of its own, since the difference of two angles that grow for hours would lose its digits.
  const int twist;
  const int lost;

 private:
  // The two ends are coordinates, or their sole terms.
  template <class End>
  void applyBetween(End a, End b, const Instant& at, const Loads& loads) const;
  void applyInGeneral(const Instant& at, const Loads& loads) const;
  double twistRate(const Instant& at) const { return at.speed(settings_.a) - at.speed(settings_.b); }
  double deflection(const Instant& at) const;
  double elasticTorque(const Instant& at) const { return settings_.stiffness * deflection(at); }
  double dampingTorque(double elastic, double rate) const {
    return flank_ == 0 || cap_ != 0 ? cap_ * elastic : settings_.damping * rate;
  }

  Settings settings_;
  int flank_ = 1;  // the sign of the flank that touches, or 0 within the backlash
  int cap_ = 0;    // the damping torque is cap_ times the elastic one; 0 where it is not capped
};

}  // namespace wheelwork
