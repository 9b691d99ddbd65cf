#pragma once

#include <cmath>
#include <string>

#include "math/portable.hpp"
#include "seeded_random.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork::test {

// Up to 30 mixed shapes that drop into a bin. Its floor slopes, since nothing else stops a disc that rolls.
class RandomPile {
 public:
  enum class Sort {
    Outlines,
    TipsAndWalls,  // up to six boxes, each with its tips on the walls of all others
    Machinery,     // outlines, and a mechanism among them
  };

  RandomPile(unsigned seed, Sort sort) : random_(seed) {
    restitution_ = random_.chance(0.3) ? 0 : between(0, 0.6);
    friction_ = between(0.15, 1);
    if (sort == Sort::TipsAndWalls) {
      addBoxesWithTips(2 + random_.below(5));
      return;
    }
    addBin();
    if (sort == Sort::Machinery) addMechanism();
    const int count = 2 + random_.below(sort == Sort::Machinery ? 9 : 29);
    for (int i = 0; i < count; ++i) addLooseBody(i, shape());
    elements_["c"] = {
        {"kind", "contact"}, {"between", members_}, {"restitution", restitution_}, {"friction", friction_}};
  }

  Json document() const { return {{"format", 1}, {"elements", elements_}}; }

 private:
  double between(double least, double most) { return least + (most - least) * random_.unit(); }
  static Json point(double x, double y) { return Json::array({x, y}); }
  static Json arc(const Json& through, const Json& to) { return {{"through", through}, {"to", to}}; }
  static Json box(double x, double y) {
    return {point(-x, -y), point(-x, y), point(x, y), point(x, -y), point(-x, -y)};
  }

  Json polygon(int corners, double size, double hollow) {
    Json chain = Json::array();
    for (int i = 0; i < corners; ++i) {
      const double angle = 2 * math::kPi * (i + between(-0.2, 0.2)) / corners;
      const double radius = size * (i % 2 == 0 ? 1 : hollow);
      chain.push_back(point(radius * std::cos(angle), radius * std::sin(angle)));
    }
    chain.push_back(chain[0]);
    return chain;
  }

  // Each fits in a circle of 0.15 m. None rocks for ever on a slope, as a half disc would.
  Json shape() {
    const double x = between(0.05, 0.1);
    const double y = between(0.02, 0.1);
    switch (random_.below(9)) {
      case 0:
        return {{"circle", x}};
      case 1:
        return {{"shapes", Json::array({{{"circle", x}}})}, {"holes", Json::array({{{"circle", x / 2}}})}};
      case 2:
        return polygon(3, 1.4 * x, 1);
      case 3:
        return polygon(5 + random_.below(3), 1.2 * x, 1);
      case 4:
        return polygon(8, 1.4 * x, 0.45);
      case 5:
        return {point(-x, -x), point(x, -x), point(x, 0), point(0, 0), point(0, x), point(-x, x), point(-x, -x)};
      case 6:
        return {point(-x, -y / 2), point(x, -y / 2), arc(point(x + y / 2, 0), point(x, y / 2)), point(-x, y / 2),
                arc(point(-x - y / 2, 0), point(-x, -y / 2))};
      case 7:
        return box(0.1, 0.05);
      default:
        return box(x, y);
    }
  }

  void addBin() {
    const double rise = between(0.05, 0.3);
    elements_["bin"] = {{"kind", "body"},
                        {"fixed", true},
                        {"outline",
                         {point(-0.5, 20), point(-0.5, rise), point(between(-0.3, 0.3), 0), point(0.5, rise),
                          point(0.5, 20), point(1, 20), point(1, -1), point(-1, -1), point(-1, 20), point(-0.5, 20)}}};
    members_.push_back("bin");
  }

  Json startOf(int index) {
    const int row = index / 3;
    return {{"kind", "body"},
            {"position", point(0.32 * (index % 3 - 1) + between(-0.008, 0.008), 1.1 + 0.32 * row)},
            {"angle", between(0, 6.3)},
            {"speed", between(-5, 5)},
            {"velocity", point(between(-1, 1), between(-1, 0))}};
  }

