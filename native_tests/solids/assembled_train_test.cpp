#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "model/kind.hpp"
#include "solids/mesh_measures.hpp"
#include "solids/posed_model.hpp"

using namespace wheelwork;
using namespace wheelwork::test;

namespace {

// Shafts of these names, the first of which a drive turns at 1 rad/s.
std::string drivenShafts(const std::vector<std::string>& names, const std::vector<std::string>& more = {}) {
  std::string text = R"("motor": {"kind": "drive", "speed": 1, "on": ")" + names[0] + "\"},";
  for (std::size_t i = 0; i < names.size(); ++i)
    text += "\"" + names[i] + R"(": {"kind": "shaft", "inertia": 1)" + (i < more.size() ? ", " + more[i] : "") + "},";
  return text;
}

std::string meshOfAAndB(const std::string& settings) {
  return R"("g": {"kind": "mesh", "a": "a", "b": "b", )" + settings + "}";
}

std::string heldRingPlanetary(const std::string& settings) {
  return drivenShafts({"sun", "arm"}) +
         R"("p": {"kind": "planetary", "sun": "sun", "ring": "ground", "carrier": "arm", )" + settings + "}";
}

}  // namespace

TEST_CASE("every kind with a shape has a closed model, whose moves are outputs of its machine") {
  for (const Kind* kind : allKinds()) {
    if (kind->assemble == nullptr) continue;
    INFO(kind->name);
    const PosedModel model(starterMachine(*kind));
    std::set<std::string> names;
    for (const ModelNode& node : model.nodes) {
      INFO(node.name);
      CHECK((node.parent.empty() || names.contains(node.parent)));
      CHECK(names.insert(node.name).second);
      CHECK(std::isfinite(length(model.placeOf(node.name))));
      for (const Solid& solid : node.solids) {
        INFO(solid.name);
        CHECK(measure::isClosed(solid));
        CHECK(measure::integrals(solid).volume > 0);
      }
    }
  }
}

TEST_CASE("shafts stand at the centre distances of their wheels") {
  // The shifted pair is the worked example of KHK's gear handbook, table 4.3.
  const auto [settings, distance] = GENERATE(table<std::string, double>(
      {{R"("teeth": [20, 40], "module": "2 mm")", 0.06},
       {R"("teeth": [20, 40], "module": "2 mm", "shift": 0.3)", 0.06},
       {R"("teeth": [20, 60], "module": "2 mm", "internal": true)", 0.04},
       {R"("teeth": [20, 40], "module": "2 mm", "helix": "30 deg")", 0.06 / std::cos(kPi / 6)},
       {R"("teeth": [96, 8], "module": "1 mm", "profile": "cycloidal")", 0.052},
       {R"("teeth": [12, 24], "module": "3 mm", "shift": [0.6, 0.36])", 0.0564999}}));
  INFO(settings);
  CHECK_THAT(PosedModel(documentOf(drivenShafts({"a", "b"}) + meshOfAAndB(settings))).distance("a", "b"),
             WithinAbs(distance, 1e-7));
}

TEST_CASE("places override the layout, and the wheels are fitted to them or refused") {
  const std::string placed =
      drivenShafts({"a", "b"}, {R"("place": ["10 mm", "20 mm"])", R"("place": ["10 mm", "76.4999 mm"])"});
  const std::string open = documentOf(placed + meshOfAAndB(R"("teeth": [12, 24])"));
  CHECK(PosedModel(open).node("b").origin == std::array{0.01, 0.0764999, 0.0});
  CHECK_THAT(chosenIn(open, "g", "module").get<double>(), WithinRel(0.0564999 / 18, 1e-9));

  const Json shift = chosenIn(documentOf(placed + meshOfAAndB(R"("teeth": [12, 24], "module": "3 mm")")), "g", "shift");
  CHECK_THAT(shift[0].get<double>() + shift[1].get<double>(), WithinAbs(0.96, 1e-4));
  CHECK_THAT(modelRefusalOf(placed + meshOfAAndB(R"("teeth": [12, 24], "module": "2 mm")")),
             ContainsSubstring("elements.g.module: these wheels mesh 36 mm apart") && ContainsSubstring("56.5 mm"));
}

