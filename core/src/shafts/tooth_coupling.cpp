#include "shafts/tooth_coupling.hpp"

#include <algorithm>

#include "math/bisect.hpp"
#include "math/text/wording.hpp"
#include "solver/start/gear_sets.hpp"

namespace wheelwork {
namespace {

// Friction fades in over this sliding speed, in m/s.
constexpr double kCreep = 1e-3;
// A curve over a speed has no rate until the forces are known, so the misalignment follows it with this lag, in s.
constexpr double kLag = 1e-4;
constexpr double kImmovable = 1e30;
constexpr std::array kDriftNames{"distance_drift", "offset_drift", "twist_drift", "tilt_drift"};
constexpr std::array kJumpNames{"distance_jumps", "offset_jumps", "twist_jumps", "tilt_jumps"};

// Gives +1 for the leading flanks and -1 for the trailing ones, whose half-turned frame reverses every turn.
double senseOf(int flank) { return flank == 0 ? 1 : -1; }

double withDamping(const FlankSample& flank, double damping) { return flank.push == 0 ? 0 : 1 + damping / flank.push; }

}  // namespace

ToothCoupling::ToothCoupling(System& system, std::string name, std::shared_ptr<const ForceTable> table,
                             const Settings& settings)
    : Element(std::move(name)),
      lost(system.addLoss(this->name())),
      work(system.addWork(this->name())),
      table_(std::move(table)),
      mesh_(table_->contact().mesh()),
      settings_(settings),
      penetration_(system.addVariable(
          {this->name(), "penetration", Variable::Role::State,
           mesh_.radius[0] * system.startOf(settings.a) + mesh_.radius[1] * system.startOf(settings.b)})) {
  for (int i = 0; i < 4; ++i) {
    drifts_[i] = system.addVariable({this->name(), kDriftNames[i]});
    system.addSignal(settings_.misalignment[i]);
  }
  system.startRelations.push_back({this->name(), {{settings.a, mesh_.radius[0]}, {settings.b, mesh_.radius[1]}}, true});
  system.addLoad(*this);
}

// A shaft that a drive holds does not vibrate. If drives hold both, their own inertias still give the damping a size.
double ToothCoupling::vibratingMass(const System& system) const {
  System held{.coordinates = system.coordinates, .gears = allGears(system)};
  const auto mobility = [&] {
    const GearSets sets(held);
    double sum = 0;
    for (const int gear : {0, 1}) {
      const int shaft = gear == 0 ? settings_.a : settings_.b;
      const double inertia = shaft == kGround ? 0 : sets.equivalentMass(shaft);
      if (inertia > 0 && inertia < 1e-10 * kImmovable) sum += mesh_.radius[gear] * mesh_.radius[gear] / inertia;
    }
    return sum;
  };
  const double free = mobility();
  for (const Constraint* constraint : system.constraints) {
    if (constraint->permanent && constraint->target != nullptr)
      held.coordinates[constraint->jacobian.front().index].mass = kImmovable;
  }
  const double driven = mobility();
  return driven > 0 ? 1 / driven : free > 0 ? 1 / free : 0;
}

MeshPose ToothCoupling::pose(const Instant& at) const {
  MeshPose now{at.position(settings_.a), at.variable(penetration_)};
  for (int i = 0; i < 4; ++i) now.misalignment[i] = lags(i) ? followed(i, at) : settings_.misalignment[i].value(at);
  return now;
}

// Past the end of its range the penetration meets a steady push, and the energy goes on growing with it.
ForceTable::Flanks ToothCoupling::sample(const MeshPose& pose, FlankExtras extras) const {
  ForceTable::Flanks flanks = table_->sample(pose, extras);
  const double beyond = pose.penetration - table_->clampedPenetration(pose.penetration);
  for (const int i : {0, 1}) {
    flanks[i].energy += senseOf(i) * beyond * flanks[i].push;
    flanks[i].energyByAngle += senseOf(i) * beyond * flanks[i].pushByAngle;
  }
  return flanks;
}

double ToothCoupling::energy(const MeshPose& pose) const {
  const ForceTable::Flanks flanks = sample(pose, FlankExtras::None);
  return flanks[0].energy + flanks[1].energy;
}

double ToothCoupling::storedEnergy(const Instant& at) const { return energy(pose(at)); }

ToothCoupling::Dissipation ToothCoupling::dissipation(const FlankSample& flank, std::array<double, 2> speeds) const {
  const double rate = mesh_.radius[0] * speeds[0] + mesh_.radius[1] * speeds[1];
  Dissipation result{std::clamp(damping_ * rate, -std::abs(flank.push), std::abs(flank.push))};
  result.power = result.damping * rate;
  if (settings_.friction == 0 || flank.push <= 0) return result;

  // The flanks slide at ρ1·ω1 + ρ2·ω2, with ρ their roll lengths.
  const double total = flank.push / mesh_.working.u;
  const double approach = std::clamp(flank.extras[FlankSample::kApproachForce], 0.0, total);
  const double coefficient =
      settings_.friction * withDamping(flank, result.damping) * std::sqrt(1 + mesh_.lead * mesh_.lead);
  const auto addFriction = [&](double force, double moment) {
    if (force <= 0) return;
    const double line = mesh_.centreDistance * mesh_.working.v;
    const double roll = std::clamp(mesh_.radius[0] * mesh_.working.v + moment / force, 0.0, line);
    const double sliding = roll * speeds[0] + (line - roll) * speeds[1];
    const double friction = -coefficient * force * sliding / length(Vec2{sliding, kCreep});
    result.friction += friction;
    result.frictionTorque[0] += friction * roll;
    result.frictionTorque[1] += friction * (line - roll);
    result.power -= friction * sliding;
  };
  addFriction(approach, -flank.extras[FlankSample::kApproachMoment]);
  addFriction(total - approach, flank.extras[FlankSample::kRecessMoment]);
  return result;
}

template <class Take>
void ToothCoupling::forEachLoadedFlank(const MeshPose& now, std::array<double, 2> speeds, Take take) const {
  if (mean_) {
    const double rate = mesh_.radius[0] * speeds[0] + mesh_.radius[1] * speeds[1];
    const double push = mean_->push + mean_->stiffness * (now.penetration - mean_->penetration) + damping_ * rate;
    if (mean_->stiffness > 0) take(-mesh_.radius[0] * push, -mesh_.radius[1] * push, 0);
    return;
  }
  const ForceTable::Flanks flanks = sample(now, settings_.friction > 0 ? FlankExtras::All : FlankExtras::None);
  for (const int i : {0, 1}) {
    const FlankSample& flank = flanks[i];
    if (flank.push == 0 && flank.energyByAngle == 0) continue;
    const double sense = senseOf(i);
    const Dissipation losses = dissipation(flank, {sense * speeds[0], sense * speeds[1]});
    const double push = flank.push + losses.damping;
    take(sense * (losses.frictionTorque[0] - mesh_.radius[0] * push - flank.energyByAngle),
         sense * (losses.frictionTorque[1] - mesh_.radius[1] * push), losses.power);
  }
}

std::array<double, 2> ToothCoupling::shaftTorques(const Instant& at) const {
  std::array<double, 2> torques{};
  forEachLoadedFlank(pose(at), {at.speed(settings_.a), at.speed(settings_.b)}, [&](double onA, double onB, double) {
    torques[0] += onA;
    torques[1] += onB;
  });
  return torques;
}

void ToothCoupling::apply(const Instant& at, const Loads& loads) const {
  const MeshPose now = pose(at);
  const std::array speeds{at.speed(settings_.a), at.speed(settings_.b)};
  forEachLoadedFlank(now, speeds, [&](double onA, double onB, double lostPower) {
    loads.apply(settings_.a, onA);
    loads.apply(settings_.b, onB);
    loads.addRate(lost, lostPower);
  });
  loads.addRate(penetration_, mesh_.radius[0] * speeds[0] + mesh_.radius[1] * speeds[1]);
  applyMisalignment(at, now, loads);
}

// Whatever moves the gears works against the slope of the table's energy along that motion.
void ToothCoupling::applyMisalignment(const Instant& at, const MeshPose& now, const Loads& loads) const {
  Misalignment rates{};
  double fastest = 0;  // in ranges a second
  for (int i = 0; i < 4; ++i) {
    const Signal& signal = settings_.misalignment[i];
    rates[i] = lags(i) ? (signal.value(at) - now.misalignment[i]) / kLag : signal.interceptRate(at);
    if (rates[i] == 0) continue;
    loads.addRate(drifts_[i], rates[i]);
    const GridAxis& axis = table_->grid()[2 + i];
    fastest = std::max(fastest, std::abs(rates[i]) / (axis.back() - axis.front()));
  }
  if (fastest < 1e-30) return;
  const double moment = 1e-6 / fastest;
  const auto energyAfter = [&](double time) {
    MeshPose moved = now;
    for (int i = 0; i < 4; ++i) moved.misalignment[i] += time * rates[i];
    return energy(moved);
  };
  loads.addRate(work, (energyAfter(moment) - energyAfter(-moment)) / (2 * moment));
}

// A jump in misalignment squeezes the teeth while the shafts stand still.
void ToothCoupling::chooseMode(const Instant& at) {
  MeshPose before = pose(at);
  for (int i = 0; i < 4; ++i) {
    before.misalignment[i] = followed(i, at);
    if (!started_ || !lags(i)) jumps_[i] = settings_.misalignment[i].value(at) - at.variable(drifts_[i]);
  }
  const MeshPose after = pose(at);
  if (std::exchange(started_, true) && after.misalignment != before.misalignment)
    suddenWork_ += energy(after) - energy(before);
}

double ToothCoupling::pushAt(const MeshPose& pose) const {
  const ForceTable::Flanks flanks = sample(pose, FlankExtras::None);
  return flanks[0].push - flanks[1].push;
}

// At each of some angles through a pitch, the teeth are pressed in until they carry the push.
double ToothCoupling::meanStiffness(MeshPose pose, double push) const {
  constexpr int kAngles = 48;
  const double least = table_->clampedPenetration(-1);
  const double most = table_->clampedPenetration(1);
  const auto pushWith = [&](double penetration) { return pushAt({pose.angle, penetration, pose.misalignment}); };
  double sum = 0;
  for (int i = 0; i < kAngles; ++i) {
    pose.angle = mesh_.pitchAngle * (i + 0.5) / kAngles;
    const double step = 1e-4 * most;
    const double depth =
        bisect(least + step, most - step, [&](double penetration) { return pushWith(penetration) < push; });
    sum += (pushWith(depth + step) - pushWith(depth - step)) / (2 * step);
  }
  return sum / kAngles;
}

// Flanks that only touch have no stiffness yet, so they count with that of a light load.
std::string ToothCoupling::holdForAnalysis(const Instant& at) {
  const MeshPose now = pose(at);
  const double push = pushAt(now);
  const double light = table_->clampedPenetration(1) / 10;
  const double lightPush = pushAt({now.angle, now.penetration + light, now.misalignment});
  const bool touches = pushAt({now.angle, now.penetration + 1e-3 * light, now.misalignment}) > 0;
  const double load = push != 0 ? push : touches ? lightPush : 0;
  mean_ = {now.penetration, push, load == 0 ? 0 : meanStiffness(now, load)};
  if (load == 0) return "its teeth are within their backlash, so it counts as open.";
  return std::string(push == 0 ? "its teeth touch with no load, so it" : "it") + " counts with its mean stiffness of " +
         formatNumber(1e-6 * mean_->stiffness, 4) + " N/µm on the working circle, under " +
         formatNumber(load * mesh_.radius[0], 4) + " N*m on a.";
}

void ToothCoupling::persist(const Archive& archive) {
  for (int i = 0; i < 4; ++i) archive.number(kJumpNames[i], jumps_[i]);
  archive.number("sudden_work", suddenWork_);
}

Wrench ToothCoupling::wrench(const Instant& at) const {
  const ForceTable::Flanks flanks = table_->sample(pose(at), FlankExtras::All);
  Wrench total;
  for (const int i : {0, 1}) {
    const Dissipation losses =
        dissipation(flanks[i], {senseOf(i) * at.speed(settings_.a), senseOf(i) * at.speed(settings_.b)});
    const Wrench elastic = table_->wrenchOf(flanks[i]);
    const double scale = withDamping(flanks[i], losses.damping);
    const Wrench own{scale * elastic.force + losses.friction * Vec3{mesh_.working.u, -mesh_.working.v, 0},
                     scale * elastic.torque + Vec3{0, 0, losses.frictionTorque[1]}};
    total = total + (i == 0 ? own : halfTurned(own));
  }
  return total;
}

}  // namespace wheelwork
