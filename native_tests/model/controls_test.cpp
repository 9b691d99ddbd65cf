#include <array>
#include <cmath>

#include "machines.hpp"

namespace wheelwork::test {
namespace {

constexpr const char* kPushedWheel = R"("wheel": {"kind": "shaft", "inertia": 2},
  "push": {"kind": "torque", "on": "wheel", "torque": 0},
  "hold": {"kind": "brake", "on": "wheel", "capacity": 10, "engagement": 0})";

constexpr const char* kBlownPuck = R"("puck": {"kind": "body", "mass": 2, "inertia": 1},
  "wind": {"kind": "force", "on": "puck", "force": [0, {"table": [[0, 19.62], [10, 39.62]]}]})";

constexpr const char* kTunedWheel = R"({"format": 1,
  "parameters": {"size": 2, "gain": {"value": 1, "min": 0, "max": 10}, "twice": {"value": "=2 * gain", "max": 12}},
  "elements": {"wheel": {"kind": "shaft", "inertia": "=size"},
               "push": {"kind": "torque", "on": "wheel", "torque": "=gain + twice"}}})";

std::size_t commandsIn(const Machine& machine) { return machine.document()["script"].size(); }

void checkReplays(const Machine& machine) {
  Machine replay(machine.document());
  replay.advanceTo(machine.time());
  CHECK(hashOf(replay) == hashOf(machine));
}

}  // namespace

TEST_CASE("control is one set for each value that changed") {
  const std::string car = R"("car": {"kind": "transaxle", "gear": 1, "speed": "2000 rpm"})";
  Machine controlled = build(car);
  Machine commanded = build(car);
  const Machine::Control write = controlled.control({"throttle.value", "elements.clutch.engagement"});
  for (int frame = 0; frame < 40; ++frame) {
    const double throttle = 0.1 + frame / 100.0;
    const double engagement = frame < 20 ? 0.05 : 0.9;
    write(std::array{throttle, engagement});
    commanded.set({{"element", "throttle"}, {"command", {{"value", throttle}}}});
    if (frame % 20 == 0) commanded.set({{"element", "clutch"}, {"command", {{"engagement", engagement}}}});
    for (Machine* machine : {&controlled, &commanded}) machine->step(1.0 / 60);
  }
  CHECK(hashOf(controlled) == hashOf(commanded));
  CHECK(controlled.document() == commanded.document());
  CHECK(controlled.drainEvents() == commanded.drainEvents());
  CHECK(commandsIn(controlled) == 42);
  checkReplays(controlled);
}

TEST_CASE("control gives a value again once something else has replaced the signal") {
  Machine machine = build(kPushedWheel, R"({"at": 1.5, "element": "push", "command": {"torque": -4}})");
  const Machine::Control write = machine.control({"push.torque"});
  const auto pushFor = [&](double duration) {
    write(std::array{6.0});
    machine.step(duration);
  };
  pushFor(1);
  pushFor(1);
  pushFor(1);
  // This table is 6 for now, and would fall later.
  command(machine, "push", R"({"torque": {"table": [[3.5, 6], [4, 0]]}})");
  pushFor(1);
  CHECK_THAT(read(machine, "wheel.speed"), WithinRel((6 * 3.5 - 4 * 0.5) / 2, 1e-12));
  CHECK(commandsIn(machine) == 5);
  checkReplays(machine);
}

TEST_CASE("control of a list's item leaves the other items running") {
  Machine machine = build(kBlownPuck);
  const Machine::Control write = machine.control({"wind.force.0"});
  for (const double force : {2.0, 4.0, 6.0}) {
    write(std::array{force});
    machine.step(1);
  }
  Machine restored = Machine::restore(machine.snapshot());
  for (Machine* one : {&machine, &restored}) {
    CHECK_THAT(readAt(*one, 4, "puck.velocity.0"), WithinRel((2 + 4 + 6 + 6) / 2.0, 1e-12));
    CHECK_THAT(read(*one, "puck.velocity.1"), WithinRel(4 * 4 / 2.0, 1e-12));
  }
  CHECK(hashOf(restored) == hashOf(machine));
  checkReplays(machine);

  const auto refusal = [&](const char* settings) { return messageOf([&] { command(machine, "wind", settings); }); };
  CHECK_THAT(refusal(R"({"force.1": "3 kg"})"), ContainsSubstring("wind.force.1: "));
  CHECK_THAT(refusal(R"({"force.2": 1})"), ContainsSubstring("wind.force.2: there is no such field"));
  CHECK_THAT(refusal(R"({"force.0": 1, "force": [1, 2]})"), ContainsSubstring("either the whole list or its items"));
}

TEST_CASE("control takes a signal back from a rule") {
  Machine machine = build(std::string(kPushedWheel) + R"(, "cut": {"kind": "rule", "when": "=wheel.speed > 1.5",
                            "commands": [{"element": "push", "command": {"torque": 0}}]})");
  const Machine::Control write = machine.control({"push.torque"});
  write(std::array{6.0});
  CHECK_THAT(readAt(machine, 1, "wheel.speed"), WithinRel(1.5, 1e-7));
  write(std::array{6.0});
  CHECK_THAT(readAt(machine, 2, "wheel.speed"), WithinRel(4.5, 1e-7));
  checkReplays(machine);
}

