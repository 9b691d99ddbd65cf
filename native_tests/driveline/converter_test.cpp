#include <cmath>

#include "driveline/restored.hpp"

namespace wheelwork::test {
namespace {

// The HMMWV's converter, from Project Chrono's vehicle data.
const std::string kHmmwv = "[[0, 15, 2], [0.25, 15, 1.8], [0.5, 15, 1.5], [0.75, 16, 1.15], [0.9, 18, 1], [1, 35, 1]]";

std::string converterOf(const std::string& table, const std::string& others = "") {
  return R"("p": {"kind": "shaft", "inertia": 0.2}, "t": {"kind": "shaft", "inertia": 5},
            "c": {"kind": "converter", "a": "p", "b": "t", "table": )" +
         table + "}" + others;
}

std::string driveOf(const std::string& shaft, const std::string& speed) {
  return R"(, "d)" + shaft + R"(": {"kind": "drive", "on": ")" + shaft + R"(", "speed": )" + speed + "}";
}

std::pair<double, double> torquesAt(double pump, double turbine) {
  const Machine machine =
      build(converterOf(kHmmwv, driveOf("p", std::to_string(pump)) + driveOf("t", std::to_string(turbine))));
  return {read(machine, "c.pump_torque"), read(machine, "c.torque")};
}

TEST_CASE("converter: it follows its table forward and backward, and overruns as a coupling") {
  for (const double way : {1.0, -1.0}) {
    CHECK_THAT(torquesAt(way * 200, way * 125).first, WithinRel(way * std::pow(200 / 15.5, 2), 1e-13));
    CHECK_THAT(torquesAt(way * 200, way * 125).second, WithinRel(way * 1.325 * std::pow(200 / 15.5, 2), 1e-13));
    CHECK_THAT(torquesAt(way * 200, way * 198).second, WithinRel(way * std::pow(200 / 33.3, 2), 1e-12));
    CHECK_THAT(torquesAt(way * 125, way * 200).second, WithinRel(-way * std::pow(200 / 15.5, 2), 1e-13));
    CHECK_THAT(torquesAt(way * 150, way * -40).second, WithinRel(way * 200, 1e-13));
    CHECK(torquesAt(way * 200, way * 200).second == 0);
  }
}

TEST_CASE("converter: from stall the turbine follows the closed form, and settles at the pump's speed") {
  Machine machine = build(converterOf(kHmmwv, driveOf("p", "200")));
  // Up to the second row, 5·ω' = (200/15)²·(2 - 0.004·ω).
  CHECK_THAT(readAt(machine, 0.5, "t.speed"), WithinRel(500 * (1 - std::exp(-0.5 * 0.004 * 1600 / 45)), 1e-9));
  checkSnapshots(machine, 4, "t.speed", 1e-6);
  checkSnapshots(machine, 1000, "t.speed", 1e-6);
  CHECK_THAT(read(machine, "c.speed_ratio"), WithinAbs(1, 1e-8));
}

TEST_CASE("converter: round the whole plane of speeds its torques have no jump, and it gives no power") {
  for (const std::string& table : {kHmmwv, std::string("[[0.5, 10, 2]]"), std::string("[[1, 10, 0.9]]"),
                                   std::string("[[0, 30, 0.5], [0.3, 8, 3], [0.31, 90, 1]]")}) {
    CAPTURE(table);
    Machine machine =
        build(converterOf(table, driveOf("p", R"({"sine": {"amplitude": 100, "frequency": 1, "phase": "90 deg"}})") +
                                     driveOf("t", R"({"sine": {"amplitude": 100, "frequency": 1}})")));
    double least = 0;
    for (int step = 0; step <= 400; ++step) {
      const double power = readAt(machine, step / 400.0, "c.pump_torque") * read(machine, "p.speed");
      least = std::min(least, power - read(machine, "c.torque") * read(machine, "t.speed"));
    }
    CHECK(least > -1e-6);
    for (int eighth = 9; eighth <= 16; ++eighth) {
      const double before = readAt(machine, eighth / 8.0 - 1e-8, "c.torque");
      CHECK_THAT(readAt(machine, eighth / 8.0 + 1e-8, "c.torque"), WithinAbs(before, 0.1));
    }
  }
}

TEST_CASE("converter: it starts from rest, and passes through rest into reverse") {
  Machine machine = build(converterOf(
      "[[0, 15, 1], [0.9, 18, 1]]",
      R"(, "m": {"kind": "torque", "on": "p", "torque": {"table": [[1, 0], [1, 52], [3, 52], [3, -52], [7, -52], [7, 0]]}})"));
  // A coupling keeps the momentum.
  machine.advanceTo(4);
  checkSnapshots(machine, 200, "t.speed");
  CHECK_THAT(read(machine, "t.speed"), WithinRel(-20.0, 1e-7));
}

TEST_CASE("converter: a table that would give energy is refused, also between its rows") {
  CHECK_THAT(refusalOf(converterOf("[[0, 15, 2], [0.9, 18, 1.2]]")),
             ContainsSubstring("c.table.1") && ContainsSubstring("1.08"));
  CHECK_THAT(refusalOf(converterOf("[[0, 15, 3], [1, 18, 1]]")),
             ContainsSubstring("speed ratio of 0.75") && ContainsSubstring("1.125"));
  CHECK_THAT(refusalOf(converterOf("[[0.5, 15, 1], [0.5, 18, 1]]")), ContainsSubstring("rising order"));
  CHECK_THAT(refusalOf(converterOf("[[0, 15]]")), ContainsSubstring("not a list of 3"));
  CHECK_THAT(refusalOf(converterOf("[]")), ContainsSubstring("not a list of rows"));
}

}  // namespace
}  // namespace wheelwork::test
