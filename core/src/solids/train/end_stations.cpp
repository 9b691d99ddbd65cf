#include "solids/train/end_stations.hpp"

#include <algorithm>

#include "solids/meshing/mesh_builder.hpp"
#include "solids/train/bench.hpp"

// All lengths here are shares of the machine's size, s.
namespace wheelwork {
namespace {

Station heldStation(int on, double radius, double length, double pull, double s, std::function<void(Bench&)> draw) {
  return {.length = length * s,
          .seats = {{on, {0, length * s}, 0.22 * s}},
          .footprint = {roundAt({}, radius * s)},
          .isHeldFromOutside = true,
          .pull = pull,
          .draw = std::move(draw)};
}

void drawMotor(Bench& bench, double s) {
  constexpr int kFins = 20;
  const Workshop& shop = bench.shop;
  const double bore = bench.clear();
  LoopBuilder fins;
  for (int fin = 0; fin < kFins; ++fin) {
    const Rotation place(2 * math::kPi * fin / kFins);
    for (const Vec2 corner : {Vec2{0.48, -0.03}, {0.58, -0.016}, {0.58, 0.016}, {0.48, 0.03}})
      fins.corner(place(s * corner));
  }
  Workpiece casing =
      shop.plate("casing", "aluminium", {{fins.finish(), holeAt({}, bore)}}, {0.3 * s, 1.1 * s}, 0.006 * s);
  casing.outline = {};
  bench.stand(std::move(casing));
  bench.stand(shop.turned("cowl", "forged",
                          {{bore, 0}, {0.42 * s, 0}, {0.55 * s, 0.1 * s}, {0.55 * s, 0.3 * s}, {bore, 0.3 * s}},
                          0.02 * s));
  bench.stand(shop.turned("flange", "forged",
                          {{bore, 1.1 * s},
                           {0.5 * s, 1.1 * s},
                           {0.5 * s, 1.18 * s},
                           {0.66 * s, 1.18 * s},
                           {0.66 * s, 1.26 * s},
                           {bore, 1.26 * s}},
                          0.02 * s));
  bench.stand(shop.studs("bolts", "brass", regularPolygon({}, 0.585 * s, 4), 0.04 * s, {1.13 * s, 1.18 * s}));
}

// An open barrel, with the spiral of its spring.
void drawMainspring(Bench& bench, double s) {
  const double core = bench.clear();
  bench.fix(0, drilledDisc(bench, "barrel", "brass", 0, 0.9 * s, {0, 0.06 * s}));
  bench.fix(0, bench.shop.tube("barrel_wall", "brass", 0.83 * s, 0.9 * s, {0.06 * s, 0.4 * s}));
  const int steps = bench.shop.lite() ? 60 : 300;
  std::vector<WireFrame> path;
  for (int step = 0; step <= steps; ++step) {
    const double share = static_cast<double>(step) / steps;
    const Vec2 out = polar(1, 12 * math::kPi * share);
    const Vec2 at = (core + (0.82 * s - core) * share) * out;
    path.push_back({{at.u, at.v, 0.22 * s}, {0, 0, 1}, {out.u, out.v, 0}});
  }
  const Vec2 half{0.15 * s, 0.01 * s};
  bench.fix(0, Workshop::wire("spring", "forged", path,
                              {{-half.u, -half.v}, {half.u, -half.v}, half, {-half.u, half.v}}, false));
}

void drawEngine(Bench& bench, double s, int cylinders) {
  const Workshop& shop = bench.shop;
  const double length = (0.62 * cylinders + 0.2) * s;
  LoopBuilder block;
  block.arc({}, 0.58 * s, math::kPi, 2 * math::kPi).corner({0.36 * s, 0.55 * s}).corner({-0.36 * s, 0.55 * s});
  Workpiece crankcase =
      shop.plate("crankcase", "iron", {{block.finish(), holeAt({}, bench.clear())}}, {0, length}, 0.03 * s);
  crankcase.outline = {};
  bench.stand(std::move(crankcase));
  std::vector<Vec2> finned{{0, 0.55 * s}};
  const int fins = shop.lite() ? 2 : 7;
  for (int fin = 0; fin < fins; ++fin) {
    const auto y = [&](double share) { return (0.55 + 0.7 * (fin + share) / fins) * s; };
    finned.insert(finned.end(), {{0.21 * s, y(0)}, {0.21 * s, y(0.6)}, {0.29 * s, y(0.6)}, {0.29 * s, y(1)}});
  }
  finned.insert(finned.end(), {{0.06 * s, 1.25 * s}, {0.05 * s, 1.42 * s}, {0, 1.42 * s}});
  const Workpiece one = laidAlong(shop.turned("cylinders", "aluminium", finned), {0, 1});
  std::vector<Workpiece> row;
  row.reserve(cylinders);
  for (int cylinder = 0; cylinder < cylinders; ++cylinder)
    row.push_back(shifted(one, {0, 0, (0.41 + 0.62 * cylinder) * s}));
  bench.stand(gathered(std::move(row)));
}

void drawBrake(Bench& bench, double s) {
  const Workshop& shop = bench.shop;
  Region disc = washer(bench.hole(0), 0.85 * s);
  for (const Vec2 place : regularPolygon({}, 0.44 * s, 8)) disc.loops.push_back(holeAt(place, 0.08 * s));
  for (const Vec2 place : regularPolygon({}, 0.71 * s, 16)) disc.loops.push_back(holeAt(place, 0.03 * s));
  bench.fix(0, shop.plate("disc", "steel", disc, {0.16 * s, 0.24 * s}, 0.006 * s));
  const auto sector = [&](const char* name, const char* material, Vec2 radii, double half, Layer layer) {
    const double middle = 60 * kDegree;
    Region outline{{LoopBuilder()
                        .arc({}, radii.v * s, middle - half, middle + half)
                        .arc({}, radii.u * s, middle + half, middle - half)
                        .finish()}};
    Workpiece piece = shop.plate(name, material, outline, {layer.back * s, layer.front * s}, 0.015 * s);
    piece.outline = {};
    return piece;
  };
  bench.stand(gathered({sector("pads", "lining", {0.6, 0.84}, 0.33, {0.11, 0.155}),
                        sector("pads", "lining", {0.6, 0.84}, 0.33, {0.245, 0.29})}));
  bench.stand(gathered({sector("caliper", "brass", {0.58, 1}, 0.4, {0, 0.11}),
                        sector("caliper", "brass", {0.88, 1}, 0.3, {0.111, 0.289}),
                        sector("caliper", "brass", {0.58, 1}, 0.4, {0.29, 0.4})}));
}

void drawBush(Bench& bench, double s) {
  const double lining = bench.clear() + 0.04 * s;
  LoopBuilder block;
  block.arc({}, 0.36 * s, 0, math::kPi);
  for (const Vec2 corner :
       {Vec2{-0.36, -0.24}, {-0.54, -0.24}, {-0.54, -0.36}, {0.54, -0.36}, {0.54, -0.24}, {0.36, -0.24}})
    block.corner(s * corner);
  bench.stand(
      bench.shop.plate("block", "iron", {{block.finish(), holeAt({}, lining)}}, {0.03 * s, 0.25 * s}, 0.015 * s));
  bench.stand(bench.shop.tube("bush", "brass", bench.clear() / 1.1, lining, {0, 0.28 * s}));
}

// The arm is as thick as a peg, and ends on the pegs' circle.
constexpr double kStopCircle = 0.7;
constexpr double kStopPeg = 0.08;

void drawStop(Bench& bench, double s, std::array<double, 2> limits) {
  const auto bearingAt = [&](double angle) {
    return math::kPi / 2 + bench.sense * (angle - (limits[0] + limits[1]) / 2);
  };
  const Vec2 end = polar(kStopCircle * s, bearingAt(bench.shaft(0).startAngle));
  const Region arm =
      cutOut({discAt({}, bench.hole(0) + 0.1 * s), regionOf({{}, end, kStopPeg * s})}, {discAt({}, bench.hole(0))}, "");
  bench.fix(0, bench.shop.plate("arm", "brass", arm, {0.1 * s, 0.2 * s}, 0.01 * s));
  const double touch = math::asin(2 * kStopPeg / kStopCircle);
  const std::vector pegs{polar(kStopCircle * s, bearingAt(limits[0] - touch)),
                         polar(kStopCircle * s, bearingAt(limits[1] + touch))};
  bench.stand(bench.shop.studs("pegs", "rubber", pegs, kStopPeg * s, {0.06 * s, 0.22 * s}));
  bench.stand(bench.shop.tube("quadrant", "iron", (kStopCircle - 1.3 * kStopPeg) * s,
                              (kStopCircle + 1.3 * kStopPeg) * s, {0, 0.06 * s}));
}

}  // namespace

void addMotor(Train& train, const std::string& element, int on) {
  train.shafts[on].isDriven = true;
  train.fit(element, {on}, [on](const TrainPlan& plan) {
    const double s = plan.size;
    if (plan.shafts[on].isInClock)
      return heldStation(on, 0.9, 0.4, -1, s, [s](Bench& bench) { drawMainspring(bench, s); });
    return heldStation(on, 0.66, 1.26, -8, s, [s](Bench& bench) { drawMotor(bench, s); });
  });
}

void addEngine(Train& train, const std::string& element, int on, int cylinders) {
  train.shafts[on].isDriven = true;
  train.fit(element, {on}, [=](const TrainPlan& plan) {
    const double s = plan.size;
    Station station =
        heldStation(on, 0.68, 0.62 * cylinders + 0.2, -15, s, [=](Bench& bench) { drawEngine(bench, s, cylinders); });
    station.footprint.push_back({{}, {0, 1.2 * s}, 0.32 * s});
    return station;
  });
}

void addBrake(Train& train, const std::string& element, int on) {
  train.shafts[on].showsItsTurning = true;
  train.fit(element, {on}, [on](const TrainPlan& plan) {
    return heldStation(on, 1, 0.4, 0.3, plan.size, [s = plan.size](Bench& bench) { drawBrake(bench, s); });
  });
}

void addBush(Train& train, const std::string& element, int on) {
  train.fit(element, {on}, [on](const TrainPlan& plan) {
    return heldStation(on, 0.66, 0.28, 1, plan.size, [s = plan.size](Bench& bench) { drawBush(bench, s); });
  });
}

void addStop(Train& train, const std::string& element, int on, std::array<double, 2> limits) {
  if (limits[1] - limits[0] > 315 * kDegree) return;
  train.fit(element, {on}, [=](const TrainPlan& plan) {
    return heldStation(on, 0.81, 0.22, 0.3, plan.size,
                       [limits, s = plan.size](Bench& bench) { drawStop(bench, s, limits); });
  });
}

// Discs of one shape have inertias in the fifth power of their radii.
void addFlywheels(Train& train) {
  std::vector<int> bare;
  double meanLog = 0;
  for (int on = 0; on < std::ssize(train.shafts); ++on) {
    if (train.shafts[on].isDeclared && !train.shafts[on].showsItsTurning) bare.push_back(on);
  }
  const auto logOf = [&](int on) { return math::log(std::max(train.shafts[on].inertia, 1e-12)); };
  for (const int on : bare) meanLog += logOf(on) / bare.size();
  for (const int on : bare) {
    const double share = std::clamp(1.1 * math::exp((logOf(on) - meanLog) / 5), 0.6, 1.25);
    train.fit(train.shafts[on].element, {on}, [=](const TrainPlan& plan) {
      const double radius = std::max(share * plan.size, 1.5 * plan.shafts[on].bore);
      const double width = 0.24 * radius;
      return Station{.length = width,
                     .seats = {{on, {0, width}, 0.36 * radius}},
                     .footprint = {roundAt({}, radius)},
                     .pull = 0.2,
                     .draw = [=](Bench& bench) {
                       bench.fix(0,
                                 drilledDisc(bench, "flywheel", "brass", 0, 0.86 * radius, {0.3 * width, 0.7 * width}));
                       bench.fix(0, bench.shop.tube("rim", "steel", 0.86 * radius, radius, {0, width}));
                     }};
    });
  }
}

}  // namespace wheelwork
