#pragma once

#include "gearbox/spec/gearbox_spec.hpp"
#include "signals/signal.hpp"
#include "solver/reading.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A petrol engine by its mean torque, or a drive at a set speed. With the opening a:
//
//   T = a·curve(ω) - (1 - a)·braking(ω)
//
// The opening is the throttle's or the idle governor's, whichever is more, and the limiter closes it. It never
// stalls: the governor opens fully below idle. Its work, braking included, is input. With `ripple`, the firing adds
// a torque that goes with the sine of the flywheel's angle times half the number of cylinders.
class Engine final : public Element {
 public:
  enum class Mode { Torque, Speed, None };

  Engine(System& system, std::string name, int shaft, const EngineSpec& spec, double designTorque, Mode mode,
         double speed);

  void apply(const Instant& at, const Loads& loads) const override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void chooseMode(const Instant& at) override;
  void persist(const Archive& archive) override;
  void persistMode(const Archive& archive) override;

  Mode mode() const { return mode_; }
  void setMode(Mode mode);
  double torque(Reading& reading) const { return ownTorque(reading.at()) + reading.force(hold_); }

  double firingOrder() const { return spec_.cylinders / 2; }
  // The amplitude of the firing pulses.
  double pulseTorque(const Instant& at) const;
  // Gives a shaft's acceleration for each N·m on the flywheel, with all clutches and gears as they are.
  double response(Reading& reading, int shaft);

  const int flywheel;
  const int work;
  Signal throttle;
  Signal setSpeed;
  Signal ripple;

 private:
  // What sets the opening.
  enum class Control { Shut, Throttle, Governor, Limiter, Open };
  // A formula may ask for a throttle below 0 or above 1, which counts as that end.
  enum class Pedal { Free, Released, Floored };

  double ownTorque(const Instant& at) const;
  double openingBy(Control control, const Instant& at) const;
  double opening(const Instant& at) const { return openingBy(control_, at); }
  // These three follow the straight piece that holds the speed `within`, also beyond its ends.
  double fullTorque(double speed, double within) const;
  double turningShare(double speed, double within) const;
  double brakingTorque(double speed, double within) const;
  double speedInPiece() const { return piece_ == 0 ? kinks_.front() - 1 : kinks_[piece_ - 1]; }
  double balancedOpening(double speed) const;

  EngineSpec spec_;
  double designTorque_;
  std::vector<double> kinks_;  // the speeds at which a torque changes its slope, in order
  double idleOpening_;
  double limitOpening_;
  Mode mode_ = Mode::Torque;
  int piece_ = 0;  // lies between kinks piece_ - 1 and piece_
  Control control_ = Control::Shut;
  Pedal pedal_ = Pedal::Free;
  Constraint hold_;
  double probe_ = 0;  // a test torque, which is not 0 only within response()
};

}  // namespace wheelwork
