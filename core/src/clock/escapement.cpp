#include "clock/escapement.hpp"

#include <utility>

#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

using Mode = Constraint::Mode;

constexpr double kTouchingGap = 1e-10;
// The integrator's error may leave a tooth this far inside a face.
constexpr double kDeepest = 1e-7;
constexpr double kSlack = 1e-13;
// The end of a swing is mostly an event already, since the sliding reverses there. This lets that one come first.
constexpr double kTurnSlack = 1e-5;

// The entry pallet goes in with a positive swing, and its faces look away from the pivot. The exit one is the reverse.
double signOf(int side) { return side == EscapementShape::kEntry ? 1 : -1; }

}  // namespace

Escapement::Escapement(System& system, std::string name, const EscapementShape& shape, const Pendulum& pendulum,
                       const Settings& settings)
    : Element(std::move(name)),
      shape_(shape),
      arm_(length(shape.pallet(0).tip)),
      banking_(shape.bankingAngle()),
      dropGap_(std::max(shape.spec().drop * shape.spec().radius, 10 * kDeepest)),
      timing_(pendulum.period()) {
  coordinates = {settings.wheel, pendulum.coordinate, kGround, kGround, kGround, kGround};
  friction = settings.friction;
  restitution = settings.restitution;
  account = system.addLoss(this->name());
  for (int side = 0; side < 2; ++side) {
    const EscapementShape::Pallet& pallet = shape.pallet(side);
    cornerRays_[side] = unit(pallet.corner);
    tipRays_[side] = unit(pallet.tip);
    faceNormals_[side] = -1 * leftOf(unit(pallet.tip - pallet.corner));
    lockCurvatures_[side] = signOf(side) / length(pallet.corner);
    backCurvatures_[side] = -signOf(side) / length(pallet.tip);
  }
  // The exit pallet's straight face is a chord, which may dip inside the locking arc.
  const EscapementShape::Pallet& exit = shape.pallet(EscapementShape::kExit);
  const Vec2 face = exit.tip - exit.corner;
  const Vec2 deepest = exit.corner + std::clamp(-dot(exit.corner, face) / dot(face, face), 0.0, 1.0) * face;
  dropGap_ = std::max(dropGap_, 4 * gap(EscapementShape::kExit, Zone::Lock, deepest));
  system.addContact(*this);
  system.addLoad(*this);
  system.addGuardedAngle(pendulum.coordinate);
}

double Escapement::untilBeat(const Pose& pose, int side) const {
  const double turn = pose.advance - sides_[side].tooth * shape_.pitch() - shape_.station(side);
  return shape_.pitch() / 4 - turn;
}

inline Escapement::Pose Escapement::poseAt(const Instant& at) const {
  const double angle = swing(at);
  if (std::exchange(lastSwing_, angle) != angle) lastAnchor_ = Rotation(angle + 0.0);
  return {advance(at), angle, lastAnchor_, hand_ * at.speed(coordinates[0]), hand_ * at.speed(coordinates[1])};
}

inline Escapement::TipKinematics Escapement::kinematicsOf(const Pose& pose, int side) const {
  const double turn = pose.advance - sides_[side].tooth * shape_.pitch();
  if (std::exchange(lastTurns_[side], turn) != turn) lastTips_[side] = shape_.toothAt(turn + 0.0);
  const Vec2 tip = lastTips_[side];
  const Vec2 arm = tip - shape_.pivot();
  return {tip, arm, pose.anchor.back(arm), pose.wheelSpeed * leftOf(tip) - pose.anchorSpeed * leftOf(arm)};
}

// The locking face and the back are arcs about the pivot. There the gap is ±(d² - R²)/2R, the distance near the face.
double Escapement::gap(int side, Zone zone, Vec2 local) const {
  const EscapementShape::Pallet& pallet = shape_.pallet(side);
  if (zone != Zone::Lock && zone != Zone::Back) return dot(local - pallet.corner, faceNormals_[side]);
  const Vec2 onArc = zone == Zone::Lock ? pallet.corner : pallet.tip;
  return curvature(side, zone) / 2 * dot(local - onArc, local + onArc);
}

