#include "driveline/mass.hpp"
#include "kinds/kinds.hpp"
#include "signals/formula/formula.hpp"

namespace wheelwork {
namespace {

void buildMass(const std::string& name, const Fields& fields, Assembly& assembly) {
  auto& mass = assembly.system.add<Mass>(name, Mass::Settings{fields.number("mass"), fields.number("position"),
                                                              fields.optionalNumber("speed"), assembly.gravity});
  const int axis = mass.axis;
  assembly.scope.straightAxes[name] = axis;
  // The slope may follow an axis that is not built yet.
  assembly.whenBuilt([&mass, fields] { mass.slope = fields.signal("slope"); });
  Part& part = assembly.addPart(name, massKind());
  part.signals["slope"] = {&mass.slope};
  part.loaded = std::vector{axis};
  part.outputs = {{"position", positionReader(axis)},
                  {"speed", speedReader(axis)},
                  {"acceleration", [axis](Reading& r) { return r.acceleration(axis); }},
                  {"slope", SignalReader{&mass.slope}}};
  part.prepare = [blow = impulseOn(axis)](const Fields& command) {
    return command.has("impulse") ? blow(command) : Action();
  };
}

}  // namespace

const Kind& massKind() {
  static const Kind kind{
      .name = "mass",
      .group = kOnALine,
      .about =
          "A [mass that moves on a line](driveline.md#mass): a car, a slide or a hanging load. It is a straight axis.",
      .standsFor = {kStraightAxis},
      .settings = {{"mass", takes::quantity(kMass, kNotNegative), kRequired,
                    "It may be 0 where a rack ties it to a shaft."},
                   {"position", takes::quantity(kLength), "0",
                    "At the start. It does not turn the shafts geared to it."},
                   {"speed", takes::quantity(kVelocity), kOptional,
                    "At the start. If left out, it follows from the shafts geared to it."},
                   {"slope", takes::signal(kAngle), "0",
                    "How steeply the line rises. Gravity pulls with -m·g·sin(slope), so at 90° the mass hangs."}},
      .commands = {{"impulse", takes::quantity(kImpulse), kOptional, "A sudden push. Its work counts as input."}},
      .starter = R"({"mass": "1 kg"})",
      .state = {{"position", "m", "Along its line."},
                {"speed", "m/s", "Positive as the position grows."},
                {"acceleration", "m/s^2", "The rate of its speed."},
                {"slope", "rad", "Its present value."}},
      .plotted = {"speed"},
      .build = buildMass,
      .stage = Kind::Stage::Axes,
      .straight = true,
      .assemble = assembleMass};
  return kind;
}

}  // namespace wheelwork
