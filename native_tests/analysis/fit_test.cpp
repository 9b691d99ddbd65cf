#include <cmath>
#include <functional>

#include "machines.hpp"
#include "wheelwork/analyses.hpp"

using namespace wheelwork;
using namespace wheelwork::test;

namespace {

std::string tableOf(const std::string& header, int rows, double interval,
                    const std::function<std::vector<double>(double, int)>& row) {
  std::string text = header;
  for (int i = 0; i < rows; ++i) {
    text += "\n" + Json(i * interval).dump();
    for (const double value : row(i * interval, i)) text += "," + Json(value).dump();
  }
  return text;
}

double valueIn(const Json& result, std::size_t i) { return result["fitted"][i]["value"].get<double>(); }

const std::string kCoasting =
    documentOf(R"("w": {"kind": "shaft", "inertia": 2, "speed": 100}, "other": {"kind": "shaft", "inertia": 1},
    "d": {"kind": "drag", "on": "w", "coulomb": 1, "viscous": 0.1})");

}  // namespace

TEST_CASE("a straight line's fit has the slope and the standard errors of linear regression") {
  // The noise +1, -1, -1, +1 has no mean and no trend, so the line is exact and the residuals are the noise.
  const int rows = 40;
  const std::string data = tableOf("Time [s],W.Speed [rpm]", rows, 0.5, [](double time, int i) {
    return std::vector{(90 - 1.5 * time + (i % 4 % 3 == 0 ? 0.1 : -0.1)) / kRpm};
  });
  Json document = Json::parse(kCoasting);
  document["elements"]["d"].erase("viscous");
  int steps = 0;
  const Json result = fit(document, data, {{"free", {"d.coulomb", "w.speed"}}}, [&](const Json&) { ++steps; });
  const double spread = 0.25 * rows * (rows * rows - 1) / 12;
  const double deviation = 0.1 * std::sqrt(rows / (rows - 2.0));
  CHECK_THAT(valueIn(result, 0), WithinRel(3.0, 1e-7));
  CHECK_THAT(valueIn(result, 1), WithinRel(90.0, 1e-7));
  CHECK_THAT(result["fitted"][0]["error"].get<double>(), WithinRel(2 * deviation / std::sqrt(spread), 1e-5));
  CHECK_THAT(result["rms"]["w.speed"].get<double>(), WithinRel(0.1, 1e-6));
  CHECK(result["warnings"].empty());
  CHECK(steps > 0);
  Machine fitted(result["document"]);
  CHECK_THAT(readAt(fitted, 10, "w.speed"), WithinRel(75.0, 1e-7));
}

TEST_CASE("a ringing is fitted from a stiffness that is far off, in two columns") {
  const std::string data = tableOf("time,w.angle [deg],w.speed", 800, 0.01, [](double time, int) {
    const double fade = 0.2 * std::exp(-0.25 * time);
    return std::vector{fade * std::sin(20 * time) * 180 / kPi,
                       fade * (20 * std::cos(20 * time) - 0.25 * std::sin(20 * time))};
  });
  const Json result = fit(
      Json::parse(R"({"format": 1, "parameters": {"k": {"value": "150 N*m/rad", "min": 1, "max": 5000}}, "elements": {
      "w": {"kind": "shaft", "inertia": 1, "speed": 4}, "s": {"kind": "spring", "a": "w", "b": "ground", "stiffness": "=k"}}})"),
      data, {{"free", {"k", "s.damping"}}});
  CHECK_THAT(valueIn(result, 0), WithinRel(400.0625, 1e-6));
  CHECK_THAT(valueIn(result, 1), WithinRel(0.5, 1e-5));
}

