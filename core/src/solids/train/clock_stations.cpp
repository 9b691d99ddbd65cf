#include "solids/train/clock_stations.hpp"

#include <algorithm>

#include "solids/clock/wheel_sheets.hpp"
#include "solids/train/bench.hpp"

namespace wheelwork {
namespace {

constexpr double kBobDensity = 11340;

// The rod goes on below the bob, to the nut that sets the rate.
void drawPendulum(Bench& bench, double length, double bob, double z, double rod) {
  const Workshop& shop = bench.shop;
  const Vec2 down = polar(1, bench.sense * bench.shaft(0).startAngle - math::kPi / 2);

  const double hub = bench.radius(0) + 1.5 * rod;
  const auto hanging = [&](Workpiece piece) { return shifted(laidAlong(std::move(piece), down), {0, 0, z}); };
  bench.fix(0, shop.tube("hub", "brass", bench.radius(0), hub, {z - 1.5 * rod, z + 1.5 * rod}));
  bench.fix(0, hanging(shop.tube("rod", "steel", 0, rod, {hub - rod / 2, length + 1.35 * bob})));
  bench.fix(0, hanging(shop.tube("nut", "steel", rod, 2.2 * rod, {length + bob, length + 1.12 * bob})));
  const int pieces = shop.lite() ? 2 : 6;
  std::vector<Vec2> lens;
  for (int piece = -pieces; piece <= pieces; ++piece) {
    const double share = 1 - std::abs(static_cast<double>(piece)) / pieces;
    lens.push_back({share * bob, z + (piece < 0 ? -0.2 : 0.2) * bob * (1 - share * share)});
  }
  bench.fix(0, shifted(shop.turned("bob", "brass", lens), {length * down.u, length * down.v, 0}));
}

// Two legs and a foot, for a pendulum that nothing else holds.
void drawStand(Bench& bench, double height, Layer layer) {
  const double bar = height / 70;
  const Vec2 foot{0.24 * height, -height};
  const Vec2 other{-foot.u, foot.v};
  const Region outline =
      cutOut({discAt({}, bench.clear() + 2 * bar), barBetween({}, foot, bar), barBetween({}, other, bar),
              regionOf({{1.3 * foot.u, foot.v}, {1.3 * other.u, foot.v}, 1.5 * bar})},
             {discAt({}, bench.hole(0))}, "");
  bench.stand(bench.shop.plate("stand", "iron", outline, layer, bar / 6));
}

Region mirroredAndTurned(std::vector<Vec2> outline, double hand, double angle) {
  const Rotation turn(angle);
  for (Vec2& point : outline) point = turn({hand * point.u, point.v});
  return {{polygonLoop(outline)}};
}

// Neither part has a chamfer, which would move the tips and faces that the simulation uses.
void drawEscapement(Bench& bench, const EscapementShape& shape, double hand, double wheelAngle, Layer layer) {
  const double root = shape.rootRadius();
  Region wheel = mirroredAndTurned(shape.wheelOutline(), bench.sense * hand, bench.sense * wheelAngle);
  wheel.loops.push_back(holeAt({}, bench.hole(0)));
  crossOut(wheel, std::max(0.22 * root, 1.8 * bench.hole(0)), 0.88 * root, 4, 0.055 * root);
  Workpiece piece = bench.shop.plate("escape_wheel", "brass", wheel, layer, 0);
  piece.solid.figures.insert(
      piece.solid.figures.end(),
      {{"teeth", shape.spec().teeth}, {"diameter", 2 * shape.spec().radius}, {"bore", 2 * bench.hole(0)}});
  bench.fix(0, std::move(piece));

  const double hole = std::min(bench.hole(1), 1.3 * anchorBore(shape));
  Region anchor = mirroredAndTurned(anchorOutline(shape, {bench.shop.lite()}), bench.sense * hand,
                                    bench.sense * bench.shaft(1).startAngle);
  anchor.loops.push_back(holeAt({}, hole));
  piece = bench.shop.plate("anchor", "steel", anchor, layer, 0);
  piece.solid.figures.insert(piece.solid.figures.end(), {{"span", shape.spec().span}, {"bore", 2 * hole}});
  bench.fix(1, std::move(piece));
}

}  // namespace

// The bob is lead, as a lens of two paraboloids that is a fifth as thick as it is wide.
void addPendulum(Train& train, const std::string& element, int shaft, double length, double mass) {
  train.weakSizes.push_back(length / 10);
  train.shafts[shaft].showsItsTurning = true;
  const double bob = std::clamp(math::pow(5 * mass / (math::kPi * kBobDensity), 1.0 / 3), length / 25, length / 6);
  train.fit(element, {shaft}, [=](const TrainPlan& plan) {
    const bool isInClock = plan.shafts[shaft].isInClock;
    const Layer stand{0, isInClock ? 0 : 0.25 * bob};
    const double z = 1.6 * stand.front + 0.2 * bob;
    const double rod = std::min(bob / (isInClock ? 14 : 9), 0.07 * plan.size);
    return Station{.length = z + 0.2 * bob,
                   .seats = {{shaft, {0, z + 0.2 * bob}, length / 10}},
                   .footprint = {roundAt({}, 1.1 * length + 2 * bob)},
                   .isHeldFromOutside = true,
                   .pull = isInClock ? -30.0 : 2.0,
                   .draw = [=](Bench& bench) {
                     drawPendulum(bench, length, bob, z, rod);
                     if (!isInClock) drawStand(bench, length + 1.9 * bob, stand);
                   }};
  });
}

void addEscapement(Train& train, const TrainEscapement& escapement, const EscapementSpec& spec, double hand,
                   double wheelAngle) {
  const EscapementShape shape(spec);
  const Vec2 pivot = shape.pivot();
  const double reach = 1.15 * std::max(length(shape.pallet(0).heel), length(shape.pallet(1).heel));
  const int wheel = escapement.wheel;
  const int pendulum = escapement.pendulum;
  train.sizes.push_back(1.1 * spec.radius);
  train.escapements.push_back(escapement);
  train.shafts[wheel].showsItsTurning = true;
  const auto forms = [=, element = escapement.element](const TrainPlan& plan) {
    if (length(plan.places[pendulum] - plan.places[wheel] - pivot) > 1e-5 * pivot.v)
      cannotDraw(element, "",
                 "its pendulum must hang " + inMillimetres(pivot.v) +
                     " above its wheel, and the places and meshes do not allow that.");
    const Layer layer{0, spec.radius / 10};
    const double halfHub = 2.2 * anchorBore(shape);
    std::vector footprint{roundAt({}, spec.radius)};
    for (const int side : {0, 1}) footprint.push_back({pivot, pivot + shape.pallet(side).heel, halfHub + 0.1 * reach});
    return std::vector{
        Station{.length = layer.front,
                .seats = {{wheel, layer, 0.4 * shape.rootRadius()}, {pendulum, layer, anchorBore(shape)}},
                .footprint = footprint,
                .pull = 8,
                .draw = [=](Bench& bench) { drawEscapement(bench, shape, hand, wheelAngle, layer); }}};
  };
  const Spacing spacing{pivot.v, {spec.radius, 0.6 * reach}, true, true};
  train.fittings.push_back({escapement.element, {wheel, pendulum}, forms, [spacing](double) { return spacing; }});
}

}  // namespace wheelwork