TEST_CASE("control of parameters is one set for each that changed") {
  Machine controlled(kTunedWheel);
  Machine commanded(kTunedWheel);
  const Machine::Control write = controlled.control({"parameters.twice", "gain"});
  // `twice` is 2 already, but only for as long as it follows `gain`.
  for (const auto& [values, commands] : std::vector<std::pair<std::array<double, 2>, std::string>>{
           {{2, 1}, R"([{"twice": 2}])"}, {{2, 3}, R"([{"gain": 3}])"}, {{4, 5}, R"([{"twice": 4}, {"gain": 5}])"}}) {
    write(values);
    for (const Json& parameters : parseDocument(commands)) commanded.set({{"parameters", parameters}});
    for (Machine* machine : {&controlled, &commanded}) machine->step(1);
  }
  CHECK_THAT(read(controlled, "wheel.speed"), WithinRel((3 + 5 + 9) / 2.0, 1e-12));
  CHECK(hashOf(controlled) == hashOf(commanded));
  CHECK(controlled.document() == commanded.document());
  checkReplays(controlled);
}

TEST_CASE("a refused write to parameters changes none of them") {
  Machine machine(kTunedWheel);
  machine.step(1);
  CHECK_THAT(messageOf([&] { machine.control({"size"}); }), ContainsSubstring("must be rebuilt"));
  CHECK_THAT(messageOf([&] { machine.control({"gian"}); }), ContainsSubstring(R"(Did you mean "gain")"));
  CHECK_THAT(messageOf([&] { machine.control({"gain", "parameters.gain"}); }), ContainsSubstring("twice"));
  const Machine::Control write = machine.control({"push.torque", "gain"});
  CHECK_THAT(messageOf([&] { write(std::array{7.0, 11.0}); }), ContainsSubstring("gain: 11.0 is out of range"));
  // This is in range itself, and puts `twice` out of its own.
  CHECK_THAT(messageOf([&] { write(std::array{7.0, 9.0}); }), ContainsSubstring("parameters.twice"));
  CHECK(read(machine, "parameters.gain") == 1);
  CHECK_THAT(readAt(machine, 2, "wheel.speed"), WithinRel(3, 1e-12));
  checkReplays(machine);
}

TEST_CASE("control refuses what is not a signal") {
  Machine machine = build(std::string(kPushedWheel) + "," + kBlownPuck);
  for (const auto& [path, message] : std::vector<std::array<std::string, 2>>{
           {"push.torqe", R"(push.torqe: "push" has no signal "torqe". Did you mean "torque")"},
           {"pushh.torque", R"(Did you mean "push")"},
           {"wheel.impulse", R"("wheel" has no signal to control)"},
           {"wind.force", "force.0"},
           {"wind.force.2", R"(has no signal "force.2")"},
           {"push.torque.0", R"(has no signal "torque.0")"},
           {"elements.hold.engagement", "it is in the list twice"}}) {
    CHECK_THAT(messageOf([&] { machine.control({"hold.engagement", path}); }), ContainsSubstring(message));
  }
}

TEST_CASE("a write with a bad number changes nothing") {
  Machine machine = build(kPushedWheel);
  machine.step(0.3);
  const Machine::Control write = machine.control({"push.torque", "hold.engagement"});
  const auto refusal = [&](const std::vector<double>& values) { return messageOf([&] { write(values); }); };
  CHECK_THAT(refusal({5}), ContainsSubstring("one number for each path: 2, and not 1"));
  CHECK_THAT(refusal({5, NAN}), ContainsSubstring("hold.engagement: a number must be finite"));
  CHECK_THAT(refusal({1e30, 0}), ContainsSubstring("push.torque: 1e+30 is too large"));
  CHECK(commandsIn(machine) == 0);
  CHECK(readAt(machine, 1, "wheel.speed") == 0);
}

TEST_CASE("a write whose last command fails takes back the earlier ones, with their events") {
  const std::string car = R"("car": {"kind": "transaxle", "gear": 1, "speed": "2000 rpm"})";
  Machine machine = build(car);
  Machine untouched = build(car);
  for (Machine* one : {&machine, &untouched}) {
    command(*one, "engine", R"({"mode": "torque"})");
    one->step(0.1);
  }
  const Machine::Control write = machine.control({"clutch.engagement", "engine.speed"});
  CHECK_THAT(messageOf([&] { write(std::array{0.0, 123.0}); }), ContainsSubstring("this engine is not a drive"));
  CHECK_THAT(messageOf([&] { machine.control({"throttle.value"})(std::array{1.5}); }),
             ContainsSubstring("throttle.value: 1.5 is out of range"));
  for (Machine* one : {&machine, &untouched}) one->step(0.1);
  CHECK(hashOf(machine) == hashOf(untouched));
  CHECK(machine.drainEvents() == untouched.drainEvents());
  CHECK(machine.document() == untouched.document());
}

TEST_CASE("without a record, control keeps one command for each signal, also through snapshots") {
  Json document = parseDocument(documentOf(R"("car": {"kind": "transaxle", "gear": 1, "speed": 200})"));
  document["record"] = false;
  Machine machine(document);
  command(machine, "engine", R"({"mode": "speed", "speed": 200})");
  for (int round = 0; round < 3; ++round) {
    machine = Machine::restore(machine.snapshot());
    const Machine::Control write = machine.control({"engine.speed", "engine.ripple", "brake.value"});
    for (int frame = 1; frame <= 20; ++frame) {
      write(std::array{200.0 + frame, frame / 100.0, frame / 1000.0});
      machine.step(0.001);
    }
  }
  CHECK(parseDocument(machine.snapshot())["document"]["script"].size() == 1 + 3);
  Machine restored = Machine::restore(machine.snapshot());
  for (Machine* one : {&machine, &restored}) one->step(0.1);
  CHECK(hashOf(restored) == hashOf(machine));
}

}  // namespace wheelwork::test
