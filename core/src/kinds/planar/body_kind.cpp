#include "format/json.hpp"
#include "kinds/planar/body_outputs.hpp"
#include "kinds/planar/chain_reader.hpp"
#include "kinds/planar/linkage.hpp"
#include "kinds/planar/outline_reader.hpp"
#include "math/text/wording.hpp"
#include "planar/shapes/area_moments.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostPoints = 1000;

ValueShape bodyImpulse() {
  const ValueShape linear = takes::quantity(kImpulse);
  const ValueShape angular = takes::quantity(kAngularImpulse);
  return takes::either({angular, takes::tuple({linear, linear, angular}, 2)}).labelled("structure", "");
}

const Json& listOf(const Fields& fields, const char* name) {
  if (!fields.value(name).is_array())
    fields.refuse(name, quote(fields.value(name)) + " is not a list of points [x, y].");
  return fields.value(name);
}

Outline readWalls(const Fields& fields) {
  const Json& chain = listOf(fields, "walls");
  if (chain.empty()) return {};
  if (chain.size() == 1) fields.refuse("walls", "a wall needs two points.");
  return readChain(chain, fields.pathOf("walls"), fields.scope());
}

// What is left out comes from the outline, as a uniform plate.
void readMass(const Fields& fields, Body::Settings& body) {
  for (const auto& [name, other] : {std::pair{"density", "thickness"}, {"thickness", "density"}}) {
    if (!fields.has(name)) continue;
    if (!body.region) fields.refuse(name, "it gives the mass of an outline, and this body has none.");
    if (!fields.has(other)) fields.refuse(other, "it is missing. The mass is area times thickness times density.");
  }
  const auto unlessFixed = [&](const char* name) {
    return body.fixed ? fields.optionalNumber(name).value_or(0) : fields.number(name);
  };
  if (!body.region || !(fields.has("density") || (fields.has("mass") && !fields.has("inertia")))) {
    body.mass = unlessFixed("mass");
    body.inertia = unlessFixed("inertia");
    return;
  }
  const AreaMoments plate = areaMomentsOf(*body.region);
  if (fields.has("density")) body.mass = plate.area * fields.number("thickness") * fields.number("density");
  body.mass = fields.optionalNumber("mass").value_or(body.mass);
  if (body.mass > kHuge || body.mass < 1e-30)
    fields.refuse("density", "it gives a mass of " + formatNumber(body.mass) + " kg, which is out of range.");
  body.inertia = fields.optionalNumber("inertia").value_or(body.mass * plate.polarMoment / plate.area);
  if (!fields.has("centre")) body.centre = plate.centroid;
}

Body::Settings readBody(const Fields& fields, const BodyOutline& outline, double gravity) {
  Body::Settings body{.fixed = fields.flag("fixed"), .region = outline.region, .gravity = gravity};
  body.position = readPoint(fields.value("position"), fields.pathOf("position"));
  body.angle = fields.number("angle");
  body.centre = readPoint(fields.value("centre"), fields.pathOf("centre"));
  if (fields.has("velocity"))
    body.velocity = readPair(fields.value("velocity"), kVelocity, kAny, fields.pathOf("velocity"));
  body.speed = fields.optionalNumber("speed");
  for (const Json& tip : listOf(fields, "tips"))
    body.tips.push_back(readPoint(tip, fields.pathOf("tips." + std::to_string(body.tips.size()))));
  body.outline = readWalls(fields);
  if (fields.has("pivot")) body.pivot = readPoint(fields.value("pivot"), fields.pathOf("pivot"));

  if (body.velocity.value_or(Vec2{}) != Vec2{} && (body.fixed || body.pivot))
    fields.refuse("velocity", "only a free body has one. A hinged body takes a speed.");
  if (body.fixed && body.speed.value_or(0) != 0) fields.refuse("speed", "a fixed body does not move.");
  readMass(fields, body);
  return body;
}

Action prepareImpulse(const Body& body, const Fields& command) {
  const Json& given = command.value("impulse");
  const std::string path = command.pathOf("impulse");
  if (body.settings().fixed) refuse(path, "a fixed body does not move.");
  Vec2 linear;
  double angular = 0;
  if (!given.is_array()) {
    angular = readQuantity(given, kAngularImpulse, kAny, path);
  } else if (given.size() == 2 || given.size() == 3) {
    linear = readPair(Json::array({given[0], given[1]}), kImpulse, kAny, path);
    angular = given.size() == 3 ? readQuantity(given[2], kAngularImpulse, kAny, path + ".2") : 0;
  } else {
    refuse(path, quote(given) + " is not an angular impulse, [x, y] or [x, y, angular].");
  }
  return [&body, linear, angular](Simulation& simulation) {
    std::array<double, 3> parts = body.resolve(simulation.reading().at(), linear, body.settings().centre);
    parts[2] += angular;
    for (std::size_t i = 0; i < parts.size(); ++i) simulation.addImpulse(body.coordinates()[i], parts[i]);
  };
}

void addPoints(const Fields& fields, const Body& body, std::vector<Output>& outputs) {
  if (!fields.has("points")) return;
  const Json& points = fields.value("points");
  if (!points.is_object()) fields.refuse("points", quote(points) + " is not an object such as {\"tip\": [0.1, 0]}.");
  if (points.size() > kMostPoints) fields.refuse("points", "a body has at most " + std::to_string(kMostPoints) + ".");
  for (const auto& [name, point] : points.items()) {
    const std::string path = fields.pathOf("points." + name);
    checkName(name, path);
    addPointOutputs(outputs, body, name, readPoint(point, path));
  }
}

