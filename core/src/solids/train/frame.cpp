#include "solids/train/frame.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

// Shares of the machine's size.
constexpr double kPillarRadius = 0.085;
constexpr double kPegRadius = 0.05;
constexpr double kPlateBar = 0.09;
constexpr double kBossRim = 0.105;

std::vector<Vec2> axesOf(const Stack& stack, const TrainPlan& plan) {
  std::vector<Vec2> places;
  for (const Arbor& arbor : stack.arbors) {
    if (std::ranges::count(places, plan.places[arbor.shaft]) == 0) places.push_back(plan.places[arbor.shaft]);
  }
  return places;
}

// The pillars stand just outside the wheels, towards the four corners; or on the circle of what they carry.
std::vector<Vec2> pillarsOf(const Stack& stack, const std::vector<Vec2>& axes, const StackedStation* carried,
                            const TrainPlan& plan) {
  const auto isFree = [&](Vec2 place) {
    return std::ranges::none_of(stack.stations, [&](const StackedStation& one) {
      const bool isPassed =
          one.isInboard || (carried != nullptr && &one != carried && one.back > (*stack.plates)[1].back);
      return isPassed && overlap(one.footprint, {roundAt(place, 1.6 * kPillarRadius * plan.size)});
    });
  };
  std::vector<Vec2> pillars;
  if (carried != nullptr) {
    const Vec2 centre = plan.places[carried->station.seats[0].shaft];
    for (const double bearing : {40, 160, 280}) {
      for (int turn = 0; turn < 90; turn += 5) {
        const Vec2 place = centre + polar(carried->station.pillarCircle, (bearing + turn) * kDegree);
        if (!isFree(place)) continue;
        pillars.push_back(place);
        break;
      }
    }
    return pillars;
  }
  for (const double bearing : {50, 130, 230, 310}) {
    const Vec2 way = polar(1, bearing * kDegree);
    const Vec2 start = std::ranges::max(axes, {}, [&](Vec2 axis) { return dot(axis, way); });
    double distance = 0.4 * plan.size;
    while (!isFree(start + distance * way)) distance *= 1.03;
    pillars.push_back(start + distance * way);
  }
  return pillars;
}

Workpiece plateOf(const char* name, Layer layer, const Stack& stack, const std::vector<Vec2>& pillars,
                  const TrainPlan& plan) {
  const Drawing& drawing = plan.drawing;
  std::vector<Vec2> points;
  std::vector<double> radii;
  for (const Vec2 axis : axesOf(stack, plan)) {
    double radius = 0;
    for (const Arbor& arbor : stack.arbors) {
      if (plan.places[arbor.shaft] == axis && arbor.span.back < layer.front && layer.back < arbor.span.front)
        radius = std::max(radius, arbor.radius);
    }
    if (radius == 0) continue;
    points.push_back(axis);
    radii.push_back(radius);
  }
  points.insert(points.end(), pillars.begin(), pillars.end());
  radii.resize(points.size(), kPegRadius * plan.size);

  std::vector<Region> shapes;
  std::vector<Region> holes;
  for (std::size_t i = 0; i < points.size(); ++i) {
    holes.push_back(discAt(points[i], drawing.holeFor(radii[i])));
    shapes.push_back(discAt(points[i], drawing.holeFor(radii[i]) + kBossRim * plan.size));
  }
  for (const auto [a, b] : spanningLinks(points))
    shapes.push_back(barBetween(points[a], points[b], kPlateBar * plan.size));
  return drawing.shop.plate(name, "iron", cutOut(shapes, holes, ""), layer, 0.01 * plan.size);
}

}  // namespace

void drawPlates(const Stack& stack, const TrainPlan& plan, std::size_t frame) {
  Drawing& drawing = plan.drawing;
  const auto [back, front] = *stack.plates;
  const auto found =
      std::ranges::find_if(stack.stations, [](const StackedStation& one) { return one.station.pillarCircle > 0; });
  const StackedStation* carried = found == stack.stations.end() ? nullptr : &*found;
  const std::vector<Vec2> pillars = pillarsOf(stack, axesOf(stack, plan), carried, plan);
  drawing.add(frame, plateOf("back_plate", back, stack, pillars, plan), "");
  const std::size_t cover = drawing.addNode({.name = drawing.freeName("front_plate"), .axis = {0, 0, 1}});
  drawing.add(cover, plateOf("front_plate", front, stack, pillars, plan), "");

  const double peg = kPegRadius * plan.size;
  const double radius = kPillarRadius * plan.size + drawing.make.bore;
  const double start = back.back - peg / 2;
  const double end = carried != nullptr ? carried->back : front.front + peg / 2;
  const Workpiece pillar = drawing.shop.turned("pillar", "steel",
                                               {{0, start},
                                                {peg, start},
                                                {peg, back.front},
                                                {radius, back.front},
                                                {radius, front.back},
                                                {peg, front.back},
                                                {peg, end},
                                                {0, end}},
                                               peg / 6);
  for (const Vec2 place : pillars) {
    Workpiece one = shifted(pillar, {place.u, place.v, 0});
    one.solid.figures = {{"diameter", 2 * radius}, {"width", end - start}};
    drawing.add(frame, std::move(one), "");
  }
}

}  // namespace wheelwork
