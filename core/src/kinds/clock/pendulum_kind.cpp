#include "clock/pendulum.hpp"
#include "format/json.hpp"
#include "kinds/kinds.hpp"

namespace wheelwork {
namespace {

void buildPendulum(const std::string& name, const Fields& fields, Assembly& assembly) {
  const auto& pendulum = assembly.system.add<Pendulum>(
      name, Pendulum::Settings{fields.number("length"), fields.number("mass"), fields.number("inertia"),
                               fields.number("angle"), fields.optionalNumber("speed"), fields.optionalNumber("q"),
                               assembly.gravity});
  const int turn = pendulum.coordinate;
  assembly.scope.shafts[name] = turn;
  assembly.scope.others["pendulum"][name] = &pendulum;
  Part& part = assembly.addPart(name, pendulumKind());
  part.outputs = {{"angle", positionReader(turn)}, {"speed", speedReader(turn)}, {"lost", lostReader(pendulum.lost)}};
  part.prepare = impulseOn(turn);
  part.report = [&pendulum, length = fields.number("length"), mass = fields.number("mass")](Json& entry, Reading&) {
    entry["length"] = length;
    entry["mass"] = mass;
    entry["inertia"] = pendulum.inertia;
    if (pendulum.hangs()) entry["period"] = pendulum.period();
  };
}

}  // namespace

const Kind& pendulumKind() {
  static const Kind kind{
      .name = "pendulum",
      .group = kClocks,
      .about = "A rigid pendulum, at any swing. Whatever acts on a shaft can act on it.",
      .standsFor = {"shaft", "pendulum"},
      .settings = {{"length", takes::quantity(kLength, {1e-6, 1e4}), kRequired,
                    "From the pivot to its centre of mass."},
                   {"mass", takes::quantity(kMass, kPositive), kRequired, "Of bob and rod."},
                   {"inertia", takes::quantity(kInertia, kNotNegative), "0", "About its centre of mass."},
                   {"angle", takes::quantity(kAngle), "0", "At the start; 0 is hanging."},
                   {"speed", takes::quantity(kSpeed), kOptional, "At the start."},
                   {"q", takes::quantity(kNumber, {1e-6, kHuge}), kOptional,
                    "The quality factor of its viscous loss. Left out, it loses nothing."}},
      .commands = {{"impulse", takes::quantity(kAngularImpulse), kOptional,
                    "A sudden push. Its work counts as input."}},
      .starter = R"({"length": "0.994 m", "mass": "1.5 kg", "angle": "10 deg", "q": 4000})",
      .state = {{"angle", "rad", "Anticlockwise from hanging."}, {"speed", "rad/s", "Its angular speed."}, lostRow()},
      .plotted = {"angle"},
      .build = buildPendulum,
      .stage = Kind::Stage::Axes,
      .assemble = assemblePendulum};
  return kind;
}

}  // namespace wheelwork
