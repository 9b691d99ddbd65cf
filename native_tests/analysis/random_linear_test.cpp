// The linear model of a random machine must foretell what a small push does to its full simulation.
#include <algorithm>
#include <cmath>

#include "machines.hpp"
#include "planar/random_linkage.hpp"
#include "shafts/random_network.hpp"
#include "signals/random_control.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork::test {
namespace {

using Values = std::vector<double>;
using Rows = std::vector<Values>;

constexpr double kPushAt = 0.737;
constexpr double kPushFor = 0.04;
constexpr double kPush = 1e-3;

Values timesPlus(const Rows& matrix, const Values& x, const Rows& column) {
  Values sums;
  sums.reserve(column.size());
  for (std::size_t i = 0; i < column.size(); ++i) {
    sums.push_back(column[i][0]);
    for (std::size_t j = 0; j < x.size(); ++j) sums[i] += matrix[i][j] * x[j];
  }
  return sums;
}

// The outputs after a unit step, by the explicit midpoint rule.
Values foretold(const Json& document, const std::vector<std::string>& outputs, double at) {
  constexpr int kSteps = 2000;
  const Json model = linearise(document, {{"at", at}, {"inputs", {"push.torque"}}, {"outputs", outputs}});
  const auto a = model["A"].get<Rows>();
  const auto b = model["B"].get<Rows>();
  const auto moved = [&](Values from, const Values& x, double time) {
    const Values rates = timesPlus(a, x, b);
    for (std::size_t i = 0; i < from.size(); ++i) from[i] += time * rates[i];
    return from;
  };
  Values x(a.size());
  for (int step = 0; step < kSteps; ++step) x = moved(x, moved(x, x, kPushFor / kSteps / 2), kPushFor / kSteps);
  return timesPlus(model["C"].get<Rows>(), x, model["D"].get<Rows>());
}

// Gives nothing if an event falls within the push, or if a motion turns round, since its friction then jumps.
Values simulated(const Json& document, const std::vector<std::string>& outputs, double push) {
  Machine machine(document);
  machine.advanceTo(kPushAt);
  machine.set({{"element", "push"}, {"command", {{"torque", push}}}});
  machine.drainEvents();
  std::vector<std::string> motions = outputs;
  for (const auto& [name, element] : document["elements"].items()) {
    if (element["kind"] == "clutch") motions.push_back(name + ".slip");
  }
  const auto motionReader = machine.watch(motions);
  Values before;
  std::ranges::copy(motionReader(), std::back_inserter(before));
  machine.advanceTo(kPushAt + kPushFor);
  const auto keepsItsWay = [](double first, double last) { return first * last > -1e-18; };
  if (!machine.drainEvents().empty() || !std::ranges::equal(before, motionReader(), keepsItsWay)) return {};
  const auto reader = machine.watch(outputs);
  Values values;
  for (const double value : reader()) values.push_back(value / kPush);
  return values;
}

double distance(const Values& a, const Values& b) {
  double most = 0;
  for (std::size_t i = 0; i < a.size(); ++i) most = std::max(most, std::abs(a[i] - b[i]));
  return most;
}

// Gives whether the machine was one that a linear model can describe through the push.
bool comparePush(Json document, const std::string& on) {
  std::vector<std::string> outputs;
  for (const auto& [name, element] : document["elements"].items()) {
    // A sample is only nearly a lag.
    if (element["kind"] == "sample") return false;
    // A curve over an angle may be crossed at a jump, which raises no event.
    if (element.dump().find(R"(.angle","points")") != std::string::npos) return false;
    if (element["kind"] == "shaft" || element["kind"] == "mass" || element["kind"] == "body")
      outputs.push_back(name + ".speed");
  }
  document["elements"]["push"] = {{"kind", "torque"}, {"on", on}, {"torque", 0}};
  document["tolerance"] = 1e-11;
  Values forward;
  Values backward;
  Values left;
  try {
    forward = simulated(document, outputs, kPush);
    backward = simulated(document, outputs, -kPush);
    left = simulated(document, outputs, 0);
  } catch (const std::runtime_error&) {
    return false;
  }
  if (forward.empty() || backward.empty() || left.empty()) return false;
  Values change(outputs.size());
  Values mean(outputs.size());
  for (std::size_t i = 0; i < change.size(); ++i) {
    change[i] = (forward[i] - backward[i]) / 2;
    mean[i] = (forward[i] + backward[i]) / 2;
  }
  // At a kink the two pushes get unlike answers.
  if (distance(mean, left) > 0.01 * distance(change, Values(change.size())) + 1e-6) return false;
  // An idle mesh counts as having no loss, which its warning says.
  if (modes(document, {{"at", kPushAt}})["warnings"].dump().find("no loss") != std::string::npos) return false;
  const Values first = foretold(document, outputs, kPushAt);
  const Values last = foretold(document, outputs, kPushAt + kPushFor);
  const Values middle = foretold(document, outputs, kPushAt + kPushFor / 2);
  const double size = distance(middle, Values(middle.size()));
  // The equations change as the machine moves, and they switch at its events.
  const double drift = std::max(distance(first, middle), distance(last, middle));
  if (drift > 0.02 * size) return false;
  INFO(document << "\n" << Json(outputs) << "\n" << Json(change) << "\n" << Json(middle));
  CHECK(distance(change, middle) <= 2 * drift + 1e-4 * size + 1e-6);
  return size > 0;
}

int comparedOf(unsigned count, const std::function<Json(unsigned)>& machineOf, const std::string& on) {
  int compared = 0;
  for (unsigned seed = 1; seed <= count; ++seed) {
    INFO("seed " << seed);
    compared += comparePush(machineOf(seed), on) ? 1 : 0;
  }
  return compared;
}

Json drivelineOf(unsigned seed) { return RandomNetwork(seed, {seed % 2 == 0, seed % 3 == 0, seed % 5 < 2}).document(); }
Json controlledOf(unsigned seed) { return RandomControl(seed, RandomNetwork(seed).document()).document(); }
Json linkageOf(unsigned seed) { return RandomLinkage(seed, {seed % 2 == 0, seed % 3 == 0, seed % 5 == 0}).document(); }

}  // namespace

TEST_CASE("a linear model foretells a small push on a random driveline") {
  CHECK(comparedOf(100, drivelineOf, "s0") > 15);
}

TEST_CASE("a linear model foretells a small push under random controllers") {
  CHECK(comparedOf(75, controlledOf, "s0") > 10);
}

TEST_CASE("a linear model foretells a small push on a random linkage") { CHECK(comparedOf(50, linkageOf, "b0") > 5); }

TEST_CASE("a linear model foretells a small push on many more random machines", "[.][long]") {
  CHECK(comparedOf(400, drivelineOf, "s0") > 60);
  CHECK(comparedOf(300, controlledOf, "s0") > 40);
  CHECK(comparedOf(200, linkageOf, "b0") > 20);
}

}  // namespace wheelwork::test
