#include "gearbox/engine.hpp"

#include <algorithm>

#include "math/portable.hpp"

namespace wheelwork {
namespace {

// The governor goes from shut to fully open over this share of the idle speed, the limiter the other way over this
// share of the limit.
constexpr double kGovernorBand = 0.2;
constexpr double kLimiterBand = 0.02;
// Of the braking at the limit, this share is there at any speed and the rest grows in proportion.
constexpr double kSteadyBraking = 0.35;
// Compression keeps up this share of the firing pulses with the throttle shut.
constexpr double kShutPulses = 0.3;

}  // namespace

[[gnu::cold]] Engine::Engine(System& system, std::string name, int shaft, const GearboxSpec& spec, Mode mode,
                             double speed)
    : Element(std::move(name)),
      flywheel(shaft),
      work(system.addWork(this->name())),
      setSpeed(speed),
      ripple(spec.engine.ripple),
      spec_(spec.engine),
      designTorque_(spec.designTorque),
      idleOpening_(balancedOpening(spec_.idle)),
      limitOpening_(balancedOpening(spec_.limit)) {
  hold_.name = this->name();
  hold_.direction = {{shaft, 1}};
  hold_.account = work;
  hold_.target = &setSpeed;
  setMode(mode);
  system.addSignal(throttle);
  system.addSignal(setSpeed);
  system.addSignal(ripple);
  system.addConstraint(hold_);
  system.addLoad(*this);
}

[[gnu::cold]] void Engine::setMode(Mode mode) {
  mode_ = mode;
  hold_.enabled = mode == Mode::Speed;
}

double Engine::fullTorque(double speed) const {
  const auto& curve = spec_.curve;
  const auto high = std::ranges::upper_bound(curve, speed, {}, [](const auto& point) { return point[0]; });
  if (high == curve.begin()) return designTorque_ * curve.front()[1];
  if (high == curve.end()) return designTorque_ * curve.back()[1];
  const auto& [from, start] = *(high - 1);
  const auto& [to, end] = *high;
  return designTorque_ * (start + (end - start) * (speed - from) / (to - from));
}

double Engine::brakingTorque(double speed) const {
  const double steady = std::clamp(2 * speed / spec_.idle, -1.0, 1.0);
  return designTorque_ * spec_.braking * (kSteadyBraking * steady + (1 - kSteadyBraking) * speed / spec_.limit);
}

// The opening at which the engine just keeps itself turning. Both controllers pass through it at their set speed, so
// a free engine settles exactly there.
double Engine::balancedOpening(double speed) const {
  const double braking = brakingTorque(speed);
  return braking > 0 ? braking / (fullTorque(speed) + braking) : 0;
}

double Engine::opening(const Instant& at) const {
  const double speed = at.speed(flywheel);
  const double governor = idleOpening_ + (1 - speed / spec_.idle) / kGovernorBand;
  const double limiter = limitOpening_ + (1 - speed / spec_.limit) / kLimiterBand;
  return std::clamp(std::min(std::max(throttle.value(at), governor), limiter), 0.0, 1.0);
}

// They fade below idle, so that they cannot hold the engine still.
double Engine::pulseTorque(const Instant& at) const {
  const double share = ripple.value(at);
  if (share == 0 || mode_ != Mode::Torque) return 0;
  const double turning = std::min(2 * std::abs(at.speed(flywheel)) / spec_.idle, 1.0);
  return share * designTorque_ * turning * (kShutPulses + (1 - kShutPulses) * opening(at));
}

double Engine::ownTorque(const Instant& at) const {
  if (mode_ != Mode::Torque) return 0;
  const double speed = at.speed(flywheel);
  const double open = opening(at);
  const double mean = open * fullTorque(speed) - (1 - open) * brakingTorque(speed);
  const double pulse = pulseTorque(at);
  return pulse == 0 ? mean : mean + pulse * math::sin(firingOrder() * at.position(flywheel));
}

// Within one mode the accelerations are linear in the torques, so a difference gives this exactly.
double Engine::response(Reading& reading, int shaft) {
  const double without = reading.acceleration(shaft);
  probe_ = 1;
  reading.moveTo(reading.time());
  const double with = reading.acceleration(shaft);
  probe_ = 0;
  reading.moveTo(reading.time());
  return with - without;
}

void Engine::apply(const Instant& at, const Loads& loads) const {
  const double torque = ownTorque(at) + probe_;
  loads.apply(flywheel, torque);
  loads.addRate(work, torque * at.speed(flywheel));
}

[[gnu::cold]] void Engine::persist(const Archive& archive) {
  archive.whole("mode", mode_, Mode::Torque, Mode::None);
  setMode(mode_);
}

}  // namespace wheelwork
