#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <set>
#include <string>

#include "wheelwork/document.hpp"

namespace wheelwork::test {

// Holds a state to the laws of its document, from the public outputs alone.
class Audit {
 public:
  // A formula holds a speed on a ramp that is 1e-8 wide. So that is rest too, and forces have more rounding.
  Audit(const Json& elements, const Json& state, bool hasFormulas)
      : elements_(elements),
        state_(state["elements"]),
        time_(state["time"]),
        restSpeed_(hasFormulas ? 2e-8 : 1e-9),
        mostPull_(hasFormulas ? 1e-7 : 1e-8) {
    for (const auto& element : state_.items()) scale_ += std::abs(effortOf(element.value()));
    for (const auto& element : elements.items()) checkElement(element.key(), element.value(), state_[element.key()]);
    for (const auto& element : elements.items()) {
      if (element.value()["kind"] == "contact") checkContact(element.key(), element.value());
      if (element.value()["kind"] == "escapement") checkEscapement(element.key(), element.value());
    }
    for (const auto& [shaft, torque] : torques_) {
      if (shaft == "ground" || undecided_.contains(shaft) || touched_.contains(shaft)) continue;
      expectNear(shaft + " obeys Newton", torque, inertiaTorque(shaft));
    }
  }

  const std::string& faults() const { return faults_; }

 private:
  static double effortOf(const Json& state) { return state.value("torque", state.value("force", 0.0)); }
  // Of a constant or a sine.
  double valueOf(const Json& signal) const {
    if (signal.is_number()) return signal;
    const Json& sine = signal["sine"];
    return sine["offset"].get<double>() +
           sine["amplitude"].get<double>() * std::sin(2 * std::numbers::pi * sine["frequency"].get<double>() * time_);
  }
  double positionOf(const std::string& axis) const {
    return of(axis, axis != "ground" && elements_[axis]["kind"] == "mass" ? "position" : "angle");
  }
  double of(const std::string& shaft, const char* output) const {
    return shaft == "ground" ? 0 : state_[shaft][output].get<double>();
  }
  // Only shafts and masses report their acceleration, so each body and pendulum turns a massless one, NAME_probe.
  double inertiaTorque(const std::string& shaft) {
    return inertias_[shaft] * of(state_[shaft].contains("acceleration") ? shaft : shaft + "_probe", "acceleration");
  }
  // What Newton's law leaves for a contact, whose force no element reports.
  double contactTorque(const std::string& shaft) { return inertiaTorque(shaft) - torques_[shaft]; }
  void expect(const std::string& what, bool holds) { faults_ += holds ? "" : what + "; "; }
  void expectNear(const std::string& what, double a, double b) { expect(what, std::abs(a - b) <= 1e-8 * scale_); }

  double startOf(const std::string& shaft) const {
    return shaft == "ground" ? 0 : elements_[shaft].value("angle", 0.0);
  }

  // Σ coefficient·speed = 0, and the same of the angles. The torques are in proportion to the coefficients.
  void checkGear(const std::string& name, const std::map<std::string, double>& relation, double force) {
    for (const char* output : {"speed", "angle"}) {
      double sum = 0;
      double gross = 100;
      for (const auto& [shaft, coefficient] : relation) {
        const bool isAngle = output == std::string("angle");
        const double value = isAngle ? positionOf(shaft) : of(shaft, output);
        sum += coefficient * (value - (isAngle ? startOf(shaft) : 0));
        gross += std::abs(coefficient * value);
      }
      expect(name + " keeps its ratio in " + output, std::abs(sum) <= 1e-12 * gross);
    }
    for (const auto& [shaft, coefficient] : relation) torques_[shaft] += coefficient * force;
  }

  void checkMesh(const std::string& name, const Json& mesh, double ratio, double torque) {
    const std::string a = mesh["a"];
    const std::string housing = mesh.value("housing", "ground");
    const double force = -torque / ratio;
    checkGear(name, {{a, 1}, {mesh["b"], -ratio}, {housing, ratio - 1}}, force);
    const double efficiency = mesh.value("efficiency", 1.0);
    const double speed = of(a, "speed") - of(housing, "speed");
    if (std::abs(speed) < restSpeed_) undecided_.insert({a, housing});
    const double onA = force * speed < 0 ? force / efficiency : force * mesh.value("back_efficiency", efficiency);
    torques_[a] += onA - force;
    torques_[housing] -= onA - force;
  }

