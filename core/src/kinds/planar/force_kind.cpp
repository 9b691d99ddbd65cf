#include "format/json.hpp"
#include "kinds/planar/linkage.hpp"
#include "kinds/shafts/shaft_parts.hpp"
#include "planar/force.hpp"

namespace wheelwork {
namespace {

void buildForce(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::string on = fields.text("on");
  if (assembly.scope.shafts.contains(on) && !assembly.scope.others["body"].contains(on))
    fields.refuse("on", quote(on) + " turns, and a force needs a body or a straight axis. Use the kind torque.");
  const Body& body = fields.named<Body>("on", "body");
  if (body.settings().fixed) fields.refuse("on", quote(body.name()) + " is fixed, and does not move.");
  const std::vector<Signal> signals = fields.signals("force", 2);
  const Vec2 point = fields.has("at") ? readPoint(fields.value("at"), fields.pathOf("at")) : body.settings().centre;
  auto& force = assembly.system.add<Force>(name, body, point, signals[0], signals[1]);
  Part& part = assembly.addPart(name, forceKind());
  part.signals["force"] = {&force.x, &force.y};
  const std::array<int, 3> coordinates = body.coordinates();
  part.loaded.emplace(coordinates.begin(), coordinates.end());
  part.outputs = {{"force.0", [&force](Reading& r) { return force.x.value(r.at()); }},
                  {"force.1", [&force](Reading& r) { return force.y.value(r.at()); }},
                  {"work", variableReader(force.work)}};
}

}  // namespace

const Kind& forceKind() {
  static const Kind kind{
      .name = "force",
      .group = kPlanarBodies,
      .about = "A force from outside on a body, or along a straight axis.",
      .settings = {{"on", takes::attachment("body"), kRequired, "The body that it acts on."},
                   {"force", takes::list(takes::signal(kForce), 2), kRequired, "[x, y] in the world's axes."},
                   {"at", planarPoint(), kOptional, "A point of the body's frame. Its centre of mass, if left out."}},
      .starter = R"({"on": "body", "force": [0, "5 N"]})",
      .state = {{"force", "N", "Its present value.", OutputRow::Form::List}, workRow()},
      .build = buildForce,
      .straightForm = straightForceKind};
  return kind;
}

}  // namespace wheelwork
