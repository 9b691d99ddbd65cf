#include "solids/train/coupling_stations.hpp"

#include "solids/meshing/mesh_builder.hpp"
#include "solids/train/bench.hpp"

// All lengths here are shares of the machine's size, s.
namespace wheelwork {
namespace {

struct CouplingShape {
  double radius;
  double length;
  double backSeat;  // the length of each seat
  double frontSeat;
  void (*draw)(Bench& bench, double s, const std::string& element);
};

void addCoupling(Train& train, const std::string& element, int a, int b, const CouplingShape& shape) {
  // One that ends on the ground is at the end of its shaft.
  const double pull = train.shafts[a].name.empty() || train.shafts[b].name.empty() ? -0.5 : 0;
  train.fit(element, {a, b}, [=](const TrainPlan& plan) {
    const double s = plan.size;
    return Station{.length = shape.length * s,
                   .seats = {{a, {0, shape.backSeat * s}, 0.24 * s},
                             {b, {(shape.length - shape.frontSeat) * s, shape.length * s}, 0.24 * s}},
                   .footprint = {roundAt({}, shape.radius * s)},
                   .mayFlip = true,
                   .pull = pull,
                   .draw = [=](Bench& bench) { shape.draw(bench, s, element); }};
  });
}

// Steel plates hang on the first shaft's pins, and linings sit between them on the second one's hub.
void drawClutch(Bench& bench, double s, const std::string& /*element*/) {
  const Workshop& shop = bench.shop;
  bench.fix(0, drilledDisc(bench, "back_plate", "steel", 0, 0.85 * s, {0, 0.1 * s}));
  bench.fix(0, shop.studs("pins", "steel", regularPolygon({}, 0.78 * s, 6), 0.035 * s, {0.1 * s, 0.52 * s}));
  bench.fix(1, shop.tube("hub", "brass", bench.radius(1), 0.36 * s, {0.12 * s, 0.6 * s}));
  for (int plate = 0; plate < 3; ++plate) {
    const double z = (0.12 + 0.125 * plate) * s;
    bench.fix(1, shop.tube("lining", "lining", 0.36 * s, 0.72 * s, {z, z + 0.06 * s}));
    bench.fix(0, shop.tube("plate", "steel", 0.4 * s, 0.74 * s, {z + 0.07 * s, z + 0.115 * s}));
  }
  bench.fix(0, shop.tube("pressure_ring", "forged", 0.56 * s, 0.85 * s, {0.49 * s, 0.55 * s}));
  bench.fix(1, drilledDisc(bench, "flange", "brass", 1, 0.5 * s, {0.6 * s, 0.66 * s}));
}

// Each end of the coil runs in a cup, whose peg shows the twist.
void drawTorsionSpring(Bench& bench, double s, const std::string& element) {
  const Workshop& shop = bench.shop;
  for (const std::size_t seat : {0, 1}) {
    const auto z = [&](double share) { return (seat == 0 ? share : 1.1 - share) * s; };
    const double bore = bench.radius(seat);
    bench.fix(seat, shop.turned("cup", "forged",
                                {{bore, z(0)},
                                 {0.5 * s, z(0)},
                                 {0.5 * s, z(0.24)},
                                 {0.43 * s, z(0.24)},
                                 {0.43 * s, z(0.1)},
                                 {bore, z(0.1)}},
                                0.02 * s));
    const Workpiece peg = shop.tube("peg", "brass", 0, 0.05 * s, {0.5 * s, 0.66 * s});
    bench.fix(seat, shifted(laidAlong(peg, polar(1, math::kPi / 2 + bench.sense * bench.shaft(seat).startAngle)),
                            {0, 0, z(0.12)}));
  }
  const std::size_t coil =
      bench.addNode({.name = element,
                     .axis = {0, 0, bench.sense},
                     .moves = turnBetween(gearedBy(bench.shaft(0).moves, 0.5), gearedBy(bench.shaft(1).moves, -0.5))});
  bench.put(coil, shop.helix("coil", "steel", 0.36 * s, 0.045 * s, 6, {0.11 * s, 0.99 * s}));
}

// Rollers lie on the ramps of the second shaft's star, inside the first one's race.
void drawFreewheel(Bench& bench, double s, const std::string& /*element*/) {
  constexpr int kRollers = 8;
  const Layer race{0.1 * s, 0.32 * s};
  bench.fix(0, drilledDisc(bench, "web", "forged", 0, 0.68 * s, {0, 0.08 * s}));
  bench.fix(0, bench.shop.tube("race", "steel", 0.58 * s, 0.68 * s, {0.08 * s, race.front}));
  std::vector<Vec2> star;
  for (int ramp = 0; ramp < kRollers; ++ramp) {
    const Rotation place(2 * math::kPi * ramp / kRollers);
    star.insert(star.end(), {place({0.41 * s, -0.13 * s}), place({0.41 * s, 0.1 * s}), place({0.5 * s, 0.14 * s}),
                             place({0.48 * s, 0.2 * s})});
  }
  bench.fix(1, bench.shop.plate("star", "brass", {{polygonLoop(star), holeAt({}, bench.hole(1))}}, race, 0.006 * s));
  bench.fix(1, bench.shop.studs("rollers", "steel", regularPolygon({}, 0.492 * s, kRollers), 0.08 * s, race));
}

// Two half tori face each other, each with its blades showing as ribs.
void drawConverter(Bench& bench, double s, const std::string& /*element*/) {
  for (const std::size_t seat : {0, 1}) {
    const auto z = [&](double share) { return (seat == 0 ? 0.38 - share : 0.42 + share) * s; };
    std::vector<Vec2> shell{
        {bench.radius(seat), z(0.38)}, {bench.radius(seat), z(0)}, {1.08 * s, z(0)}, {1.08 * s, z(0.05)}};
    const int steps = bench.shop.lite() ? 3 : 12;
    for (int step = 0; step <= steps; ++step) {
      const Vec2 round = polar(1, (10 + 125.0 * step / steps) * kDegree);
      shell.push_back({(0.66 + 0.35 * round.u) * s, z(0.34 * round.v)});
    }
    shell.insert(shell.end(), {{0.33 * s, z(0.22)}, {0.33 * s, z(0.38)}});
    bench.fix(seat,
              bench.shop.turned(seat == 0 ? "pump" : "turbine", seat == 0 ? "aluminium" : "brass", shell, 0.015 * s));
    const Layer heads{std::min(z(0.05), z(0.38)), std::max(z(0.05), z(0.38))};
    bench.fix(seat, bench.shop.studs("rivets", "steel", regularPolygon({}, 0.66 * s, 10), 0.035 * s, heads));
  }
}

void drawClosedBox(Bench& bench, double s, const std::string& /*element*/) {
  const double bore = bench.clear();
  bench.stand(bench.shop.turned("case", "aluminium",
                                {{bore, 0},
                                 {s, 0},
                                 {s, 0.1 * s},
                                 {0.9 * s, 0.1 * s},
                                 {0.8 * s, 1.3 * s},
                                 {0.4 * s, 1.6 * s},
                                 {0.4 * s, 1.8 * s},
                                 {bore, 1.8 * s}},
                                0.02 * s));
  bench.stand(bench.shop.studs("bolts", "steel", regularPolygon({}, 0.95 * s, 8), 0.035 * s, {0.1 * s, 0.15 * s}));
}

}  // namespace

void addClutch(Train& train, const std::string& element, int a, int b) {
  addCoupling(train, element, a, b, {0.85, 0.66, 0.1, 0.54, drawClutch});
}

void addTorsionSpring(Train& train, const std::string& element, int a, int b) {
  addCoupling(train, element, a, b, {0.67, 1.1, 0.1, 0.1, drawTorsionSpring});
}

void addFreewheel(Train& train, const std::string& element, int a, int b) {
  addCoupling(train, element, a, b, {0.68, 0.32, 0.08, 0.22, drawFreewheel});
}

void addConverter(Train& train, const std::string& element, int pump, int turbine) {
  for (const int shaft : {pump, turbine}) train.shafts[shaft].showsItsTurning = true;
  addCoupling(train, element, pump, turbine, {1.08, 0.8, 0.38, 0.38, drawConverter});
}

void addClosedBox(Train& train, const std::string& element, int input, int output) {
  addCoupling(train, element, input, output, {1, 1.8, 0.8, 0.8, drawClosedBox});
}

}  // namespace wheelwork
