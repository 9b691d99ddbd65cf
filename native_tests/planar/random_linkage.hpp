#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "machines.hpp"
#include "seeded_random.hpp"

namespace wheelwork::test {

// Bodies in a random tree of joints, with more joints that close loops. On request it has all else that can act on
// them. Whatever acts on a pin or a slider has that axis as its `on` or its `b`, so its state gives the effort on the
// axis.
class RandomLinkage {
 public:
  struct Extras {
    bool friction = false;  // drags, brakes, clutches, freewheels and lossy meshes
    bool impacts = false;   // stops, ropes, tips on a floor, and blows
    bool drive = false;
  };

  RandomLinkage(unsigned seed, Extras extras) : random_(seed), massSpread_(random_.chance(0.2) ? 3 : 1) {
    const int count = 1 + random_.below(6);
    for (int i = 0; i < count; ++i) addBody(i);
    for (int i = 0; i < count; ++i) addJoint(i, random_.below(i + 1) - 1);
    for (int loops = random_.below(4); loops > 0 && freedoms_ > 2; --loops) {
      const int a = random_.below(count);
      addJoint(a, random_.below(a + 1) - 1);
    }
    if (random_.chance(0.2)) elements_["twin"] = Json(elements_["j0"]);
    for (int i = 0; i < count; ++i) addLoads(i);
    for (const Axis& axis : axes_) {
      if (random_.chance(0.3)) addEffort(axis);
      for (int added = 0; extras.friction && added < 3 && random_.chance(0.5); ++added) addFriction(axis);
      if (extras.impacts && random_.chance(0.4)) addStop(axis);
    }
    if (extras.impacts) addImpacts(count);
    if (extras.drive && !axes_.empty()) addDrive(axes_[random_.below(static_cast<int>(axes_.size()))]);
  }

  Json document() const { return {{"format", 1}, {"elements", elements_}, {"script", script_}}; }

 private:
  struct Axis {
    std::string name;
    bool straight = false;
  };

  static std::string bodyName(int index) { return index < 0 ? "ground" : "b" + std::to_string(index); }
  double between(double least, double most) { return least + (most - least) * random_.unit(); }
  Json point(double size = 1) { return {between(-size, size), between(-size, size)}; }
  Json sine(double amplitude) { return {{"sine", {{"amplitude", amplitude}, {"frequency", between(0.2, 1.5)}}}}; }
  Json& add(const std::string& stem, Json element) {
    return elements_[stem + std::to_string(elements_.size())] = std::move(element);
  }

  // The points c and d are its centre and 1 m from there, from which its angular acceleration follows.
  void addBody(int index) {
    const double mass = std::pow(10, between(-massSpread_, massSpread_) / (massSpread_ > 1 ? 1.5 : 1));
    const Json centre = random_.chance(0.5) ? point(0.3) : Json{0, 0};
    elements_[bodyName(index)] = {{"kind", "body"},
                                  {"mass", mass},
                                  {"position", point()},
                                  {"inertia", mass * between(0.02, 0.3)},
                                  {"angle", between(-3, 3)},
                                  {"centre", centre},
                                  {"points", {{"c", centre}, {"d", {centre[0].get<double>() + 1, centre[1]}}}}};
    masses_.push_back(mass);
    freedoms_ += 3;
  }

  void addJoint(int a, int b) {
    const std::string name = "j" + std::to_string(joints_++);
    Json& joint = elements_[name] = {{"a", bodyName(a)}, {"b", bodyName(b)}};
    const double kind = random_.unit();
    if (kind < 0.55) {
      joint.update({{"kind", "pin"}, {"at", point()}});
      axes_.push_back({name, false});
      freedoms_ -= 2;
    } else if (kind < 0.75) {
      const bool turns = random_.chance(0.3);
      joint.update({{"kind", "slider"}, {"at", point()}, {"direction", point()}, {"turns", turns}});
      axes_.push_back({name, true});
      freedoms_ -= turns ? 1 : 2;
      // Without a spring, a body would slide away for ever.
      add("spring", {{"kind", "spring"}, {"a", "ground"}, {"b", name}, {"stiffness", masses_[a] * between(20, 60)}});
    } else {
      joint.update({{"kind", "rod"}, {"ends", {point(), point()}}});
      freedoms_ -= 1;
    }
  }

  void addLoads(int body) {
    const double mass = masses_[body];
    if (random_.chance(0.25))
      add("force", {{"kind", "force"}, {"on", bodyName(body)}, {"at", point(0.5)}, {"force", {sine(3 * mass), mass}}});
    if (!random_.chance(0.25)) return;
    add("coil", {{"kind", "coil"},
                 {"a", bodyName(body)},
                 {"b", bodyName(random_.below(body + 1) - 1)},
                 {"ends", {point(), point()}},
                 {"stiffness", mass * between(1, 30)},
                 {"length", between(0, 0.5)},
                 {"damping", random_.chance(0.5) ? mass * between(0, 1) : 0}});
  }

