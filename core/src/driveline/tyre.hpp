#pragma once

#include "driveline/magic_formula.hpp"
#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A tyre's force along the road. Its carcass is a spring and damper with the deflection u, in series with a tread that
// slides at the speed w:
//
//   F = k·u + c·u'        u' = r·ω - v - w        w = |v|·κ/μ(κ) · F/load        |F| ≤ peak·load
//
// When steady, w = r·ω - v = κ·|v|, and so F = load·μ(κ). The spring stores k·u²/2, and the loss c·u'² + F·w is never
// negative. Near rest the tread stops creeping and slides only at the peak, so the tyre holds.
class Tyre final : public Element {
 public:
  struct Settings {
    int wheel = kGround;
    int vehicle = kGround;
    double radius = 0;
    MagicFormula formula;
    double relaxation = 0;
  };

  Tyre(System& system, std::string name, const Settings& settings, Signal normalForce);

  void apply(const Instant& at, const Loads& loads) const override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  double storedEnergy(const Instant& at) const override { return elasticForce(at) * at.variable(deflection_) / 2; }
  void chooseMode(const Instant& at) override;
  void jumpVariables(const Instant& at, double* variables) override;
  void persist(const Archive& archive) override;
  void persistMode(const Archive& archive) override;

  double force(const Instant& at) const { return forceOf(patchAt(at)); }
  // Gives κ, with a least speed in its denominator.
  double slip(const Instant& at) const;

  Signal load;
  const int lost;

 private:
  enum class Tread { Lifted, Grips, SlidesForward, SlidesBackward };
  enum class Pace { Standing, Crawling, Rolling };

  // While the tread grips, F = lockedForce·load/(load + creep).
  struct Patch {
    double load = 0;
    double damping = 0;      // c
    double lockedForce = 0;  // F if w were 0
    double creep = 0;        // c·|v|·κ/μ(κ)
  };

  Patch patchAt(const Instant& at) const;
  double forceOf(const Patch& patch) const;
  // Gives the locked force at which F reaches the peak.
  double gripOf(const Patch& patch) const { return peak_ * (patch.load + patch.creep); }
  double slipSpeed(const Instant& at) const;
  double stiffnessFor(double ratedLoad) const;
  double elasticForce(const Instant& at) const { return stiffnessFor(ratedLoad_) * at.variable(deflection_); }

  Settings settings_;
  double peak_;
  double dampingTime_;  // c/k at rest
  int deflection_;
  double ratedLoad_;  // the load at which the carcass gives the relaxation length
  double nextRatedLoad_;
  Tread tread_ = Tread::Lifted;
  Pace pace_ = Pace::Standing;
  int way_ = 1;  // the sign of v
};

}  // namespace wheelwork
