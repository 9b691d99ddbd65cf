#include <algorithm>
#include <cmath>

#include "solids/train/bench.hpp"
#include "solids/train/gear_stations.hpp"

namespace wheelwork {
namespace {

// A belt that is given by its teeth gets a larger pulley of the machine's size.
std::array<double, 2> pitchRadiiOf(const BeltSpec& belt, double size) {
  if (belt.diameters[0] > 0) return {belt.diameters[0] / 2, belt.diameters[1] / 2};
  const double most = std::ranges::max(belt.teeth);
  return {size * belt.teeth[0] / most, size * belt.teeth[1] / most};
}

Workpiece pulleyOf(const Bench& bench, std::size_t seat, double radius, int teeth, Layer layer) {
  if (teeth < 8 || teeth > 200) return drilledDisc(bench, "pulley", "aluminium", seat, radius, layer);
  const double pitch = 2 * math::kPi / teeth;
  const double root = radius * (1 - 0.3 * pitch);
  LoopBuilder rim;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    rim.arc({}, radius, (tooth - 0.2) * pitch, (tooth + 0.2) * pitch);
    rim.arc({}, root, (tooth + 0.33) * pitch, (tooth + 0.67) * pitch);
  }
  Region outline{{rim.finish(), holeAt({}, bench.hole(seat))}};
  drillWeb(outline, std::max(1.6 * bench.hole(seat), 0.3 * radius), 0.85 * root);
  Workpiece pulley = bench.shop.plate("pulley", "aluminium", outline, layer, 0.02 * pitch * radius);
  pulley.solid.figures.insert(pulley.solid.figures.end(),
                              {{"teeth", teeth}, {"diameter", 2 * radius}, {"bore", 2 * bench.hole(seat)}});
  return pulley;
}

// The belt wraps each pulley from one tangent to the other. A crossed one drifts along each pulley by more than its
// width, so that its two runs pass each other.
Workpiece beltOf(const Bench& bench, Vec2 second, std::array<double, 2> radii, bool isCrossed, Vec2 section, double z) {
  const double towards = angleOf(second);
  const double open = math::acos((radii[0] + (isCrossed ? radii[1] : -radii[1])) / length(second));
  const int steps = bench.shop.lite() ? 12 : 48;
  std::vector<WireFrame> path;
  const auto wrap = [&](Vec2 centre, double radius, double from, double turn, double drift) {
    for (int step = 0; step <= steps; ++step) {
      const Vec2 out = polar(1, from + turn * step / steps);
      const Vec2 at = centre + radius * out;
      const double side = turn > 0 ? 1 : -1;
      path.push_back({{at.u, at.v, z + drift * (2.0 * step / steps - 1)}, {0, 0, 1}, {side * out.u, side * out.v, 0}});
    }
  };
  const double drift = isCrossed ? 0.75 * section.u : 0;
  const double wrapped = 2 * (math::kPi - open);
  wrap({}, radii[0], towards + open, wrapped, drift);
  wrap(second, radii[1], towards - open + (isCrossed ? math::kPi : 0), isCrossed ? -wrapped : 2 * open, -drift);
  const Vec2 half = 0.5 * section;
  return Workshop::wire("belt", "rubber", path, {{-half.u, -half.v}, {half.u, -half.v}, half, {-half.u, half.v}}, true);
}

Station beltStation(const BeltSpec& belt, const TrainPlan& plan) {
  const std::array<double, 2> radii = pitchRadiiOf(belt, plan.size);
  const Vec2 second = plan.places[belt.shafts[1]] - plan.places[belt.shafts[0]];
  const double thickness = std::min(0.035 * plan.size, 0.15 * std::ranges::min(radii));
  if (length(second) < radii[0] + radii[1] + 2 * thickness)
    cannotDraw(belt.element, "",
               "its shafts are " + inMillimetres(length(second)) + " apart, so its pulleys would touch.");
  if (belt.diameters[0] == 0) plan.drawing.choose(belt.element, "diameters", {2 * radii[0], 2 * radii[1]});
  const Layer layer{0, (belt.isCrossed ? 0.42 : 0.3) * plan.size};
  const Vec2 section{(belt.isCrossed ? 0.15 : 0.24) * plan.size, thickness};
  Station station{.length = layer.front};
  for (const int i : {0, 1}) {
    station.seats.push_back({belt.shafts[i], layer, 0.5 * radii[i]});
    station.footprint.push_back(roundAt(i * second, radii[i] + thickness));
  }
  const double open = math::acos((radii[0] + (belt.isCrossed ? radii[1] : -radii[1])) / length(second));
  for (const double side : {-open, open}) {
    const Vec2 out = polar(1, angleOf(second) + side);
    station.footprint.push_back({radii[0] * out, second + (belt.isCrossed ? -radii[1] : radii[1]) * out, thickness});
  }
  station.draw = [=](Bench& bench) {
    // The belt's chords sag by 0.3 % of the radius.
    for (const int i : {0, 1}) bench.fix(i, pulleyOf(bench, i, 0.997 * radii[i] - thickness / 2, belt.teeth[i], layer));
    bench.put(bench.addNode({.name = belt.element, .axis = {0, 0, 1}}),
              beltOf(bench, second, radii, belt.isCrossed, section, layer.middle()));
  };
  return station;
}

}  // namespace

void addBelt(Train& train, const BeltSpec& belt) {
  if (belt.diameters[0] > 0) train.sizes.push_back((belt.diameters[0] + belt.diameters[1]) / 3);
  for (const int shaft : belt.shafts) train.shafts[shaft].showsItsTurning = true;
  train.fittings.push_back({belt.element,
                            {belt.shafts[0], belt.shafts[1]},
                            [belt](const TrainPlan& plan) { return std::vector{beltStation(belt, plan)}; },
                            [belt](double size) {
                              const auto radii = pitchRadiiOf(belt, size);
                              return Spacing{1.4 * (radii[0] + radii[1]) + 0.8 * size, radii};
                            }});
}

}  // namespace wheelwork
