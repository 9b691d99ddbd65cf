#include "solids/train/gear_stations.hpp"

#include <algorithm>
#include <cmath>

#include "solids/train/gear_plane.hpp"

namespace wheelwork {
namespace {

constexpr double kFewestDrawnTeeth = 6;
constexpr double kMostDrawnTeeth = 500;
constexpr double kLargestStage = 6.5;
constexpr int kFewestChosenTeeth = 14;
constexpr int kMostChosenTeeth = 120;

using Stages = std::vector<std::array<double, 2>>;  // teeth: the pinion's, and then the wheel's

// Looks for stages of about equal size whose ratios multiply to exactly `ratio`, which is at least 1.
bool findTeeth(double ratio, int count, Stages& stages, int& trials) {
  const double even = math::pow(ratio, 1.0 / count);
  const int fewest = std::max(kFewestChosenTeeth, static_cast<int>(48 / (1 + even)));
  for (int stray = 0; stray <= (count == 1 ? 0 : 12); ++stray) {
    for (int pinion = fewest; pinion <= (count == 1 ? kMostChosenTeeth : fewest + 8) && --trials > 0; ++pinion) {
      const double wheel = std::round(pinion * even) + (stray % 2 == 0 ? -stray / 2 : (stray + 1) / 2);
      if (wheel > kMostChosenTeeth) break;
      stages.push_back({static_cast<double>(pinion), wheel});
      const double rest = ratio * pinion / wheel;
      if (count == 1 ? std::abs(rest - 1) < 1e-12 : findTeeth(rest, count - 1, stages, trials)) return true;
      stages.pop_back();
    }
  }
  return false;
}

// If no teeth give the ratio, the last stage takes what is left as a pair of rollers.
Stages stagesFor(double ratio, int count) {
  Stages stages;
  if (int trials = 200'000; findTeeth(ratio, count, stages, trials)) return stages;
  for (; count > 0; --count) {
    const double wheel = kFewestChosenTeeth * math::pow(ratio, 1.0 / count);
    stages.push_back({kFewestChosenTeeth, count > 1 ? std::round(wheel) : wheel});
    ratio *= stages.back()[0] / stages.back()[1];
  }
  return stages;
}

Station stationOf(const GearPlane& plane, const TrainPlan& plan) {
  const std::vector<PlacedWheel>& wheels = plane.wheels();
  const PlacedWheel* ring = plane.ring();
  const Layer web{0, ring != nullptr ? 1.5 * ring->wheel.module() : 0};
  const double back = ring != nullptr ? web.front + 0.08 * plan.size : 0;
  const Layer face{back, back + plane.width()};
  Station station{.element = wheels[0].element, .length = face.front};
  if (ring != nullptr) {
    const auto* gear = std::get_if<InvoluteGear>(&ring->wheel.rim);
    // A mirror would change the hand of a helix.
    station.mayFlip = gear == nullptr || gear->cut().helix == 0;
  }
  for (const PlacedWheel& one : wheels) {
    Seat seat{one.shaft, one.wheel.isRing ? web : face, roomIn(one.wheel, plan.drawing)};
    // A ring's web lies across the pinion's axis, and a large pinion across the ring's.
    if (ring != nullptr) {
      const PlacedWheel& pinion = wheels[ring == wheels.data() ? 1 : 0];
      seat.endsAtBack = !one.wheel.isRing;
      seat.endsAtFront =
          one.wheel.isRing && length(pinion.at - ring->at) < pinion.wheel.outerRadius() + 0.25 * plan.size;
    }
    station.seats.push_back(seat);
    station.pull += plan.shafts[one.shaft].pull;
    station.footprint.push_back(roundAt(one.at - wheels[0].at, one.wheel.outerRadius()));
  }
  station.draw = [plane, face, web](Bench& bench) {
    plane.draw(bench.drawing, [&](const PlacedWheel& one) {
      const std::size_t seat = &one - plane.wheels().data();
      if (one.wheel.isRing) mountRing(bench, seat, one, face, web, studCircleOf(one.wheel));
      return bench.fix(seat, cutWheel(bench.shop, one.wheel, one.phase, bench.hole(seat), face), one.element);
    });
  };
  return station;
}

}  // namespace

void addPair(Train& train, TrainPair pair, Drawing& drawing) {
  MeshDesign& spec = pair.spec;
  const auto [fewest, most] = std::ranges::minmax(spec.teeth);
  if (most > kMostDrawnTeeth)
    cannotDraw(spec.element, "teeth", "a wheel of over 500 teeth is too large to draw. Give a ratio in their place.");
  if (spec.isInternal && fewest == most)
    cannotDraw(spec.element, "teeth", "a gear cannot turn inside a ring of as many teeth.");
  if (spec.hasTeeth && fewest < kFewestDrawnTeeth && !pair.given) {
    drawing.note(spec.element, "a wheel needs 6 teeth to be drawn, so other wheels of the same ratio stand in.");
    return addRatio(train, pair, (spec.isInternal ? 1 : -1) * spec.teeth[1] / spec.teeth[0], drawing);
  }
  if (spec.isCycloidal && (spec.isInternal || spec.helix != 0 || spec.shift)) {
    drawing.note(spec.element, "its teeth are drawn as involutes, since cycloidal ones have no ring, helix or shift.");
    spec.isCycloidal = false;
  }
  for (const int shaft : pair.shafts) train.shafts[shaft].showsItsTurning = true;
  train.pairs.push_back(std::move(pair));
}

void addRatio(Train& train, const TrainPair& pair, double ratio, Drawing& drawing) {
  const bool slows = std::abs(ratio) >= 1;
  const double size = slows ? std::abs(ratio) : 1 / std::abs(ratio);
  int count = std::max(1, static_cast<int>(std::ceil(math::log(size) / math::log(kLargestStage))));
  // Each stage turns the sense round. An idler does so too, and leaves the ratio as it is.
  const bool isWrongWay = (count % 2 == 0) != (ratio > 0);
  const bool hasIdler = isWrongWay && size < 3;
  if (isWrongWay && !hasIdler) ++count;
  Stages stages = stagesFor(size, count);
  if (hasIdler) stages = {{stages[0][0], stages[0][0] + 3}, {stages[0][0] + 3, stages[0][1]}};

  const std::string& element = pair.spec.element;
  const int fast = pair.shafts[slows ? 0 : 1];
  std::vector<NodeMove> carrier;
  if (pair.carrier >= 0) carrier = train.shafts[pair.carrier].moves;
  const std::vector<NodeMove> input = turnBetween(train.shafts[fast].moves, carrier);
  std::vector<double> chosen;
  double gain = 1;
  int from = fast;
  for (const auto& teeth : stages) {
    gain *= -teeth[0] / teeth[1];
    const int to = &teeth == &stages.back()
                       ? pair.shafts[slows ? 1 : 0]
                       : train.add({drawing.freeName(element + (hasIdler ? "_idler" : "_layshaft")), element,
                                    turnBetween(gearedBy(input, gain), gearedBy(carrier, -1))});
    TrainPair stage = pair;
    stage.shafts = {from, to};
    stage.spec.teeth = teeth;
    stage.spec.isInternal = false;
    stage.spec.hasTeeth = teeth[1] == std::round(teeth[1]);
    if (!stage.spec.hasTeeth)
      drawing.note(element, "no teeth give its ratio exactly, so one stage is a pair of rollers.");
    if (stage.spec.hasTeeth) chosen.insert(chosen.end(), teeth.begin(), teeth.end());
    addPair(train, std::move(stage), drawing);
    from = to;
  }
  if (!slows) std::ranges::reverse(chosen);
  if (!chosen.empty()) drawing.choose(element, "teeth", chosen);
}

std::vector<Station> gearStations(const std::vector<TrainPair>& pairs, const TrainPlan& plan) {
  std::vector<GearPlane> planes;
  for (const TrainPair& pair : pairs)
    addToPlanes(planes, pair, {plan.places[pair.shafts[0]], plan.places[pair.shafts[1]]}, plan);
  std::vector<Station> stations;
  stations.reserve(planes.size());
  for (const GearPlane& plane : planes) stations.push_back(stationOf(plane, plan));
  return stations;
}

}  // namespace wheelwork
