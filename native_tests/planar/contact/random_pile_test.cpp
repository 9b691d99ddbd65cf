#include "planar/contact/random_pile.hpp"

#include "planar/shapes/outlines.hpp"

namespace wheelwork::test {
namespace {

using PileSort = RandomPile::Sort;

// The bodies are 40 to 300 mm across.
constexpr double kDeepestOverlap = 3e-4;

// It asks the outlines' own geometry, which shares no code with the search for points of contact.
std::string overlapIn(const Json& document, const Json& report, const Json& state) {
  std::vector<Region> regions;
  const Json& names = document["elements"]["c"]["between"];
  for (const std::string name : names) {
    const Json& body = state["elements"][name];
    regions.push_back(
        placed(regionIn(report["elements"][name]), {body["position"][0], body["position"][1]}, body["angle"]));
    for (std::size_t other = 0; other + 1 < regions.size(); ++other) {
      if (overlapOf(regions[other], regions.back(), {}, 0, kDeepestOverlap))
        return name + " overlaps " + names[other].dump();
    }
  }
  return "";
}

std::string faultOfPile(const Json& document, PileSort sort, int& atRest) {
  Machine machine(document);
  const Json report = machine.report();
  const double start = read(machine, "energy.stored");
  const Machine::Watch ledger = machine.watch({"energy.stored", "energy.input", "energy.residual", "energy.lost"});
  double least = start;
  double lostEarlier = 0;
  std::string snapshot;
  for (int frame = 1; frame <= 600; ++frame) {
    machine.step(1.0 / 60);
    const std::span<const double> energy = ledger();
    const std::string when = " at " + std::to_string(machine.time());
    if (energy[0] - energy[1] > least + (sort == PileSort::Machinery ? 1e-5 : 1e-6) * start)
      return "it gains energy" + when;
    if (std::abs(energy[2]) > 1e-6 * start) return "the ledger is open" + when;
    least = std::min(least, energy[0] - energy[1]);
    if (frame == 540) lostEarlier = energy[3];
    if (frame == 50) snapshot = machine.snapshot();
    if (frame == 60) {
      Machine restored = Machine::restore(snapshot);
      restored.advanceTo(1);
      if (hashOf(restored) != hashOf(machine)) return "the hashes differ";
    }
    if (sort == PileSort::TipsAndWalls || (frame % 20 != 0 && frame < 600) || (frame > 120 && frame < 600)) continue;
    if (const std::string overlap = overlapIn(document, report, machine.state()); !overlap.empty())
      return overlap + when;
  }
  double fastest = 0;
  const Json state = machine.state();
  for (const auto& [name, element] : state["elements"].items()) {
    if (element.contains("gap") && element["gap"] < -kDeepestOverlap) return name + " has sunk";
    if (!element.contains("velocity")) continue;
    if (std::abs(element["position"][0].get<double>()) > 0.5 || element["position"][1] < -1e-9)
      return name + " has left the bin";
    fastest = std::max(
        {fastest, std::abs(element["velocity"][0].get<double>()), std::abs(element["velocity"][1].get<double>())});
  }
  atRest += fastest < 1e-6 ? 1 : 0;
  // Round shapes can go on rocking against each other for ever, since rolling loses nothing.
  const bool hasSettled = read(machine, "energy.lost") - lostEarlier < 1e-4 * start;
  return hasSettled || sort == PileSort::Machinery ? "" : "it has not settled";
}

void checkPiles(PileSort sort, unsigned first, int count) {
  int atRest = 0;
  for (unsigned seed = first; seed < first + count; ++seed) {
    const Json document = RandomPile(seed, sort).document();
    INFO("seed " << seed << ": " << document.dump());
    std::string fault;
    try {
      fault = faultOfPile(document, sort, atRest);
    } catch (const RunError& error) {
      // Only a paddle that is driven with no clutch can crush the pile.
      const bool isDriven = document["elements"].contains("drive") && !document["elements"].contains("clutch");
      if (!isDriven || std::string(error.what()).find("drive crushes") == std::string::npos) fault = error.what();
    }
    CHECK_THAT(fault, Catch::Matchers::Equals(""));
  }
  if (sort != PileSort::Machinery) CHECK(atRest >= count * 19 / 20);
}

}  // namespace

TEST_CASE("random piles settle, with no overlap and no gain of energy") {
  SECTION("of outlines") { checkPiles(PileSort::Outlines, 0, 4); }
  SECTION("of tips and walls") { checkPiles(PileSort::TipsAndWalls, 2, 4); }
  SECTION("on a mechanism") { checkPiles(PileSort::Machinery, 0, 6); }
  SECTION("through a chain of sliding points that nearly jams") { checkPiles(PileSort::Outlines, 714, 1); }
}

TEST_CASE("a thousand random piles settle", "[.long]") {
  SECTION("of outlines") { checkPiles(PileSort::Outlines, 0, 1000); }
  SECTION("of tips and walls") { checkPiles(PileSort::TipsAndWalls, 0, 300); }
  SECTION("on a mechanism") { checkPiles(PileSort::Machinery, 0, 500); }
}

}  // namespace wheelwork::test