void buildBody(const std::string& name, const Fields& fields, Assembly& assembly) {
  const BodyOutline outline = fields.has("outline") ? readOutline(fields, assembly) : BodyOutline{};
  Body& body = assembly.system.add<Body>(name, readBody(fields, outline, assembly.gravity));
  assembly.shared<PlanarLinkage>().addBody(assembly, body, {fields.flag("hold"), fields.has("position")});
  const int turn = body.coordinates()[2];
  assembly.scope.others["body"][name] = &std::as_const(body);
  assembly.scope.shafts[name] = turn;
  Part& part = assembly.addPart(name, bodyKind());
  part.outputs = bodyOutputs(body);
  addPoints(fields, body, part.outputs);
  part.prepare = [&body](const Fields& command) { return prepareImpulse(body, command); };
  part.report = [&body, outline](Json& entry, Reading&) {
    const Json settings = entry["settings"];
    for (const char* drawn : {"tips", "walls", "pivot"}) {
      if (settings.contains(drawn)) entry[drawn] = settings[drawn];
    }
    reportOutline(entry, outline);
    const Body::Settings& built = body.settings();
    entry["mass"] = built.mass;
    entry["inertia"] = built.inertia;
    entry["centre"] = Json::array({built.centre.u, built.centre.v});
  };
}

}  // namespace

const Kind& bodyKind() {
  static const Kind kind{
      .name = "body",
      .group = kPlanarBodies,
      .about =
          "A rigid body in the plane, under gravity along -y: free, hinged or fixed. If it can turn, whatever acts on "
          "a shaft can act on it. [Joints](linkages.md) make bodies into linkages.",
      .standsFor = {"shaft", "body"},
      .settings = {{"mass", takes::quantity(kMass, kPositive), kOptional,
                    "Needed unless it is fixed, or has an outline with a thickness and a density."},
                   {"inertia", takes::quantity(kInertia, kNotNegative), kOptional,
                    "About its centre. Needed unless it is fixed or has an outline."},
                   {"fixed", takes::flag(), "false", "It never moves."},
                   {"position", planarPoint(), "[0, 0]", "Of its frame's origin, at the start."},
                   {"angle", takes::quantity(kAngle), "0", "At the start, anticlockwise."},
                   {"velocity", takes::pair(kVelocity), "[0, 0]",
                    "Of its frame's origin, at the start. If it is left out, joints may give it one."},
                   {"speed", takes::quantity(kSpeed), kOptional, "Its angular speed at the start."},
                   {"hold", takes::flag(), "false", "It keeps its position and angle while joints are assembled."},
                   {"centre", planarPoint(), "[0, 0]",
                    "Its centre of mass, in its own frame. With a density, or an inertia from the outline, the default "
                    "is the outline's centroid."},
                   {"points", takes::dictionary(planarPoint()), kOptional,
                    "Points [x, y] of its own frame by name, whose motion the state then has."},
                   {"pivot", planarPoint(), kOptional, "A point of its own frame that is hinged to the ground."},
                   {"tips", takes::list(planarPoint(), 0, ValueShape::kNoLimit), "[]",
                    "Points [x, y] of its own frame that strike walls."},
                   {"walls", chainShape(0, ValueShape::kNoLimit), "[]",
                    "A chain in its own frame: a point, then for each wall its end point or, for an arc, "
                    "`{\"through\": [x, y], \"to\": [x, y]}`."},
                   {"outline", outlineShape(), kOptional,
                    "Its [solid shape](outlines.md), in its own frame: a closed chain, written as `walls` are, or an "
                    "object such as `{\"circle\": 0.1}`."},
                   {"thickness", takes::quantity(kLength, kPositive), kOptional,
                    "Of the plate that the outline bounds."},
                   {"density", takes::quantity(kDensity, kPositive), kOptional,
                    "With `thickness`, it gives `mass`, `inertia` and `centre` where those are left out."}},
      .rules = R"({"if": {"required": ["fixed"], "properties": {"fixed": {"const": true}}},
                   "else": {"if": {"required": ["outline"]},
                            "then": {"if": {"required": ["density"]}, "else": {"required": ["mass"]}},
                            "else": {"required": ["mass", "inertia"]}},
                   "dependentRequired": {"density": ["thickness", "outline"], "thickness": ["density", "outline"]}})",
      .commands = {Setting{"impulse", bodyImpulse(), kOptional,
                           "A sudden push: an angular impulse, or `[x, y]` or `[x, y, angular]` at its centre. Its "
                           "work counts as input."}
                       .onlyWith(R"({"fixed": false})")},
      .starter = R"({"mass": "1 kg", "inertia": 0.007, "angle": "20 deg", "points": {"corner": [0.1, 0.1]},
                     "tips": [[0.1, 0.1], [-0.1, 0.1], [-0.1, -0.1], [0.1, -0.1]]})",
      .state = {{"position", "m", "Of its frame's origin.", OutputRow::Form::List},
                {"angle", "rad", "Never wraps."},
                {"velocity", "m/s", "Of its frame's origin.", OutputRow::Form::List},
                {"speed", "rad/s", "Its angular speed."},
                {"points.*.position", "m", "Of a named point, in the world.", OutputRow::Form::List},
                {"points.*.velocity", "m/s", "Of that point.", OutputRow::Form::List},
                {"points.*.acceleration", "m/s^2", "Of that point.", OutputRow::Form::List}},
      .plotted = {"position.1"},
      .build = buildBody,
      .stage = Kind::Stage::Axes,
      .assemble = assembleBody};
  return kind;
}

}  // namespace wheelwork
