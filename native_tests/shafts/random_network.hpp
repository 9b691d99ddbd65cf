#pragma once

#include <cmath>

#include <string>

#include "seeded_random.hpp"
#include "wheelwork/document.hpp"

namespace wheelwork::test {

// A seeded machine of shafts with every kind of element and signal. Half of its numbers are round, since it is equal
// capacities and torques exactly at a limit that trouble a solver.
class RandomNetwork : SeededRandom {
 public:
  // Besides the shaft elements: levers between stops, weights, pendulums and escapements; curves with a jump; and
  // masses with the driveline's parts.
  struct Extras {
    bool mechanisms = false;
    bool jumps = false;
    bool driveline = false;
  };

  explicit RandomNetwork(unsigned seed) : RandomNetwork(seed, Extras{}) {}
  RandomNetwork(unsigned seed, Extras extras) : SeededRandom(seed), shafts_(2 + below(7)), round_(chance(0.5)) {
    for (int i = 0; i < shafts_; ++i) {
      Json& added = elements_[shaft(i)] = {{"kind", "shaft"}, {"inertia", size(0.01, 3)}};
      if (i == 0 && chance(0.5)) added["speed"] = between(-20, 20);
    }
    // Each gear brings in a shaft that no gear has yet, so the gears form no loop.
    for (int i = 1; i < shafts_; ++i) {
      if (chance(0.6)) addGear(i);
    }
    if (chance(0.25)) add({{"kind", "drive"}, {"on", shaft(shafts_ - 1)}, {"speed", signal(-10, 10, false)}});
    for (int count = 2 + below(2 * shafts_); count > 0; --count) addLoad();
    for (int count = below(4); count > 0; --count) {
      script_.push_back(
          {{"at", between(0, 3)}, {"element", shaft(below(shafts_))}, {"command", {{"impulse", between(-5, 5)}}}});
    }
    for (int count = extras.mechanisms ? 1 + below(3) : 0; count > 0; --count) addMechanism();
    for (int count = extras.jumps ? 1 + below(2) : 0; count > 0; --count) addJump();
    if (extras.driveline) addDriveline();
  }

  Json document() const { return {{"format", 1}, {"elements", elements_}, {"script", script_}}; }

 private:
  double between(double least, double most) {
    const double value = least + (most - least) * unit();
    return round_ ? std::round(value) : value;
  }
  double size(double least, double most) { return round_ ? 1 + below(2) : least * std::pow(most / least, unit()); }

  static std::string shaft(int index) { return "s" + std::to_string(index); }
  void add(const Json& element) { elements_["e" + std::to_string(elements_.size())] = element; }

  Json signal(double least, double most, bool curves = true) {
    const int form = below(curves ? 5 : 4);
    if (form == 0) return between(least, most);
    if (form == 1) {
      return {{"sine",
               {{"amplitude", (most - least) / 2},
                {"frequency", size(0.2, 3)},
                {"phase", between(0, 6)},
                {"offset", between(least, most) / 2}}}};
    }
    Json rows = Json::array();
    double x = form == 4 ? -3 : 0;
    for (int row = 0; row < 5; ++row) {
      rows.push_back({x, between(least, most)});
      x += chance(0.3) && form != 4 ? 0 : between(0.5, 1.4);
    }
    if (form < 4) return {{"table", rows}};
    return {{"curve", {{"of", shaft(below(shafts_)) + (chance(0.5) ? ".speed" : ".angle")}, {"points", rows}}}};
  }

  void addGear(int newest) {
    const int first = below(newest);
    const std::string second = newest > 1 ? shaft((first + 1 + below(newest - 1)) % newest) : "";
    const int form = below(second.empty() ? 5 : 8);
    if (form == 5)
      return add({{"kind", "differential"}, {"carrier", shaft(newest)}, {"left", shaft(first)}, {"right", second}});
    if (form == 6)
      return add({{"kind", "planetary"},
                  {"sun", shaft(first)},
                  {"ring", shaft(newest)},
                  {"carrier", second},
                  {"teeth", {20, 50}}});
    Json mesh{{"kind", "mesh"}, {"a", shaft(first)}, {"b", shaft(newest)}, {"ratio", -size(0.2, 5)}};
    if (form == 7) mesh["housing"] = second;
    if (chance(0.6)) mesh["efficiency"] = round_ ? 0.5 : 0.5 + unit() / 2;
    if (chance(0.3)) mesh["back_efficiency"] = chance(0.2) ? 0 : 0.1 + 0.9 * unit();
    if (form != 7 && chance(0.15)) elements_[shaft(newest)]["inertia"] = 0;
    add(mesh);
  }

