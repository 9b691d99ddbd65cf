#include <cmath>

#include "outlines.hpp"
#include "planar/shapes/area_moments.hpp"

namespace wheelwork::test {
namespace {

Json plateEntry(const std::string& settings, const std::string& outline) {
  return build(R"("b": {"kind": "body", )" + settings + R"(, "outline": )" + outline + "}").report()["elements"]["b"];
}

void checkMass(const Json& entry, double mass, double inertia, Vec2 centre) {
  CHECK_THAT(entry["mass"].get<double>(), WithinRel(mass, 1e-12));
  CHECK_THAT(entry["inertia"].get<double>(), WithinRel(inertia, 1e-12));
  CHECK_THAT(entry["centre"][0].get<double>(), WithinAbs(centre.u, 1e-12));
  CHECK_THAT(entry["centre"][1].get<double>(), WithinAbs(centre.v, 1e-12));
}

TEST_CASE("a chain may run either way, and lines in a row become one") {
  for (const char* chain : {"[[1, 0], [2, 0], [2, 1], [0, 1], [0, 0], [0.5, 0], [1, 0]]",
                            "[[1, 0], [0, 0], [0, 0.25], [0, 1], [2, 1], [2, 0], [1, 0]]"}) {
    const Region region = regionOf(chain);
    CHECK(pieceCountOf(region) == 4);
    CHECK_THAT(areaOf(region), WithinRel(2.0, 1e-15));
    CHECK_THAT(perimeterOf(region), WithinRel(6.0, 1e-15));
    CHECK_THAT(depthIn(region, {0.75, 0.375}), WithinRel(0.375, 1e-15));
    CHECK_THAT(depthIn(region, {5, 5}), WithinRel(-5.0, 1e-15));
  }
}

TEST_CASE("a shape takes units, formulas, a place and an angle") {
  const Machine machine(R"({"format": 1, "parameters": {"r": "20 mm"}, "elements": {"b": {"kind": "body", "mass": 1,
      "outline": {"at": [1, "=r"], "angle": "90 deg", "shapes": [{"circle": "=r", "at": ["=5*r", 0]},
        [[0, "=-r"], {"through": ["=r", 0], "to": [0, "2 cm"]}, {"through": ["=-r", 0], "to": [0, "=-r"]}]]}}}})");
  const Json entry = machine.report()["elements"]["b"];
  checkMass(entry, 1, 0.02 * 0.02 / 2 + 0.05 * 0.05, {1, 0.07});
  CHECK(entry["settings"]["outline"]["shapes"][1][1]["to"][1] == 0.02);
}

TEST_CASE("an outline gives what is left out of the mass") {
  const std::string plate = rectangle(1, 2, 4, 6);
  const double gyration = 25.0 / 12;
  const std::string steel = R"("thickness": "5 mm", "density": 8000)";
  checkMass(plateEntry(steel, plate), 480, 480 * gyration, {2.5, 4});
  checkMass(plateEntry(steel + R"(, "mass": 3)", plate), 3, 3 * gyration, {2.5, 4});
  checkMass(plateEntry(steel + R"(, "inertia": 7, "centre": [1, 1])", plate), 480, 7, {1, 1});
  checkMass(plateEntry(R"("mass": 3)", plate), 3, 3 * gyration, {2.5, 4});
  checkMass(plateEntry(R"("mass": 3, "inertia": 7)", plate), 3, 7, {0, 0});
  checkMass(plateEntry(R"("mass": 2)", unionOf(R"({"circle": 3})", R"({"circle": 1})")), 2, 10, {0, 0});

  const double rise = 4 / (3 * kPi);
  checkMass(plateEntry(R"("thickness": 1, "density": 2)", R"([[-1, 0], {"through": [0, 1], "to": [1, 0]}, [-1, 0]])"),
            kPi, kPi * (0.5 - rise * rise), {0, rise});
}