  void addLooseBody(int index, const Json& outline) {
    const std::string name = "b" + std::to_string(index);
    elements_[name] = startOf(index);
    elements_[name].update({{"outline", outline}, {"thickness", 0.05}, {"density", between(500, 8000)}});
    members_.push_back(name);
  }

  void addBoxesWithTips(int count) {
    elements_["bin"] = {
        {"kind", "body"}, {"fixed", true}, {"walls", {point(-0.5, 20), point(-0.5, 0), point(0.5, 0), point(0.5, 20)}}};
    for (int i = 0; i < count; ++i) {
      const std::string name = "b" + std::to_string(i);
      const Json walls = box(0.12, 0.09);
      elements_[name] = startOf(i);
      elements_[name].update(
          {{"mass", 1}, {"inertia", 0.0075}, {"walls", walls}, {"tips", Json(walls.begin() + 1, walls.end())}});
      for (int j = -1; j < count; ++j) {
        const std::string other = j < 0 ? "bin" : "b" + std::to_string(j);
        if (j == i) continue;
        elements_[std::string(name).append("_").append(other)] = {{"kind", "contact"},
                                                                  {"tips", name},
                                                                  {"walls", other},
                                                                  {"restitution", restitution_},
                                                                  {"friction", friction_}};
      }
    }
  }

  // A paddle on a pin or a tray on a slider, with one of the things that can act on an axis.
  void addMechanism() {
    const bool turns = random_.chance(0.6);
    elements_["paddle"] = {
        {"kind", "body"}, {"mass", between(1, 10)}, {"position", point(0, 0.65)}, {"outline", box(0.25, 0.03)}};
    members_.push_back("paddle");
    elements_["axis"] = {{"kind", turns ? "pin" : "slider"}, {"a", "paddle"}, {"at", point(0, 0.65)}};
    if (!turns) elements_["axis"]["direction"] = point(0, 1);
    const char* effort = turns ? "torque" : "force";
    const double strength = turns ? between(1, 20) : between(100, 1000);
    if (!turns || random_.chance(0.3)) {
      elements_["spring"] = {{"kind", "spring"},
                             {"a", "axis"},
                             {"b", "ground"},
                             {"stiffness", strength * between(5, 500)},
                             {"damping", strength * between(0, 1)}};
    }
    switch (random_.below(turns ? 6 : 3)) {
      case 0:
        elements_["brake"] = {{"kind", "brake"}, {"on", "axis"}, {"capacity", strength / 4}, {"engagement", 1}};
        break;
      case 1:
        elements_["stop"] = {{"kind", "stop"}, {"on", "axis"}, {"limits", {-0.05, 0.1}}, {"restitution", 0.3}};
        break;
      case 2:
        elements_["push"] = {
            {"kind", effort}, {"on", "axis"}, {effort, {{"sine", {{"amplitude", strength / 4}, {"frequency", 3}}}}}};
        break;
      case 3:
        elements_["pawl"] = {{"kind", "freewheel"}, {"a", "axis"}, {"b", "ground"}};
        break;
      case 4:
        elements_["drive"] = {{"kind", "drive"}, {"on", "axis"}, {"speed", between(0.5, 4)}};
        break;
      default:
        elements_["motor"] = {{"kind", "shaft"}, {"inertia", 0.01}};
        elements_["drive"] = {{"kind", "drive"}, {"on", "motor"}, {"speed", between(2, 10)}};
        elements_["pinion"] = {{"kind", "shaft"}, {"inertia", 0.01}};
        elements_["clutch"] = {
            {"kind", "clutch"}, {"a", "motor"}, {"b", "pinion"}, {"capacity", strength}, {"engagement", 1}};
        elements_["gears"] = {
            {"kind", "mesh"}, {"a", "pinion"}, {"b", "axis"}, {"teeth", {20, 50}}, {"efficiency", 0.9}};
    }
  }

  SeededRandom random_;
  double restitution_ = 0;
  double friction_ = 0;
  Json elements_;
  Json members_ = Json::array();
};

}  // namespace wheelwork::test
