#include <catch2/generators/catch_generators.hpp>
#include <limits>

#include "machines.hpp"

using namespace wheelwork;
using namespace wheelwork::test;

namespace {

// Shaft i is the carrier of shafts 2i + 1 and 2i + 2. A small tree's mass matrix is multiplied out, and a large one's
// is not.
struct DifferentialTree {
  explicit DifferentialTree(int count) : differentials(count) {
    for (int i = 0; i <= 2 * count; ++i) {
      inertias.push_back(i % 5 == 1 && i < count ? 0 : 1 + i % 3);
      elements[shaft(i)] = {{"kind", "shaft"}, {"inertia", inertias.back()}};
      if (i >= count) continue;
      elements["d" + std::to_string(i)] = {
          {"kind", "differential"}, {"carrier", shaft(i)}, {"left", shaft(2 * i + 1)}, {"right", shaft(2 * i + 2)}};
    }
  }

  static std::string shaft(int i) { return "s" + std::to_string(i); }
  Machine machine() const { return Machine(Json{{"format", 1}, {"elements", elements}}); }

  // Both sides get the same torque, and the carrier turns at their mean speed.
  double branchInertia(int i) const {
    if (i >= differentials) return inertias[i];
    return inertias[i] + 4 / (1 / branchInertia(2 * i + 1) + 1 / branchInertia(2 * i + 2));
  }

  void checkSpeeds(const Machine& machine, double speed, int i = 0) const {
    CHECK_THAT(read(machine, shaft(i) + ".speed"), WithinAbs(speed, 1e-11));
    if (i >= differentials) return;
    const double left = 1 / branchInertia(2 * i + 1);
    const double right = 1 / branchInertia(2 * i + 2);
    checkSpeeds(machine, 2 * speed * left / (left + right), 2 * i + 1);
    checkSpeeds(machine, 2 * speed * right / (left + right), 2 * i + 2);
  }

  int differentials;
  std::vector<double> inertias;
  Json elements = Json::object();
};

}  // namespace

TEST_CASE("a tree of differentials shares a torque as its branches' inertias say") {
  DifferentialTree tree(GENERATE(5, 100));
  tree.elements["push"] = {{"kind", "torque"}, {"on", "s0"}, {"torque", 100}};
  const int last = 2 * tree.differentials;

  SECTION("with every branch free") {
    CHECK_THAT(read(tree.machine(), "s0.equivalent_inertia"), WithinRel(tree.branchInertia(0), 1e-12));
  }
  SECTION("with one that a brake holds") {
    tree.elements["hold"] = {{"kind", "brake"}, {"on", DifferentialTree::shaft(last)}, {"capacity", 1000}};
    tree.inertias[last] = std::numeric_limits<double>::infinity();
  }
  SECTION("with one that turns a body on a pin") {
    tree.elements["disc"] = parseDocument(R"({"kind": "body", "mass": 1, "inertia": 4})");
    tree.elements["axle"] = parseDocument(R"({"kind": "pin", "a": "disc", "at": [0, 0]})");
    tree.elements["gears"] = {
        {"kind", "mesh"}, {"a", DifferentialTree::shaft(last)}, {"b", "axle"}, {"teeth", {20, 40}}};
    tree.inertias[last] += 1;
  }

  Machine machine = tree.machine();
  machine.advanceTo(2);
  const double speed = 200 / tree.branchInertia(0);
  tree.checkSpeeds(machine, speed);
  CHECK_THAT(read(machine, "s3.equivalent_energy"), WithinRel(100 * speed, 1e-11));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-9));
}

TEST_CASE("a speed at the root of a tree of differentials spreads with the least energy") {
  DifferentialTree tree(GENERATE(5, 100));
  tree.elements["s0"]["speed"] = 3;
  tree.checkSpeeds(tree.machine(), 3);
}

TEST_CASE("a drive at the root of a tree of differentials meets the inertia of all its branches") {
  DifferentialTree tree(GENERATE(5, 100));
  tree.elements["motor"] = parseDocument(R"({"kind": "drive", "on": "s0", "speed": {"table": [[0, 0], [2, 4]]}})");
  Machine machine = tree.machine();
  CHECK_THAT(readAt(machine, 1.5, "motor.torque"), WithinRel(2 * tree.branchInertia(0), 1e-12));
  tree.checkSpeeds(machine, 3);
}

TEST_CASE("a tree of differentials does not move what lies beyond a shaft that it holds still") {
  // Its root and the mirror image of that hold a carrier still, which is also that of another differential.
  DifferentialTree tree(100);
  tree.elements.update(parseDocument(R"({
    "still": {"kind": "shaft", "inertia": 1}, "p": {"kind": "shaft", "inertia": 1}, "q": {"kind": "shaft", "inertia": 2},
    "mirror": {"kind": "shaft", "inertia": 0}, "reverse": {"kind": "mesh", "a": "s0", "b": "mirror", "teeth": [20, 20]},
    "null": {"kind": "differential", "carrier": "still", "left": "s0", "right": "mirror"},
    "other": {"kind": "differential", "carrier": "still", "left": "p", "right": "q"},
    "push": {"kind": "torque", "on": "s0", "torque": 100}, "turn": {"kind": "torque", "on": "p", "torque": 6}})"));
  Machine machine = tree.machine();
  CHECK_THAT(readAt(machine, 1, "q.speed"), WithinRel(-2.0, 1e-12));
  tree.checkSpeeds(machine, 100 / tree.branchInertia(0));
}
