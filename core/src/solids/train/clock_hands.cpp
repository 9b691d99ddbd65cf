// Finds a clock in a train by how fast its arbors turn, and gives it a dial.
#include <algorithm>
#include <cmath>
#include <map>

#include "math/text/wording.hpp"
#include "solids/clock/clock_dial.hpp"
#include "solids/files/sheet_layout.hpp"
#include "solids/train/bench.hpp"
#include "solids/train/clock_stations.hpp"

namespace wheelwork {
namespace {

constexpr double kOnceAnHour = 2 * math::kPi / 3600;

struct GoingArbor {
  double speed = 0;  // when the clock keeps time
  int towardsEscapement = -1;
  int meshes = 0;
};

using Going = std::map<int, GoingArbor>;

Going goingTrainOf(const Train& train, const TrainEscapement& escapement) {
  Going arbors{{escapement.wheel, {escapement.wheelSpeed}}};
  for (std::vector open{escapement.wheel}; !open.empty();) {
    const int from = open.back();
    open.pop_back();
    for (const TrainPair& pair : train.pairs) {
      if (pair.carrier >= 0 || std::ranges::count(pair.shafts, from) == 0) continue;
      const int side = pair.shafts[0] == from ? 0 : 1;
      ++arbors[from].meshes;
      const double ratio = (pair.spec.isInternal ? 1 : -1) * pair.spec.teeth[side] / pair.spec.teeth[1 - side];
      if (arbors.try_emplace(pair.shafts[1 - side], GoingArbor{ratio * arbors[from].speed, from}).second)
        open.push_back(pair.shafts[1 - side]);
    }
  }
  return arbors;
}

// The hour wheel is two meshes from the minute arbor, drives nothing, and takes twelve times as long.
int hourWheelOf(const Train& train, const Going& arbors, int minutes) {
  for (const auto& [shaft, arbor] : arbors) {
    const bool isIdle = arbor.meshes == 1 && !train.shafts[shaft].isDriven && arbor.towardsEscapement >= 0;
    if (isIdle && arbors.at(arbor.towardsEscapement).towardsEscapement == minutes &&
        std::abs(12 * arbor.speed / arbors.at(minutes).speed - 1) < 1e-9)
      return shaft;
  }
  return -1;
}

// Both pairs have 60 teeth in all, so they have one module.
int addMotionWork(Train& train, int minutes, const MeshDesign& like, const std::string& element, Drawing& drawing) {
  int from = minutes;
  for (const auto& [name, teeth] : {std::pair{"minute_wheel", std::array{15.0, 45.0}}, {"hour_wheel", {12.0, 48.0}}}) {
    const int to = train.add({.name = drawing.freeName(name),
                              .element = element,
                              .moves = gearedBy(train.shafts[from].moves, -teeth[0] / teeth[1]),
                              .showsItsTurning = true,
                              .isInClock = true});
    train.pairs.push_back({{.teeth = teeth, .isCycloidal = like.isCycloidal}, {from, to}});
    from = to;
  }
  drawing.note(element, "the document has no hour wheel, so the model adds motion work of 15:45 and 12:48 teeth.");
  return from;
}

Workpiece withOutline(Solid solid) {
  Region outline = cutAcross(solid, 2);
  return {std::move(solid), std::move(outline)};
}

Station dialStation(int hours, int minutes, const TrainPlan& plan) {
  ClockLayout layout;
  layout.dialInnerRadius = plan.reachFrom(minutes) + 0.05 * plan.size;
  layout.dialOuterRadius = 1.2 * layout.dialInnerRadius;
  const double unit = layout.unit = layout.dialInnerRadius / 85;
  layout.dial = {0, unit};
  layout.hourHand = {2.5 * unit, 3.3 * unit};
  layout.minuteHand = {5 * unit, 5.8 * unit};
  return {.length = layout.minuteHand.front,
          .seats = {{hours, {0, 3.8 * unit}}, {minutes, {4 * unit, layout.minuteHand.front}}},
          .footprint = {roundAt({}, layout.dialOuterRadius)},
          .isHeldFromOutside = true,
          .pull = Station::kAtTheEnd,
          .pillarCircle = 1.1 * layout.dialInnerRadius,
          .draw = [layout](Bench& bench) {
            const Detail detail{bench.shop.lite(), layout.unit};
            const std::size_t dial = bench.addNode({.name = bench.drawing.freeName("dial"), .axis = {0, 0, 1}});
            std::vector<Solid> solids = dialNode(layout, detail).solids;
            bench.put(dial, {std::move(solids[0]), washer(layout.dialInnerRadius, layout.dialOuterRadius)});
            bench.put(dial, {std::move(solids[1])});
            bench.fix(0, withOutline(hourHand(layout, bench.hole(0), detail)));
            bench.fix(1, withOutline(minuteHand(layout, bench.hole(1), detail)));
          }};
}

// The barrel is to the left of the hands, the motion work above them, and the escapement to their right. Each
// wheel is in front of the one that drives it, so that the quick ones show.
void wishForBearings(Train& train, const Going& arbors, int minutes) {
  for (const auto& [shaft, arbor] : arbors) {
    train.shafts[shaft].isInClock = true;
    train.shafts[shaft].pull = math::log(std::abs(arbor.speed / arbors.at(minutes).speed)) / 2;
    train.shafts[shaft].bearing = (train.shafts[shaft].isDriven ? 200 : 130) * kDegree;
  }
  double bearing = -40;
  for (int shaft = arbors.at(minutes).towardsEscapement; shaft >= 0; shaft = arbors.at(shaft).towardsEscapement) {
    train.shafts[shaft].bearing = bearing * kDegree;
    bearing += 70;
  }
}

void addClock(Train& train, TrainEscapement& escapement, Drawing& drawing) {
  const Going arbors = goingTrainOf(train, escapement);
  train.shafts[escapement.pendulum].isInClock = true;
  const bool isTaken = std::ranges::any_of(
      arbors, [&](const auto& one) { return train.shafts[one.first].isInClock || train.shafts[one.first].isHinge; });
  if (!arbors.contains(escapement.minuteShaft)) {
    escapement.minuteShaft = std::ranges::min_element(arbors, {}, [](const auto& one) {
                               return std::abs(math::log(std::abs(one.second.speed) / kOnceAnHour));
                             })->first;
  }
  const int minutes = escapement.minuteShaft;
  if (minutes == escapement.wheel || isTaken) {
    train.shafts[escapement.wheel].isInClock = true;
    return;
  }
  wishForBearings(train, arbors, minutes);
  const double speed = arbors.at(minutes).speed;
  train.shafts[minutes].wantsMirror = speed > 0;
  if (const double hour = kOnceAnHour / std::abs(speed); std::abs(hour - 1) > 1e-6) {
    drawing.note(escapement.element, "the minute hand is on " + train.shafts[minutes].name + ", which turns once in " +
                                         formatNumber(60 * hour, 4) + " minutes at the stated beat.");
  }
  int hours = hourWheelOf(train, arbors, minutes);
  const auto pairOn = [&](int shaft) {
    return std::ranges::find_if(train.pairs,
                                [&](const TrainPair& pair) { return std::ranges::count(pair.shafts, shaft) > 0; });
  };
  if (hours < 0) hours = addMotionWork(train, minutes, MeshDesign(pairOn(minutes)->spec), escapement.element, drawing);
  // The hour wheel shares the minute arbor's axis, so its mesh takes whatever module fits.
  pairOn(hours)->spec.moduleGivesWay = true;
  for (const int shaft : pairOn(hours)->shafts) train.shafts[shaft].pull = 12;
  train.fit(escapement.element, {hours, minutes},
            [=](const TrainPlan& plan) { return dialStation(hours, minutes, plan); });
}

}  // namespace

void addHands(Train& train, Drawing& drawing) {
  for (TrainEscapement& escapement : train.escapements) addClock(train, escapement, drawing);
}

}  // namespace wheelwork
