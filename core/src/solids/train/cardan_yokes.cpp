#include "solids/train/cardan_yokes.hpp"

#include <algorithm>
#include <cmath>

#include "solids/parts/ordering.hpp"
#include "solids/train/bench.hpp"

namespace wheelwork {
namespace {

// Each arm of the cross lies along the pin of one yoke, so each yoke carries its own arm, and no node is left whose
// motion an output does not give. The cross is at the station's front, and `bearing` is that of the arm.
void drawYoke(Bench& bench, double s, double length, double bearing, bool hasBall) {
  const Workshop& shop = bench.shop;
  const double root = length - 0.85 * s;
  const Vec2 along = polar(1, bearing);
  const auto atCross = [&](Workpiece piece, double side) {
    return shifted(laidAlong(std::move(piece), side * along), {0, 0, length});
  };
  const char* material = hasBall ? "forged" : "brass";
  bench.fix(0, Workpiece{shop.plate("yoke", material, regionOf({-0.38 * s * along, 0.38 * s * along, 0.2 * s}),
                                    {root - 0.16 * s, root}, 0.02 * s)
                             .solid});
  for (const double side : {-1, 1}) {
    LoopBuilder cheek;
    cheek.corner({0.15 * s, -0.85 * s}).arc({}, 0.13 * s, 0, math::kPi).corner({-0.15 * s, -0.85 * s});
    bench.fix(0,
              atCross({shop.plate("cheek", material, {{cheek.finish()}}, {0.4 * s, 0.5 * s}, 0.015 * s).solid}, side));
    bench.fix(0, atCross(shop.tube("trunnion", "steel", 0, 0.065 * s, {(hasBall ? 0.1 : 0.161) * s, 0.54 * s}), side));
  }
  if (!hasBall) return;
  std::vector<Vec2> ball{{0, length - 0.16 * s}};
  const int steps = shop.lite() ? 4 : 14;
  for (int step = 1; step < steps; ++step)
    ball.push_back(Vec2{0, length} + polar(0.16 * s, math::kPi * step / steps - math::kPi / 2));
  ball.push_back({0, length + 0.16 * s});
  bench.fix(0, shop.turned("cross", "steel", ball));
}

// The yoke is long enough to keep all of its machine on its own side of the plane that halves the joint.
Station yokeStation(const TrainCardan& joint, int side, const std::shared_ptr<CardanPlace>& place,
                    const TrainPlan& plan) {
  const double s = plan.size;
  const int shaft = joint.shafts[side];
  const double reach = plan.reachFrom(shaft) + 1.7 * s;
  const double length = std::max(1.2 * s, reach * math::tan(std::abs(joint.angle) / 2));
  const double bearing = plan.shafts[shaft].startAngle - joint.phase + side * math::kPi / 2;
  return {.length = length,
          .seats = {{shaft, {0, length - 0.95 * s}, 0.18 * s}},
          .footprint = {roundAt({}, 0.6 * s)},
          .isHeldFromOutside = true,
          .pull = side == 0 ? Station::kAtTheEnd : -Station::kAtTheEnd,
          .draw =
              [=](Bench& bench) {
                place->centres[side] = bench.pointAt(length);
                drawYoke(bench, s, length, bearing, side == 0);
              },
          .isFlipped = side == 1};
}

}  // namespace

std::vector<std::shared_ptr<CardanPlace>> addYokes(Train& train, const Axes& axes, Drawing& drawing) {
  std::vector<std::shared_ptr<CardanPlace>> places;
  IndexGroups lines(train.shafts.size());
  for (const TrainCardan& joint : train.cardans) {
    const std::array machines{axes.machineOf[joint.shafts[0]], axes.machineOf[joint.shafts[1]]};
    const bool isTaken = std::ranges::any_of(
        places, [&](const auto& one) { return one->machines[0] == machines[0] || one->machines[1] == machines[1]; });
    bool hinges = false;
    for (std::size_t shaft = 0; shaft < train.shafts.size(); ++shaft)
      hinges = hinges || (train.shafts[shaft].isHinge && std::ranges::count(machines, axes.machineOf[shaft]) > 0);
    if (isTaken || hinges || lines.rootOf(machines[0]) == lines.rootOf(machines[1])) {
      drawing.note(
          joint.element,
          "it is not drawn. A cardan joint is drawn only where it alone leads from one set of shafts to the next.");
      continue;
    }
    lines.join(machines[0], machines[1]);
    const auto place = places.emplace_back(std::make_shared<CardanPlace>(CardanPlace{machines, joint.angle}));
    for (const int side : {0, 1})
      train.fit(joint.element, {joint.shafts[side]},
                [=](const TrainPlan& plan) { return yokeStation(joint, side, place, plan); });
  }
  return places;
}

}  // namespace wheelwork