TEST_CASE("a loop of meshes closes, and an idler is one wheel") {
  const std::string square = documentOf(drivenShafts({"a", "b", "c", "d"}) + R"(
      "ab": {"kind": "mesh", "a": "a", "b": "b", "teeth": [20, 30], "module": "2 mm"},
      "bc": {"kind": "mesh", "a": "b", "b": "c", "teeth": [30, 24], "module": "2 mm"},
      "cd": {"kind": "mesh", "a": "c", "b": "d", "teeth": [24, 36], "module": "2 mm"},
      "da": {"kind": "mesh", "a": "d", "b": "a", "teeth": [36, 20], "module": "2 mm"})");
  const PosedModel model(square);
  CHECK_THAT(model.distance("a", "b"), WithinAbs(0.05, 1e-7));
  CHECK_THAT(model.distance("b", "c"), WithinAbs(0.054, 1e-7));
  CHECK_THAT(model.distance("c", "d"), WithinAbs(0.06, 1e-7));
  CHECK_THAT(model.distance("d", "a"), WithinAbs(0.056, 1e-7));
  const Json pairs = modelReport(square)["pairs"];
  CHECK(pairs[0]["gears"][1] == pairs[1]["gears"][0]);
}

TEST_CASE("a ratio gets wheels whose teeth give it exactly, or else rollers") {
  const double ratio = GENERATE(-2.5, 0.4, 3.75, 100.0, -0.01, 1234.5);
  const std::string document =
      documentOf(drivenShafts({"a", "b"}) + meshOfAAndB("\"ratio\": " + std::to_string(ratio)));
  const Json teeth = chosenIn(document, "g", "teeth");
  double product = 1;
  for (std::size_t i = 0; i < teeth.size(); i += 2) product *= -teeth[i + 1].get<double>() / teeth[i].get<double>();
  INFO(ratio);
  // 1234.5 has the prime factor 823, which is more teeth than a wheel gets.
  if (ratio > 1000) {
    CHECK_THAT(notesOn(document), ContainsSubstring("rollers"));
  } else {
    CHECK_THAT(product, WithinRel(ratio, 1e-12));
  }
}

TEST_CASE("planets roll inside a held ring") {
  PosedModel model(documentOf(heldRingPlanetary(R"("teeth": [24, 72], "module": "1 mm", "planets": 4)")));
  model.machine.advanceTo(2);
  // The arm turns by 24/96 of the sun, and each planet against it by -72/24 of that.
  CHECK_THAT(model.turnOf("arm"), WithinRel(0.5, 1e-12));
  for (const char* planet : {"p_planet_1", "p_planet_2", "p_planet_3", "p_planet_4"}) {
    CHECK_THAT(model.turnOf(planet), WithinRel(-1.5, 1e-12));
    CHECK_THAT(model.distance(planet, "sun"), WithinAbs(0.024, 1e-12));
  }
  CHECK_THAT(model.distance("p_planet_1", "p_planet_3"), WithinAbs(0.048, 1e-12));
}

TEST_CASE("planets are checked for spacing and for room") {
  CHECK(notesOn(documentOf(heldRingPlanetary(R"("teeth": [24, 72])"))) == "[]");
  CHECK_THAT(notesOn(documentOf(heldRingPlanetary(R"("teeth": [30, 70])"))), ContainsSubstring("not evenly spaced"));
  // Neighbours are 48·sin(π/n) modules apart, and their tips are 26 across.
  CHECK_THAT(
      modelRefusalOf(heldRingPlanetary(R"("teeth": [24, 72], "planets": 6)")),
      ContainsSubstring("elements.p.planets: 6 planets of 24 teeth would strike each other. There is room for 5."));
  CHECK_THAT(modelRefusalOf(drivenShafts({"a", "b"}) + meshOfAAndB(R"("teeth": [40, 42], "internal": true)")),
             ContainsSubstring("elements.g.teeth: the tips of the ring"));
}

TEST_CASE("a rack, a nut and a hanging load travel as their masses do") {
  const auto [settings, slope, way] =
      GENERATE(table<std::string, std::string, Vec3>({{R"("teeth": 20, "module": "2 mm")", "0", {0.02, 0, 0}},
                                                      {R"("lead": "4 mm")", "\"90 deg\"", {0, 0.002 / kPi, 0}},
                                                      {R"("radius": "-50 mm")", "\"90 deg\"", {0, -0.05, 0}}}));
  PosedModel model(documentOf(drivenShafts({"a"}) + R"("load": {"kind": "mass", "mass": 1, "slope": )" + slope +
                              R"(}, "r": {"kind": "rack", "a": "a", "b": "load", )" + settings + "}"));
  const Vec3 start = model.placeOf("load");
  model.machine.advanceTo(1);
  INFO(settings);
  CHECK(length(model.placeOf("load") - start - way) < 1e-12);
}

TEST_CASE("a cardan joint bends the line by its angle") {
  const PosedModel model(
      documentOf(drivenShafts({"a", "b"}) + R"("j": {"kind": "cardan", "a": "a", "b": "b", "angle": 0.5})"));
  const auto axisOf = [&](const char* shaft) { return model.placeOf(shaft, {0, 0, 1}) - model.placeOf(shaft); };
  CHECK_THAT(dot(axisOf("a"), axisOf("b")), WithinAbs(std::cos(0.5), 1e-12));
}