  void addLoad() {
    const int first = below(shafts_);
    const std::string a = shaft(first);
    const std::string b = chance(0.15) ? "ground" : shaft((first + 1 + below(shafts_ - 1)) % shafts_);
    const int form = below(10);
    if (form < 3) return add({{"kind", "torque"}, {"on", a}, {"torque", signal(-10, 10)}});
    if (form == 3)
      return add({{"kind", "drag"},
                  {"on", a},
                  {"coulomb", between(0, 3)},
                  {"viscous", between(0, 1)},
                  {"quadratic", chance(0.5) ? 0.05 : 0}});
    if (form == 4) return add({{"kind", "freewheel"}, {"a", a}, {"b", b}});
    if (form == 5) {
      return add({{"kind", "spring"},
                  {"a", a},
                  {"b", b},
                  {"stiffness", 10 * size(1, 50)},
                  {"damping", between(0, 2)},
                  {"backlash", chance(0.5) ? 0.2 : 0}});
    }
    add({{"kind", "clutch"},
         {"a", a},
         {"b", b},
         {"capacity", 4 * size(0.2, 5)},
         {"breakaway", chance(0.3) ? 1.25 : 1},
         {"engagement", chance(0.5) ? Json(1) : signal(-0.4, 1)}});
  }

  // Ties a new thing that turns to the shafts, by any kind of gear.
  void gearTo(const std::string& thing) {
    const int first = below(shafts_);
    const std::string second = shaft((first + 1 + below(shafts_ - 1)) % shafts_);
    const int form = below(5);
    if (form == 0)
      return add({{"kind", "differential"}, {"carrier", shaft(first)}, {"left", thing}, {"right", second}});
    if (form == 1)
      return add(
          {{"kind", "planetary"}, {"sun", shaft(first)}, {"ring", "ground"}, {"carrier", thing}, {"teeth", {20, 50}}});
    add({{"kind", "mesh"},
         {"a", shaft(first)},
         {"b", thing},
         {"ratio", -size(0.3, 3)},
         {"efficiency", form == 2 ? 0.8 : 1}});
  }

  void addWithProbe(const std::string& name, const Json& element) {
    elements_[name] = element;
    elements_[name + "_probe"] = {{"kind", "shaft"}, {"inertia", 0}};
    add({{"kind", "mesh"}, {"a", name}, {"b", name + "_probe"}, {"ratio", 1}});
  }

  void addMechanism() {
    const std::string name = "m" + std::to_string(elements_.size());
    const int form = below(6);
    if (form == 0)
      return add({{"kind", "weight"},
                  {"on", shaft(below(shafts_))},
                  {"mass", size(0.5, 5)},
                  {"radius", 0.2},
                  {"drop", size(0.1, 2)}});
    if (form == 1) {
      addWithProbe(name, {{"kind", "pendulum"}, {"length", 0.5}, {"mass", size(0.5, 3)}, {"angle", between(-1, 1)}});
      return gearTo(name);
    }
    if (form < 4) {
      addWithProbe(name, {{"kind", "body"},
                          {"mass", size(0.1, 2) / 4},
                          {"inertia", 0.01},
                          {"pivot", {-0.2, 0}},
                          {"tips", {{0.3, 0}}}});
      elements_[name + "_stops"] = {
          {"kind", "body"}, {"fixed", true}, {"walls", {{-1, -0.1}, {1, -0.1}, {1, 0.1}, {-1, 0.1}}}};
      add({{"kind", "contact"},
           {"tips", name},
           {"walls", name + "_stops"},
           {"restitution", chance(0.5) ? 0 : 0.5},
           {"friction", chance(0.5) ? 0 : 0.3}});
      return gearTo(name);
    }
    elements_[name] = {{"kind", "shaft"}, {"inertia", 0.003}};
    addWithProbe(name + "_bob", {{"kind", "pendulum"}, {"length", 1}, {"mass", 200}, {"angle", 0.06}});
    add({{"kind", "torque"}, {"on", name}, {"torque", 10 * size(1, 4)}});
    add({{"kind", "escapement"},
         {"wheel", name},
         {"pendulum", name + "_bob"},
         {"radius", 0.2},
         {"type", form == 4 ? "deadbeat" : "recoil"},
         {"friction", chance(0.5) ? 0 : 0.1}});
    gearTo(name);
  }

  // A governor, a detent, or a brake that comes on at one speed.
  void addJump() {
    const std::string on = shaft(below(shafts_));
    const int form = below(3);
    const double at = (between(-2, 2) + (form == 2 ? 0.5 : 0)) / (form == 1 ? 10 : 1);
    const auto curve = [&](const char* of, double before, double after) {
      return Json{{"curve", {{"of", on + of}, {"points", {{at, before}, {at, after}}}}}};
    };
    if (form == 2)
      return add({{"kind", "clutch"},
                  {"a", on},
                  {"b", "ground"},
                  {"capacity", 20},
                  {"breakaway", 1},
                  {"engagement", at > 0 ? curve(".speed", 0, 1) : curve(".speed", 1, 0)}});
    add({{"kind", "torque"},
         {"on", on},
         {"torque", curve(form == 0 ? ".speed" : ".angle", between(0, 20), between(-20, 0))}});
    if (form == 1) add({{"kind", "drag"}, {"on", on}, {"viscous", 10}});
  }

