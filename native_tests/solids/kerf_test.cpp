#include "solids/files/kerf.hpp"

#include "machines.hpp"

using namespace wheelwork;
using namespace wheelwork::test;

TEST_CASE("a kerf's path is half of it outside the part, round convex corners and into hollow ones") {
  const double half = 0.01;
  const FlatPart ell{"ell", {{polygonLoop({{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}), holeAt({0.5, 0.5}, 0.2)}}};
  // A strip along the sides, a quarter disc at five corners, and a square less at the sixth.
  const double outside = 3 + 8 * half + 5 * kPi * half * half / 4 - half * half;
  CHECK_THAT(areaOf(grownForKerf(ell, 2 * half)), WithinAbs(outside - kPi * 0.19 * 0.19, 1e-10));
}

TEST_CASE("a kerf's path passes over a slit that is narrower than the beam, and a hole that narrow is refused") {
  const FlatPart slit{
      "slit", {{polygonLoop({{0, 0}, {1, 0}, {1, 1}, {0.501, 1}, {0.501, 0.5}, {0.499, 0.5}, {0.499, 1}, {0, 1}})}}};
  CHECK_THAT(areaOf(grownForKerf(slit, 0.02)), WithinAbs(1 + 0.04 + kPi * 1e-4, 1e-7));
  CHECK_THAT(messageOf([] { grownForKerf({"a/disc", washer(0.001, 0.01)}, 0.003); }),
             ContainsSubstring("make.kerf: 3 mm is wider than a hole in a/disc."));
}