TEST_CASE("any clock gets a dial, with hands that turn clockwise in an hour and in twelve") {
  Json document = builtIn("clock");
  Json& elements = document["elements"];
  std::string hours = "hour_wheel";
  SECTION("with one more wheel") {
    elements["great"] = {{"kind", "shaft"}, {"inertia", 1e-3}};
    elements["great_mesh"] = {{"kind", "mesh"}, {"a", "great"}, {"b", "barrel"}, {"teeth", {40, 40}}};
    elements["weight"]["on"] = "great";
  }
  SECTION("with no motion work") {
    for (const char* gone : {"minute_wheel", "hour_wheel", "minute_mesh", "hour_mesh"}) elements.erase(gone);
    elements["escapement"].erase("minute_shaft");
  }
  PosedModel model(document);
  model.machine.advanceTo(60);
  // The hands move once a beat, so they may be a second behind.
  CHECK_THAT(model.turnOf("centre"), WithinRel(-2 * kPi / 60, 0.02));
  CHECK_THAT(model.turnOf(hours), WithinRel(model.turnOf("centre") / 12, 1e-9));
  CHECK(model.distance("dial", "centre") + model.distance(hours, "centre") < 1e-12);
  CHECK(std::ranges::count(model.node("centre").solids, "minute_hand", &Solid::name) == 1);
  CHECK(std::ranges::count(model.node(hours).solids, "hour_hand", &Solid::name) == 1);
}

TEST_CASE("the assembled model is the default only where no element has a model of its own") {
  const auto firstNode = [](const std::string& settings) {
    const std::vector<ModelNode> nodes =
        modelOf(documentOf(drivenShafts({"a", "b"}) + meshOfAAndB(settings)), {.lite = true});
    return nodes[0].name;
  };
  CHECK(firstNode(R"("teeth": [20, 40], "module": "1 mm")") == "a");
  CHECK(firstNode(R"("teeth": [20, 40])") == "frame");
  CHECK(firstNode(R"("teeth": [20, 40], "module": "1 mm", "internal": true)") == "frame");
  CHECK(firstNode(R"("teeth": [20, 40], "module": "1 mm", "backlash": "0.1 mm")") == "frame");
}

TEST_CASE("two transaxles share no node's name") {
  const std::string first = R"("a": {"kind": "transaxle", "prefix": "a_"})";
  const ModelOptions options{.lite = true, .assembled = true};
  std::set<std::string> names;
  for (const ModelNode& node : modelOf(documentOf(first + R"(, "b": {"kind": "transaxle", "prefix": "b_"})"), options))
    names.insert(node.name);
  CHECK(names.size() == 2 * modelOf(documentOf(first), options).size());
}

TEST_CASE("what cannot be drawn is said") {
  std::vector<std::string> names;
  names.reserve(301);
  for (int i = 0; i < 301; ++i) names.push_back("s" + std::to_string(i));
  CHECK_THAT(modelRefusalOf(drivenShafts(names) + R"("x": {"kind": "signal", "value": 1})"),
             ContainsSubstring("too large to draw"));
  CHECK_THAT(modelRefusalOf(R"("x": {"kind": "signal", "value": 1})"), ContainsSubstring("nothing here has a shape"));
  CHECK_THAT(
      notesOn(documentOf(drivenShafts({"a", "b"}) + meshOfAAndB(R"("teeth": [20, 40])") +
                         R"(, "k": {"kind": "clutch", "a": "a", "b": "b", "capacity": 1})")),
      ContainsSubstring("elements.k: it is not drawn. It needs its shafts on one axis, and g keeps them apart."));
}

TEST_CASE("allowances and the settings for drawing leave the motion as it is") {
  Machine plain(documentOf(drivenShafts({"a", "b"}) + meshOfAAndB(R"("teeth": [20, 40])")));
  Json document = plain.document();
  document["make"] = {{"backlash", "0.2 mm"}, {"bore_allowance", "0.3 mm"}, {"kerf", "0.1 mm"}};
  document["elements"]["g"].update({{"shift", 0.2}, {"helix", 0.3}, {"pressure_angle", "25 deg"}});
  document["elements"]["a"]["place"] = {0, 1};
  Machine made(document);
  plain.advanceTo(1);
  made.advanceTo(1);
  CHECK(hashOf(made) == hashOf(plain));
  document["make"]["kerf"] = -1;
  CHECK_THAT(messageOf([&] { Machine{document}; }), ContainsSubstring("make.kerf"));
}
