#include "solids/train/line_stations.hpp"

#include <algorithm>
#include <cmath>

#include "solids/meshing/mesh_builder.hpp"
#include "solids/train/gear_plane.hpp"

namespace wheelwork {
namespace {

constexpr double kRackAngle = 20 * kDegree;
constexpr double kMostRackTeeth = 600;
constexpr double kMostThreads = 150;
constexpr double kLoadDensity = 11340;

Vec3 flat(Vec2 a) { return {a.u, a.v, 0}; }

std::size_t addTraveller(Bench& bench, const LineDrive& drive, Vec3 way, double period, Vec3 origin = {}) {
  NodeMove travel = drive.travel;
  travel.slide = {way.x, way.y, way.z};
  travel.period = period;
  return bench.addNode(
      {.name = drive.node, .origin = {origin.x, origin.y, origin.z}, .axis = {way.x, way.y, way.z}, .moves = {travel}});
}

// The travel that is drawn. If nothing limits it, or it is too long, it starts over after `pitches` of its teeth.
struct Stroke {
  std::array<double, 2> range;
  double period = 0;
};

Stroke strokeOf(const LineDrive& drive, double pitch, double pitches, double mostPitches) {
  if (drive.range && (*drive.range)[1] - (*drive.range)[0] < mostPitches * pitch) return {*drive.range};
  return {{-pitches * pitch / 2, pitches * pitch / 2}, pitches * pitch};
}

// It is drawn along u with its teeth towards +v, and has a gap at u = 0.
Region rackOutline(double module, double backlash, int firstGap, int lastGap) {
  const double pitch = math::kPi * module;
  const auto halfGapAt = [&](double height) {
    return pitch / 4 + backlash / (4 * math::cos(kRackAngle)) + height * math::tan(kRackAngle);
  };
  std::vector<Vec2> corners{{(firstGap - 0.5) * pitch, -3.5 * module}, {(firstGap - 0.5) * pitch, module}};
  for (int gap = firstGap; gap <= lastGap; ++gap) {
    for (const auto [side, height] : {Vec2{-1, module}, {-1, -1.25 * module}, {1, -1.25 * module}, {1, module}})
      corners.push_back({gap * pitch + side * halfGapAt(height), height});
  }
  corners.insert(corners.end(), {{(lastGap + 0.5) * pitch, module}, {(lastGap + 0.5) * pitch, -3.5 * module}});
  return {{polygonLoop(corners)}};
}

Station rackStation(const LineDrive& drive, int givenTeeth, const TrainPlan& plan) {
  Drawing& drawing = plan.drawing;
  const double radius = std::abs(drive.radius);
  const bool isOpen = givenTeeth < 6 || givenTeeth > 500;
  const int teeth = isOpen ? std::clamp(static_cast<int>(std::round(2 * radius / plan.module)), 18, 60) : givenTeeth;
  const double module = 2 * radius / teeth;
  const double backlash = drawing.make.backlash.value_or(0.04 * module);
  if (backlash > 0.6 * module)
    cannotDraw(drive.element, "", "the backlash is over 0.6 of its module, " + inMillimetres(module) + ".");
  if (isOpen) {
    drawing.choose(drive.element, "teeth", {1.0 * teeth});
    drawing.choose(drive.element, "module", {module});
  }
  const Wheel pinion{InvoluteGear({1.0 * teeth, module, kRackAngle, 0, 0, backlash})};
  // The rack lies on the side on which the pinion's teeth move along its line.
  const Vec2 way = polar(1, drive.slope);
  const double hand = std::copysign(1.0, drive.radius) * plan.sense;
  const Vec2 touch = -hand * radius * leftOf(way);
  const double pitch = math::kPi * module;
  const Stroke stroke = strokeOf(drive, pitch, teeth, kMostRackTeeth);
  const auto [back, forth] = stroke.range;
  const Layer layer{0, 6 * module};
  const Vec2 spine = (1 + 1.25 * module / radius) * touch;
  const double reach = forth - back + 4 * pitch;
  return {.length = layer.front,
          .seats = {{drive.shaft, layer, roomIn(pinion, drawing)}},
          .footprint = {roundAt({}, pinion.outerRadius()), {spine - reach * way, spine + reach * way, 2.3 * module}},
          .isHeldFromOutside = true,
          .pull = 2,
          .draw = [=](Bench& bench) {
            bench.fix(0, cutWheel(bench.shop, pinion, angleOf(touch), bench.hole(0), layer));
            const auto [first, last] = std::minmax({-hand * stroke.range[0] / pitch, -hand * stroke.range[1] / pitch});
            const Region outline = rackOutline(module, backlash, static_cast<int>(std::floor(first)) - 2,
                                               static_cast<int>(std::ceil(last)) + 2);
            Workpiece rack = bench.shop.plate("rack", "forged", outline, layer, 0.08 * module);
            rack.solid.figures.emplace_back("module", module);
            bench.put(addTraveller(bench, drive, flat(way), stroke.period, flat(touch)),
                      aimed(std::move(rack), flat(hand * way), flat(hand * leftOf(way))), drive.shows);
          }};
}

// A disc that is off the axis, twisted once in each lead, is a screw with a rounded thread.
Station screwStation(const LineDrive& drive, const TrainPlan& plan) {
  const double lead = 2 * math::kPi * std::abs(drive.radius);
  const double s = plan.size;
  const Stroke stroke = strokeOf(drive, lead, std::ceil(3 * s / lead), 1e9);
  const double nut = 0.5 * s;
  const double length = stroke.range[1] - stroke.range[0] + 1.4 * nut;
  const double core = 0.2 * s;
  const double depth = std::min(0.2 * lead, 0.05 * s);
  const double twist = -plan.sense / drive.radius;
  return {.length = length,
          .seats = {{drive.shaft, {0, length}, 0.8 * core}},
          .footprint = {roundAt({}, 0.95 * s)},
          .isHeldFromOutside = true,
          .pull = 2,
          .draw = [=](Bench& bench) {
            const Workshop& shop = bench.shop;
            const Region section{{polygonLoop(regularPolygon({depth, 0}, core + depth, shop.lite() ? 6 : 20)),
                                  reversed(polygonLoop(regularPolygon({}, 0.9 * core, shop.lite() ? 5 : 12)))}};
            bench.fix(0, length < kMostThreads * lead
                             ? shop.plate("screw", "steel", section, {0, length}, 0, twist)
                             : shop.tube("screw", "steel", bench.radius(0), core + depth, {0, length}));
            bench.fix(0, shop.tube("core", "steel", bench.radius(0), 0.93 * core, {0, length}));
            const std::size_t node =
                addTraveller(bench, drive, {0, 0, 1}, stroke.period, {0, 0, 0.2 * nut - stroke.range[0]});
            const double bore = core + 2.1 * depth;
            bench.put(node,
                      shop.plate("nut", "brass", {{polygonLoop(regularPolygon({}, 0.48 * s, 6)), holeAt({}, bore)}},
                                 {0, 0.6 * nut}, 0.015 * s),
                      drive.shows);
            bench.put(node, shop.tube("load", "iron", bore, 0.95 * s, {0.6 * nut, nut}), drive.shows);
          }};
}

Station hoistStation(const LineDrive& drive, double mass, int falls, const TrainPlan& plan) {
  const double radius = falls * std::abs(drive.radius);
  const double s = plan.size;
  const double cord = std::min(0.03 * s, radius / 12);
  // The load is a lead cylinder, four radii long.
  const double girth = std::clamp(math::pow(mass / (4 * math::kPi * kLoadDensity), 1.0 / 3), 0.28 * s,
                                  (plan.shafts[drive.shaft].isInClock ? 1.2 : 0.7) * s);
  const Vec2 way = polar(1, drive.slope);
  const double rising = std::copysign(1.0, way.v);
  const Vec2 down = -rising * way;
  const Vec2 touch = -std::copysign(radius, drive.radius) * plan.sense * leftOf(way);
  const double rise = drive.range ? std::max(rising * (*drive.range)[0], rising * (*drive.range)[1]) : 6 * radius;
  const double hang = rise + std::max(1.4 * radius + 3 * cord,
                                      plan.shafts[drive.shaft].isInClock ? 1.5 * plan.reachFrom(drive.shaft) : 0);
  const Layer layer{0, 2 * girth};
  const Layer drum = Layer{girth, girth}.widened(std::min(girth, 0.22 * s));
  return {.length = layer.front,
          .seats = {{drive.shaft, drum, 0.5 * radius}},
          .footprint = {roundAt({}, radius + 3 * cord),
                        {touch + 1.4 * radius * down, touch + (1e3 * s + hang) * down, girth + 3 * cord * (falls - 1)}},
          .isHeldFromOutside = true,
          .pull = plan.shafts[drive.shaft].isInClock ? -12.0 : 2.0,
          .draw = [=](Bench& bench) {
            const Workshop& shop = bench.shop;
            const double cheek = (drum.front - drum.back) / 6;
            bench.fix(0, drilledDisc(bench, "cheek", "brass", 0, radius + 3 * cord, {drum.back, drum.back + cheek}));
            bench.fix(0, drilledDisc(bench, "cheek", "brass", 0, radius + 3 * cord, {drum.front - cheek, drum.front}));
            bench.fix(0, shop.tube("drum", "lining", 0.84 * radius, radius - cord, drum.widened(-cheek)));

            const Vec2 top = touch + hang * down;
            const double cap = girth / 3;
            const std::size_t load = addTraveller(bench, drive, flat(way), 0, {top.u, top.v, girth});
            const Workpiece weight = shop.turned(
                "weight", "brass",
                {{0, 0}, {cap, 0}, {cap, cap}, {girth, cap}, {girth, cap + 4 * girth}, {0, cap + 4 * girth}},
                girth / 10);
            bench.put(load, laidAlong(weight, down), drive.shows);

            NodeMove payOut = drive.travel;
            payOut.stretch = {-rising / hang, 0, 0};
            const std::size_t line = bench.addNode({.name = bench.drawing.freeName(drive.element + "_line"),
                                                    .origin = {touch.u, touch.v, girth},
                                                    .orientation = turnAbout({0, 0, 1}, angleOf(down)),
                                                    .moves = {payOut}});
            std::vector<Vec2> places;
            places.reserve(falls);
            for (int fall = 0; fall < falls; ++fall)
              places.push_back({std::copysign(3 * cord * fall, cross(down, touch)), 0});
            bench.put(line, laidAlong(shop.studs("line", "lining", places, cord, {0, hang}), {1, 0}));
          }};
}

Station roadStation(const LineDrive& drive, const TrainPlan& plan) {
  const double r = std::abs(drive.radius);
  const Vec2 way = polar(1, drive.slope);
  const Vec2 ground = -r * leftOf(way);
  const Layer road{0, 0.9 * r};
  const Layer tread{0.2 * r, 0.7 * r};
  const double pace = std::copysign(1.0, drive.radius) * plan.sense;
  return {.length = road.front,
          .seats = {{drive.shaft, tread, 0.2 * r}},
          .footprint = {roundAt({}, r), {1.05 * ground - 1.7 * r * way, 1.05 * ground + 1.7 * r * way, 0.08 * r}},
          .isHeldFromOutside = true,
          .pull = 8,
          .draw = [=](Bench& bench) {
            const Workshop& shop = bench.shop;
            std::vector<Vec2> casing{{0.68 * r, tread.back + 0.04 * r}};
            const int steps = shop.lite() ? 4 : 16;
            for (int step = 0; step <= steps; ++step) {
              const Vec2 round = polar(1, math::kPi * step / steps);
              casing.push_back({(0.8 + 0.2 * std::sqrt(std::abs(round.v))) * r, tread.middle() - 0.25 * r * round.u});
            }
            casing.push_back({0.68 * r, tread.front - 0.04 * r});
            bench.fix(0, shop.turned("tyre", "rubber", casing));
            bench.fix(0, shop.tube("rim", "aluminium", 0.63 * r, 0.68 * r, tread.widened(-0.02 * r)));
            Region spokes = washer(bench.hole(0), 0.63 * r);
            crossOut(spokes, std::max(1.5 * bench.hole(0), 0.2 * r), 0.59 * r, 5, 0.07 * r);
            bench.fix(0, shop.plate("spokes", "aluminium", spokes, {tread.front - 0.16 * r, tread.front - 0.08 * r},
                                    0.01 * r));

            // The marks lie beside the tyre, and start over after each gap between them.
            const auto slab = [&](const char* name, const char* material, Vec2 along, Vec2 heights, Layer layer) {
              const Vec2 middle = ground + r * (heights.u + heights.v) / 2 * leftOf(way);
              const Region outline =
                  barBetween(middle + r * along.u * way, middle + r * along.v * way, r * (heights.v - heights.u) / 2);
              return Workpiece{shop.plate(name, material, outline, layer, 0.004 * r).solid};
            };
            bench.stand(slab("road", "iron", {-1.7, 1.7}, {-0.08, 0}, road));
            std::vector<Workpiece> marks;
            for (const double middle : {-1.0, 0.0, 1.0}) {
              for (const double z : {0.04, 0.78})
                marks.push_back(
                    slab("marks", "paint", {middle - 0.18, middle + 0.18}, {0.001, 0.012}, {z * r, (z + 0.08) * r}));
            }
            bench.put(addTraveller(bench, drive, flat(pace * way), r), gathered(std::move(marks)), drive.shows);
          }};
}

void addLineDrive(Train& train, const LineDrive& drive, double size,
                  const std::function<Station(const TrainPlan&)>& station) {
  train.sizes.push_back(size);
  train.shafts[drive.shaft].showsItsTurning = true;
  train.fit(drive.element, {drive.shaft}, station);
}

}  // namespace

void addRack(Train& train, const LineDrive& drive, int teeth) {
  addLineDrive(train, drive, 1.3 * std::abs(drive.radius),
               [=](const TrainPlan& plan) { return rackStation(drive, teeth, plan); });
}

// Seen so that the nut rises, the usual screw has a right-hand thread.
void addScrew(Train& train, const LineDrive& drive) {
  train.shafts[drive.shaft].wantsMirror = true;
  train.shafts[drive.shaft].wantsUpright = math::sin(drive.slope) > 0.7;
  addLineDrive(train, drive, 55 * std::abs(drive.radius),
               [=](const TrainPlan& plan) { return screwStation(drive, plan); });
}

void addHoist(Train& train, const LineDrive& drive, double mass, int falls) {
  train.shafts[drive.shaft].isDriven = true;
  addLineDrive(train, drive, 1.2 * falls * std::abs(drive.radius),
               [=](const TrainPlan& plan) { return hoistStation(drive, mass, falls, plan); });
}

void addRoadWheel(Train& train, const LineDrive& drive) {
  train.shafts[drive.shaft].hidesTheRest = true;
  addLineDrive(train, drive, 0.5 * std::abs(drive.radius),
               [=](const TrainPlan& plan) { return roadStation(drive, plan); });
}

}  // namespace wheelwork
