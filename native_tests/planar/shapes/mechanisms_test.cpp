#include <cmath>

#include "cams.hpp"

// Each mechanism here works by contact alone.
namespace wheelwork::test {
namespace {

constexpr double kSampleGravity = 9.81;

Machine machineOf(const Json& elements) {
  return Machine(Json{{"format", 1}, {"gravity", kSampleGravity}, {"elements", elements}});
}

Json hinged(const Json& outline, double mass, Vec2 position) {
  return {{"kind", "body"},
          {"mass", mass},
          {"pivot", {0, 0}},
          {"position", {position.u, position.v}},
          {"outline", outline}};
}

Json contactBetween(const char* a, const char* b, double friction = 0) {
  return {{"kind", "contact"}, {"between", Json::array({a, b})}, {"restitution", 0}, {"friction", friction}};
}

Json driveOn(const char* body, double speed) { return {{"kind", "drive"}, {"on", body}, {"speed", speed}}; }

void checkLedger(const Machine& machine) {
  const Json energy = machine.state()["energy"];
  const auto size = [&](const char* name) { return std::abs(energy[name].get<double>()); };
  CHECK(size("residual") < 1e-6 * (size("input") + size("stored") + size("lost")));
}

// A follower of 1 kg lies on the cam by its weight, and by a spring that is slack at no lift.
Machine camMachine(const SampleCam& cam, double speed, double stiffness = 0) {
  const Json start = Json::array({cam.offset, cam.startHeight()});
  const Json shape = cam.roller ? Json{{"circle", *cam.roller}} : Json::parse(rectangle(-0.03, 0, 0.03, 0.01));
  return machineOf({{"cam", hinged(Json::parse(cam.outline()), 1, {})},
                    {"motor", driveOn("cam", speed)},
                    {"follower", {{"kind", "body"}, {"mass", 1}, {"position", start}, {"outline", shape}}},
                    {"guide", {{"kind", "slider"}, {"a", "follower"}, {"at", start}, {"direction", {0, 1}}}},
                    {"spring", {{"kind", "spring"}, {"a", "guide"}, {"b", "ground"}, {"stiffness", stiffness}}},
                    {"touch", contactBetween("cam", "follower")}});
}

TEST_CASE("a follower has the lift of its cam's law, with no impact") {
  constexpr double kCamSpeed = 8;
  for (const SampleCam& cam : sampleCams()) {
    CAPTURE(cam.outline());
    Machine machine = camMachine(cam, kCamSpeed);
    double worst = 0;
    for (int step = 1; step <= 400; ++step) {
      const double angle = 0.033 * step;
      worst = std::max(worst, std::abs(readAt(machine, angle / kCamSpeed, "guide.position") - cam.lift(angle)));
    }
    // The tolerance is along the normal, and the lift along the travel.
    CHECK(worst < 1.1 * 4e-6 * cam.height);
    CHECK(read(machine, "touch.impacts") == 0);
    CHECK_THAT(read(machine, "touch.lost"), WithinAbs(0, 1e-9));
    checkLedger(machine);
  }
}

// The follower leaves the cam where g + k·s + ω²·s'' would be negative.
double jumpSpeed(const SampleCam& cam, double stiffness) {
  if (stiffness == 0) {
    const double peak = cam.law == "harmonic" ? kPi * kPi / 2 : cam.law == "cycloidal" ? 2 * kPi : 10 / std::sqrt(3.0);
    return std::min(cam.rise, cam.fall) * std::sqrt(kSampleGravity / (peak * cam.height));
  }
  constexpr double kStep = 1e-3;
  double most = 0;
  for (int step = 0; step * kStep < 2 * kPi; ++step) {
    const double angle = step * kStep;
    const double bend = (cam.lift(angle - kStep) - 2 * cam.lift(angle) + cam.lift(angle + kStep)) / (kStep * kStep);
    most = std::max(most, -bend / (kSampleGravity + stiffness * cam.lift(angle)));
  }
  return 1 / std::sqrt(most);
}

bool followerJumps(const SampleCam& cam, double speed, double stiffness) {
  Machine machine = camMachine(cam, speed, stiffness);
  for (int step = 1; step <= 1300; ++step) {
    if (readAt(machine, 0.005 * step / speed, "touch.force") == 0) return true;
  }
  return false;
}

TEST_CASE("a follower jumps within 1% of the closed form's speed") {
  for (const SampleCam& cam : sampleCams()) {
    for (const double stiffness : {0, 1500}) {
      CAPTURE(cam.outline(), stiffness);
      CHECK_FALSE(followerJumps(cam, 0.99 * jumpSpeed(cam, stiffness), stiffness));
      CHECK(followerJumps(cam, 1.01 * jumpSpeed(cam, stiffness), stiffness));
    }
  }
}

// The torque on the wheel tries to turn it out of its lock.
Machine genevaMachine(const Json& numbers, double speed, double torque, double friction) {
  return machineOf({{"driver", hinged({{"geneva_driver", numbers}}, 1, {})},
                    {"motor", driveOn("driver", speed)},
                    {"wheel", hinged({{"geneva_wheel", numbers}}, 0.5, {0.1, 0})},
                    {"load", {{"kind", "torque"}, {"on", "wheel"}, {"torque", torque}}},
                    {"touch", contactBetween("driver", "wheel", friction)}});
}

TEST_CASE("a Geneva wheel has the textbook's angle, and is locked in its dwell") {
  constexpr double kClearance = 2e-6;
  for (const int slots : {3, 4, 6, 8}) {
    for (const auto& [speed, torque, friction] : {std::tuple{5.0, 0.0, 0.0}, {5.0, -0.02, 0.0}, {-5.0, -0.02, 0.2}}) {
      CAPTURE(slots, speed, torque, friction);
      const Json numbers{{"slots", slots}, {"centre_distance", 0.1}, {"clearance", kClearance}};
      Machine machine = genevaMachine(numbers, speed, torque, friction);
      double worst = 0;
      double worstInDwell = 0;
      for (int step = 1; step <= 400; ++step) {
        const double crank = std::copysign(0.033 * step, speed);
        const double miss = std::abs(readAt(machine, crank / speed, "wheel.angle") - genevaAngle(slots, crank));
        worst = std::max(worst, miss);
        if (std::cos(crank) > 0) worstInDwell = std::max(worstInDwell, miss);
      }
      CHECK(worstInDwell < 3 * kClearance / 0.1);
      // The play is largest just before the pin enters.
      CHECK(worst < 70 * kClearance / 0.1);
      checkLedger(machine);
    }
  }
}

TEST_CASE("a Geneva drive of the default clearance indexes turn after turn") {
  Machine machine = genevaMachine({{"slots", 5}, {"centre_distance", 0.1}}, 2 * kPi, 0.01, 0.1);
  for (int turn = 1; turn <= 6; ++turn)
    CHECK_THAT(readAt(machine, turn, "wheel.angle"), WithinAbs(-turn * 2 * kPi / 5, 1e-3));
  checkLedger(machine);
}

// A blow sends the ratchet forward against a steady torque, and it falls back onto the pawl.
TEST_CASE("a ratchet clicks forward, and is held at each tooth") {
  constexpr double kWheelInertia = 0.01;
  constexpr double kLoad = 0.02;
  for (const int teeth : {6, 12, 40}) {
    for (const double friction : {0.0, 0.1}) {
      CAPTURE(teeth, friction);
      const Json numbers{{"teeth", teeth}, {"radius", 0.05}};
      Json wheel = hinged({{"ratchet", numbers}}, 1, {});
      wheel["inertia"] = kWheelInertia;
      Machine machine = machineOf({{"wheel", wheel},
                                   {"load", {{"kind", "torque"}, {"on", "wheel"}, {"torque", -kLoad}}},
                                   {"pawl", hinged({{"pawl", numbers}}, 0.002, {0.05, 0.05})},
                                   {"touch", contactBetween("wheel", "pawl", friction)}});
      const double pitch = 2 * kPi / teeth;
      CHECK_THAT(readAt(machine, 1, "wheel.angle"), WithinAbs(0, 1e-8));
      int held = 0;
      double time = 1;
      for (const double reach : {0.5, 1.5, 1.5, 3.5}) {
        command(machine, "wheel", Json{{"impulse", std::sqrt(2 * kWheelInertia * kLoad * reach * pitch)}}.dump());
        held += static_cast<int>(reach);
        time += 4;
        CHECK_THAT(readAt(machine, time, "wheel.angle"), WithinAbs(held * pitch, 1e-7));
        CHECK_THAT(read(machine, "wheel.speed"), WithinAbs(0, 1e-9));
        CHECK_THAT(read(machine, "pawl.angle"), WithinAbs(0, 1e-6));
      }
      checkLedger(machine);
    }
  }
}

}  // namespace
}  // namespace wheelwork::test
