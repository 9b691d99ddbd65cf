#include "format/json.hpp"
#include "kinds/shafts/axis_form.hpp"
#include "math/text/wording.hpp"
#include "shafts/stop.hpp"
#include "solver/start/determinacy.hpp"

namespace wheelwork {
namespace {

// All of a machine's stops, whose drives are looked for together.
struct StopList {
  std::vector<Stop*> stops;
  std::vector<int> axes;
};

void findDrivesWhenBuilt(Assembly& assembly, Stop& stop, int on) {
  auto& list = assembly.shared<StopList>();
  list.stops.push_back(&stop);
  list.axes.push_back(on);
  if (list.stops.size() > 1) return;
  assembly.whenBuilt([&list, &system = assembly.system] {
    const std::vector<std::string> drives = drivesOf(system, list.axes);
    for (std::size_t i = 0; i < drives.size(); ++i) list.stops[i]->setDrives(drives[i]);
  });
}

void buildStop(const std::string& name, const Fields& fields, Assembly& assembly) {
  const AxisForm& axis = axisFormOf(fields, "on");
  const int on = distinctShafts(fields, {"on"})[0];
  const std::vector<double> limits = readNumbers(fields, "limits");
  if (limits[0] >= limits[1])
    fields.refuse("limits", quote(fields.value("limits")) + " leaves no travel. Give the least first, then the most.");
  // Two spellings of one value, in different units, may differ in the last digit.
  const double start = assembly.system.startOf(on);
  if (std::max(limits[0] - start, start - limits[1]) > 1e-14 * std::abs(start)) {
    fields.refuse("limits", quote(fields.value("on")) + " starts at " + formatNumber(start, 10) + " " +
                                axis.position.unit + ", outside " + quote(fields.value("limits")) +
                                axis.say(". Change its {position} or the limits."));
  }
  auto& stop =
      assembly.system.add<Stop>(name, Stop::Settings{on, {limits[0], limits[1]}, fields.number("restitution")});
  findDrivesWhenBuilt(assembly, stop, on);
  const Reader torque = [&stop, on](Reading& r) { return r.force(stop, on); };
  Part& part = assembly.addPart(name, axis.of(stopKind()));
  part.outputs = {{axis.effort, torque}, {"lost", lostReader(stop.account)}};
  part.ports = {{"on", on, torque}};
}

Kind describeStop(const AxisForm& axis) {
  return {.name = "stop",
          .group = kOnShafts,
          .about = "[Hard ends of travel](driveline.md#stop). Each impact raises `machine:impact`.",
          .settings = {{"on", axis.port(), kRequired, axis.say("The {axis} that it limits.")},
                       {"limits", takes::list(takes::quantity(axis.position), 2), kRequired,
                        axis.say("[least, most] of the {position}, which must start between them.")},
                       {"restitution", takes::quantity(kNumber, kShare), "0", "Rebound speed over impact speed."}},
          .starter = axis.straight ? R"({"on": "mass", "limits": ["-1 m", "1 m"]})"
                                   : R"({"on": "shaft", "limits": ["-90 deg", "90 deg"]})",
          .state = {axis.effortRow("On the {axis}, while it rests on an end."), lostRow()},
          .build = buildStop,
          .assemble = assembleStop};
}

}  // namespace

const Kind& stopKind() { return onAnyAxis<describeStop>(); }

}  // namespace wheelwork
