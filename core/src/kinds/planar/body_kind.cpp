#include "format/json.hpp"
#include "kinds/planar/body_outputs.hpp"
#include "kinds/planar/linkage.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostPoints = 1000;

const Settings& arcSettings() {
  static const Settings table{{"through", planarPoint(), kRequired, "Any point of the arc between its ends."},
                              {"to", planarPoint(), kRequired, "The point where the arc ends."}};
  return table;
}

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

void addWall(Outline& outline, const Json& item, const std::string& path, const Scope& scope) {
  const auto apart = [&](Vec2 a, Vec2 b) {
    if (length(b - a) < 10 * kWallReach)
      refuse(path, "two points in a row are less than 0.01 mm apart. Remove one; a circle is two arcs.");
  };
  if (!item.is_object()) {
    const Vec2 to = readPoint(item, path);
    apart(outline.end(), to);
    return outline.lineTo(to);
  }
  const Fields arc(item, path, arcSettings(), scope);
  const Vec2 through = readPoint(arc.value("through"), arc.pathOf("through"));
  const Vec2 to = readPoint(arc.value("to"), arc.pathOf("to"));
  apart(outline.end(), through);
  apart(through, to);
  apart(outline.end(), to);
  const Vec2 first = through - outline.end();
  if (std::abs(cross(first, to - through)) < 1e-9 * length(first) * length(to - through)) {
    refuse(path, "the arc's three points are in line. For a straight wall, give its end point alone.");
  }
  outline.arcTo(through, to);
}

Outline readOutline(const Fields& fields) {
  const Json& chain = listOf(fields, "walls");
  if (chain.empty()) return {};
  if (chain.size() == 1) fields.refuse("walls", "a wall needs two points.");
  Outline outline(readPoint(chain[0], fields.pathOf("walls.0")));
  for (std::size_t i = 1; i < chain.size(); ++i)
    addWall(outline, chain[i], fields.pathOf("walls." + std::to_string(i)), fields.scope());
  return outline;
}

Body::Settings readBody(const Fields& fields, double gravity) {
  Body::Settings body{.fixed = fields.flag("fixed"), .gravity = gravity};
  body.position = readPoint(fields.value("position"), fields.pathOf("position"));
  body.angle = fields.number("angle");
  body.centre = readPoint(fields.value("centre"), fields.pathOf("centre"));
  if (fields.has("velocity"))
    body.velocity = readPair(fields.value("velocity"), kVelocity, kAny, fields.pathOf("velocity"));
  body.speed = fields.optionalNumber("speed");
  for (const Json& tip : listOf(fields, "tips"))
    body.tips.push_back(readPoint(tip, fields.pathOf("tips." + std::to_string(body.tips.size()))));
  body.outline = readOutline(fields);
  if (fields.has("pivot")) body.pivot = readPoint(fields.value("pivot"), fields.pathOf("pivot"));

  if (body.velocity.value_or(Vec2{}) != Vec2{} && (body.fixed || body.pivot))
    fields.refuse("velocity", "only a free body has one. A hinged body takes a speed.");
  if (body.fixed && body.speed.value_or(0) != 0) fields.refuse("speed", "a fixed body does not move.");
  const auto unlessFixed = [&](const char* name) {
    return body.fixed ? fields.optionalNumber(name).value_or(0) : fields.number(name);
  };
  body.mass = unlessFixed("mass");
  body.inertia = unlessFixed("inertia");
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
  Body& body = assembly.system.add<Body>(name, readBody(fields, assembly.gravity));
  assembly.shared<PlanarLinkage>().addBody(assembly, body, {fields.flag("hold"), fields.has("position")});
  const int turn = body.coordinates()[2];
  assembly.scope.others["body"][name] = &std::as_const(body);
  assembly.scope.shafts[name] = turn;
  Part& part = assembly.addPart(name, bodyKind());
  part.outputs = bodyOutputs(body);
  addPoints(fields, body, part.outputs);
  part.prepare = [&body](const Fields& command) { return prepareImpulse(body, command); };
  part.report = [](Json& entry, Reading&) {
    const Json settings = entry["settings"];
    for (const char* outline : {"tips", "walls", "pivot"}) {
      if (settings.contains(outline)) entry[outline] = settings[outline];
    }
  };
}

}  // namespace

const Kind& bodyKind() {
  static const Kind kind{
      .name = "body",
      .group = kPlanarBodies,
      .about =
          "A rigid body in the plane, under gravity along -y: free, hinged or fixed. One that can turn may be named "
          "wherever a shaft can. [Joints](linkages.md) make bodies into linkages.",
      .standsFor = {"shaft", "body"},
      .settings = {{"mass", takes::quantity(kMass, kPositive), kOptional, "Needed unless it is fixed."},
                   {"inertia", takes::quantity(kInertia, kNotNegative), kOptional,
                    "About its centre. Needed unless it is fixed."},
                   {"fixed", takes::flag(), "false", "It never moves."},
                   {"position", planarPoint(), "[0, 0]", "Of its frame's origin, at the start."},
                   {"angle", takes::quantity(kAngle), "0", "At the start, anticlockwise."},
                   {"velocity", takes::pair(kVelocity), "[0, 0]",
                    "Of its frame's origin, at the start. If it is left out, joints may give it one."},
                   {"speed", takes::quantity(kSpeed), kOptional, "Of its angle, at the start; as a shaft's."},
                   {"hold", takes::flag(), "false", "It keeps its position and angle while joints are assembled."},
                   {"centre", planarPoint(), "[0, 0]", "Its centre of mass, in its own frame."},
                   {"points", takes::dictionary(planarPoint()), kOptional,
                    "Points [x, y] of its own frame by name, whose motion the state then has."},
                   {"pivot", planarPoint(), kOptional, "A point of its own frame that is hinged to the ground."},
                   {"tips", takes::list(planarPoint(), 0, ValueShape::kNoLimit), "[]",
                    "Points [x, y] of its own frame that strike walls."},
                   {"walls",
                    takes::list(takes::either({planarPoint(), takes::object(arcSettings())}), 0, ValueShape::kNoLimit),
                    "[]",
                    "A chain in its own frame: a point, then for each wall its end point or, for an arc, "
                    "`{\"through\": [x, y], \"to\": [x, y]}`."}},
      .rules = R"({"if": {"required": ["fixed"], "properties": {"fixed": {"const": true}}},
                   "else": {"required": ["mass", "inertia"]}})",
      .commands = {Setting{
          "impulse", bodyImpulse(), kOptional,
          "A blow: an angular impulse, or `[x, y]` or `[x, y, angular]` at its centre. Its work is input."}
                       .onlyWith(R"({"fixed": false})")},
      .starter = R"({"mass": "1 kg", "inertia": 0.007, "angle": "20 deg", "points": {"corner": [0.1, 0.1]},
                     "tips": [[0.1, 0.1], [-0.1, 0.1], [-0.1, -0.1], [0.1, -0.1]]})",
      .state = {{"position", "m", "Of its frame's origin.", OutputRow::Form::List},
                {"angle", "rad", "Never wraps."},
                {"velocity", "m/s", "Of its frame's origin.", OutputRow::Form::List},
                {"speed", "rad/s", "Of its angle."},
                {"points.*.position", "m", "Of a named point, in the world.", OutputRow::Form::List},
                {"points.*.velocity", "m/s", "Of that point.", OutputRow::Form::List},
                {"points.*.acceleration", "m/s^2", "Of that point.", OutputRow::Form::List}},
      .plotted = {"position.1"},
      .build = buildBody,
      .stage = Kind::Stage::Axes};
  return kind;
}

}  // namespace wheelwork
