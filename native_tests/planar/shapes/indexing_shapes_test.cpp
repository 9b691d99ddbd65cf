#include <cmath>

#include "outlines.hpp"
#include "planar/shapes/chain.hpp"
#include "planar/shapes/geneva.hpp"
#include "planar/shapes/ratchet.hpp"

namespace wheelwork::test {
namespace {

bool isSimple(const Region& region) {
  return std::ranges::all_of(region.loops,
                             [](const PieceLoop& loop) { return !selfCrossingOf(loop) && areaOf({{loop}}) > 0; });
}

// The first is at the origin.
bool collide(const Region& first, double firstAngle, const Region& second, Vec2 place, double secondAngle) {
  return overlapOf(first, second, Rotation(firstAngle).back(place), secondAngle - firstAngle, 1e-8).has_value();
}

TEST_CASE("a Geneva pair clears itself along the textbook's motion, and has only its clearance for play") {
  for (const int slots : {3, 4, 5, 6, 8, 12, 30}) {
    for (const auto& [pinShare, clearanceShare] : {std::pair{0.1, 0.0}, {0.5, 0.01}, {1.0, 0.0}, {0.7, 0.25}}) {
      CAPTURE(slots, pinShare, clearanceShare);
      GenevaSpec spec{slots, 1};
      spec.pinRadius = pinShare * spec.largestPinRadius();
      spec.clearance = clearanceShare * spec.pinRadius;
      const Region driver = genevaDriver(spec);
      const Region wheel = genevaWheel(spec);
      CHECK((isSimple(driver) && isSimple(wheel)));
      int collisions = 0;
      int loose = 0;
      for (double crank = 0; crank < 2 * kPi; crank += 0.031) {
        const double angle = genevaAngle(slots, crank);
        collisions += collide(driver, crank, wheel, {1, 0}, angle);
        // Just before the pin enters, a horn on the line of centres holds the wheel with little leverage.
        const double beforeEntry = std::abs(crank - kPi) - (kPi / 2 - kPi / slots);
        const double clearances = beforeEntry > 0 && beforeEntry < 0.25 ? 25 : 5;
        const double play = 1e-4 + clearances * spec.clearance / (1 - std::sin(kPi / slots));
        for (const double side : {-play, play}) loose += !collide(driver, crank, wheel, {1, 0}, angle + side);
      }
      CHECK(collisions == 0);
      if (clearanceShare < 0.1) CHECK(loose == 0);
    }
  }
}

TEST_CASE("a pawl is seated at each tooth, and bars the way back") {
  for (const int teeth : {4, 5, 8, 12, 60, 500}) {
    for (const double depthShare : {0.05, 0.5, 1.0}) {
      CAPTURE(teeth, depthShare);
      RatchetSpec spec{teeth, 1};
      spec.depth = depthShare * spec.greatestDepth();
      const Region wheel = ratchetWheel(spec);
      const Region pawl = ratchetPawl(spec);
      CHECK((isSimple(wheel) && isSimple(pawl)));
      for (const double angle : {0.0, 3 * 2 * kPi / teeth}) {
        CHECK_FALSE(collide(wheel, angle, pawl, {1, 1}, 0));
        CHECK(collide(wheel, angle - 1e-6, pawl, {1, 1}, 0));
        CHECK(collide(wheel, angle, pawl, {1, 1}, 1e-5));
      }
      for (const double share : {0.2, 0.6, 0.95})
        CHECK_FALSE(collide(wheel, share * 2 * kPi / teeth, pawl, {1, 1}, -1.1 * spec.depth));
    }
  }
}

TEST_CASE("the report places a generated shape's partner") {
  const std::string numbers = R"({"teeth": 12, "radius": "50 mm"})";
  const Json entry = bodyEntry(R"({"at": [1, 0], "angle": "90 deg", "shapes": [{"circle": 0.01},
      {"ratchet": )" + numbers +
                               R"(, "at": [0.5, 0], "angle": "90 deg"}]})");
  const Json& partner = entry["generated"][0]["partner"];
  CHECK(entry["generated"][0]["shape"] == "ratchet");
  CHECK_THAT(partner["position"][0].get<double>(), WithinAbs(0.95, 1e-15));
  CHECK_THAT(partner["position"][1].get<double>(), WithinAbs(0.45, 1e-15));
  const Region pawl = regionOf(R"({"pawl": )" + numbers + "}");
  CHECK_FALSE(collide(regionIn(entry), 0, pawl, {0.95, 0.45}, partner["angle"]));
  CHECK(collide(regionIn(entry), 0, pawl, {0.95001, 0.45}, partner["angle"]));
}

TEST_CASE("a Geneva drive or a ratchet that cannot be made is refused") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"geneva_wheel": {"slots": 2, "centre_distance": 1}})", "slots: 2 is out of range"},
      {R"({"geneva_wheel": {"slots": 3, "centre_distance": 1, "pin_radius": 0.12}})", "pin_radius: a pin of 0.12 m"},
      {R"({"geneva_driver": {"slots": 4, "centre_distance": 1, "clearance": 0.1}})", "clearance: it is at most"},
      {R"({"geneva_driver": {"slots": 90, "centre_distance": "1 mm"}})", "centre_distance: with so many slots"},
      {R"({"ratchet": {"teeth": 60, "radius": 1, "depth": 0.1}})", "depth: so deep a tooth"},
      {R"({"pawl": {"teeth": 500, "radius": "1 mm"}})", "radius: so many teeth"}};
  for (const auto& [outline, message] : cases) CHECK_THAT(refusalOf(fixedBody(outline)), ContainsSubstring(message));
}

}  // namespace
}  // namespace wheelwork::test
