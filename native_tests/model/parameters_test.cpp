#include <catch2/generators/catch_generators.hpp>

#include "model/arguments.hpp"
#include "signals/formula_machines.hpp"
#include "wheelwork/model.hpp"
#include "wheelwork/verdict.hpp"

namespace wheelwork::test {
namespace {

void setParameter(Machine& machine, const std::string& name, const Json& value) {
  machine.set({{"parameters", {{name, value}}}});
}

}  // namespace

TEST_CASE("parameters use each other in any order, and stand for any number", "[parameters]") {
  Machine machine = buildWith(
      R"("parameters": {"j": "=m * r^2 / 2", "m": "8 kg", "r": {"value": "50 cm", "min": 0.1, "max": 1, "about": "Radius"},
                        "z": "=0.1*300", "when": "1 s"}, "gravity": "=2*r/1 [s^2]",
         "script": [{"at": "=2*when", "element": "w", "command": {"impulse": "=3*j"}}])",
      R"("w": {"kind": "shaft", "inertia": "=j", "speed": "=1000*when*2"}, "v": {"kind": "shaft", "inertia": 0},
         "gears": {"kind": "mesh", "a": "w", "b": "v", "teeth": [10, "=z"]})");
  CHECK_THAT(readAt(machine, 2, "v.speed"), WithinRel(-2003.0 / 3, 1e-14));
  const Json report = machine.report();
  CHECK(report["warnings"].empty());
  CHECK(report["settings"]["gravity"] == 1);
  CHECK(report["parameters"]["r"] ==
        parseDocument(R"({"value": 0.5, "unit": "m", "live": false, "min": 0.1, "max": 1, "about": "Radius"})"));
  CHECK(machine.document()["elements"]["w"]["inertia"] == "=j");
}

TEST_CASE("a mistake in a parameter names it", "[parameters]") {
  const auto [parameters, words] = GENERATE(table<std::string, std::string>({
      {R"("j": "=b", "b": "=2*c", "c": "=j")", "j uses b uses c uses j"},
      {R"("j": {"value": "=-2", "min": 0})", "parameters.j.value: \"=-2\" comes to -2"},
      {R"("j": "2 m")", "elements.w.inertia: \"=j\" gives a length, and not an inertia"},
      {R"("j": -1)", "elements.w.inertia: \"=j\" comes to -1 kg*m^2, which is out of range"},
      {R"("j": {"value": 5, "max": 2})", "parameters.j.value: 5 is out of range"},
      {R"("j": {"value": "5 m", "max": "9 kg"})", "parameters.j.max"},
      {R"("j": "=time")", "cannot read the time or the state"},
      {R"("j": 1, "pi": 3)", "parameters.pi"},
      {R"("j": 1, "a.b": 3)", "holds a dot"},
  }));
  CAPTURE(parameters);
  CHECK_THAT(refusalWith(R"("parameters": {)" + parameters + "}", R"("w": {"kind": "shaft", "inertia": "=j"})"),
             ContainsSubstring(words));
}

TEST_CASE("a parameter that only signals use changes as the machine runs", "[parameters]") {
  Machine machine =
      buildWith(R"("parameters": {"push": {"value": "1 N*m", "min": -5, "max": 5}, "twice": "=2*push", "j": 2})",
                R"("w": {"kind": "shaft", "inertia": "=j"}, "t": {"kind": "torque", "on": "w", "torque": "=twice"},
      "u": {"kind": "torque", "on": "w", "torque": {"table": [[0, "=2*push"], [9, "=2*push"]]}})");
  machine.advanceTo(1);
  setParameter(machine, "push", "-3 N*m");
  CHECK_THAT(readAt(machine, 2, "w.speed"), WithinRel(2.0 - 6, 1e-14));
  CHECK(machine.state()["parameters"]["twice"] == -6);

  const std::string before = hashOf(machine);
  CHECK_THAT(messageOf([&] { setParameter(machine, "j", 3); }), ContainsSubstring("elements.w.inertia uses it"));
  CHECK_THAT(messageOf([&] { setParameter(machine, "j", 3); }), ContainsSubstring("must be rebuilt"));
  CHECK_THAT(messageOf([&] { setParameter(machine, "push", 6); }), ContainsSubstring("out of range"));
  CHECK_THAT(messageOf([&] { setParameter(machine, "push", "1 kg"); }), ContainsSubstring("wrong dimension"));
  CHECK_THAT(messageOf([&] { setParameter(machine, "psuh", 1); }), ContainsSubstring("Did you mean \"push\""));
  CHECK(hashOf(machine) == before);

  Machine restored = Machine::restore(machine.snapshot());
  Machine replayed(machine.document());
  for (Machine* one : {&machine, &restored, &replayed}) CHECK_THAT(readAt(*one, 3, "w.speed"), WithinRel(-10.0, 1e-14));
  CHECK(hashOf(restored) == hashOf(machine));
  CHECK(hashOf(replayed) == hashOf(machine));
}

TEST_CASE("a new value that breaks a formula or a table is refused, and nothing changes", "[parameters]") {
  Machine machine = buildWith(R"("parameters": {"p": 1, "end": 2})", pushedBy("=1/p") + R"(,
      "s": {"kind": "signal", "value": {"table": [[1, 0], ["=end", 4]]}})");
  machine.advanceTo(1.5);
  const std::string before = hashOf(machine);
  CHECK_THAT(messageOf([&] { setParameter(machine, "p", 0); }), ContainsSubstring("divides by zero"));
  CHECK_THAT(messageOf([&] { setParameter(machine, "end", 0); }), ContainsSubstring("rising order"));
  CHECK(hashOf(machine) == before);
  CHECK(read(machine, "s.value") == 2);
  CHECK_THAT(readAt(machine, 3, "w.speed"), WithinRel(3.0, 1e-14));
}

TEST_CASE("a setting on the command line takes a parameter's name", "[parameters]") {
  Json document =
      parseDocument(R"({"format": 1, "parameters": {"a": 1, "b": {"value": 2, "max": 9}}, "elements": {}})");
  applySetting(document, "a=3 mm");
  applySetting(document, "b=5");
  applySetting(document, "parameters.b.max=6");
  CHECK(document["parameters"] == parseDocument(R"({"a": "3 mm", "b": {"value": 5, "max": 6}})"));
  CHECK_THAT(messageOf([&] { applySetting(document, "c=1"); }), ContainsSubstring("no parameter named \"c\""));
}

TEST_CASE("a model and a verdict see what formulas come to", "[parameters]") {
  const Json plain = builtIn("printed-clock");
  Json written = plain;
  written["parameters"] = {{"m", plain["elements"]["weight"]["mass"]}};
  written["elements"]["weight"]["mass"] = "=m";
  CHECK(exportModel(written, "svg", {}) == exportModel(plain, "svg", {}));
  CHECK(verdict(written)["goes"] == true);
}

}  // namespace wheelwork::test
