#include <algorithm>
#include <cmath>

#include "machines.hpp"
#include "wheelwork/verdict.hpp"

namespace wheelwork::test {
namespace {

constexpr double kGravity = 9.81;
constexpr double kDegree = kPi / 180;

Json clock(const std::vector<std::string>& settings = {}) {
  Json document = builtIn("clock");
  for (const std::string& setting : settings) applySetting(document, setting);
  return document;
}

double figure(const std::vector<std::string>& settings, const char* name) { return verdict(clock(settings))[name]; }

// The furthest that the escape wheel, which runs negative, turns back.
double recoilOf(const std::string& type) {
  Machine machine(clock({"escapement.type=" + type}));
  const auto angle = machine.watch({"escape.angle"});
  double furthest = 0;
  double recoil = 0;
  for (int sample = 0; sample < 4000; ++sample) {
    machine.step(1e-3);
    furthest = std::min(furthest, angle()[0]);
    recoil = std::max(recoil, angle()[0] - furthest);
  }
  return recoil;
}

}  // namespace

TEST_CASE("a command that changes nothing leaves a tooth on a face that dips inside the locking arc") {
  const std::string elements = R"(
    "w": {"kind": "shaft", "inertia": 1e-6}, "t": {"kind": "torque", "on": "w", "torque": 0.002},
    "p": {"kind": "pendulum", "length": 1, "mass": 1.5, "angle": 0.17},
    "x": {"kind": "escapement", "wheel": "w", "pendulum": "p", "teeth": 120, "span": 29.5, "lift": 0.3, "lock": 0.01,
          "drop": 0.001, "friction": 0})";
  Machine alone = build(elements);
  Machine commanded = build(elements, R"({"at": 0.3, "element": "t", "command": {"torque": 0.002}})");
  CHECK_THAT(readAt(commanded, 0.45, "w.angle"), WithinAbs(readAt(alone, 0.45, "w.angle"), 1e-7));
}

TEST_CASE("a free pendulum has the elliptic period, and its Q") {
  Machine wide = build(R"("p": {"kind": "pendulum", "length": 0.5, "mass": 2, "inertia": 0.5, "angle": "90 deg"})");
  const double quarter = std::tgamma(0.25) * std::tgamma(0.25) / (4 * std::sqrt(kPi * kGravity));
  CHECK_THAT(readAt(wide, 17 * quarter, "p.angle"), WithinAbs(0, 1e-7));

  Machine damped = build(R"("p": {"kind": "pendulum", "length": 9.81, "mass": 1, "angle": 0.001, "q": 500})");
  CHECK_THAT(readAt(damped, 100 * kPi, "p.angle"), WithinRel(0.001 * std::exp(-100 * kPi / 1000), 1e-4));
}

TEST_CASE("a weight falls, lands and is wound up") {
  Machine machine = build(
      R"("s": {"kind": "shaft", "inertia": 0.03}, "w": {"kind": "weight", "on": "s", "mass": 1, "radius": 0.2, "falls": 2, "drop": 2})");
  CHECK_THAT(readAt(machine, 1, "w.fallen"), WithinRel(kGravity / 8, 1e-12));
  CHECK_THAT(readAt(machine, 5, "s.speed"), WithinRel(std::sqrt(2 * kGravity * 2 / 0.04), 1e-12));
  CHECK(read(machine, "w.fallen") == 2);
  command(machine, "w", R"({"wind": true})");
  CHECK_THAT(readAt(machine, 5.01, "energy.input"), WithinRel(2 * kGravity, 1e-14));
  CHECK_THAT(read(machine, "w.torque"), WithinRel(kGravity / 10, 1e-14));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-10));
}

TEST_CASE("both clocks beat seconds, tick once a beat, and close their balance") {
  for (const char* name : {"clock", "printed-clock"}) {
    Machine machine(name);
    CHECK(readAt(machine, 60, "escapement.beats") == 60);
    CHECK_THAT(read(machine, "escape.angle"), WithinAbs(-2 * kPi, 1e-6));
    CHECK_THAT(read(machine, "hour_wheel.angle"), WithinAbs(-2 * kPi / 720, 1e-8));
    CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-5 * read(machine, "energy.lost")));
    CHECK(std::ranges::count_if(machine.drainEvents(), [](const Json& event) { return event["cause"] == "landing"; }) ==
          60);
    CHECK_THAT(verdict(name)["rate"].get<double>(), WithinAbs(0, 1));
  }
}

