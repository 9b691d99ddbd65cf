#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "signals/formula_machines.hpp"

namespace wheelwork::test {
namespace {

double valueOfFormula(const std::string& formula, double time = 0) {
  Machine machine = build(named("s", formula));
  return readAt(machine, time, "s.value");
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

TEST_CASE("a formula has the usual order of operations", "[formula]") {
  const auto [formula, value] = GENERATE(table<std::string, double>({
      {"=-2^2", -4},
      {"=2^3^2", 512},
      {"=2^-1", 0.5},
      {"=(-2)^3", -8},
      {"=1 - 2 - 3", -4},
      {"=12 / 3 / 2", 2},
      {"=1 + 2 * 3", 7},
      {"=1 < 2 and not 3 <= 2 or 0", 1},
      {"=1 or 1 and 0", 1},
      {"=(2 > 2) + (2 >= 2) + 2*(2 == 2) + 4*(2 != 2) + 8*(2 < 2)", 3},
      {"=if(-3, 1, 2) + if(0, 10, 20)", 21},
      {"=min(3, 1, 2) + max(3, 1, 7) + clamp(9, 0, 4)", 12},
      {"=mod(-1, 3) + floor(-0.5) + sign(0) + sign(-4) + abs(-6)", 6},
      {"=if(1 > 0, 5, 1/0)", 5},
      {"=.5e1 + 2E-1 + 3.", 8.2},
      {"=2 × 3 − 1", 5},
      {"=3 mm + 2cm", 0.023},
      {"=36 km/h + 2 [m/s]", 12},
      {"=50 % * 180 deg", kPi / 2},
      {"=10 [N*m/deg]", 1800 / kPi},
  }));
  CAPTURE(formula);
  CHECK_THAT(valueOfFormula(formula), WithinAbs(value, 1e-13));
}

TEST_CASE("a formula's functions and their rates are the C library's", "[formula]") {
  using Function = double (*)(double);
  const auto [formula, function] = GENERATE(table<std::string, Function>({
      {"sin(X)", [](double x) { return std::sin(x); }},
      {"cos(X)", [](double x) { return std::cos(x); }},
      {"tan(X)", [](double x) { return std::tan(x); }},
      {"asin(X)", [](double x) { return std::asin(x); }},
      {"acos(X)", [](double x) { return std::acos(x); }},
      {"atan(X)", [](double x) { return std::atan(x); }},
      {"tanh(X) + tanh(4*X)", [](double x) { return std::tanh(x) + std::tanh(4 * x); }},
      {"sqrt(X)", [](double x) { return std::sqrt(x); }},
      {"exp(X) / log(X)", [](double x) { return std::exp(x) / std::log(x); }},
      {"X^2.5 + X^X + X^-3", [](double x) { return std::pow(x, 2.5) + std::pow(x, x) + std::pow(x, -3); }},
      {"atan2(-X, X - 2)", [](double x) { return std::atan2(-x, x - 2); }},
  }));
  std::string speed = "=" + formula;
  for (std::size_t at = 0; (at = speed.find('X')) != std::string::npos;) speed.replace(at, 1, "(0.2 + 0.5*time)");
  CAPTURE(speed);
  // A drive's torque on a unit inertia is the rate of its formula.
  Machine machine =
      build(R"("w": {"kind": "shaft", "inertia": 1}, "d": {"kind": "drive", "on": "w", "speed": ")" + speed + "\"}");
  CHECK_THAT(readAt(machine, 0.8, "w.speed"), WithinRel(function(0.6), 1e-14));
  CHECK_THAT(read(machine, "d.torque"), WithinRel(0.5 * (function(0.6 + 1e-5) - function(0.6 - 1e-5)) / 2e-5, 1e-7));
}

TEST_CASE("a mistake in a formula is named with its place, its cause and the nearest name", "[formula]") {
  const auto [formula, words] = GENERATE(table<std::string, std::string>({
      {"=1 +", "at character 5, it ends where"},
      {"=2*(1 + 3", "at character 4, this bracket is never closed"},
      {"=1)", "at character 3, this bracket closes nothing"},
      {"=2 gain", "at character 4, \"gain\" is not a unit"},
      {"=gain w.speed", "at character 7, an operator"},
      {"=1,5", "Write a point for decimals"},
      {"=3 m^2", "square brackets"},
      {"=5 N*m", "as in 50 [N*m]"},
      {"=2**3", "Write ^"},
      {"=if(time = 1, 1, 0)", "Write =="},
      {"=0 < time < 1", "do not chain"},
      {"=gian", R"(at character 2, there is no parameter named "gian". Did you mean "gain"?)"},
      {"=2 × gian", "at character 6"},
      {"=2*w.sped", R"(at character 4, the state has no such number. Did you mean "speed"?)"},
      {"=w", "such as w.angle"},
      {"=ww.speed", R"(there is no element named "ww". Did you mean "w"?)"},
      {"=clmp(1, 2, 3)", R"(Did you mean "clamp"?)"},
      {"=clamp(1, 2)", "takes 3 values, and gets 2"},
      {"=1/0", "divides by zero"},
      {"=1 m + w.speed", "at character 6, \"+\" joins a length and a speed of rotation"},
      {"=if(time > 2 kg, 1, 0)", "a time and a mass"},
      {"=sin(1 m)", "needs an angle"},
      {"=sin(5 Hz * time)", "2*pi"},
      {"=w.speed", "gives a speed of rotation, and not a torque"},
      {"=2 m * sign(w.speed)", "gives a length, and not a torque"},
      {"=300 K", "°C"},
  }));
  CAPTURE(formula);
  const std::string message = refusalWith(R"("parameters": {"gain": 2})", pushedBy(formula));
  CHECK_THAT(message, Catch::Matchers::StartsWith("elements.t.torque: "));
  CHECK_THAT(message, ContainsSubstring(words));
}

TEST_CASE("a bare number fits any unit, and radians are a ratio", "[formula]") {
  for (const char* formula : {"=-4*w.angle", "=min(20 [N*m], 90 kW / max(w.speed, 1))", "=sin(time)", "=sign(w.speed)",
                              "=2 kg * 1 m * (1 m * w.speed) / 1 s", "=sqrt(4 [N^2*m^2])"}) {
    CAPTURE(formula);
    CHECK(build(pushedBy(formula)).report()["warnings"].empty());
  }
  CHECK_THAT(build(pushedBy("=min(time, 1)")).report()["warnings"].dump(), ContainsSubstring("gives a time"));
  CHECK_THAT(refusalOf(pushedBy("=0", R"("speed": "=5 Hz")")), ContainsSubstring("Hz counts cycles"));
}

TEST_CASE("a name that is not a plain word goes in backquotes", "[formula]") {
  Machine machine =
      buildWith(R"("parameters": {"k 1": 2, "ω": 3})", R"("my shaft": {"kind": "shaft", "inertia": 1, "speed": 5},)" +
                                                           named("s", "=`k 1` * `my shaft`.speed + ω"));
  CHECK(read(machine, "s.value") == 13);
}

TEST_CASE("a formula past the limits of length and depth is refused", "[formula]") {
  CHECK(valueOfFormula("=time" + repeated("+1", 1990), 1) == 1991);
  CHECK_THAT(refusalOf(named("s", "=1" + repeated("+1", 2000))), ContainsSubstring("longer than 4000"));
  CHECK(valueOfFormula("=" + repeated("(", 64) + "1" + repeated(")", 64)) == 1);
  for (const char* opening : {"(", "-", "not ", "2^", "abs("})
    CHECK_THAT(refusalOf(named("s", "=" + repeated(opening, 65) + "1")), ContainsSubstring("64 levels"));
}

TEST_CASE("a signal that many others read is worked out once", "[formula]") {
  // Without that, this ladder would take 2^60 evaluations.
  std::string elements = named("a0", "=time") + "," + named("b0", "=time");
  for (int i = 1; i <= 60; ++i) {
    const std::string both = "=a" + std::to_string(i - 1) + ".value + b" + std::to_string(i - 1) + ".value";
    elements += "," + named("a" + std::to_string(i), both) + "," + named("b" + std::to_string(i), both);
  }
  Machine machine = build(elements);
  CHECK(readAt(machine, 1, "a60.value") == std::ldexp(1.0, 60));
  CHECK(machine.report()["elements"]["a60"]["units"]["value"] == "s");

  std::string chain = named("s0", "=time");
  for (int i = 1; i <= 300; ++i) chain += "," + named("s" + std::to_string(i), "=s" + std::to_string(i - 1) + ".value");
  CHECK_THAT(refusalOf(chain), ContainsSubstring("chain of more than 200"));
}

}  // namespace wheelwork::test