Vec2 Escapement::normal(int side, Zone zone, Vec2 local) const {
  return zone == Zone::Impulse ? faceNormals_[side] : curvature(side, zone) * local;
}

Escapement::Zone Escapement::zoneOf(int side, Vec2 local) const {
  if (signOf(side) * cross(tipRays_[side], local) > 0) return Zone::Clear;
  const bool hasLock = shape_.spec().type == EscapementSpec::Type::Deadbeat;
  return hasLock && signOf(side) * cross(cornerRays_[side], local) < 0 ? Zone::Lock : Zone::Impulse;
}

// Whether the pallet is down behind its tooth. A tooth stays on the side that it is on until the pallet is clear of it.
bool Escapement::isBehind(int side, Zone zone, Vec2 local, bool sameTooth) const {
  if (zone == Zone::Clear) return false;
  if (sameTooth && sides_[side].zone <= Zone::Back) return sides_[side].zone == Zone::Back;
  // A tooth that was left resting against the back meets the pallet's very tip, and belongs behind it again.
  const bool atTip = length(local - shape_.pallet(side).tip) < 10 * kDeepest;
  return gap(side, zone, local) < -kDeepest || (atTip && gap(side, Zone::Back, local) > -kTouchingGap);
}

// A wheel that starts backward by itself, once a pallet's back lets it go, is being forced. How it would go on depends
// on the flanks of its teeth, which are not modelled.
void Escapement::watchForBackwardEscape(const Instant& at) {
  const double creep = shape_.pitch() / timing_.period() / 100;
  if (!freedAtRest_ || hand_ * at.speed(coordinates[0]) < creep) return;
  freedAtRest_ = false;
  if (++backwardEscapes_ < 2) return;
  throw RunError("the wheel of " + name() +
                 " is forced backward, against the backs of the pallets, and the pendulum has let it go back a whole "
                 "tooth. An escapement is made for the way that its train drives it at the start");
}

void Escapement::setUp(const System& system, bool turnsPositive, double beat) {
  timing_.setBeat(beat);
  hand_ = turnsPositive ? -1 : 1;
  const double start = hand_ * system.coordinates[coordinates[1]].start;
  const int side = start >= 0 ? EscapementShape::kEntry : EscapementShape::kExit;
  double clear = shape_.station(side) - 0.75 * shape_.pitch();
  double inside = shape_.station(side) + shape_.impulseTurn() / 2;
  for (int halving = 0; halving < 60; ++halving) {
    const double middle = (clear + inside) / 2;
    const Vec2 local = Rotation(start).back(shape_.toothAt(middle) - shape_.pivot());
    (gap(side, zoneOf(side, local), local) > 0 ? clear : inside) = middle;
  }
  phase_ = clear + hand_ * system.coordinates[coordinates[0]].start;
  for (int each = 0; each < 2; ++each)
    sides_[each].furthest = sides_[each].tooth = std::floor((clear - shape_.station(each)) / shape_.pitch() + 0.75);
  timing_.noteTurn(0, -start);
  timing_.noteTurn(0, start);
}