TEST_CASE("a recoil escapement turns the train backward, and a deadbeat does not") {
  CHECK(recoilOf("deadbeat") < 1e-8);
  // The wheel goes back by the pallet's slope, 4°/4°, times the swing beyond the escaping angle, 3.3° - 2°.
  CHECK_THAT(recoilOf("recoil"), WithinRel(1.3 * kDegree, 0.15));
}

TEST_CASE("amplitude rises with weight, and the recoil clock's rate depends more on it") {
  std::vector<double> change;
  for (const std::string type : {"deadbeat", "recoil"}) {
    const Json light = verdict(clock({"escapement.type=" + type, "weight.mass=5 kg"}));
    const Json heavy = verdict(clock({"escapement.type=" + type, "weight.mass=7 kg"}));
    CHECK(heavy["amplitude"].get<double>() > 1.03 * light["amplitude"].get<double>());
    change.push_back(std::abs(heavy["rate"].get<double>() - light["rate"].get<double>()));
  }
  CHECK(change[1] > 3 * change[0]);
}

TEST_CASE("the settled amplitude is where power in meets power out") {
  // A light train, so that the tooth follows the pallet at once. For each beat, with the torque T at the wheel:
  // the impulse gives T·w, times the efficiency of a wedge of slope s; the lock takes μ·T over the swing beyond the
  // corner, there and back; the air takes π·E/Q.
  const std::vector<std::string> light{"barrel.inertia=1e-8",  "centre.inertia=1e-10",   "third.inertia=1e-11",
                                       "escape.inertia=1e-10", "minute_wheel.inertia=0", "hour_wheel.inertia=0"};
  const double torque = 5.9 * kGravity * 0.0125 / 720 * 0.9 * 0.9 * 0.9;
  const double slope = 4.0 / 3;
  const double given = torque * 4 * kDegree * (slope - 0.25) / (slope * (1 + 0.25 * slope));
  const auto surplus = [&](double swing) {
    return given - 0.25 * torque * (2 * swing - 3 * kDegree) -
           kPi / 4000 * 1.5 * kGravity * 0.99345 * swing * swing / 2;
  };
  const double swing = figure(light, "amplitude");
  CHECK(surplus(0.98 * swing) > 0);
  CHECK(surplus(1.02 * swing) < 0);
}

TEST_CASE("the verdict agrees with running the clock") {
  // A light pendulum settles within minutes.
  const std::vector<std::string> quick{"pendulum.mass=50 g", "pendulum.q=100"};
  const Json found = verdict(clock(quick));
  Machine settled(clock(quick));
  CHECK_THAT(readAt(settled, 250, "escapement.amplitude"), WithinRel(found["amplitude"].get<double>(), 1e-4));
  CHECK_THAT(read(settled, "escapement.rate"), WithinAbs(found["rate"].get<double>(), 0.5));
  CHECK_THAT(found["run_time"].get<double>(), WithinRel(8 * 86400 / (1 + found["rate"].get<double>() / 86400), 1e-5));
  CHECK_THAT(found["power"].get<double>() * found["run_time"].get<double>(),
             WithinRel(5.9 * kGravity * 0.4 * kPi, 1e-9));

  Json timed = clock(quick);
  timed["elements"]["pendulum"]["length"] = found["length_for_time"];
  CHECK_THAT(verdict(timed)["rate"].get<double>(), WithinAbs(0, 0.5));

  for (const double share : {0.9, 1.05}) {
    Json marginal = clock(quick);
    marginal["elements"]["weight"]["mass"] = share * found["least_weight"].get<double>();
    Machine machine(marginal);
    CHECK(readAt(machine, 200, "escapement.running") == (share > 1));
    CHECK(verdict(marginal)["goes"] == (share > 1));
  }
}

TEST_CASE("the clock stops when its weight lands, and goes again when it is wound and pushed") {
  Machine machine(clock({"weight.drop=0.1 mm", "pendulum.mass=50 g", "pendulum.q=100"}));
  machine.advanceTo(200);
  CHECK(read(machine, "weight.landed") == 1);
  CHECK(read(machine, "escapement.running") == 0);
  // 0.1 mm is 55 beats.
  CHECK_THAT(read(machine, "escapement.beats"), WithinAbs(55, 1.5));
  command(machine, "weight", R"({"wind": true})");
  command(machine, "pendulum", R"({"impulse": 0.01})");
  CHECK(readAt(machine, 220, "escapement.running") == 1);
}

