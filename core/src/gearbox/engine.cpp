#include "gearbox/engine.hpp"

#include <algorithm>
#include <set>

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
// An engine may settle right on a kink, where the integrator's error must not switch it to and fro.
constexpr double kKinkSlack = 1e-9;

std::vector<double> kinksOf(const EngineSpec& spec) {
  std::set<double> speeds{-spec.idle / 2, 0, spec.idle / 2};
  for (const auto& point : spec.curve) speeds.insert(point[0]);
  return {speeds.begin(), speeds.end()};
}

}  // namespace

Engine::Engine(System& system, std::string name, int shaft, const EngineSpec& spec, double designTorque, Mode mode,
               double speed)
    : Element(std::move(name)),
      flywheel(shaft),
      work(system.addWork(this->name())),
      setSpeed(speed),
      ripple(spec.ripple),
      spec_(spec),
      designTorque_(designTorque),
      kinks_(kinksOf(spec_)),
      idleOpening_(balancedOpening(spec_.idle)),
      limitOpening_(balancedOpening(spec_.limit)) {
  hold_.name = this->name();
  hold_.jacobian = {{shaft, 1}};
  hold_.account = work;
  hold_.target = &setSpeed;
  setMode(mode);
  system.addSignal(throttle);
  system.addSignal(setSpeed);
  system.addSignal(ripple);
  system.addConstraint(hold_);
  system.addLoad(*this);
}

void Engine::setMode(Mode mode) {
  mode_ = mode;
  hold_.enabled = mode == Mode::Speed;
}

double Engine::fullTorque(double speed, double within) const {
  const auto& curve = spec_.curve;
  const auto high = std::ranges::upper_bound(curve, within, {}, [](const auto& point) { return point[0]; });
  if (high == curve.begin()) return designTorque_ * curve.front()[1];
  if (high == curve.end()) return designTorque_ * curve.back()[1];
  const auto& [from, start] = *(high - 1);
  const auto& [to, end] = *high;
  return designTorque_ * (start + (end - start) * (speed - from) / (to - from));
}

// The sign of the speed, which fades to 0 below half the idle speed.
double Engine::turningShare(double speed, double within) const {
  if (within < -spec_.idle / 2) return -1;
  return within < spec_.idle / 2 ? 2 * speed / spec_.idle : 1;
}

double Engine::brakingTorque(double speed, double within) const {
  return designTorque_ * spec_.braking *
         (kSteadyBraking * turningShare(speed, within) + (1 - kSteadyBraking) * speed / spec_.limit);
}

// The opening at which the engine just keeps itself turning. Both controllers pass through it at their set speed, so
// a free engine settles exactly there.
double Engine::balancedOpening(double speed) const {
  const double braking = brakingTorque(speed, speed);
  return braking > 0 ? braking / (fullTorque(speed, speed) + braking) : 0;
}

double Engine::openingBy(Control control, const Instant& at) const {
  if (control == Control::Throttle)
    return pedal_ == Pedal::Free ? throttle.value(at) : pedal_ == Pedal::Floored ? 1 : 0;
  if (control == Control::Governor) return idleOpening_ + (1 - at.speed(flywheel) / spec_.idle) / kGovernorBand;
  if (control == Control::Limiter) return limitOpening_ + (1 - at.speed(flywheel) / spec_.limit) / kLimiterBand;
  return control == Control::Open ? 1 : 0;
}

// The opening is min(max(throttle, governor), limiter), kept from 0 to 1.
void Engine::chooseMode(const Instant& at) {
  const double asked = throttle.value(at);
  pedal_ = asked > 1 + kKinkSlack / 2 ? Pedal::Floored : asked < -kKinkSlack / 2 ? Pedal::Released : Pedal::Free;
  piece_ = static_cast<int>(std::ranges::upper_bound(kinks_, at.speed(flywheel)) - kinks_.begin());
  control_ = Control::Throttle;
  if (openingBy(Control::Governor, at) > opening(at)) control_ = Control::Governor;
  if (openingBy(Control::Limiter, at) < opening(at)) control_ = Control::Limiter;
  if (control_ != Control::Throttle && opening(at) > 1) control_ = Control::Open;
  if (control_ != Control::Throttle && opening(at) < 0) control_ = Control::Shut;
}

void Engine::addGuards(const Instant& at, std::vector<double>& guards) const {
  if (mode_ != Mode::Torque) return;
  const double speed = at.speed(flywheel);
  const double speedSlack = kKinkSlack * spec_.idle;
  if (piece_ > 0) guards.push_back(speed - kinks_[piece_ - 1] + speedSlack);
  if (piece_ < std::ssize(kinks_)) guards.push_back(kinks_[piece_] - speed + speedSlack);

  const double asked = throttle.value(at);
  if (pedal_ != Pedal::Free) {
    guards.push_back(pedal_ == Pedal::Floored ? asked - 1 : -asked);
  } else if (!throttle.isConstant()) {
    guards.insert(guards.end(), {asked + kKinkSlack, 1 - asked + kKinkSlack});
  }

  const auto staysAbove = [&](Control higher, Control lower) {
    guards.push_back(openingBy(higher, at) - openingBy(lower, at) + kKinkSlack);
  };
  switch (control_) {
    case Control::Shut:
      staysAbove(Control::Shut, Control::Limiter);
      break;
    case Control::Throttle:
      staysAbove(Control::Throttle, Control::Governor);
      staysAbove(Control::Limiter, Control::Throttle);
      break;
    case Control::Governor:
      staysAbove(Control::Governor, Control::Throttle);
      staysAbove(Control::Limiter, Control::Governor);
      staysAbove(Control::Open, Control::Governor);
      break;
    case Control::Limiter:
      guards.push_back(std::max(openingBy(Control::Throttle, at), openingBy(Control::Governor, at)) - opening(at) +
                       kKinkSlack);
      staysAbove(Control::Limiter, Control::Shut);
      staysAbove(Control::Open, Control::Limiter);
      break;
    case Control::Open:
      staysAbove(Control::Governor, Control::Open);
      staysAbove(Control::Limiter, Control::Open);
      break;
  }
}

// The firing pulses fade below idle, so that they cannot hold the engine still.
double Engine::pulseTorque(const Instant& at) const {
  const double share = ripple.value(at);
  if (share == 0 || mode_ != Mode::Torque) return 0;
  const double turning = (speedInPiece() < 0 ? -1 : 1) * turningShare(at.speed(flywheel), speedInPiece());
  return share * designTorque_ * turning * (kShutPulses + (1 - kShutPulses) * opening(at));
}

double Engine::ownTorque(const Instant& at) const {
  if (mode_ != Mode::Torque) return 0;
  const double speed = at.speed(flywheel);
  const double open = opening(at);
  const double mean = open * fullTorque(speed, speedInPiece()) - (1 - open) * brakingTorque(speed, speedInPiece());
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

void Engine::persist(const Archive& archive) {
  archive.whole("mode", mode_, Mode::Torque, Mode::None);
  setMode(mode_);
}

void Engine::persistMode(const Archive& archive) {
  archive.whole("piece", piece_, 0, static_cast<int>(kinks_.size()));
  // The two share one number, so that a throttle within its range leaves the hashes of released machines as they are.
  constexpr int kControls = static_cast<int>(Control::Open) + 1;
  int both = static_cast<int>(control_) + kControls * static_cast<int>(pedal_);
  archive.whole("control", both, 0, 3 * kControls - 1);
  control_ = static_cast<Control>(both % kControls);
  pedal_ = static_cast<Pedal>(both / kControls);
}

}  // namespace wheelwork
