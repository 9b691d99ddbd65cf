#include "shafts/random_network.hpp"

#include <algorithm>
#include <map>

#include "machines.hpp"
#include "shafts/audit.hpp"
#include "signals/random_control.hpp"

namespace wheelwork::test {
namespace {

struct Tally {
  int finished = 0;
  int jammed = 0;
};

// Returns what went wrong. Some machines are rightly refused, a drive may force a freewheel, a stop or self-locking
// gears, and loads may turn an escape wheel backward.
std::string faultsOf(const Json& document, Tally& tally) {
  const bool isControlled = document.contains("parameters");
  try {
    Machine machine(document);
    std::map<std::string, double> lostBefore;
    std::string halfway;
    double scale = 1;
    for (int sample = 0; sample <= 12; ++sample) {
      machine.advanceTo(0.31 * sample);
      const Json state = machine.state();
      std::string faults = Audit(document["elements"], state, isControlled).faults();
      for (const char* term : {"input", "stored", "lost"})
        scale = std::max(scale, std::abs(state["energy"][term].get<double>()));
      if (!(std::abs(state["energy"]["residual"].get<double>()) < 1e-6 * scale)) faults += "the balance closes; ";
      for (const auto& element : state["elements"].items()) {
        const double lost = element.value().value("lost", 0.0);
        if (lost < std::exchange(lostBefore[element.key()], lost) - 1e-9 * scale)
          faults += element.key() + " only loses; ";
      }
      if (!faults.empty()) return faults + "at " + state["time"].dump();
      if (sample == 6) halfway = machine.snapshot();
    }
    Machine resumed = Machine::restore(halfway);
    Machine direct(document);
    resumed.advanceTo(machine.time());
    direct.advanceTo(machine.time());
    ++tally.finished;
    return hashOf(resumed) == hashOf(machine) && hashOf(direct) == hashOf(machine) ? "" : "the hashes agree";
  } catch (const std::runtime_error& error) {
    const std::string message = error.what();
    const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
    const auto items = document["elements"].items();
    if (std::none_of(items.begin(), items.end(), [&](const auto& element) { return says(element.key().c_str()); }))
      return "it names an element: " + message;
    const bool hasDrive = document.dump().find("\"drive\"") != std::string::npos;
    // Gears that lock themselves are reported as a wedge while a contact touches, whose impulses may switch a relay.
    const bool jammed = says("self-locking") || (says("wedged") && !hasDrive) || says("to and fro");
    tally.jammed += jammed ? 1 : 0;
    if (jammed) return "";
    // Against a stop, such gears may instead chatter until the run is stopped. Only the controlled networks show it.
    const bool selfLocking = std::any_of(items.begin(), items.end(), [](const auto& element) {
      return element.value().value("back_efficiency", 1.0) == 0;
    });
    if (says("switches too fast") && selfLocking && isControlled) return "";
    const bool forced =
        ((says("none of them can slip") || says("wedged") || says("crushes") || says("forced past")) && hasDrive) ||
        says("forced backward");
    return forced || says("cannot overtake") || says("contradicts") || says("locks solid") || says("already prescribed")
               ? ""
               : message;
  }
}

void checkSeeds(unsigned first, unsigned count, RandomNetwork::Extras extras = {}, bool controlled = false) {
  Tally tally;
  for (unsigned seed = first; seed < first + count; ++seed) {
    Json document = RandomNetwork(seed, extras).document();
    if (controlled) document = RandomControl(seed, document).document();
    INFO("seed " << seed << ": " << document.dump());
    CHECK_THAT(faultsOf(document, tally), Catch::Matchers::Equals(""));
  }
  CHECK(tally.finished > (extras.mechanisms || extras.driveline ? 0.7 : 0.8) * count);
  CHECK(tally.jammed < 0.015 * count);
}

}  // namespace

TEST_CASE("random shaft networks obey their laws, lose no negative energy and end") { checkSeeds(0, 250); }

TEST_CASE("with levers on stops, weights and escapements, every reported force obeys Newton's law") {
  checkSeeds(0, 120, {.mechanisms = true});
}

TEST_CASE("with governors and detents, random networks still obey their laws and end") {
  checkSeeds(0, 80, {.jumps = true});
}

TEST_CASE("with masses, stops and the driveline's parts, random networks obey their laws and end") {
  checkSeeds(0, 70, {.driveline = true});
}

TEST_CASE("under formulas, controllers and rules, random networks obey their laws and end") {
  checkSeeds(0, 60, {}, true);
  checkSeeds(60, 20, {.jumps = true, .driveline = true}, true);
  checkSeeds(80, 20, {.mechanisms = true}, true);
}

TEST_CASE("a step that runs wild after an impulse is shortened, and does not stop the run") {
  Tally tally;
  CHECK_THAT(faultsOf(RandomNetwork(2175).document(), tally), Catch::Matchers::Equals(""));
}

TEST_CASE("a pallet gives no power after the impulse that closes it has moved lossy gears") {
  Tally tally;
  CHECK_THAT(faultsOf(RandomNetwork(825, {.mechanisms = true}).document(), tally), Catch::Matchers::Equals(""));
  CHECK(tally.finished == 1);
}

TEST_CASE("gears that jam beside a contact are called jammed, though time steps were tried too") {
  const Json document = RandomNetwork(2209, {.mechanisms = true, .jumps = true}).document();
  CHECK_THAT(messageOf([&] { Machine{document}; }), ContainsSubstring("the gears jam"));
}

TEST_CASE("a motion that unstable steps throw off a jump's ramp gets the implicit method") {
  Tally tally;
  const Json network = RandomNetwork(1383, {.jumps = true, .driveline = true}).document();
  CHECK_THAT(faultsOf(RandomControl(1383, network).document(), tally), Catch::Matchers::Equals(""));
  CHECK(tally.finished == 1);
}

TEST_CASE("many more random shaft networks", "[.long]") { checkSeeds(250, 6000); }

TEST_CASE("many more random networks with mechanisms", "[.long]") { checkSeeds(120, 1500, {.mechanisms = true}); }

TEST_CASE("many more random networks under control", "[.long]") {
  checkSeeds(100, 1000, {}, true);
  checkSeeds(1100, 400, {.jumps = true, .driveline = true}, true);
  checkSeeds(1500, 400, {.mechanisms = true}, true);
}

TEST_CASE("many more random networks with jumps", "[.long]") { checkSeeds(80, 1500, {.jumps = true}); }

TEST_CASE("many more random networks with driveline parts", "[.long]") { checkSeeds(70, 1500, {.driveline = true}); }

TEST_CASE("random networks with driveline parts, mechanisms and jumps", "[.long]") {
  checkSeeds(3000, 500, {.mechanisms = true, .jumps = true, .driveline = true});
}

TEST_CASE("random networks with mechanisms and jumps", "[.long]") {
  checkSeeds(2000, 1000, {.mechanisms = true, .jumps = true});
}

}  // namespace wheelwork::test