void Escapement::updateSide(const Instant& at, int side) {
  Side& state = sides_[side];
  const Pose pose = poseAt(at);
  const double passed = -std::floor(untilBeat(pose, side) / shape_.pitch());
  state.tooth += passed;
  if (state.tooth > state.furthest) {
    state.furthest = state.tooth;
    timing_.noteBeat(at.time);
    sides_[1 - side].dropping = true;
    backwardEscapes_ = 0;
  }
  // Recoil takes back one tooth at most. After more than that, the clock beats again from where the wheel now stands.
  state.furthest = std::min(state.furthest, state.tooth + 1);

  const Vec2 local = kinematicsOf(pose, side).local;
  Zone zone = zoneOf(side, local);
  if (isBehind(side, zone, local, passed == 0)) zone = Zone::Back;
  if (zone == Zone::Clear && state.zone == Zone::Back && state.point.mode != Mode::Open) freedAtRest_ = true;
  const double distance = gap(side, zone, local);
  // It is near from the start of the drop, which is an event already.
  const bool hasLock = shape_.spec().type == EscapementSpec::Type::Deadbeat;
  if (hasLock && gap(side, Zone::Lock, local) > 1.5 * dropGap_) zone = Zone::Far;
  if (zone != state.zone || passed != 0) state.point.mode = Mode::Open;
  state.zone = zone;
  state.touching = zone <= Zone::Back && (distance <= kTouchingGap || state.point.mode != Mode::Open);
  state.penetration = state.touching ? std::max(-distance, 0.0) : 0;
}

void Escapement::updateManifold(const Instant& at) {
  watchForBackwardEscape(at);
  for (int side = 0; side < 2; ++side) updateSide(at, side);
  if (sides_[0].touching || sides_[1].touching) freedAtRest_ = false;
  banked_ = bankGap(at) <= kTouchingGap || bank_.mode != Mode::Open ? (swing(at) > 0 ? 1 : -1) : 0;
  for (ContactPoint* point : {&sides_[0].point, &sides_[1].point, &bank_})
    point->approachSpeed = point->normalImpulse = point->tangentImpulse = 0;
  listManifold();
}

void Escapement::chooseMode(const Instant& at) {
  const double speed = hand_ * at.speed(coordinates[1]);
  const int direction = static_cast<int>(speed > 0) - static_cast<int>(speed < 0);
  if (direction * direction_ < 0) timing_.noteTurn(at.time, swing(at));
  if (direction != 0) direction_ = direction;
}

void Escapement::listManifold() {
  manifold.clear();
  for (Side& side : sides_) {
    if (side.touching) manifold.push_back(&side.point);
    if (!side.touching) side.point.mode = Mode::Open;
  }
  if (banked_ != 0) manifold.push_back(&bank_);
}

void Escapement::updateJacobians(const Instant& at) {
  const Pose pose = poseAt(at);
  const double wheelSpeed = pose.wheelSpeed;
  const double anchorSpeed = pose.anchorSpeed;
  for (int side = 0; side < 2; ++side) {
    Side& state = sides_[side];
    if (!state.touching) continue;
    const TipKinematics tooth = kinematicsOf(pose, side);
    const Vec2 bias = anchorSpeed * anchorSpeed * tooth.arm - wheelSpeed * wheelSpeed * tooth.tip -
                      2 * anchorSpeed * leftOf(tooth.velocity);
    const auto along = [&](Vec2 way) -> ContactPoint::Axis {
      return {{hand_ * cross(tooth.tip, way), -hand_ * cross(tooth.arm, way)}, dot(way, bias)};
    };
    const Vec2 out = pose.anchor(normal(side, state.zone, tooth.local));
    state.point.normal = along(out);
    state.point.tangent = along(leftOf(out));
    if (state.zone != Zone::Impulse)
      state.point.normal.bias += curvature(side, state.zone) * dot(tooth.velocity, tooth.velocity);
  }
  if (banked_ != 0) bank_.normal = {{0, -banked_ * hand_ * arm_}};
}

