#pragma once

#include "planar/shapes/outlines.hpp"

namespace wheelwork::test {

constexpr double kGravity = 9.81;

// Bodies that all meet each other in the contact "c".
class ContactScene {
 public:
  ContactScene(double restitution, double friction, double gravity = kGravity)
      : document{{"format", 1}, {"gravity", gravity}} {
    document["elements"]["c"] = {
        {"kind", "contact"}, {"between", Json::array()}, {"restitution", restitution}, {"friction", friction}};
  }

  // Unless `more` says otherwise, it is a uniform plate of 1 kg.
  ContactScene& body(const std::string& name, const std::string& outline, double x, double y,
                     const Json& more = Json::object()) {
    Json& body = document["elements"][name] = {
        {"kind", "body"}, {"mass", 1}, {"outline", Json::parse(outline)}, {"position", {x, y}}};
    body.update(more);
    document["elements"]["c"]["between"].push_back(name);
    return *this;
  }
  ContactScene& fixed(const std::string& name, const std::string& outline, double angle = 0) {
    return body(name, outline, 0, 0, {{"fixed", true}, {"angle", angle}});
  }
  // Its top passes through the origin.
  ContactScene& floor(double angle = 0) { return fixed("floor", rectangle(-100, -1, 100, 0), angle); }
  // From the members of `elements`, without their braces.
  ContactScene& with(const std::string& elements) {
    document["elements"].update(Json::parse("{" + elements + "}"));
    return *this;
  }

  Machine start() const { return Machine(document); }

  Json document;
};

inline std::string disc(double radius) { return Json{{"circle", radius}}.dump(); }
inline std::string block(double width, double height) {
  return rectangle(-width / 2, -height / 2, width / 2, height / 2);
}
inline Json moving(double x, double y, double speed = 0) { return {{"velocity", {x, y}}, {"speed", speed}}; }
inline std::string numbered(int index) { return "b" + std::to_string(index); }

// Dominoes 48 mm high and 8 mm thick, of which the first is pushed over.
inline ContactScene dominoes(int count) {
  ContactScene scene(0, 0.3);
  scene.floor().body("b0", block(0.008, 0.048), 0, 0.024, moving(0.48, 0.08, -20));
  for (int i = 1; i < count; ++i) scene.body(numbered(i), block(0.008, 0.048), 0.03 * i, 0.024);
  return scene;
}

// Bisects for the time at which the condition turns true. It starts afresh each time, since time only goes forward.
template <class Condition>
double timeWhen(const ContactScene& scene, double early, double late, const Condition& holds) {
  for (int halving = 0; halving < 32; ++halving) {
    Machine machine = scene.start();
    machine.advanceTo((early + late) / 2);
    (holds(machine) ? late : early) = (early + late) / 2;
  }
  return early;
}

}  // namespace wheelwork::test
