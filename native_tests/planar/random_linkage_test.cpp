#include "planar/random_linkage.hpp"

#include "machines.hpp"
#include "planar/free_body_balance.hpp"

namespace wheelwork::test {
namespace {

std::string faultAt(const Json& report, const Json& state, double weight) {
  for (const auto& [name, entry] : report["elements"].items()) {
    const Json& now = state["elements"][name];
    const bool isJoint = entry["kind"] == "pin" || entry["kind"] == "slider";
    if (isJoint && !(now["gap"] < 1e-8)) return name + " has a gap of " + now["gap"].dump();
    if (now.contains("lost") && !(now["lost"] >= 0)) return name + " has given energy";
    if (entry["kind"] != "rod") continue;
    const double stretch = now["length"].get<double>() - entry["length"].get<double>();
    if (!((entry["settings"]["slack"] ? stretch : std::abs(stretch)) < 1e-8)) return name + " has stretched";
    if (entry["settings"]["slack"] && now["tension"] < -1e-5 * weight) return name + " pushes";
  }
  const Json& energy = state["energy"];
  const double turnover = weight + std::abs(energy["input"].get<double>()) + energy["lost"].get<double>();
  if (!(std::abs(energy["residual"].get<double>()) < 1e-7 * turnover)) return "the ledger is open: " + energy.dump();
  const double unbalanced = FreeBodyBalance(report, state).worstShare();
  return unbalanced < 1e-6 ? "" : "a body's forces are out of balance by a share of " + Json(unbalanced).dump();
}

// A drive may truly be locked, or force a linkage past its reach, into a stop or against a pawl. And a pawl or a rope
// may hold a dead centre. Nothing else may end a run.
bool isTrueJam(const std::string& message) {
  const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
  return says("motor") || says("cannot overtake") || says("jams at a dead centre");
}

std::string faultOfLinkage(const Json& document, int& finished) {
  double time = 0;
  try {
    Machine machine(document);
    const Json report = machine.report();
    double weight = 0;
    for (const Json& element : document["elements"]) weight += 9.81 * element.value("mass", 0.0);
    std::string halfway;
    for (int sample = 1; sample <= 30; ++sample) {
      machine.advanceTo(time = 0.1 * sample);
      if (const std::string fault = faultAt(report, machine.state(), weight); !fault.empty())
        return fault + " at " + std::to_string(time);
      if (sample == 24) halfway = machine.snapshot();
    }
    Machine resumed = Machine::restore(halfway);
    resumed.advanceTo(time);
    ++finished;
    return hashOf(resumed) == hashOf(machine) ? "" : "the hashes differ";
  } catch (const std::runtime_error& error) {
    return isTrueJam(error.what()) ? "" : error.what() + (" before " + std::to_string(time));
  }
}

void checkLinkages(unsigned first, int count, RandomLinkage::Extras extras) {
  int finished = 0;
  for (unsigned seed = first; seed < first + count; ++seed) {
    const Json document = RandomLinkage(seed, extras).document();
    INFO("seed " << seed << ": " << document.dump());
    CHECK_THAT(faultOfLinkage(document, finished), Catch::Matchers::Equals(""));
  }
  CHECK(finished >= (extras.drive ? count / 3 : extras.friction ? count * 9 / 10 : count));
}

void checkAllMixtures(unsigned first, int count) {
  SECTION("with joints, springs and loads") { checkLinkages(first, count, {}); }
  SECTION("with friction") { checkLinkages(first + 10000, count, {.friction = true}); }
  SECTION("with impacts") { checkLinkages(first + 20000, count, {.impacts = true}); }
  SECTION("with both") { checkLinkages(first + 30000, count, {.friction = true, .impacts = true}); }
  SECTION("with a drive") { checkLinkages(first + 40000, count, {.drive = true}); }
  SECTION("with all") { checkLinkages(first + 50000, count, {.friction = true, .impacts = true, .drive = true}); }
}

}  // namespace

TEST_CASE("random linkages stay closed, balance their forces and their energy, and run to the end") {
  checkAllMixtures(0, 15);
}

TEST_CASE("many more random linkages", "[.long]") { checkAllMixtures(100, 400); }

}  // namespace wheelwork::test