  double massOn(const Axis& axis) const { return elements_[elements_[axis.name]["a"].get<std::string>()]["mass"]; }

  void addEffort(const Axis& axis) {
    const char* effort = axis.straight ? "force" : "torque";
    const double mass = massOn(axis);
    const std::string damper = "=-" + std::to_string(mass) + " * tanh(" + axis.name + ".speed / (1 " +
                               (axis.straight ? "[m/s]" : "[rad/s]") + "))";
    add("effort", {{"kind", effort}, {"on", axis.name}, {effort, random_.chance(0.5) ? sine(2 * mass) : Json(damper)}});
  }

  void addFriction(const Axis& axis) {
    const double mass = massOn(axis);
    const int kind = random_.below(6);
    if (kind < 2) {
      add("drag", {{"kind", "drag"}, {"on", axis.name}, {"coulomb", mass * between(0.1, 4)}, {"viscous", mass / 10}});
    } else if (kind == 2) {
      add("brake", {{"kind", "brake"},
                    {"on", axis.name},
                    {"capacity", mass * between(1, 20)},
                    {"breakaway", random_.chance(0.5) ? 1.3 : 1},
                    {"engagement", {{"table", {{0.5, 0}, {1, 1}, {2, 1}, {2.5, 0}}}}}});
    } else if (kind == 3) {
      add("pawl", {{"kind", "freewheel"}, {"a", "ground"}, {"b", axis.name}});
    } else {
      const std::string wheel = "wheel" + std::to_string(elements_.size());
      const bool isClutch = kind == 4;
      elements_[wheel] = axis.straight && isClutch ? Json{{"kind", "mass"}, {"mass", mass}}
                                                   : Json{{"kind", "shaft"}, {"inertia", mass * between(0.01, 0.2)}};
      Json& link = add("link", isClutch        ? Json{{"kind", "clutch"}, {"capacity", mass * between(0.1, 2)}}
                               : axis.straight ? Json{{"kind", "rack"}, {"radius", 0.3}, {"efficiency", 0.8}}
                                               : Json{{"kind", "mesh"}, {"ratio", -2}, {"efficiency", 0.8}});
      link.update({{"a", wheel}, {"b", axis.name}});
    }
  }

  void addStop(const Axis& axis) {
    const auto angleOf = [&](const char* side) {
      const std::string body = elements_[axis.name][side];
      return body == "ground" ? 0 : elements_[body]["angle"].get<double>();
    };
    const double start = axis.straight ? 0 : angleOf("a") - angleOf("b");
    add("stop", {{"kind", "stop"},
                 {"on", axis.name},
                 {"limits", {start - between(0.05, 0.8), start + between(0.05, 0.8)}},
                 {"restitution", random_.chance(0.4) ? 0 : between(0, 0.9)}});
  }

  void addImpacts(int count) {
    if (random_.chance(0.5)) {
      add("rope", {{"kind", "rod"},
                   {"a", bodyName(random_.below(count))},
                   {"ends", {point(), {between(-1, 1), 1.5}}},
                   {"slack", true},
                   {"restitution", random_.chance(0.5) ? 0 : between(0, 0.8)}});
    }
    if (random_.chance(0.3)) {
      const std::string body = bodyName(random_.below(count));
      elements_[body]["tips"] = Json::array({point(0.2)});
      elements_["floor"] = {{"kind", "body"}, {"fixed", true}, {"walls", {{-100, -1.3}, {100, -1.3}}}};
      add("hits", {{"kind", "contact"},
                   {"tips", body},
                   {"walls", "floor"},
                   {"restitution", between(0, 0.8)},
                   {"friction", random_.chance(0.5) ? 0 : between(0, 0.6)}});
    }
    const int struck = random_.below(count);
    const double mass = masses_[struck];
    script_.push_back({{"at", between(0.2, 2)},
                       {"element", bodyName(struck)},
                       {"command", {{"impulse", {mass * between(-2, 2), mass * between(-2, 2), mass / 5}}}}});
  }

  void addDrive(const Axis& axis) {
    const Json speed = axis.straight || random_.chance(0.5) ? sine(between(0.1, 1)) : Json(between(-4, 4));
    elements_["motor"] = {{"kind", "drive"}, {"on", axis.name}, {"speed", speed}};
  }

  SeededRandom random_;
  double massSpread_;
  Json elements_ = Json::object();
  Json script_ = Json::array();
  std::vector<double> masses_;
  std::vector<Axis> axes_;
  int joints_ = 0;
  int freedoms_ = 0;
};

}  // namespace wheelwork::test
