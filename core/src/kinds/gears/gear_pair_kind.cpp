#include "format/json.hpp"
#include "gears/mesh_cycle.hpp"
#include "kinds/gears/pair_reader.hpp"
#include "kinds/gears/pair_warnings.hpp"
#include "kinds/gears/table_file.hpp"
#include "kinds/kinds.hpp"
#include "math/text/wording.hpp"
#include "model/drawn_element.hpp"
#include "shafts/tooth_coupling.hpp"
#include "solids/gear_pair/gear_pair_solids.hpp"

namespace wheelwork {
namespace {

constexpr int kReportedPoses = 200;
// A start that presses the teeth deeper than this many times the rated load does is no preload.
constexpr double kMostPreload = 3;
constexpr Range kShiftInSpace{-10, 10};
constexpr Range kLean{-1, 1};

const char* misalignmentName(int index) { return kMeshVariableNames[2 + index]; }

std::vector<Output> couplingOutputs(const ToothCoupling& coupling, const ForceTable& table) {
  const std::vector<std::string> names(kMeshVariableNames.begin(), kMeshVariableNames.end());
  std::vector<Output> outputs;
  outputs.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    outputs.push_back({"variables." + names[i], [&, i](Reading& reading) {
                         const MeshPose pose = coupling.pose(reading.at());
                         if (i == 0) return std::fmod(pose.angle, table.contact().mesh().pitchAngle);
                         return i == 1 ? pose.penetration : pose.misalignment[i - 2];
                       }});
  }
  for (int i = 0; i < 6; ++i) {
    const Reader read = [&coupling, i](Reading& reading) {
      const auto [force, torque] = coupling.wrench(reading.at());
      return std::array{force.x, force.y, force.z, torque.x, torque.y, torque.z}[i];
    };
    outputs.push_back({(i < 3 ? "force." : "torque.") + std::to_string(i % 3), read});
  }
  const Reader outside = [&](Reading& reading) {
    return static_cast<double>(table.outOfRange(coupling.pose(reading.at())).to_ulong());
  };
  outputs.push_back({"out_of_range", outside});
  outputs.push_back({"lost", lostReader(coupling.lost)});
  outputs.push_back(
      {"work", [&coupling](Reading& r) { return r.at().variable(coupling.work) + coupling.suddenWork(); }});
  return outputs;
}

ToothCoupling::Settings readCoupling(const Fields& fields, const ForceTable& table) {
  const std::vector<int> shafts = distinctShafts(fields, {"a", "b"});
  ToothCoupling::Settings settings{shafts[0], shafts[1], fields.number("friction")};
  for (int i = 0; i < 4; ++i) {
    const char* name = misalignmentName(i);
    settings.misalignment[i] = fields.signal(name);
    if (fields.value(name).is_object()) continue;
    MeshPose pose;
    pose.misalignment[i] = readQuantity(fields.value(name), kMeshVariableDimensions[2 + i], kAny, name);
    if (!table.outOfRange(pose)[2 + i]) continue;
    fields.warn(name, "it lies outside the table, whose forces are then extrapolated and may be far off. Widen grid." +
                          std::string(name) + ".");
  }
  return settings;
}

// The shafts' starting angles set the penetration, which whole pitches do not reduce.
void warnOfStartInside(const Fields& fields, const PairSetup& setup, const System& system) {
  const auto startOf = [&](const char* end) { return system.startOf(fields.shaft(end)); };
  const MeshKinematics& mesh = setup.contact->mesh();
  const double penetration = mesh.radius[0] * startOf("a") + mesh.radius[1] * startOf("b");
  const double depth = std::max(penetration, -mesh.backlash - penetration);
  if (depth <= 0) return;
  double rated = 0;
  for (const CyclePoint& point : meshCycle(*setup.contact, setup.torque, {}, 8).points)
    rated = std::max(rated, point.pose.penetration);
  if (depth <= kMostPreload * rated) return;

  const bool movesB = fields.shaft("b") != kGround;
  const double touching = movesB ? -startOf("a") * mesh.radius[0] / mesh.radius[1] : 0;
  fields.scope().warnings.push_back(
      fields.path() + ": the shafts' starting angles put the teeth " + formatMillimetres(depth) +
      " inside each other, where the rated torque presses them in by " + formatMillimetres(rated) +
      ". They just touch if " + fields.text(movesB ? "b" : "a") + " starts at an angle of " +
      formatNumber(touching / kDegree, 9) + " deg.");
}

void couple(Part& part, const Fields& fields, const PairSetup& setup, Assembly& assembly) {
  auto& coupling = assembly.system.add<ToothCoupling>(part.name, setup.table, readCoupling(fields, *setup.table));
  warnOfStartInside(fields, setup, assembly.system);
  part.outputs = couplingOutputs(coupling, *setup.table);
  part.ports = {{"a", fields.shaft("a"), [&coupling](Reading& r) { return coupling.shaftTorques(r.at())[0]; }},
                {"b", fields.shaft("b"), [&coupling](Reading& r) { return coupling.shaftTorques(r.at())[1]; }}};
  for (int i = 0; i < 4; ++i) part.signals[misalignmentName(i)] = {&coupling.misalignment(i)};

  assembly.whenBuilt([&part, &coupling, &assembly, setup, ratio = fields.number("damping_ratio")] {
    // On the working circle.
    const double cosine = setup.contact->mesh().working.u;
    const double stiffness =
        cosine * cosine * meshCycle(*setup.contact, setup.torque).mean(&CyclePoint::tangentStiffness);
    const double mass = coupling.vibratingMass(assembly.system);
    coupling.setDamping(2 * ratio * std::sqrt(stiffness * mass));
    part.report = [&coupling, setup, stiffness, mass](Json& entry, Reading& reading) {
      reportPair(setup, entry);
      const std::vector<MeshPose> poses =
          loadedPoses(*setup.table, setup.torque, kReportedPoses, coupling.pose(reading.at()).misalignment);
      entry["table"]["error"] = toJson(tableError(*setup.table, setup.torque, poses));
      if (mass > 0) entry["resonant_speed"] = std::sqrt(stiffness / mass) / setup.contact->pair().gear(0).cut().teeth;
    };
  });
}

Settings couplingSettings() {
  return {
      {"a", takes::port(), kOptional, "The shaft of gear 1. With `b`, it makes the pair a coupling."},
      {"b", takes::port(), kOptional, "The shaft of gear 2."},
      {"damping_ratio", takes::quantity(kNumber, {0, 10}), "0.05", "Of the teeth's vibration under the rated torque."},
      {"friction", takes::quantity(kNumber, kShare), "0", "Coulomb's coefficient on the sliding flanks."},
      {"distance_error", takes::signal(kLength, kShiftInSpace), "0", "Added to the centre distance."},
      {"axial_offset", takes::signal(kLength, kShiftInSpace), "0", "Moves gear 2 along -z."},
      {"twist", takes::signal(kAngle, kLean), "0", "Turns gear 2 about x, the line of centres."},
      {"tilt", takes::signal(kAngle, kLean), "0", "Turns gear 2 about y."}};
}

void buildGearPair(const std::string& name, const Fields& fields, Assembly& assembly) {
  const PairSetup setup = readPairSetup(fields);
  Part& part = assembly.addPart(name, gearPairKind());
  if (fields.has("a") || fields.has("b")) return couple(part, fields, setup, assembly);

  for (const Setting& row : couplingSettings()) {
    if (!fields.has(row.name)) continue;
    if (row.shape.type == ValueShape::Type::Signal) fields.signal(row.name);
    if (row.shape.type == ValueShape::Type::Quantity) fields.number(row.name);
    fields.warn(row.name, "it has no effect without the shafts a and b.");
  }
  part.report = [setup](Json& entry, Reading&) { reportPair(setup, entry); };
  part.prepare = [](const Fields& command) -> Action {
    refuse(command.path(), "a gear pair takes commands only when it has the shafts a and b.");
  };
}

Settings allPairSettings() {
  Settings all = pairSettings();
  for (Setting& row : couplingSettings()) {
    const bool isCommand = row.shape.type == ValueShape::Type::Signal;
    all.push_back(std::move(row).onlyWith(isCommand ? R"({"a": null})" : ""));
  }
  return all;
}

Drawer drawGearPair(const Json& /*document*/, const DrawnElement& element) {
  return [contact = readPairSetup(element.json(), element.path()).contact, settings = element.json()](
             bool lite, const std::string&) {
    std::vector<ModelNode> nodes = gearPairSolids(contact->pair(), contact->design().bores, lite);
    for (ModelNode& node : nodes) {
      const Json* shaft = childOf(settings, node.name);
      if (shaft != nullptr && shaft->is_string() && *shaft != "ground")
        node.moves = {{shaft->get<std::string>() + ".angle", 0, 1}};
    }
    return nodes;
  };
}

}  // namespace

