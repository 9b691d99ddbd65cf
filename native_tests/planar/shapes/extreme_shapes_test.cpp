#include <cmath>

#include "outlines.hpp"
#include "planar/shapes/chain.hpp"
#include "seeded_random.hpp"

namespace wheelwork::test {
namespace {

// Its numbers are spread over all the decades that the tables allow.
Json extremeShape(unsigned seed) {
  SeededRandom random(seed);
  const auto decades = [&](double least, double most) {
    return std::pow(10.0, least + (most - least) * random.unit());
  };
  const double size = decades(-4, 3);
  Json numbers;
  const auto maybe = [&](const char* name, double value) {
    if (random.chance(0.6)) numbers[name] = value;
  };
  const char* form = std::array{"cam", "cam", "cam", "geneva_wheel", "geneva_driver", "ratchet", "pawl"}[seed % 7];
  if (seed % 7 < 3) {
    numbers["base_radius"] = size;
    maybe("roller_radius", size * decades(-3, 2));
    if (numbers.contains("roller_radius")) maybe("offset", size * (2 * random.unit() - 1));
    maybe("tolerance", size * decades(-7, 0));
    for (int lobes = 1 + random.below(3); lobes > 0; --lobes) {
      const double height = size * decades(-4, 1.5);
      for (const char* way : {"rise", "return"}) {
        const char* law = std::array{"harmonic", "cycloidal", "3-4-5"}[random.below(3)];
        numbers["motion"].push_back({{way, height}, {"over", decades(-2, 0.4)}, {"law", law}});
        if (random.chance(0.5)) numbers["motion"].push_back({{"dwell", decades(-4.2, 0)}});
      }
    }
  } else if (seed % 7 < 5) {
    numbers = {{"slots", static_cast<int>(3 * decades(0, 1.5))}, {"centre_distance", size}};
    maybe("pin_radius", size * decades(-8, -0.5));
    maybe("clearance", size * decades(-8, -1));
  } else {
    numbers = {{"teeth", static_cast<int>(4 * decades(0, 2.1))}, {"radius", size}};
    maybe("depth", size * decades(-8, -0.4));
  }
  return {{form, numbers}};
}

// Gives how many were not refused.
int checkExtremeShapes(unsigned from, unsigned to) {
  int built = 0;
  for (unsigned seed = from; seed < to; ++seed) {
    const std::string outline = extremeShape(seed).dump();
    CAPTURE(seed, outline);
    Region region;
    const std::string refusal = messageOf([&] { region = regionOf(outline); });
    if (region.loops.empty()) {
      CHECK_THAT(refusal, ContainsSubstring("elements.b.outline."));
      continue;
    }
    ++built;
    for (const PieceLoop& loop : region.loops) {
      const auto isAtMostQuarter = [](const WallPiece& piece) {
        return dot(piece.startTangent(), piece.endTangent()) > -1e-6;
      };
      CHECK(std::ranges::all_of(loop, isAtMostQuarter));
      CHECK(areaOf({{loop}}) > 0);
      CHECK_FALSE(selfCrossingOf(loop));
    }
  }
  return built;
}

TEST_CASE("a generated shape of any proportions is sound, or is refused") { CHECK(checkExtremeShapes(0, 350) > 150); }

TEST_CASE("many more generated shapes of any proportions", "[.long]") { CHECK(checkExtremeShapes(350, 8000) > 3000); }

}  // namespace
}  // namespace wheelwork::test
