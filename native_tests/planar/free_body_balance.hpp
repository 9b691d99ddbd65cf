#pragma once

#include <map>
#include <string>

#include "machines.hpp"
#include "math/vector.hpp"

namespace wheelwork::test {

// Draws each body's free-body diagram from the forces that the state reports, and holds it to Newton's and Euler's
// laws. Each body needs the points c, at its centre, and d, 1 m from there.
class FreeBodyBalance {
 public:
  FreeBodyBalance(const Json& report, const Json& state) : report_(report["elements"]), state_(state["elements"]) {
    for (const auto& [name, entry] : report_.items()) {
      const std::string kind = entry["kind"];
      const Json& settings = entry["settings"];
      if (kind == "body" && settings.contains("points")) addInertia(name, settings);
      if (kind == "pin" || kind == "slider") addJoint(name, entry);
      if (kind == "rod" || kind == "coil") addTension(name, entry);
      if (kind == "force" && settings.contains("at"))
        push(settings["on"], pair(state_[name]["force"]), placeOf(settings["on"], settings["at"]));
      const std::string axis = settings.value("on", settings.value("b", ""));
      if (report_.contains(axis) && report_[axis]["kind"] == "pin") twist(axis, state_[name]["torque"]);
      if (report_.contains(axis) && report_[axis]["kind"] == "slider") alongSliders_[axis] += effortOf(name);
    }
  }

  // Gives the largest force or moment that is left over, as a share of the largest that there is. Bodies with tips
  // are left out, since a contact does not report its force.
  double worstShare() const {
    double worst = 0;
    for (const auto& [name, sum] : sums_) {
      if (name == "ground" || !report_[name]["tips"].empty()) continue;
      worst = std::max({worst, length(sum.force), std::abs(sum.moment)});
    }
    // A slider's axis has no mass, so the slider passes on just what acts on it.
    for (const auto& [name, left] : alongSliders_) worst = std::max(worst, std::abs(left));
    return worst / largest_;
  }

 private:
  struct Sum {
    Vec2 force;
    double moment = 0;  // about the world's origin
  };

  static Vec2 pair(const Json& value) { return {value[0].get<double>(), value[1].get<double>()}; }
  double effortOf(const std::string& name) const { return state_[name]["force"]; }
  Rotation rotationOf(const std::string& body) const {
    return Rotation(body == "ground" ? 0 : state_[body]["angle"].get<double>());
  }
  Vec2 placeOf(const std::string& body, const Json& local) const {
    return body == "ground" ? pair(local) : pair(state_[body]["position"]) + rotationOf(body)(pair(local));
  }

  void push(const std::string& body, Vec2 force, Vec2 place, double torque = 0) {
    sums_[body].force = sums_[body].force + force;
    sums_[body].moment += cross(place, force) + torque;
    largest_ = std::max({largest_, length(force), std::abs(torque)});
  }

  void twist(const std::string& joint, double torque) {
    push(report_[joint]["settings"]["a"], {}, {}, torque);
    push(report_[joint]["settings"]["b"], {}, {}, -torque);
  }

  void addInertia(const std::string& name, const Json& settings) {
    const Json& c = state_[name]["points"]["c"];
    const Json& d = state_[name]["points"]["d"];
    const double mass = settings["mass"];
    const double turning =
        cross(pair(d["position"]) - pair(c["position"]), pair(d["acceleration"]) - pair(c["acceleration"]));
    push(name, {0, -9.81 * mass}, pair(c["position"]));
    push(name, -mass * pair(c["acceleration"]), pair(c["position"]), -turning * settings["inertia"].get<double>());
  }

  void addJoint(const std::string& name, const Json& entry) {
    const Json& settings = entry["settings"];
    const Vec2 force = pair(state_[name]["force"]);
    const Vec2 place = placeOf(settings["a"], entry["on_a"]);
    push(settings["a"], force, place);
    push(settings["b"], -1 * force, place);
    if (entry["kind"] != "slider") return;
    twist(name, state_[name]["torque"]);
    alongSliders_[name] -= dot(force, rotationOf(settings["b"])(pair(entry["direction"])));
  }

  void addTension(const std::string& name, const Json& entry) {
    const Json& settings = entry["settings"];
    const Vec2 a = placeOf(settings["a"], entry["on_a"]);
    const Vec2 b = placeOf(settings["b"], entry["on_b"]);
    const Vec2 force = state_[name]["tension"].get<double>() * unit(b - a);
    push(settings["a"], force, a);
    push(settings["b"], -1 * force, b);
  }

  const Json& report_;
  const Json& state_;
  std::map<std::string, Sum> sums_;
  std::map<std::string, double> alongSliders_;
  double largest_ = 1e-30;
};

}  // namespace wheelwork::test
