#include "cams.hpp"
#include "planar/shapes/chain.hpp"
#include "seeded_random.hpp"

namespace wheelwork::test {
namespace {

// Gives how far the follower, at the law's lift, stands clear of the outline.
double followerGap(const SampleCam& cam, const Region& region, double angle) {
  const double height = cam.startHeight() + cam.lift(angle);
  if (cam.roller) return -depthIn(region, Rotation(angle).back({cam.offset, height})) - *cam.roller;
  const Vec2 up = Rotation(angle).back({0, 1});
  double top = 0;
  for (const WallPiece& arc : region.loops[0]) {
    top = std::max(top, dot(up, arc.from()));
    if (dot(up, arc.startTangent()) > 0 && dot(up, arc.endTangent()) < 0)
      top = std::max(top, dot(up, arc.from()) + (1 + dot(up, leftOf(arc.startTangent()))) / arc.curvature());
  }
  return height - top;
}

double largestKink(const PieceLoop& loop) {
  double largest = 0;
  for (std::size_t i = 0; i < loop.size(); ++i)
    largest = std::max(largest, length(loop[i].endTangent() - loop[(i + 1) % loop.size()].startTangent()));
  return largest;
}

// The follower never cuts the outline, and touches it wherever the report has no undercut.
void checkAgainstLaw(const SampleCam& cam, const Json& entry, double tolerance) {
  const Region region = regionIn(entry);
  double deepest = 0;
  double widest = 0;
  for (double angle = 0.001; angle < 2 * kPi; angle += 0.0137) {
    const double gap = followerGap(cam, region, angle);
    deepest = std::max(deepest, -gap);
    const auto holdsAngle = [&](const Json& range) {
      return angle > range[0].get<double>() - 0.02 && angle < range[1].get<double>() + 0.02;
    };
    if (std::ranges::none_of(entry["generated"][0]["undercut"], holdsAngle)) widest = std::max(widest, gap);
  }
  CHECK(deepest <= tolerance);
  CHECK(widest <= tolerance);
  CHECK_FALSE(selfCrossingOf(region.loops[0]));
}

TEST_CASE("a cam's arcs give its law to the tolerance, with no kink") {
  for (SampleCam cam : sampleCams()) {
    for (const std::optional<double> tolerance : {std::optional<double>(), {1e-5}, {2e-9}}) {
      cam.tolerance = tolerance;
      CAPTURE(cam.outline());
      const Json entry = bodyEntry(cam.outline());
      const Json& figures = entry["generated"][0];
      checkAgainstLaw(cam, entry, figures["fit_error"].get<double>() * 1.05);
      CHECK(figures["fit_error"] <= tolerance.value_or(4e-6 * cam.height));
      CHECK(figures["undercut"].empty());
      CHECK(largestKink(regionIn(entry).loops[0]) < 1e-11);
      CHECK_THAT(figures["partner"]["position"][1].get<double>(), WithinRel(cam.startHeight(), 1e-14));
    }
  }
}

TEST_CASE("a cam's figures are those of the closed forms") {
  // A harmonic rise and return of half a turn each, under a flat face, is an eccentric circle.
  const Json eccentric = bodyEntry(SampleCam{.law = "harmonic", .rise = kPi, .dwell = 0, .fall = kPi}.outline());
  CHECK_THAT(eccentric["generated"][0]["least_radius"].get<double>(), WithinRel(0.046, 1e-12));
  CHECK_THAT(eccentric["generated"][0]["face"][0].get<double>(), WithinRel(-0.006, 1e-12));
  CHECK_THAT(areaOf(regionIn(eccentric)), WithinRel(kPi * 0.046 * 0.046, 1e-12));

  // In a harmonic return, with k = π/β, tan φ peaks at k·h/2 / sqrt(R(R + h)). At its start the pitch curve's radius
  // is y² / (y + k²h/2).
  const Json figures = bodyEntry(SampleCam{"harmonic", 0.01}.outline())["generated"][0];
  const double k = kPi / 1.8;
  CHECK_THAT(std::tan(figures["pressure_angle"].get<double>()), WithinRel(k * 0.006 / std::sqrt(0.05 * 0.062), 1e-5));
  const Json sharp = bodyEntry(SampleCam{.law = "harmonic", .roller = 0.01, .fall = 0.9}.outline())["generated"][0];
  CHECK_THAT(sharp["least_radius"].get<double>(), WithinRel(0.062 * 0.062 / (0.062 + 4 * k * k * 0.006) - 0.01, 1e-9));
}

TEST_CASE("an undercut cam is what the cutter leaves, with a warning") {
  // A flat face needs base + s + s'' > 0, which at the top of a harmonic rise is base > h·(k²/2 - 1).
  SampleCam cam{.law = "harmonic", .rise = 1};
  const double least = cam.height * (kPi * kPi / 2 - 1);
  cam.base = 1.001 * least;
  CHECK(build(fixedBody(cam.outline())).report()["warnings"].empty());
  cam.base = 0.5 * least;
  const Json report = build(fixedBody(cam.outline())).report();
  CHECK_THAT(report["warnings"].dump(), ContainsSubstring("outline.cam.motion: the cam is undercut from"));
  const Json& entry = report["elements"]["b"];
  CHECK_THAT(entry["generated"][0]["least_radius"].get<double>(), WithinRel(-0.5 * least, 1e-9));
  REQUIRE(entry["generated"][0]["undercut"].size() == 1);
  const std::array<double, 2> range = entry["generated"][0]["undercut"][0];
  for (const double angle : {range[0] + 0.02, range[1] - 0.02}) CHECK(followerGap(cam, regionIn(entry), angle) > 1e-7);
  checkAgainstLaw(cam, entry, 4e-6 * cam.height);
}

TEST_CASE("random cams, many of them undercut, follow their laws wherever they can") {
  int undercut = 0;
  for (unsigned seed = 0; seed < 150; ++seed) {
    SeededRandom random(seed);
    SampleCam cam = sampleCams()[seed % 9];
    cam.base = 0.01 + 0.03 * random.unit();
    if (cam.roller) cam.roller = 0.03 * random.unit();
    cam.offset *= 0.8;
    cam.rise = 0.3 + 2 * random.unit();
    cam.dwell = random.chance(0.3) ? 0 : random.unit();
    cam.fall = 0.3 + 2 * random.unit();
    CAPTURE(cam.outline());
    const Json entry = bodyEntry(cam.outline());
    undercut += !entry["generated"][0]["undercut"].empty();
    checkAgainstLaw(cam, entry, 4e-6 * cam.height);
  }
  CHECK(undercut > 40);
}

TEST_CASE("a cam that cannot be made is refused") {
  const auto refusal = [](const std::string& motion, const std::string& more = "") {
    return refusalOf(fixedBody(R"({"cam": {"base_radius": 1, "motion": [)" + motion + "]" + more + "}}"));
  };
  const std::string rise = R"({"rise": 0.1, "over": 2})";
  const std::string lobe = rise + R"(, {"return": 0.1, "over": 2})";
  CHECK_THAT(refusal(rise), ContainsSubstring("is not a list of 2 to 100"));
  CHECK_THAT(refusal(rise + "," + rise), ContainsSubstring("motion: the follower ends 0.2 m above its start"));
  CHECK_THAT(refusal(rise + R"(, {"return": 0.3, "over": 1})"),
             ContainsSubstring("motion.1.return: it takes the follower 0.2 m below"));
  CHECK_THAT(refusal(lobe + R"(, {"dwell": 3})"), ContainsSubstring("more than a turn"));
  CHECK_THAT(refusal(lobe + R"(, {"dwell": 1, "over": 1})"), ContainsSubstring("motion.2.over: a dwell has only"));
  CHECK_THAT(refusal(lobe + R"(, {"over": 1})"), ContainsSubstring("motion.2: give one of rise"));
  CHECK_THAT(refusal(lobe + R"(, {"rise": 1})"), ContainsSubstring("motion.2.over: it is missing"));
  CHECK_THAT(refusal(lobe, R"(, "offset": 0.1)"), ContainsSubstring("offset: a flat follower"));
  CHECK_THAT(refusal(lobe, R"(, "offset": -2, "roller_radius": 1)"),
             ContainsSubstring("offset: the roller would miss"));
  CHECK_THAT(refusal(R"({"rise": 50, "over": 2}, {"return": 50, "over": 2})", R"(, "tolerance": 1e-9)"),
             ContainsSubstring("tolerance: the fit needs more than 2000 arcs"));
}

}  // namespace
}  // namespace wheelwork::test