TEST_CASE("the moments of a flat arc agree with a sum over strips") {
  for (const double sine : {1e-7, 0.003, 0.0149, 0.0151, 0.2}) {
    const AreaMoments moments = areaMomentsOf({{{{0, {-1, 0}, {1, 0}, 0}, {0, {1, 0}, {-1, 0}, sine}}}});
    constexpr int kStrips = 200000;
    double area = 0;
    double first = 0;
    double second = 0;
    for (int strip = 0; strip < kStrips; ++strip) {
      const double x = (2.0 * strip + 1) / kStrips - 1;
      const double y = sine * (1 - x * x) / (std::sqrt(1 - sine * sine * x * x) + std::sqrt(1 - sine * sine));
      area += 2 * y / kStrips;
      first += y * y / kStrips;
      second += 2 * (x * x * y + y * y * y / 3) / kStrips;
    }
    CHECK_THAT(moments.area, WithinRel(area, 1e-8));
    CHECK_THAT(moments.centroid.v, WithinRel(first / area, 1e-7));
    CHECK_THAT(moments.polarMoment, WithinRel(second - first * first / area, 1e-7));
  }
}

TEST_CASE("a bad outline is refused with its place") {
  const std::string square = rectangle(0, 0, 1, 1);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[[0, 0], [1, 0], [1, 1], [0, 1]]", "outline.3: the outline is open. It ends at [0, 1]"},
      {"[[0, 0], [2, 2], [2, 0], [0, 2], [0, 0]]", "outline.3: the outline crosses or touches itself at [1, 1]"},
      {"[[0, 0], [2, 0], [2, 2], [1, 0], [0, 2], [0, 0]]",
       "outline.3: the outline crosses or touches itself at [1, 0]"},
      {"[[0, 0], [2, 0], [1, 0], [1, 1], [0, 0]]", "outline.2: the outline crosses or touches itself at [1, 0]"},
      {R"([[0, 0], [4, 0], {"through": [3, 1], "to": [3, -1]}, [0, -1], [0, 0]])", "touches itself at [2, 0]"},
      {unionOf(square, "[[0, 0], [1, 0], [1, 1]]"), "outline.holes.0.2: the outline is open"},
      {"[[0, 0], [1, 0], [0, 0]]", "outline: the outline encloses no area"},
      {"[[0, 0], [1, 0]]", "outline: a closed chain needs"},
      {"[[0, 0], [1, 0], [1, 0], [0, 1], [0, 0]]", "outline.2: two points in a row"},
      {unionOf(square, R"({"circle": 2})"), "outline.holes: nothing is left"},
      {unionOf(square, square), "outline.holes: nothing is left"},
      {unionOf(""), "outline.shapes: the list is empty"},
      {R"({"shapes": )" + square + "}", "outline.shapes: this is one chain"},
      {R"({"shapes": {"circle": 1}})", "is not a list of shapes"},
      {unionOf(unionOf(square)), "outline.shapes.0.shapes: there is no such field"},
      {R"({"circle": 1, "holes": []})", "outline.holes: holes are cut out of shapes"},
      {R"({"circle": 1, "shapes": []})", "outline.shapes: this shape is already a circle"},
      {R"({"at": [0, 0]})", "outline: it has no shape"},
      {R"({"circle": 0})", "outline.circle: 0 is out of range"},
      {"3", "outline: 3 is not a closed chain"}};
  for (const auto& [outline, message] : cases) CHECK_THAT(refusalOf(fixedBody(outline)), ContainsSubstring(message));

  const std::string disc = R"("b": {"kind": "body", "outline": {"circle": 1e6})";
  CHECK_THAT(refusalOf(disc + "}"), ContainsSubstring("b.mass: it is missing"));
  CHECK_THAT(refusalOf(disc + R"(, "density": 1})"), ContainsSubstring("b.thickness: it is missing"));
  CHECK_THAT(refusalOf(disc + R"(, "thickness": 1})"), ContainsSubstring("b.density: it is missing"));
  CHECK_THAT(refusalOf(disc + R"(, "thickness": 1e9, "density": 1e9})"), ContainsSubstring("gives a mass of"));
  CHECK_THAT(refusalOf(R"("b": {"kind": "body", "thickness": 1, "density": 1})"), ContainsSubstring("has none"));
}