void Escapement::addGuards(const Instant& at, std::vector<double>& guards) const {
  const Pose pose = poseAt(at);
  const double turnSlack = 1e-12 + 1e-15 * std::abs(pose.advance);
  for (int side = 0; side < 2; ++side) {
    const Side& state = sides_[side];
    const double until = untilBeat(pose, side);
    guards.push_back(until + turnSlack);
    guards.push_back(shape_.pitch() - until + turnSlack);

    const TipKinematics tooth = kinematicsOf(pose, side);
    if (state.zone == Zone::Far) {
      guards.push_back(gap(side, Zone::Lock, tooth.local) - dropGap_ / 2);
      continue;
    }
    const double slack = kSlack + arm_ * turnSlack;
    const double pastTip = signOf(side) * cross(tipRays_[side], tooth.local);
    const double pastCorner = signOf(side) * cross(cornerRays_[side], tooth.local);
    guards.push_back(slack + (state.zone == Zone::Clear ? pastTip : -pastTip));
    if (state.zone == Zone::Clear) continue;
    if (shape_.spec().type == EscapementSpec::Type::Deadbeat && state.zone != Zone::Back)
      guards.push_back(slack + (state.zone == Zone::Lock ? -pastCorner : pastCorner));
    if (state.point.mode != Mode::Open) continue;
    const double speed = dot(pose.anchor(normal(side, state.zone, tooth.local)), tooth.velocity);
    guards.push_back(
        gapGuard(gap(side, state.zone, tooth.local), speed, state.touching ? state.penetration + slack : 0));
  }

  const double swingSpeed = pose.anchorSpeed;
  guards.push_back(direction_ == 0 ? kTurnSlack - std::abs(swingSpeed) : kTurnSlack + direction_ * swingSpeed);
  for (const int way : {1, -1}) {
    if (way == banked_ && bank_.mode != Mode::Open) continue;
    guards.push_back(
        gapGuard(arm_ * (banking_ - way * pose.swing), -way * arm_ * swingSpeed, way == banked_ ? kDeepest : 0));
  }
}

void Escapement::reportMode(double time, EventQueue* events) {
  const auto report = [&](const ContactPoint& point, int side, const char* cause) {
    if (!point.hadImpact()) return false;
    const double teeth = shape_.spec().teeth;
    const auto tooth = static_cast<int>(sides_[side].tooth - teeth * std::floor(sides_[side].tooth / teeth));
    if (events != nullptr) {
      events->raise({"machine:impact",
                     time,
                     name(),
                     {{"tip", tooth},
                      {"wall", side},
                      {"impulse", point.normalImpulse},
                      {"speed", point.approachSpeed},
                      {"cause", std::string(cause)}}});
    }
    return true;
  };
  for (int side = 0; side < 2; ++side) {
    Side& state = sides_[side];
    if (state.zone == Zone::Back) {
      report(state.point, side, "back");
    } else if (report(state.point, side, state.dropping ? "landing" : "face")) {
      state.dropping = false;
    }
  }
  report(bank_, banked_ > 0 ? EscapementShape::kEntry : EscapementShape::kExit, "bank");
}

void Escapement::persist(const Archive& archive) {
  archive.number("entry_tooth", sides_[0].tooth, -1e15, 1e15);
  archive.number("entry_furthest", sides_[0].furthest, -1e15, 1e15);
  archive.flag("entry_dropping", sides_[0].dropping);
  archive.number("exit_tooth", sides_[1].tooth, -1e15, 1e15);
  archive.number("exit_furthest", sides_[1].furthest, -1e15, 1e15);
  archive.flag("exit_dropping", sides_[1].dropping);
  archive.whole("heading", direction_, -1, 1);
  timing_.persist(archive);
}

void Escapement::persistMode(const Archive& archive) {
  for (Side& side : sides_) {
    archive.whole("zone", side.zone, Zone::Lock, Zone::Far);
    archive.flag("touching", side.touching);
    archive.number("sunk", side.penetration);
    archive.whole("mode", side.point.mode, Mode::Open, Mode::Backward);
  }
  archive.whole("backward_escapes", backwardEscapes_, 0, 1);
  archive.flag("freed_at_rest", freedAtRest_);
  archive.whole("banked", banked_, -1, 1);
  archive.whole("mode", bank_.mode, Mode::Open, Mode::Backward);
  listManifold();
}

}  // namespace wheelwork