TEST_CASE("a hard push banks the pallets, and the clock carries on") {
  for (const std::string type : {"deadbeat", "recoil"}) {
    Machine machine(clock({"escapement.type=" + type}));
    command(machine, "pendulum", R"({"impulse": -3})");
    CHECK(readAt(machine, 20, "escapement.running") == 1);
    CHECK(read(machine, "escapement.amplitude") < 8.001 * kDegree);
    CHECK(std::ranges::any_of(machine.drainEvents(), [](const Json& event) { return event["cause"] == "bank"; }));
    CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-7));
  }
}

TEST_CASE("the escapement takes its direction from the train") {
  const auto driven = [](const std::string& sign) {
    Machine machine = build(
        R"("w": {"kind": "shaft", "inertia": 3e-6, "angle": 1}, "e": {"kind": "escapement", "wheel": "w", "pendulum": "p"},
      "p": {"kind": "pendulum", "length": 1, "mass": 1, "angle": )" +
        sign + R"(0.06}, "t": {"kind": "torque", "on": "w", "torque": )" + sign + "1e-3}");
    return readAt(machine, 10.2, "w.angle") - 1;
  };
  CHECK_THAT(driven(""), WithinAbs(kPi / 3, 1e-6));
  CHECK_THAT(driven("-"), WithinAbs(-kPi / 3, 1e-6));
}

TEST_CASE("an escapement that would jam or run through is refused or reported") {
  const std::vector<std::array<const char*, 2>> cases{
      {"escapement.drop=0", "jam"}, {"escapement.drop=6 deg", "run through"}, {"escapement.lock=0", "run through"},
      {"escapement.span=7", "jam"}, {"escapement.lift=25 deg", "jam"},        {"pendulum.angle=30 deg", "rim"}};
  for (const auto& row : cases) {
    const std::string setting = row[0];
    CHECK_THAT(messageOf([&] { Machine machine(clock({setting})); }),
               ContainsSubstring(setting.substr(0, setting.find('='))) && ContainsSubstring(row[1]));
  }
  const Json rough = verdict(clock({"escapement.type=recoil", "escapement.friction=1.2"}));
  CHECK(rough["goes"] == false);
  CHECK_THAT(rough["notes"].dump(), ContainsSubstring("jam"));
  CHECK_THAT(verdict(clock({"pendulum.angle=1 deg"}))["notes"].dump(), ContainsSubstring("does not start"));
  CHECK_THAT(messageOf([] { verdict("jack"); }), ContainsSubstring("one escapement"));
}

TEST_CASE("a clock reaches the same hash at any frame rate, and through a snapshot in any phase of a beat") {
  const Json document = clock({"escapement.type=recoil", "escapement.restitution=0.3"});
  Machine direct(document);
  direct.advanceTo(4);
  Machine stepped(document);
  for (int frame = 1; frame <= 240; ++frame) {
    stepped.step(1.0 / 60);
    if (frame % 5 == 0) stepped = Machine::restore(stepped.snapshot());
  }
  CHECK(hashOf(stepped) == hashOf(direct));

  Json physical = Json::parse(direct.snapshot());
  physical.erase("exact");
  Machine restored = Machine::restore(physical.dump());
  CHECK_THAT(readAt(restored, 9, "escape.angle"), WithinAbs(readAt(direct, 9, "escape.angle"), 1e-6));
}

TEST_CASE("the clock runs its full eight days, and stops when the weight lands", "[.eight-days]") {
  Machine machine("clock");
  CHECK(readAt(machine, 8 * 86400 - 60, "escapement.running") == 1);
  CHECK_THAT(read(machine, "escapement.beats"), WithinAbs(8 * 86400 - 60, 8));
  CHECK(readAt(machine, 8 * 86400 + 600, "escapement.running") == 0);
  CHECK_THAT(read(machine, "escapement.beats"), WithinAbs(8 * 86400, 1.5));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-4 * read(machine, "energy.lost")));
}

}  // namespace wheelwork::test
