#include "solids/layout/arrangement.hpp"
#include "solids/posed_model.hpp"

using namespace wheelwork;
using namespace wheelwork::test;

namespace {

// The frame is the shortest link, so both cranks go right round and each sweeps over the other's pivot.
const std::string kDragLink = documentOf(R"(
    "crank": {"kind": "body", "mass": 1, "inertia": 0.01},
    "follower": {"kind": "body", "mass": 1, "inertia": 0.01, "position": [0.1, 0]},
    "left": {"kind": "pin", "a": "crank", "at": [0, 0]},
    "right": {"kind": "pin", "a": "follower", "at": [0.1, 0]},
    "coupler": {"kind": "rod", "a": "crank", "b": "follower", "ends": [[0, 0.3], [0.3, 0.25]]},
    "motor": {"kind": "drive", "on": "left", "speed": 6})");

Bounds boundsOfNode(const PosedModel& model, const std::string& name) {
  return boundsOf(model.nodes, model.node(name), model.node(name).solids[0]);
}

}  // namespace

TEST_CASE("a drag link has one crank held by the frame behind, and the other by a frame in front") {
  PosedModel model(kDragLink);
  CHECK(boundsOfNode(model, "left").most.z < boundsOfNode(model, "follower").least.z);
  CHECK(boundsOfNode(model, "crank").most.z < boundsOfNode(model, "right").least.z);
  CHECK(boundsOfNode(model, "follower").most.z < boundsOfNode(model, "front_plate").least.z);
  CHECK(notesOn(kDragLink) == "[]");
  for (const double time : {0.0, 0.3, 0.7, 5.0}) {
    model.machine.advanceTo(time);
    CHECK(length(model.placeOf("coupler") - Vec3{-0.3 * std::sin(6 * time), 0.3 * std::cos(6 * time), 0}) < 1e-9);
    CHECK(length(model.placeOf("coupler", {std::hypot(0.3, 0.05), 0, 0}) - model.placeOf("follower", {0.2, 0.25, 0})) <
          1e-9);
  }
}

TEST_CASE("a coil's far end stays on its point as it swings and stretches") {
  PosedModel model(documentOf(R"(
      "bob": {"kind": "body", "mass": 1, "inertia": 0.001, "position": [0.3, -0.4], "speed": 5},
      "coil": {"kind": "coil", "a": "bob", "ends": [[0.3, -0.4], [0, 0]], "stiffness": 40})"));
  for (const double time : {0.4, 1.1, 3.0}) {
    model.machine.advanceTo(time);
    CHECK(length(model.placeOf("coil", {0.5, 0, 0})) < 1e-9);
  }
}

TEST_CASE("bodies that meet share a layer, and one that passes through them has another") {
  const std::string ball = R"({"kind": "body", "mass": 1, "outline": {"circle": 0.1}, "position": )";
  const PosedModel model(documentOf("\"a\": " + ball + "[0, 0]}, \"b\": " + ball + "[1, 0]}, \"ghost\": " + ball +
                                    R"([2, 0]}, "touch": {"kind": "contact", "between": ["a", "b"]})"));
  CHECK(boundsOfNode(model, "a").least.z == boundsOfNode(model, "b").least.z);
  CHECK(boundsOfNode(model, "ghost").least.z > boundsOfNode(model, "a").most.z);
}

TEST_CASE("masses on springs are blocks that never meet") {
  PosedModel model(documentOf(R"(
      "a": {"kind": "mass", "mass": 1, "speed": 3}, "b": {"kind": "mass", "mass": 1, "speed": -3},
      "k": {"kind": "spring", "a": "a", "b": "b", "stiffness": 50})"));
  const Bounds block = boundsOfNode(model, "a");
  const double atRest = model.distance("a", "b");
  // At 10 rad/s, each has gone 0.3 m towards the other after a quarter period.
  model.machine.advanceTo(kPi / 20);
  CHECK_THAT(model.distance("a", "b"), WithinAbs(atRest - 0.6, 1e-8));
  CHECK(model.placeOf("b").x - model.placeOf("a").x > block.most.x - block.least.x);
}
