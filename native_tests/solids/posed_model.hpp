#pragma once

#include <algorithm>
#include <cmath>

#include "machines.hpp"
#include "math/quaternion.hpp"
#include "wheelwork/model.hpp"

namespace wheelwork::test {

// An assembled model with its machine, posed as NodeMove's contract says.
class PosedModel {
 public:
  explicit PosedModel(const Json& source)
      : machine(source), nodes(modelOf(source, {.lite = true, .assembled = true})) {}

  const ModelNode& node(const std::string& name) const {
    const auto found = std::ranges::find(nodes, name, &ModelNode::name);
    INFO(name);
    REQUIRE(found != nodes.end());
    return *found;
  }

  // Anticlockwise as seen from +z, and against its parent.
  double turnOf(const std::string& name) const {
    double angle = 0;
    for (const NodeMove& move : node(name).moves) angle += move.turn * changeOf(move);
    return node(name).axis[2] * angle;
  }

  // Where a point of the node's frame is now.
  Vec3 placeOf(const std::string& name, Vec3 point = {}) const {
    const ModelNode& own = node(name);
    Vec3 shift{own.origin[0], own.origin[1], own.origin[2]};
    double angle = 0;
    Vec3 stretched = point;
    for (const NodeMove& move : own.moves) {
      const double change = changeOf(move);
      angle += move.turn * change;
      shift = shift + change * Vec3{move.slide[0], move.slide[1], move.slide[2]};
      stretched =
          stretched + change * Vec3{move.stretch[0] * point.x, move.stretch[1] * point.y, move.stretch[2] * point.z};
    }
    const double sine = std::sin(angle / 2);
    const std::array turn{std::cos(angle / 2), sine * own.axis[0], sine * own.axis[1], sine * own.axis[2]};
    const Vec3 inParent = shift + turnedBy(own.orientation, turnedBy(turn, stretched));
    return own.parent.empty() ? inParent : placeOf(own.parent, inParent);
  }

  double distance(const std::string& a, const std::string& b) const {
    const Vec3 apart = placeOf(a) - placeOf(b);
    return std::hypot(apart.x, apart.y);
  }

  Machine machine;
  std::vector<ModelNode> nodes;

 private:
  double changeOf(const NodeMove& move) const {
    const double change = read(machine, move.output) - move.from;
    return move.period > 0 ? std::remainder(change, move.period) : change;
  }
};

// Null if the report has no such choice.
inline Json chosenIn(const Json& source, const std::string& element, const std::string& setting) {
  const Json report = modelReport(source);
  for (const Json& choice : report["chosen"]) {
    if (choice["element"] == element && choice["setting"] == setting) return choice["value"];
  }
  return {};
}

inline std::string notesOn(const Json& source) { return modelReport(source)["notes"].dump(); }

inline std::string modelRefusalOf(const std::string& elements) {
  return messageOf([&] { modelReport(documentOf(elements)); });
}

}  // namespace wheelwork::test
