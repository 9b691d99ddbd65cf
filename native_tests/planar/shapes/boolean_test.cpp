#include "planar/shapes/boolean.hpp"

#include <cmath>

#include "outlines.hpp"
#include "planar/shapes/chain.hpp"
#include "seeded_random.hpp"

namespace wheelwork::test {
namespace {

// A disc or a turned rectangle, which can say by itself how deep a point is in it.
struct Primitive {
  bool isDisc = false;
  Vec2 centre;
  Vec2 half;
  double angle = 0;

  double depth(Vec2 point) const {
    const Vec2 local = Rotation(angle).back(point - centre);
    return isDisc ? half.u - length(local) : std::min(half.u - std::abs(local.u), half.v - std::abs(local.v));
  }

  Region region() const {
    if (isDisc) return placed(discAt({}, half.u), centre, angle);
    Outline chain(half);
    for (const Vec2 corner : {Vec2{half.u, -half.v}, {-half.u, -half.v}, {-half.u, half.v}, half}) chain.lineTo(corner);
    return placed(regionInside(closedLoop(chain)), centre, angle);
  }
};

// On a coarse grid, edges coincide and circles touch all the time. The jitter makes near misses of those.
Primitive randomPrimitive(SeededRandom& random, bool onGrid, double jitter) {
  const auto draw = [&](int steps) {
    return (onGrid ? random.below(steps) : steps * random.unit()) + jitter * (random.unit() - 0.5);
  };
  return {random.chance(0.5),
          {0.1 * draw(5), 0.1 * draw(5)},
          {0.1 + 0.1 * draw(2), 0.1 + 0.1 * draw(2)},
          kPi / 4 * draw(4)};
}

void checkRandomBoolean(unsigned seed) {
  CAPTURE(seed);
  SeededRandom random(seed);
  const double jitter = seed % 3 == 2 ? std::pow(10.0, -5 - 6 * random.unit()) : 0;
  std::array<std::vector<Primitive>, 2> primitives;
  std::array<std::vector<Region>, 2> regions;
  for (const int isHole : {0, 1}) {
    for (int count = 1 - isHole + random.below(5); count > 0; --count)
      regions[isHole].push_back(
          primitives[isHole].emplace_back(randomPrimitive(random, seed % 3 != 0, jitter)).region());
  }
  const auto depth = [&](Vec2 point) {
    std::array<double, 2> deepest{-1, -1};
    for (const int isHole : {0, 1}) {
      for (const Primitive& one : primitives[isHole]) deepest[isHole] = std::max(deepest[isHole], one.depth(point));
    }
    return std::min(deepest[0], -deepest[1]);
  };

  const BooleanResult result = unionWithout(regions[0], regions[1], 8000);
  REQUIRE(result.fault == BooleanResult::Fault::None);
  int faults = 0;
  for (const PieceLoop& loop : result.region.loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      faults += loop[i].to() != loop[(i + 1) % loop.size()].from();
      faults += !(std::abs(depth(pointOn(loop[i], 0.37))) < 1e-5);
      faults += !(dot(loop[i].startTangent(), loop[i].endTangent()) > -1e-5);
      if (seed % 3 != 1) continue;
      const Vec2 point = pointOn(loop[i], 0.37);
      faults += depth(point + 1e-10 * loop[i].gapGradient(point)) < 0;
      faults += depth(point - 1e-10 * loop[i].gapGradient(point)) > 0;
    }
  }
  for (int sample = 0; sample < 300; ++sample) {
    const Vec2 point{1.3 * random.unit() - 0.4, 1.3 * random.unit() - 0.4};
    faults += std::abs(depth(point)) > 1e-5 && isInside(result.region, point) != (depth(point) > 0);
  }
  CHECK(faults == 0);
}

TEST_CASE("random unions and holes hold the same points as their parts") {
  for (unsigned seed = 0; seed < 600; ++seed) checkRandomBoolean(seed);
}

TEST_CASE("many more random unions and holes", "[.long]") {
  for (unsigned seed = 600; seed < 30000; ++seed) checkRandomBoolean(seed);
}

TEST_CASE("a union has no inner edges") {
  const auto check = [](const std::string& outline, std::size_t loops, std::size_t pieces, double area) {
    CAPTURE(outline);
    const Region region = regionOf(outline);
    CHECK(region.loops.size() == loops);
    CHECK(pieceCountOf(region) == pieces);
    CHECK_THAT(areaOf(region), WithinRel(area, 1e-13));
  };
  const std::string square = rectangle(0, 0, 2, 2);
  check(unionOf(square + "," + square), 1, 4, 4);
  check(unionOf(square + "," + rectangle(2, 0, 3, 2)), 1, 4, 6);
  check(unionOf(square + "," + rectangle(2, 1, 3, 2)), 1, 6, 5);
  check(unionOf(square + "," + rectangle(2, 2, 3, 3)), 2, 8, 5);
  check(unionOf(square, rectangle(0.5, 1, 1.5, 2)), 1, 8, 3);
  check(unionOf(square, rectangle(0.5, -1, 1.5, 3)), 2, 8, 2);
  check(unionOf(square, rectangle(2, 0, 3, 2)), 1, 4, 4);
  check(unionOf(square + R"(, {"circle": 1, "at": [0, 1]})"), 1, 5, 4 + kPi / 2);
  check(unionOf(square, R"({"circle": 1, "at": [2, 2]})"), 1, 5, 4 - kPi / 4);
  check(unionOf(R"({"circle": 1}, {"circle": 1, "at": [1.2, 1.6]})"), 2, 8, 2 * kPi);
  // Two unit discs, one apart, share a lens of 2π/3 - √3/2.
  check(unionOf(R"({"circle": 1}, {"circle": 1, "at": [1, 0]})"), 1, 8, 4 * kPi / 3 + std::sqrt(0.75));
}

}  // namespace
}  // namespace wheelwork::test
