#pragma once

#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A mass on a line that rises at `slope`, along which gravity pulls it with -m·g·sin(slope). It stores m·g·height.
// The height starts at x·sin(slope) and is integrated from there, so that a change of slope does no work.
class Mass final : public Element {
 public:
  struct Settings {
    double mass = 0;
    double position = 0;
    std::optional<double> speed;
    double gravity = 0;
  };

  Mass(System& system, std::string name, const Settings& settings);

  void apply(const Instant& at, const Loads& loads) const override;
  double storedEnergy(const Instant& at) const override { return weight_ * at.variable(height_); }
  void jumpVariables(const Instant& at, double* variables) override;
  void persist(const Archive& archive) override { archive.flag("placed", placed_); }

  const int axis;
  Signal slope;

 private:
  double weight_;
  int height_;
  bool placed_ = false;  // it has its starting height
};

}  // namespace wheelwork
