#include <catch2/generators/catch_generators.hpp>

#include "signals/formula_machines.hpp"
#include "wheelwork/model.hpp"

namespace wheelwork::test {
namespace {

constexpr const char* kStages = R"("parameters": {"small": 20}, "assemblies": {
    "stage": {"ports": ["in"], "parameters": {"z": 40}, "elements": {
      "out": {"kind": "shaft", "inertia": 0.5},
      "gears": {"kind": "mesh", "a": "in", "b": "out", "teeth": ["=small", "=z"], "module": "1 mm"}}},
    "pair": {"ports": ["in"], "parameters": {"z": 60}, "elements": {
      "first": {"kind": "assembly", "use": "stage", "ports": {"in": "in"}},
      "second": {"kind": "assembly", "use": "stage", "ports": {"in": "first.out"}, "parameters": {"z": "=z"}}}}})";

std::string useOf(const std::string& settings) {
  return pushedBy("=1") + R"(, "box": {"kind": "assembly", )" + settings + "}";
}

}  // namespace

TEST_CASE("assemblies nest, and their elements are named through them", "[assemblies]") {
  Machine machine =
      buildWith(kStages, useOf(R"("use": "pair", "ports": {"in": "w"})") + "," + named("s", "=box.second.out.speed"));
  const double speed = 1 / (1 + 0.5 / 4 + 0.5 / 36) / 6;
  CHECK_THAT(readAt(machine, 1, "box.second.out.speed"), WithinRel(speed, 1e-13));
  CHECK(machine.state()["elements"]["box"]["second"]["out"]["speed"] == read(machine, "s.value"));
  const Json entry = machine.report()["elements"]["box.second.gears"];
  CHECK(entry["created_by"] == "box.second");
  CHECK(entry["settings"]["a"] == "box.first.out");
  CHECK(entry["settings"]["teeth"] == Json::array({20, 60}));
  CHECK(modelOf(machine.document(), {.lite = true}).size() == 4);

  command(machine, "box.second.out", R"({"impulse": 2})");
  Machine restored = Machine::restore(machine.snapshot());
  CHECK_THAT(readAt(restored, 2, "box.second.out.speed"), WithinRel(speed * (2 + 2.0 / 6), 1e-13));
}

TEST_CASE("an assembly's formulas, curves and rules name its own elements and its ports", "[assemblies]") {
  Machine machine = buildWith(R"json("parameters": {"limit": 3}, "assemblies": {"governed": {
      "ports": ["shaft"], "parameters": {"top": 1, "push": 2}, "elements": {
        "my motor": {"kind": "torque", "on": "shaft", "torque": "=push"},
        "speed": {"kind": "signal", "value": {"curve": {"of": "shaft.speed", "points": [[0, 0], [10, 10]]}}},
        "cut": {"kind": "rule", "when": "=speed.value > top and `my motor`.torque > 0",
                "commands": [{"parameters": {"push": 0}}]}}}})json",
                              R"("a": {"kind": "shaft", "inertia": 1}, "b b": {"kind": "shaft", "inertia": 1},
      "one": {"kind": "assembly", "use": "governed", "ports": {"shaft": "a"}},
      "other one": {"kind": "assembly", "use": "governed", "ports": {"shaft": "b b"}, "parameters": {"top": "=limit"}})");
  machine.set({{"parameters", {{"limit", 5}}}});
  CHECK_THAT(readAt(machine, 9, "a.speed"), WithinRel(1.0, 1e-12));
  CHECK_THAT(read(machine, "b b.speed"), WithinRel(5.0, 1e-12));
}

TEST_CASE("a transaxle and an arm work within an assembly", "[assemblies]") {
  Machine machine = buildWith(R"("assemblies": {"rig": {"elements": {
      "car": {"kind": "transaxle", "gear": 1, "speed": "2000 rpm"}, "seen": {"kind": "signal", "value": "=flywheel.speed"},
      "m": {"kind": "motor", "rung": "dynamic", "axis": [0, 0, 1], "initial_angle": 0, "torque": 6},
      "p": {"kind": "part", "mount": "m.rotor", "mass": 1, "inertia": [2, 2, 3]}}}})",
                              R"("a": {"kind": "assembly", "use": "rig"}, "b": {"kind": "assembly", "use": "rig"})");
  CHECK_THAT(read(machine, "b.seen.value"), WithinRel(2000 * kRpm, 1e-14));
  CHECK_THAT(readAt(machine, 0.05, "a.m.speed"), WithinRel(0.1, 1e-10));
  CHECK(machine.state()["elements"]["a"]["flywheel"].contains("speed"));
  CHECK(read(machine, "models.b.gearbox.gear") == 1);
}

TEST_CASE("a mistake in the use of an assembly names its field", "[assemblies]") {
  const auto [settings, words] = GENERATE(table<std::string, std::string>({
      {R"("use": "stge")", R"(elements.box.use: there is no assembly named "stge". Did you mean "stage"?)"},
      {R"("use": "stage")", "elements.box.ports.in: it is missing"},
      {R"("use": "stage", "ports": {"in": "w", "out": "w"})", "elements.box.ports.out"},
      {R"("use": "stage", "ports": {"in": "v"})", R"(no shaft named "v")"},
      {R"("use": "stage", "ports": {"in": "w"}, "parameters": {"y": 1})", "elements.box.parameters.y"},
      {R"("use": "stage", "ports": {"in": "w"}, "parameters": {"z": 1.5})", "elements.box.gears.teeth.1"},
  }));
  CHECK_THAT(refusalWith(kStages, useOf(settings)), ContainsSubstring(words));
}

TEST_CASE("assemblies that would grow past the limits are refused before they do", "[assemblies]") {
  const auto nested = [](int levels, int uses) {
    Json assemblies{{"a0", {{"elements", {{"w", {{"kind", "shaft"}, {"inertia", 1}}}}}}}};
    for (int level = 1; level <= levels; ++level) {
      for (int use = 0; use < uses; ++use) {
        assemblies["a" + std::to_string(level)]["elements"]["u" + std::to_string(use)] = {
            {"kind", "assembly"}, {"use", "a" + std::to_string(level - 1)}};
      }
    }
    return refusalWith(R"("assemblies": )" + assemblies.dump(),
                       R"("top": {"kind": "assembly", "use": "a)" + std::to_string(levels) + "\"}");
  };
  CHECK_THAT(nested(15, 10), ContainsSubstring("more than 20000"));
  CHECK_THAT(nested(16, 1), ContainsSubstring("nested more than 16 deep"));
  CHECK_THAT(refusalWith(R"("assemblies": {"a": {"elements": {"again": {"kind": "assembly", "use": "a"}}}})",
                         R"("top": {"kind": "assembly", "use": "a"})"),
             ContainsSubstring("within itself"));
}

}  // namespace wheelwork::test