TEST_CASE("outlines are refused past their limits") {
  const auto discs = [](int count, double pitch) {
    std::string list;
    for (int i = 0; i < count; ++i) list += (i > 0 ? "," : "") + Json{{"circle", 1}, {"at", {i * pitch, 0}}}.dump();
    return unionOf(list);
  };
  CHECK(pieceCountOf(regionOf(discs(500, 3))) == 2000);
  CHECK_THAT(refusalOf(fixedBody(discs(501, 3))), ContainsSubstring("at most 2000 lines and arcs"));
  CHECK_THAT(refusalOf(fixedBody(discs(200, 0.001))), ContainsSubstring("more than 8000 pieces"));

  std::string bodies = fixedBody(R"({"circle": 1})");
  const std::string body = R"(": {"kind": "body", "mass": 1, "outline": )" + discs(500, 3) + "}";
  for (int i = 0; i < 100; ++i) bodies.append(", \"c").append(std::to_string(i)).append(body);
  CHECK_THAT(refusalOf(bodies), ContainsSubstring("more than 200000 lines and arcs"));
}

TEST_CASE("an overlap is found however the shapes lie, and touching is none") {
  const Region square = regionOf(rectangle(-1, -1, 1, 1));
  const Region bar = regionOf(rectangle(-5, -0.25, 5, 0.25));
  const Region disc = discAt({}, 1);
  const Region ring = regionOf(unionOf(R"({"circle": 3})", R"({"circle": 1})"));
  const auto depth = [](const Region& a, const Region& b, Vec2 origin, double angle = 0) {
    const std::optional<Overlap> overlap = overlapOf(a, b, origin, angle, 1e-6);
    if (!overlap) return 0.0;
    CHECK(depthIn(a, overlap->place) > -1e-9);
    CHECK(depthIn(placed(b, origin, angle), overlap->place) > -1e-9);
    return overlap->depth;
  };
  for (const Vec2 origin : {Vec2{2, 0}, {2, 0.5}, {2, 2}, {2 - 5e-7, 0}, {0, -2}, {9, 9}}) {
    CHECK(depth(square, square, origin) == 0);
    CHECK(depth(square, disc, origin, 0.3) == 0);
  }
  CHECK(depth(ring, disc, {}, 0.3) == 0);
  CHECK(depth(square, square, {1 + std::sqrt(2.0), 0}, kPi / 4) == 0);

  CHECK_THAT(depth(square, square, {2 - 3e-6, 0}), WithinRel(3e-6, 0.01));
  CHECK_THAT(depth(square, square, {2.4, 0}, kPi / 4), WithinRel(std::sqrt(2.0) - 1.4, 0.01));
  CHECK_THAT(depth(disc, disc, polar(2 - 3e-6, 0.4), 1), WithinRel(3e-6, 0.05));
  CHECK_THAT(depth(ring, disc, {0, 1e-5}, 0.3), WithinRel(1e-5, 0.05));
  CHECK_THAT(depth(square, square, {}), WithinRel(2.0, 0.01));
  CHECK_THAT(depth(disc, disc, {}, 0.2), WithinRel(2.0, 0.01));
  CHECK_THAT(depth(bar, bar, {3, 2}, kPi / 2), WithinRel(0.25, 0.01));
  CHECK(depth(square, discAt({}, 0.1), {}) > 0.89);
  CHECK(depth(discAt({}, 0.1), square, {}) > 0.89);
}

}  // namespace
}  // namespace wheelwork::test
