#include <map>

#include "format/json.hpp"
#include "kinds/kinds.hpp"
#include "math/text/wording.hpp"
#include "math/vector.hpp"
#include "shafts/cardan.hpp"

namespace wheelwork {
namespace {

struct CardanList {
  std::vector<const Cardan*> joints;
};

// A cardan joint decides the starting angle of its b. So those in a row are taken from the first shaft onward.
void startOutputs(Assembly& assembly) {
  System& system = assembly.system;
  const std::vector<const Cardan*>& joints = assembly.shared<CardanList>().joints;
  const auto wanted = [&](const Cardan& joint) { return joint.outputAngle(system.startOf(joint.settings.a)); };
  std::map<int, const Cardan*> undecided;  // by the shaft that it decides
  for (const Cardan* joint : joints) {
    const int b = joint->settings.b;
    if (assembly.findPart(system.coordinates[b].name)->kind == &shaftKind()) undecided.emplace(b, joint);
  }
  while (!undecided.empty()) {
    std::vector<const Cardan*> row;
    for (auto next = undecided.begin(); next != undecided.end(); next = undecided.find(row.back()->settings.a)) {
      row.push_back(next->second);
      undecided.erase(next);
    }
    for (; !row.empty(); row.pop_back()) {
      Coordinate& output = system.coordinates[row.back()->settings.b];
      const double given = std::exchange(output.start, wanted(*row.back()));
      if (given == 0 || std::abs(given - output.start) < 1e-6) continue;
      assembly.scope.warnings.push_back("elements." + output.name + ".angle: the cardan joint " + row.back()->name() +
                                        " makes it " + formatDegrees(output.start) + ". Leave it out.");
    }
  }
  for (const Cardan* joint : joints) {
    const Coordinate& output = system.coordinates[joint->settings.b];
    if (std::abs(output.start - wanted(*joint)) < 1e-9) continue;
    refuse("elements." + joint->name() + ".b", quote(output.name) + " starts at " + formatNumber(output.start, 12) +
                                                   " rad, and this joint needs it at " +
                                                   formatNumber(wanted(*joint), 12) + " rad. Start it there.");
  }
}

void buildCardan(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> shafts = movingShafts(fields, {"a", "b"});
  const auto& joint = assembly.system.add<Cardan>(
      name, Cardan::Settings{shafts[0], shafts[1], fields.number("angle"), fields.number("phase")});
  std::vector<const Cardan*>& joints = assembly.shared<CardanList>().joints;
  if (joints.empty()) assembly.whenStageEnds([&assembly] { startOutputs(assembly); });
  joints.push_back(&joint);

  const Reader onB = [&joint](Reading& r) { return r.force(joint.equations[0]); };
  const Reader onA = [&joint, onB](Reading& r) { return -joint.ratio(r.at().position(joint.settings.a)) * onB(r); };
  Part& part = assembly.addPart(name, cardanKind());
  part.outputs = {{"torque", onB}};
  part.ports = {{"a", shafts[0], onA}, {"b", shafts[1], onB}};
}

}  // namespace

const Kind& cardanKind() {
  static const Kind kind{
      .name = "cardan",
      .group = kBetweenShafts,
      .about =
          "A [universal joint](linkages.md#cardan-joints): tan θ_b = tan θ_a / cos(angle), so the speed of `b` swings "
          "twice a turn. It decides the angle at which `b` starts.",
      .settings = {{"a", takes::port(), kRequired, "The shaft of one yoke."},
                   {"b", takes::port(), kRequired, "The shaft of the other yoke."},
                   {"angle", takes::quantity(kAngle, {-85 * kDegree, 85 * kDegree}), kRequired,
                    "Between the two axes."},
                   {"phase", takes::quantity(kAngle), "0",
                    "The angle of `a` at which `b` is fastest. A second joint at 90° undoes the first one's swing."}},
      .starter = R"({"a": "shaft", "b": "shaft_2", "angle": "30 deg"})",
      .state = {{"torque", "N*m", "On `b`."}},
      .build = buildCardan,
      .stage = Kind::Stage::CardanJoints,
      .assemble = assembleCardan};
  return kind;
}

}  // namespace wheelwork
