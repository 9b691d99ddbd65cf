#include "solids/train/gear_plane.hpp"

#include <algorithm>
#include <cmath>

namespace wheelwork {
namespace {

bool areClear(const PlacedWheel& a, const PlacedWheel& b) {
  const double apart = length(a.at - b.at);
  const double margin = 0.3 * a.wheel.module();
  if (apart > a.wheel.outerRadius() + b.wheel.outerRadius() + margin) return true;
  return (a.wheel.isRing && apart + b.wheel.outerRadius() + margin < a.wheel.ringTips) ||
         (b.wheel.isRing && apart + a.wheel.outerRadius() + margin < b.wheel.ringTips);
}

double phaseBeside(const PlacedWheel& mate, const Wheel& wheel, Vec2 at) {
  return phaseInMesh(wheel, mate.wheel, mate.phase, angleOf(at - mate.at));
}

}  // namespace

GearPlane::GearPlane(const TrainPair& pair, const FittedPair& fitted, const std::array<Vec2, 2>& places,
                     const TrainPlan& plan)
    : engagements_{{pair.spec.element, {0, 1}, fitted.backlash}}, width_(fitted.width) {
  const double towards = angleOf(places[1] - places[0]);
  for (const int i : {0, 1})
    wheels_.push_back({pair.shafts[i], fitted.wheels[i], places[i], towards, pair.spec.element});
  wheels_[1].phase = phaseBeside(wheels_[0], wheels_[1].wheel, places[1]);
  if (!pair.given) return;
  // The first gear's tooth lies behind the pitch point, and the second's ahead.
  for (const int i : {0, 1}) {
    const double radius = pair.givenDistance * pair.spec.teeth[i] / (pair.spec.teeth[0] + pair.spec.teeth[1]);
    const double half = std::get<InvoluteGear>(fitted.wheels[i].rim).halfAngleAt(radius);
    wheels_[i].phase = towards + i * math::kPi + plan.sense * (plan.shafts[pair.shafts[i]].startAngle - half);
  }
}

bool GearPlane::takes(const TrainPair& pair, const FittedPair& fitted, const std::array<Vec2, 2>& places) {
  std::array<std::size_t, 2> found{};
  for (const int i : {0, 1}) {
    found[i] = std::ranges::find(wheels_, pair.shafts[i], &PlacedWheel::shaft) - wheels_.begin();
    if (found[i] < wheels_.size() && !wheels_[found[i]].wheel.isLike(fitted.wheels[i])) return false;
  }
  const int known = found[0] < wheels_.size() ? 0 : 1;
  const int other = 1 - known;
  if (pair.given || found[known] == wheels_.size() || std::abs(fitted.width - width_) > 1e-6 * width_) return false;

  const PlacedWheel wheel{pair.shafts[other], fitted.wheels[other], places[other],
                          phaseBeside(wheels_[found[known]], fitted.wheels[other], places[other]), pair.spec.element};
  if (found[other] < wheels_.size()) {
    const double pitches = (wheel.phase - wheels_[found[other]].phase) * wheel.wheel.teeth() / (2 * math::kPi);
    if (std::abs(pitches - std::round(pitches)) > 1e-4) return false;
  } else {
    // Within one carrier, planets and the ring meet in pairs that are still to come.
    const auto isInTheWay = [&](const PlacedWheel& one) {
      const bool meshesLater =
          pair.carrier >= 0 && (one.at == Vec2{} || wheel.at == Vec2{}) && one.element == wheel.element;
      return one.shaft != pair.shafts[known] && !meshesLater && !areClear(one, wheel);
    };
    if (std::ranges::any_of(wheels_, isInTheWay) || (pair.carrier < 0 && (pair.spec.isInternal || ring() != nullptr)))
      return false;
    wheels_.push_back(wheel);
  }
  for (const int i : {0, 1}) {
    Wheel& kept = wheels_[found[i]].wheel;
    if (!kept.isRing && fitted.wheels[i].outerRadius() < kept.outerRadius()) kept = fitted.wheels[i];
  }
  engagements_.push_back({pair.spec.element, found, fitted.backlash});
  return true;
}

const PlacedWheel* GearPlane::ring() const {
  const auto found = std::ranges::find_if(wheels_, [](const PlacedWheel& one) { return one.wheel.isRing; });
  return found == wheels_.end() ? nullptr : &*found;
}

void GearPlane::draw(Drawing& drawing, const std::function<std::string(const PlacedWheel&)>& mount) const {
  std::vector<std::string> names;
  names.reserve(wheels_.size());
  for (const PlacedWheel& wheel : wheels_) names.push_back(mount(wheel));
  for (const auto& [element, wheels, backlash] : engagements_) {
    if (wheels_[wheels[0]].wheel.teeth() > 0)
      drawing.pairs.push_back({element, {names[wheels[0]], names[wheels[1]]}, backlash});
  }
}

void addToPlanes(std::vector<GearPlane>& planes, const TrainPair& pair, const std::array<Vec2, 2>& places,
                 const TrainPlan& plan) {
  const double distance = length(places[1] - places[0]);
  if (pair.given && std::abs(distance - pair.givenDistance) > 1e-6 * distance) {
    cannotDraw(pair.spec.element, "centre_distance",
               "it is " + inMillimetres(pair.givenDistance) + ", but the other meshes and places put its shafts " +
                   inMillimetres(distance) + " apart.");
  }
  const FittedPair fitted = pair.given ? *pair.given : fitPair(pair.spec, distance, plan.drawing);
  for (GearPlane& plane : planes) {
    if (plane.takes(pair, fitted, places)) return;
  }
  planes.emplace_back(pair, fitted, places, plan);
}

double roomIn(const Wheel& wheel, const Drawing& drawing) {
  const double room = (wheel.isRing ? 0.4 : 0.8) * wheel.rootRadius();
  return std::max(room - drawing.make.bore / 2, room / 4);
}

double studCircleOf(const Wheel& ring) { return ring.outerRadius() - 1.15 * ring.module(); }

void mountRing(Bench& bench, std::size_t seat, const PlacedWheel& ring, Layer face, Layer web, double circle) {
  const double module = ring.wheel.module();
  const double outside = circle + 1.15 * module;
  if (outside > 1.001 * ring.wheel.outerRadius())
    bench.fix(seat, bench.shop.tube("flange", "forged", ring.wheel.outerRadius(), outside, face), ring.element);
  Region outline = washer(bench.hole(seat), outside);
  crossOut(outline, 1.7 * bench.hole(seat), outside - 2.6 * module, 6, 0.06 * outside);
  bench.fix(seat, bench.shop.plate("web", "forged", outline, web, 0.1 * module), ring.element);
  std::vector<Vec2> studs;
  studs.reserve(6);
  for (int stud = 0; stud < 6; ++stud) studs.push_back(polar(circle, math::kPi / 2 + stud * math::kPi / 3));
  const Layer between{std::min(face.front, web.front), std::max(face.back, web.back)};
  bench.fix(seat, bench.shop.studs("studs", "steel", studs, 0.9 * module, between), ring.element);
}

}  // namespace wheelwork
