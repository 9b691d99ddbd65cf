#pragma once

#include "shafts/slip_reporter.hpp"
#include "solver/reading.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A belt that keeps ω_a = ratio·ω_b up to a torque of `capacity` on a, and slides at that torque. One that never slips
// is a Mesh. The loss acts on b, so that the capacity is the whole torque on a, whichever way the power flows.
class Belt final : public Element {
 public:
  struct Settings {
    int a = kGround;
    int b = kGround;
    double ratio = 1;
    double efficiency = 1;
    double capacity = 0;
  };

  Belt(System& system, std::string name, const Settings& settings);

  void reportMode(double time, EventQueue* events) override { slipReporter_.report(grip_, time, events); }
  void persistMode(const Archive& archive) override { slipReporter_.persist(archive); }

  double torqueOnA(Reading& reading) const { return reading.force(grip_); }
  double torqueOnB(Reading& reading) const { return -ratio_ * (reading.force(grip_) + reading.force(loss_)); }
  double slip(const Instant& at) const { return grip_.locked ? 0 : grip_.speed(at); }

  const int lost;

 private:
  double ratio_;
  Constraint grip_;
  Constraint loss_;
  SlipReporter slipReporter_;
};

}  // namespace wheelwork
