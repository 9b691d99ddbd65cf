#include "driveline/tyre.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

// The Magic Formula holds from this speed up. Below half of it the tread does not creep, and between the two it fades.
constexpr double kRollingSpeed = 0.1;
constexpr double kCrawlingSpeed = kRollingSpeed / 2;

// A vehicle that stands with its weight on locked tyres rocks with this damping ratio. The damper would blur the
// relaxation length, so it has half of its strength at kDampedSpeed, and at last only kRollingDamping of it.
constexpr double kRockingDampingRatio = 0.7;
constexpr double kEarthGravity = 9.81;
constexpr double kDampedSpeed = 1;
constexpr double kRollingDamping = 0.005;

// A carcass whose stiffness followed the load could be pumped for energy. So it is rated at its first load, and again
// only when the load passes this many times the rated one.
constexpr double kOverload = 2;
constexpr double kLeastRatedLoad = 1e-4;

// A tyre may run steadily right on the edge of a mode. These are in m/s, and as a share of the rated load.
constexpr double kPaceSlack = 1e-9;
constexpr double kGripSlack = 1e-8;

}  // namespace

Tyre::Tyre(System& system, std::string name, const Settings& settings, Signal normalForce)
    : Element(std::move(name)),
      load(std::move(normalForce)),
      lost(system.addLoss(this->name())),
      settings_(settings),
      peak_(settings.formula.peak()),
      dampingTime_(2 * kRockingDampingRatio / std::sqrt(stiffnessFor(kEarthGravity))),
      deflection_(system.addVariable({this->name(), "deflection"})),
      ratedLoad_(kLeastRatedLoad),
      nextRatedLoad_(kLeastRatedLoad) {
  // A vehicle that is given a speed has its wheels rolling, but a spinning wheel does not set its vehicle going.
  if (system.coordinates[settings.vehicle].speed)
    system.startRelations.push_back({this->name(), {{settings.wheel, settings.radius}, {settings.vehicle, -1}}, true});
  system.addSignal(load);
  system.addLoad(*this);
}

double Tyre::stiffnessFor(double ratedLoad) const {
  return ratedLoad * settings_.formula.slipStiffness() / settings_.relaxation;
}

double Tyre::slipSpeed(const Instant& at) const {
  return settings_.radius * at.speed(settings_.wheel) - at.speed(settings_.vehicle);
}

double Tyre::slip(const Instant& at) const {
  return slipSpeed(at) / std::max(std::abs(at.speed(settings_.vehicle)), kRollingSpeed);
}

// The bounds here and in forceOf() lie outside the mode. They keep a step that overshoots its end finite.
Tyre::Patch Tyre::patchAt(const Instant& at) const {
  const double speed = way_ * at.speed(settings_.vehicle);
  const double fade = 1 / (1 + speed * speed / (kDampedSpeed * kDampedSpeed));
  Patch patch{load.value(at), stiffnessFor(nextRatedLoad_) * dampingTime_ * (fade + kRollingDamping)};
  patch.lockedForce = elasticForce(at) + patch.damping * slipSpeed(at);
  if (pace_ == Pace::Standing) return patch;
  const double reference = pace_ == Pace::Rolling ? std::max(speed, kCrawlingSpeed) : kRollingSpeed;
  const double creeping = pace_ == Pace::Rolling ? reference : 2 * (speed - kCrawlingSpeed);
  patch.creep = patch.damping * creeping * settings_.formula.slipOverFriction(slipSpeed(at) / reference);
  return patch;
}

double Tyre::forceOf(const Patch& patch) const {
  if (tread_ == Tread::Lifted) return 0;
  if (tread_ != Tread::Grips) return (tread_ == Tread::SlidesForward ? peak_ : -peak_) * patch.load;
  const double total = std::max(patch.load + patch.creep, std::abs(patch.load) / 2);
  return total == 0 ? 0 : patch.lockedForce * patch.load / total;
}

void Tyre::apply(const Instant& at, const Loads& loads) const {
  const Patch patch = patchAt(at);
  const double total = forceOf(patch);
  const double damperForce = total - elasticForce(at);
  const double deflectionRate = damperForce / patch.damping;
  loads.apply(settings_.wheel, -settings_.radius * total);
  loads.apply(settings_.vehicle, total);
  loads.addRate(deflection_, deflectionRate);
  loads.addRate(lost, damperForce * deflectionRate + total * (slipSpeed(at) - deflectionRate));
}

void Tyre::chooseMode(const Instant& at) {
  const double speed = at.speed(settings_.vehicle);
  way_ = speed < 0 ? -1 : 1;
  pace_ = way_ * speed < kCrawlingSpeed  ? Pace::Standing
          : way_ * speed < kRollingSpeed ? Pace::Crawling
                                         : Pace::Rolling;
  nextRatedLoad_ = load.value(at) > kOverload * ratedLoad_ ? load.value(at) : ratedLoad_;

  const Patch patch = patchAt(at);
  tread_ = patch.lockedForce > 0 ? Tread::SlidesForward : Tread::SlidesBackward;
  if (std::abs(patch.lockedForce) <= gripOf(patch)) tread_ = Tread::Grips;
  if (patch.load <= 0) tread_ = Tread::Lifted;
}

// A stiffer carcass keeps its force with less deflection. The tread slips by the difference, and loses what is set
// free.
void Tyre::jumpVariables(const Instant& at, double* variables) {
  const double kept = ratedLoad_ / nextRatedLoad_;
  variables[lost] += (1 - kept) * storedEnergy(at);
  variables[deflection_] *= kept;
  ratedLoad_ = nextRatedLoad_;
}

void Tyre::addGuards(const Instant& at, std::vector<double>& guards) const {
  const double speed = way_ * at.speed(settings_.vehicle);
  const double least = pace_ == Pace::Standing   ? -kCrawlingSpeed
                       : pace_ == Pace::Crawling ? kCrawlingSpeed
                                                 : kRollingSpeed;
  guards.push_back(speed - least + kPaceSlack);
  if (pace_ != Pace::Rolling)
    guards.push_back((pace_ == Pace::Standing ? kCrawlingSpeed : kRollingSpeed) - speed + kPaceSlack);

  const Patch patch = patchAt(at);
  const double slack = kGripSlack * ratedLoad_;
  if (tread_ == Tread::Lifted) return guards.push_back(slack - patch.load);
  guards.push_back(patch.load + slack);
  guards.push_back(kOverload * ratedLoad_ - patch.load + slack);
  const double grip = gripOf(patch);
  if (tread_ == Tread::Grips) {
    guards.insert(guards.end(), {grip - patch.lockedForce + slack, grip + patch.lockedForce + slack});
  } else {
    guards.push_back((tread_ == Tread::SlidesForward ? patch.lockedForce : -patch.lockedForce) - grip + slack);
  }
}

void Tyre::persist(const Archive& archive) {
  archive.number("rated_load", ratedLoad_, kLeastRatedLoad, 1e100);
  nextRatedLoad_ = ratedLoad_;
}

void Tyre::persistMode(const Archive& archive) {
  archive.whole("tread", tread_, Tread::Lifted, Tread::SlidesBackward);
  archive.whole("pace", pace_, Pace::Standing, Pace::Rolling);
  archive.whole("way", way_, -1, 1);
}

}  // namespace wheelwork