  void checkClutch(const std::string& name, const Json& clutch, const Json& state, double slip) {
    const double capacity = clutch["capacity"].get<double>() * std::max(state["engagement"].get<double>(), 0.0);
    const double torque = effortOf(state);
    expect(name + " holds no more than it can",
           std::abs(torque) <= capacity * clutch["breakaway"].get<double>() + 1e-8 * scale_);
    if (state["locked"] == true) expect(name + " does not creep", std::abs(slip) < 1e-10);
    if (std::abs(slip) > restSpeed_)
      expectNear(name + " slides at its capacity", torque, std::copysign(capacity, slip));
  }

  void checkBelt(const std::string& name, const Json& belt, double onB) {
    const std::string a = belt["a"];
    const std::string b = belt["b"];
    const double ratio =
        (belt["crossed"] == true ? -1 : 1) * belt["diameters"][1].get<double>() / belt["diameters"][0].get<double>();
    if (!belt.contains("capacity")) return checkMesh(name, belt, ratio, onB);
    torques_[b] += onB;
    const double efficiency = belt["efficiency"];
    if (efficiency < 1 && std::abs(of(b, "speed")) < restSpeed_) {
      undecided_.insert(a);
      return;
    }
    const double fromA = (onB * of(b, "speed") > 0 ? onB / efficiency : onB * efficiency) / ratio;
    torques_[a] -= fromA;
    const double slip = of(a, "speed") - ratio * of(b, "speed");
    expect(name + " holds no more than it can", std::abs(fromA) <= belt["capacity"].get<double>() + 1e-8 * scale_);
    if (std::abs(slip) > restSpeed_)
      expectNear(name + " slides at its capacity", fromA, std::copysign(belt["capacity"].get<double>(), slip));
  }

  void checkStop(const std::string& name, const Json& stop, double force) {
    const double below = positionOf(stop["on"]) - stop["limits"][0].get<double>();
    const double above = stop["limits"][1].get<double>() - positionOf(stop["on"]);
    expect(name + " keeps its limits", std::min(below, above) > -1e-7);
    // Where friction holds the same motion, the stop's share carries the rounding of the contacts' regularisation.
    const double rounding = 1e-6 * scale_;
    expect(name + " only pushes, where it touches",
           (below < 1e-7 || force <= rounding) && (above < 1e-7 || force >= -rounding));
  }

  void checkDrag(const std::string& name, const Json& drag, double torque) {
    const double speed = of(drag["on"], "speed");
    const double size = std::abs(speed);
    const double resistance = drag.value("coulomb", 0.0) +
                              drag.value("stribeck", 0.0) * std::exp(-size / drag.value("stribeck_speed", 1.0)) +
                              size * (drag.value("viscous", 0.0) + size * drag.value("quadratic", 0.0));
    if (size > 1e-9) expectNear(name + " follows its curve", torque, -std::copysign(resistance, speed));
    expect(name + " holds no more than it can", std::abs(torque) <= resistance + 1e-8 * scale_);
  }

  void checkMotor(const std::string& name, const Json& motor, double torque) {
    const double constant = motor["constant"];
    expectNear(name + " gives k·i", torque, constant * of(name, "current"));
    if (motor["inductance"] != 0) return;
    expectNear(name + " obeys Ohm", motor["resistance"].get<double>() * of(name, "current"),
               valueOf(motor["voltage"]) - constant * of(motor["on"], "speed"));
  }

  // The networks' tables have one K from stall to their second row.
  void checkConverter(const std::string& name, const Json& converter, double torque) {
    const double pump = of(converter["a"], "speed");
    const double turbine = of(converter["b"], "speed");
    const double taken = of(name, "pump_torque");
    torques_[converter["a"]] -= taken;
    torques_[converter["b"]] += torque;
    expect(name + " gives no power", taken * pump - torque * turbine >= -1e-8 * scale_);
    const auto [stall, knee] = std::array<std::array<double, 3>, 2>{converter["table"][0], converter["table"][1]};
    const double share = turbine / pump / knee[0];
    if (!(share >= 0 && share <= 1)) return;
    expectNear(name + " takes (ω/K)²", taken, pump * std::abs(pump) / (stall[1] * stall[1]));
    expectNear(name + " multiplies it", torque, taken * std::lerp(stall[2], knee[2], share));
  }

  void checkTyre(const std::string& name, const Json& tyre, double force) {
    torques_[tyre["a"]] -= force * tyre["radius"].get<double>();
    torques_[tyre["b"]] += force;
    expect(name + " grips no more than its load", std::abs(force) <= std::max(valueOf(tyre["load"]), 0.0) + 1e-6);
  }

