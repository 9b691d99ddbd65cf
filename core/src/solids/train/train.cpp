#include "solids/train/train.hpp"

#include <algorithm>
#include <cmath>

#include "math/quaternion.hpp"
#include "solids/train/bench.hpp"
#include "solids/train/cardan_yokes.hpp"
#include "solids/train/clock_stations.hpp"
#include "solids/train/end_stations.hpp"
#include "solids/train/epicyclic_stations.hpp"
#include "solids/train/frame.hpp"
#include "solids/train/gear_stations.hpp"

namespace wheelwork {
namespace {

constexpr double kUsualSize = 0.05;
constexpr std::size_t kMostStations = 300;
// A pair of usual size has its shafts this many sizes apart.
constexpr double kUsualDistance = 1.4;

double medianOf(std::vector<double> values, double ifEmpty) {
  std::ranges::sort(values);
  return values.empty() ? ifEmpty : values[values.size() / 2];
}

// Gives the size and the module with which all that is left open is drawn.
std::array<double, 2> scaleOf(const Train& train) {
  std::vector<double> sizes = train.sizes;
  std::vector<double> modules;
  std::vector<double> openDistances;  // at a module of 1
  for (const TrainPair& pair : train.pairs) {
    const MeshDesign& spec = pair.spec;
    const double distance = (spec.teeth[0] + spec.teeth[1]) / 2;
    if (spec.module) {
      modules.push_back(*spec.module);
      sizes.push_back(distance * *spec.module / kUsualDistance);
    } else if (const auto& a = train.shafts[pair.shafts[0]].place, &b = train.shafts[pair.shafts[1]].place; a && b) {
      if (*a != *b) sizes.push_back(length(*a - *b) / (2 * kUsualDistance));
    } else {
      openDistances.push_back(distance);
    }
  }
  const double size = medianOf(sizes, medianOf(train.weakSizes, kUsualSize));
  return {size, medianOf(modules, standardModule(kUsualDistance * size / medianOf(openDistances, 30)))};
}

void drawCage(const Cage& cage, std::size_t node, const TrainPlan& plan) {
  Drawing& drawing = plan.drawing;
  const double bar = 0.04 * plan.size;
  const std::string& element = plan.shafts[cage.shaft].element;
  for (const int i : {0, 1}) {
    Region outline = washer(cage.bores[i], cage.radius + 1.6 * bar);
    crossOut(outline, 1.6 * cage.bores[i], cage.radius - 1.6 * bar, 4, 2.5 * bar);
    drawing.add(node, drawing.shop.plate("spider", "forged", outline, cage.spiders[i], bar / 6), element);
  }
  const std::vector<Vec2> places{{cage.radius, 0}, {0, cage.radius}, {-cage.radius, 0}, {0, -cage.radius}};
  drawing.add(node, drawing.shop.studs("cage", "steel", places, bar, {cage.spiders[0].front, cage.spiders[1].back}),
              element);
}

class TrainDrawer {
 public:
  TrainDrawer(Train& train, Drawing& drawing) : train_(train), drawing_(drawing) {
    addHands(train, drawing);
    const auto [size, module] = scaleOf(train);
    size_ = size;
    module_ = module;
    gatherCarriers(train, drawing);
    axes_ = layOutAxes(train, size, module, drawing);
    joints_ = addYokes(train, axes_, drawing);
    addFlywheels(train);
  }

  void drawAll(double hingeDepth) {
    std::vector<int> machines;
    for (int shaft = 0; shaft < std::ssize(train_.shafts); ++shaft) {
      const bool follows = std::ranges::any_of(joints_, [&](const auto& joint) { return joint->machines[1] == shaft; });
      if (axes_.machineOf[shaft] == shaft && !follows) machines.push_back(shaft);
    }
    std::ranges::stable_partition(machines, [&](int machine) { return has(machine, &TrainShaft::isHinge); });
    for (const int machine : machines) {
      const std::size_t first = drawing_.nodes.size();
      const double front = drawMachine(machine);
      if (has(machine, &TrainShaft::isHinge)) {
        drawing_.move(first, {1, 0, 0, 0}, {0, 0, hingeDepth - front});
        continue;
      }
      drawFollowers(machine);
      const bool isPlaced = has(machine, [](const TrainShaft& shaft) { return shaft.place.has_value(); });
      if (has(machine, &TrainShaft::wantsUpright) && !isJointed(machine) && !isPlaced)
        drawing_.move(first, turnAbout({1, 0, 0}, -math::kPi / 2), {});
      drawing_.standApart(first, isPlaced);
    }
  }

 private:
  template <class Test>
  bool has(int machine, Test test) const {
    for (std::size_t shaft = 0; shaft < train_.shafts.size(); ++shaft) {
      if (axes_.machineOf[shaft] == machine && std::invoke(test, train_.shafts[shaft])) return true;
    }
    return false;
  }

  bool isJointed(int machine) const {
    return std::ranges::any_of(joints_,
                               [&](const auto& joint) { return std::ranges::count(joint->machines, machine) > 0; });
  }

  // Each cardan joint bends the rest of the line about y.
  void drawFollowers(int machine) {
    double angle = 0;
    Vec3 shift;
    for (;;) {
      const auto next = std::ranges::find(joints_, machine, [](const auto& joint) { return joint->machines[0]; });
      if (next == joints_.end()) return;
      const CardanPlace& joint = **next;
      const Vec3 centre = turnedBy(turnAbout({0, 1, 0}, angle), joint.centres[0]) + shift;
      const std::size_t first = drawing_.nodes.size();
      drawMachine(machine = joint.machines[1]);
      angle += joint.angle;
      shift = centre - turnedBy(turnAbout({0, 1, 0}, angle), joint.centres[1]);
      drawing_.move(first, turnAbout({0, 1, 0}, angle), shift);
    }
  }