const Kind& gearPairKind() {
  static const Kind kind{
      .name = "gear_pair",
      .group = kBetweenShafts,
      .about =
          "Two external involute gears with [elastic teeth](gears.md). Alone, the pair is rated in the report and has "
          "no state. Between two shafts it passes the forces of its table.",
      .settings = allPairSettings(),
      .starter = R"({"a": "shaft", "b": "shaft_2", "module": "3 mm", "teeth": [21, 34], "width": "24 mm"})",
      .state = {{"variables", "rad, m", "`angle`, `penetration`, `distance_error`, `axial_offset`, `twist` and `tilt`.",
                 OutputRow::Form::Group},
                {"variables.angle", "rad"},
                {"variables.penetration", "m"},
                {"variables.distance_error", "m"},
                {"variables.axial_offset", "m"},
                {"variables.twist", "rad"},
                {"variables.tilt", "rad"},
                {"force", "N", "[x, y, z] on gear 2, in the pair's frame.", OutputRow::Form::List},
                {"torque", "N*m", "[x, y, z] on gear 2, about its centre.", OutputRow::Form::List},
                {"out_of_range",
                 "",
                 "The names of the variables that are clamped or extrapolated. When watched, it is a bit mask in the "
                 "order above.",
                 OutputRow::Form::Words,
                 {kMeshVariableNames.begin(), kMeshVariableNames.end()}},
                lostRow(),
                {"work", "J", "Net work that changes of misalignment have put in."}},
      .build = buildGearPair,
      .draw = drawGearPair,
      .assemble = assembleGearPair};
  return kind;
}

}  // namespace wheelwork