  // A lever lies between two stops, each of which can only push it back towards the middle.
  void checkContact(const std::string& name, const Json& contact) {
    const std::string lever = contact["tips"];
    if (of(name, "gap") > 1e-7) return;
    touched_.insert(lever);
    if (!undecided_.contains(lever))
      expect(name + " only pushes", contactTorque(lever) * of(lever, "angle") <= 1e-8 * scale_);
  }

  // Pallets pass power on without loss, or with friction's.
  void checkEscapement(const std::string& name, const Json& escapement) {
    const std::string wheel = escapement["wheel"];
    const std::string pendulum = escapement["pendulum"];
    touched_.insert({wheel, pendulum});
    if (undecided_.contains(wheel)) return;
    const double power = contactTorque(wheel) * of(wheel, "speed") + contactTorque(pendulum) * of(pendulum, "speed");
    expect(name + " gives no power", power <= 1e-6 * scale_);
    if (escapement["friction"] == 0) expect(name + " takes no power", power >= -1e-6 * scale_);
  }

  // What gravity does to a thing, and what its mass adds to its shaft.
  void addMass(const std::string& name, const Json& element) {
    constexpr double kGravity = 9.81;
    const std::string kind = element["kind"];
    const double mass = element.value("mass", 0.0);
    if (kind == "weight") {
      const double radius = element["radius"];
      inertias_[element["on"]] += mass * radius * radius;
      expectNear(name + " pulls with its weight", of(name, "torque"),
                 state_[name]["landed"] == true ? 0 : mass * kGravity * radius);
    } else if (kind == "pendulum") {
      const double length = element["length"];
      inertias_[name] += mass * length * length;
      torques_[name] -= mass * kGravity * length * std::sin(of(name, "angle"));
    } else if (element.contains("pivot")) {
      const double arm = -element["pivot"][0].get<double>();
      inertias_[name] += element["inertia"].get<double>() + mass * arm * arm;
      torques_[name] -= mass * kGravity * arm * std::cos(of(name, "angle"));
    } else if (kind == "mass") {
      inertias_[name] += mass;
      torques_[name] -= mass * kGravity * std::sin(valueOf(element["slope"]));
    } else if (kind == "shaft") {
      inertias_[name] += element["inertia"].get<double>();
      torques_.try_emplace(name, 0);
    }
  }

  void checkElement(const std::string& name, const Json& element, const Json& state) {
    const std::string kind = element["kind"];
    const double torque = effortOf(state);
    if (element.contains("on")) torques_[element["on"]] += torque;
    addMass(name, element);
    if (kind == "mesh") checkMesh(name, element, element["ratio"], torque);
    if (kind == "rack") checkMesh(name, element, 1 / element["radius"].get<double>(), torque);
    if (kind == "belt") checkBelt(name, element, torque);
    if (kind == "stop") checkStop(name, element, torque);
    if (kind == "drag") checkDrag(name, element, torque);
    if (kind == "dc_motor") checkMotor(name, element, torque);
    if (kind == "converter") checkConverter(name, element, torque);
    if (kind == "tyre") checkTyre(name, element, torque);
    if (kind == "differential")
      checkGear(name, {{element["left"], 1}, {element["right"], 1}, {element["carrier"], -2}}, torque);
    if (kind == "planetary")
      checkGear(name, {{element["carrier"], 1}, {element["sun"], -2.0 / 7}, {element["ring"], -5.0 / 7}}, torque);
    if (kind != "clutch" && kind != "freewheel" && kind != "spring") return;
    torques_[element["a"]] -= torque;
    torques_[element["b"]] += torque;
    const double slip = of(element["a"], "speed") - of(element["b"], "speed");
    if (kind == "clutch") checkClutch(name, element, state, slip);
    if (kind == "freewheel")
      expect(name + " only pushes", slip < 1e-9 && torque >= -mostPull_ * scale_ && (slip > -1e-9 || torque == 0));
  }

  const Json& elements_;
  const Json& state_;
  double time_;
  double restSpeed_;  // below it, friction may take any value within its bounds
  double mostPull_;   // of a freewheel, as a share of the torques
  double scale_ = 1;
  std::map<std::string, double> torques_;
  std::map<std::string, double> inertias_;
  std::set<std::string> touched_;    // by a contact or a pallet
  std::set<std::string> undecided_;  // shafts under a lossy mesh at rest, whose friction the state does not give
  std::string faults_;
};

}  // namespace wheelwork::test