  TrainPlan planOf(int machine) const {
    const bool isMirrored =
        has(machine, &TrainShaft::wantsMirror) && !has(machine, &TrainShaft::isHinge) && !isJointed(machine);
    TrainPlan plan{size_, module_, isMirrored ? -1.0 : 1.0, axes_.places, {}, train_.shafts, drawing_};
    for (int shaft = 0; shaft < std::ssize(train_.shafts); ++shaft) {
      if (axes_.machineOf[shaft] == machine) plan.wheels.push_back(roundAt(axes_.places[shaft], axes_.reach[shaft]));
    }
    return plan;
  }

  std::vector<std::vector<Station>> stationsOf(int machine, const TrainPlan& plan) const {
    std::vector<TrainPair> pairs = train_.pairs;
    std::erase_if(pairs, [&](const TrainPair& pair) { return axes_.machineOf[pair.shafts[0]] != machine; });
    std::vector<std::vector<Station>> stations;
    for (Station& station : gearStations(pairs, plan)) stations.push_back({std::move(station)});
    const bool isReversed =
        has(machine, &TrainShaft::hidesTheRest) && !has(machine, &TrainShaft::isHinge) && !isJointed(machine);
    for (const Fitting& fitting : train_.fittings) {
      if (axes_.machineOf[fitting.shafts[0]] != machine) continue;
      const bool isGrounded =
          std::ranges::any_of(fitting.shafts, [&](int shaft) { return train_.shafts[shaft].name.empty(); });
      for (Station& form : stations.emplace_back(fitting.forms(plan))) {
        form.element = fitting.element;
        if (isReversed && form.pull < Station::kAtTheEnd) form.pull = -form.pull;
        form.isHeldFromOutside = form.isHeldFromOutside || isGrounded;
      }
    }
    return stations;
  }

  // Gives the node of each shaft that has a seat. The ground's is the frame.
  std::vector<std::size_t> addShaftNodes(const Stack& stack, const TrainPlan& plan, std::size_t frame) {
    std::vector<std::size_t> nodes(train_.shafts.size(), frame);
    for (int index = 0; index < std::ssize(train_.shafts); ++index) {
      const TrainShaft& shaft = train_.shafts[index];
      if (shaft.name.empty() || std::ranges::count(stack.arbors, index, &Arbor::shaft) == 0) continue;
      const auto [x, y] = plan.places[index];
      nodes[index] =
          drawing_.addNode({.name = shaft.name, .origin = {x, y, 0}, .axis = {0, 0, plan.sense}, .moves = shaft.moves});
      if (shaft.isDeclared && !shaft.place && stack.plates) drawing_.choose(shaft.element, "place", {x, y});
    }
    return nodes;
  }

  // Gives the z at which it ends.
  double drawMachine(int machine) {
    const TrainPlan plan = planOf(machine);
    std::vector<std::vector<Station>> stations = stationsOf(machine, plan);
    if (stations.empty()) return 0;
    const bool isClock = std::ranges::any_of(
        train_.escapements, [&](const TrainEscapement& each) { return axes_.machineOf[each.wheel] == machine; });
    const Stack stack = stackUp(std::move(stations), axes_, plan, (isClock ? 0.065 : 0.12) * size_);

    const std::size_t frame = drawing_.addNode({.name = drawing_.freeName("frame"), .axis = {0, 0, 1}});
    const std::vector<std::size_t> nodes = addShaftNodes(stack, plan, frame);
    double front = stack.front;
    for (const Arbor& arbor : stack.arbors) {
      const Vec2 axis = nodes[arbor.shaft] == frame ? plan.places[arbor.shaft] : Vec2{};
      drawing_.add(
          nodes[arbor.shaft],
          shifted(drawing_.shop.tube("arbor", "steel", arbor.bore, arbor.radius, arbor.span), {axis.u, axis.v, 0}),
          train_.shafts[arbor.shaft].element);
      front = std::max(front, arbor.span.front);
    }
    for (const StackedStation& one : stack.stations) {
      Bench bench(one.station, one.back, one.radii, plan, nodes, frame);
      one.station.draw(bench);
    }
    for (const Cage& cage : stack.cages) drawCage(cage, nodes[cage.shaft], plan);
    if (stack.plates) drawPlates(stack, plan, frame);
    drawing_.explode(frame);
    if (drawing_.nodes[frame].solids.empty()) drawing_.nodes.erase(drawing_.nodes.begin() + frame);
    return front;
  }

  Train& train_;
  Drawing& drawing_;
  double size_ = 0;
  double module_ = 0;
  Axes axes_;
  std::vector<std::shared_ptr<CardanPlace>> joints_;
};

}  // namespace

double TrainPlan::reachFrom(int shaft) const {
  double reach = 0;
  for (const Capsule& wheel : wheels) reach = std::max(reach, length(wheel.from - places[shaft]) + wheel.radius);
  return reach;
}

void drawTrain(Train train, double hingeDepth, Drawing& drawing) {
  if (const std::size_t count = std::max(train.shafts.size(), train.fittings.size() + train.pairs.size());
      count > kMostStations) {
    cannotDraw("", "",
               "this machine is too large to draw. A model has up to " + std::to_string(kMostStations) +
                   " shafts, and as many parts on and between them, and this one needs " + std::to_string(count) + ".");
  }
  TrainDrawer(train, drawing).drawAll(hingeDepth);
}

}  // namespace wheelwork