TEST_CASE("a fit says what the data cannot decide, and keeps to the bounds") {
  const std::string decay =
      tableOf("t,w.speed", 30, 1, [](double time, int) { return std::vector{100 * std::exp(-0.1 * time)}; });
  const Json result = fit(kCoasting, decay, {{"free", {"w.inertia", "d.viscous", "other.inertia", "d.coulomb"}}});
  CHECK_THAT(valueIn(result, 1) / valueIn(result, 0), WithinRel(0.1, 1e-6));
  CHECK(result["fitted"][0]["error"].is_null());
  CHECK_THAT(result["warnings"].dump(), ContainsSubstring("cannot tell w.inertia and d.viscous apart") &&
                                            ContainsSubstring("other.inertia has no effect"));

  const std::string rising = tableOf("time,w.speed", 10, 1, [](double time, int) { return std::vector{100 + time}; });
  const Json held = fit(kCoasting, rising, {{"free", {"d.coulomb"}}});
  CHECK(valueIn(held, 0) == 0);
  CHECK_THAT(held["warnings"].dump(), ContainsSubstring("d.coulomb has ended on a bound"));
}

TEST_CASE("a trial that is refused does not end a fit") {
  // The first step from 9 overshoots to below 0, where the root is no number.
  const Json document = Json::parse(R"json({"format": 1, "parameters": {"p": 9}, "elements": {
      "w": {"kind": "shaft", "inertia": 1, "speed": "=sqrt(p)"}}})json");
  const Json result = fit(document, "time,w.speed\n0,0.5\n1,0.5\n2,0.5", {{"free", {"p"}}});
  CHECK_THAT(valueIn(result, 0), WithinRel(0.25, 1e-7));
  CHECK_THAT(result["warnings"].dump(), ContainsSubstring("trials were passed over"));
}

TEST_CASE("a fit names what is wrong with its data or its settings") {
  const auto refusal = [](const std::string& data, const char* free, const Json& columns = Json::object()) {
    return messageOf([&] { fit(kCoasting, data, {{"free", {free}}, {"columns", columns}}); });
  };
  CHECK_THAT(refusal("time,Speed\n0,1\n1,2", "d.viscous"),
             ContainsSubstring("no column is headed with a path") && ContainsSubstring("Speed"));
  CHECK(refusal("time,Speed\n0,100\n1,90", "d.viscous", {{"Speed", "w.speed"}}) == "(nothing was thrown)");
  CHECK_THAT(refusal("when,w.speed\n0,1\n1,2", "d.viscous"), ContainsSubstring("no column is headed time"));
  CHECK_THAT(refusal("time,w.speed [kg]\n0,1\n1,2", "d.viscous"), ContainsSubstring("are in kg"));
  CHECK_THAT(refusal("time,w.speed\n0,1\n1,2", "d.viscus"), ContainsSubstring("has no setting \"viscus\""));
  CHECK_THAT(refusal("time,w.speed\n0,1\n1,2", "d.on"), ContainsSubstring("is not one number"));
}

TEST_CASE("a fit reads a logger's headings in capitals") {
  const std::string data = tableOf("TIME [S],W.SPEED [RAD/S]", 9, 1,
                                   [](double time, int) { return std::vector{110 * std::exp(-time / 20) - 10}; });
  CHECK_THAT(valueIn(fit(kCoasting, data, {{"free", {"w.inertia"}}}), 0), WithinRel(2, 1e-6));
}

TEST_CASE("a fit varies a table's cell under a row of units, and gives it in SI") {
  const std::string document = documentOf(R"("car": {"kind": "mass", "mass": 1000},
      "push": {"kind": "force", "on": "car", "force": {"table": [["s", "kN"], [0, 1], [10, 7]]}})");
  // The force rises from 1 to 3 kN in 10 s.
  const std::string data =
      tableOf("time,car.speed", 11, 1, [](double time, int) { return std::vector{time + time * time / 10}; });
  const Json result = fit(document, data, {{"free", {"push.force.table.2.1"}}});
  CHECK_THAT(valueIn(result, 0), WithinRel(3000, 1e-7));
  CHECK(result["fitted"][0]["unit"] == "N");
  CHECK_THAT(messageOf([&] { fit(document, data, {{"free", {"push.force.table.0.1"}}}); }),
             ContainsSubstring("row of units"));
}