  // The audit can work out these two forms of a signal by itself.
  Json steadyOrSine(double least, double most) {
    if (chance(0.5)) return between(least, most);
    return {{"sine", {{"amplitude", (most - least) / 2}, {"frequency", size(0.2, 1)}, {"offset", (most + least) / 2}}}};
  }

  static std::string mass(int index) { return "x" + std::to_string(index); }
  Json stopOn(const std::string& axis) {
    return {{"kind", "stop"},
            {"on", axis},
            {"limits", {-between(0, 1), size(0.1, 2)}},
            {"restitution", chance(0.5) ? 0 : 0.6}};
  }
  Json stribeckOn(const std::string& axis) {
    return {{"kind", "drag"},
            {"on", axis},
            {"coulomb", between(0, 2)},
            {"stribeck", size(0.2, 3)},
            {"stribeck_speed", size(0.1, 2) / 10}};
  }

  void addDriveline() {
    const int masses = 1 + below(3);
    for (int i = 0; i < masses; ++i) addMass(mass(i));
    for (int count = 1 + below(2 * masses); count > 0; --count) addStraightLoad(masses);
    for (int count = 1 + below(3); count > 0; --count) addShaftPart();
  }

  void addMass(const std::string& name) {
    elements_[name] = {{"kind", "mass"}, {"mass", size(0.5, 5)}, {"slope", steadyOrSine(-1, 1)}};
    if (chance(0.3))
      script_.push_back({{"at", between(0, 3)}, {"element", name}, {"command", {{"impulse", between(-5, 5)}}}});
    const std::string wheel = shaft(below(shafts_));
    if (chance(0.4))
      return add({{"kind", "tyre"}, {"a", wheel}, {"b", name}, {"radius", 0.3}, {"load", steadyOrSine(-10, 50)}});
    Json rack{{"kind", "rack"}, {"a", wheel}, {"b", name}, {"radius", size(0.2, 2) / (chance(0.5) ? 4 : -4)}};
    if (chance(0.5)) rack["efficiency"] = round_ ? 0.5 : 0.3 + 0.7 * unit();
    if (chance(0.2)) rack["back_efficiency"] = 0;
    add(rack);
  }

  void addStraightLoad(int masses) {
    const int first = below(masses);
    const std::string a = mass(first);
    const std::string b = masses == 1 || chance(0.3) ? "ground" : mass((first + 1 + below(masses - 1)) % masses);
    const int form = below(7);
    if (form < 2) return add(stopOn(a));
    if (form == 2) return add(stribeckOn(a));
    if (form == 3) return add({{"kind", "force"}, {"on", a}, {"force", signal(-20, 20)}});
    if (form == 4)
      return add({{"kind", "spring"}, {"a", a}, {"b", b}, {"stiffness", 10 * size(1, 20)}, {"damping", between(0, 2)}});
    if (form == 5) return add({{"kind", "freewheel"}, {"a", a}, {"b", b}});
    add({{"kind", "clutch"}, {"a", a}, {"b", b}, {"capacity", 4 * size(0.2, 5)}, {"breakaway", 1}});
  }

  void addShaftPart() {
    const int first = below(shafts_);
    const std::string a = shaft(first);
    const std::string b = shaft((first + 1 + below(shafts_ - 1)) % shafts_);
    const int form = below(9);
    if (form == 0) return add(stopOn(a));
    if (form == 1) return add(stribeckOn(a));
    if (form == 2)
      return add({{"kind", "dc_motor"},
                  {"on", a},
                  {"voltage", steadyOrSine(-12, 12)},
                  {"resistance", size(0.5, 3)},
                  {"inductance", chance(0.5) ? 0 : 0.1},
                  {"constant", 0.5}});
    if (form == 3)
      return add({{"kind", "engine"},
                  {"on", a},
                  {"design_torque", 5},
                  {"idle", 4},
                  {"limit", 12},
                  {"curve", {{0, 0.5}, {8, 1}}},
                  {"throttle", steadyOrSine(0, 1)}});
    if (form < 6)
      return add({{"kind", "converter"},
                  {"a", a},
                  {"b", b},
                  {"table", {{0, 2, 2}, {0.8, 2, 1}, {chance(0.5) ? 1 : 0.9, 4, 1}}}});
    Json belt{{"kind", "belt"},
              {"a", a},
              {"b", b},
              {"diameters", {0.1, size(0.5, 3) / 10}},
              {"crossed", chance(0.3)},
              {"efficiency", chance(0.5) ? 1 : 0.8}};
    if (form < 8) {
      belt["capacity"] = 2 * size(0.2, 5);
    } else {
      // A belt that cannot slip would close a loop of gears, so it brings its own shaft.
      const std::string pulley = "p" + std::to_string(elements_.size());
      elements_[pulley] = {{"kind", "shaft"}, {"inertia", size(0.01, 3)}};
      belt["b"] = pulley;
    }
    add(belt);
  }

  int shafts_;
  bool round_;
  Json elements_;
  Json script_ = Json::array();
};

}  // namespace wheelwork::test
