#include "format/json.hpp"
#include "kinds/shafts/shaft_parts.hpp"

namespace wheelwork {
namespace {

void buildShaft(const std::string& name, const Fields& fields, Assembly& assembly) {
  fields.optionalNumber("bore");
  if (fields.has("place")) readNumbers(fields, "place");
  addShaftPart(assembly, assembly.system.addCoordinate(
                             {name, fields.number("inertia"), fields.number("angle"), fields.optionalNumber("speed")}));
}

}  // namespace

Part& addShaftPart(Assembly& assembly, int shaft) {
  const std::string& name = assembly.system.coordinates[shaft].name;
  Part& part = assembly.addPart(name, shaftKind());
  assembly.scope.shafts[name] = shaft;
  part.outputs = {
      {"angle", positionReader(shaft)},
      {"speed", speedReader(shaft)},
      {"acceleration", [shaft](Reading& r) { return r.acceleration(shaft); }},
      {"equivalent_inertia", [shaft](Reading& r) { return r.gearSets().equivalentMass(shaft); }},
      {"equivalent_torque", [shaft](Reading& r) { return r.gearSets().equivalentMass(shaft) * r.acceleration(shaft); }},
      {"equivalent_energy", [shaft](Reading& r) { return r.gearSets().kineticEnergy(shaft, r.at(), r.serial()); }},
  };
  part.prepare = impulseOn(shaft);
  part.report = [shaft](Json& entry, Reading& r) {
    entry["inertia"] = r.mass(shaft);
    entry["equivalent_inertia"] = r.gearSets().equivalentMass(shaft);
  };
  return part;
}

const Kind& shaftKind() {
  static const Kind kind{
      .name = "shaft",
      .group = kOnShafts,
      .about =
          "A rigid body that turns about a fixed axis, with all the gears on it. Its gear set is everything geared to "
          "it, by meshes, differentials, planetaries, racks and belts that cannot slip. The equivalent values ignore "
          "losses, clutches, brakes and drives.",
      .standsFor = {"shaft"},
      .settings = {{"inertia", takes::quantity(kInertia, kNotNegative), kRequired,
                    "About its axis. It may be 0 where gears tie the shaft to others."},
                   {"angle", takes::quantity(kAngle), "0", "At the start. It does not turn the shafts geared to it."},
                   {"speed", takes::quantity(kSpeed), kOptional,
                    "At the start. If left out, it follows from the speeds and drives geared to it, with the least "
                    "kinetic energy."},
                   {"bore", takes::quantity(kLength, {0, 10}), kOptional,
                    "Its diameter, for drawing; no effect on the motion."},
                   {"place", takes::pair(kLength, {-1000, 1000}), kOptional,
                    "Of its axis in the [assembled model](model.md#layout). Left out, the layout chooses it."}},
      .commands = {{"impulse", takes::quantity(kAngularImpulse), kOptional,
                    "A sudden push. Its work counts as input."}},
      .starter = R"({"inertia": "0.1 kg*m^2"})",
      .state = {{"angle", "rad", "Never wraps."},
                {"speed", "rad/s", "Positive as the angle grows."},
                {"acceleration", "rad/s^2", "The rate of its speed."},
                {"equivalent_inertia", "kg*m^2", "Its gear set's inertia, referred to this shaft."},
                {"equivalent_torque", "N*m", "That inertia times its acceleration."},
                {"equivalent_energy", "J", "The kinetic energy of its gear set."}},
      .plotted = {"speed"},
      .build = buildShaft,
      .stage = Kind::Stage::Axes,
      .assemble = assembleShaft};
  return kind;
}

}  // namespace wheelwork
