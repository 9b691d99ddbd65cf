#include "wheelwork/gear_contact.hpp"

#include <algorithm>

#include "analysis/gear_loads.hpp"
#include "format/parse.hpp"
#include "gears/mesh_cycle.hpp"
#include "kinds/gears/pair_reader.hpp"
#include "kinds/gears/table_file.hpp"
#include "math/text/wording.hpp"
#include "model/expansion.hpp"

namespace wheelwork {
namespace {

PairSetup setupFrom(const Json& source, std::string_view element) {
  const Json document = expanded(documentFrom(source));
  const Json* elements = childOf(document, "elements");
  if (elements == nullptr) return readPairSetup(document, "pair");
  std::vector<std::string> pairs;
  for (const auto& member : elements->items()) {
    const Json* kind = childOf(member.value(), "kind");
    if (kind != nullptr && *kind == "gear_pair") pairs.push_back(member.key());
  }
  if (pairs.empty()) refuse("elements", "there is no gear_pair.");
  if (element.empty() && pairs.size() > 1)
    refuse("element", "there are several gear pairs. Name one: " + listNames(pairs, "or") + ".");
  const std::string name = element.empty() ? pairs.front() : std::string(element);
  if (std::ranges::find(pairs, name) == pairs.end())
    refuse("element", "there is no gear_pair named " + quote(name) + ". " + suggest(name, pairs));
  return readPairSetup(*childOf(*elements, name), "elements." + name);
}

}  // namespace

GearContact::GearContact(const Json& source, std::string_view element)
    : setup_(std::make_shared<const PairSetup>(setupFrom(source, element))) {}

Json GearContact::pressures(const GearVariables& variables) const {
  const LoadedContact& contact = *setup_->contact;
  const MeshPose pose = solvablePose(contact, variables);
  Json list = Json::array();
  for (const bool leading : {true, false}) {
    std::vector<LoadedPoint> points;
    contact.solveFlank(leading ? pose : contact.mesh().otherFlank(pose), &points);
    for (const LoadedPoint& point : points) {
      Json& entry = list.emplace_back();
      entry["z"] = leading ? point.z : -point.z;
      entry["roll"] = point.roll;
      entry["pressure"] = point.pressure;
      entry["flank"] = leading ? "leading" : "trailing";
    }
  }
  return list;
}

Json GearContact::cycle(const GearVariables& misalignment, std::optional<double> torque) const {
  const LoadedContact& contact = *setup_->contact;
  const MeshKinematics& mesh = contact.mesh();
  const double load = torque.value_or(setup_->torque);
  if (!(std::abs(load) >= 1e-9 && std::abs(load) <= 1e9))
    refuse("torque", formatNumber(load) + " N*m is not from 1e-9 to 1e9 in size.");
  const MeshCycle cycle = meshCycle(contact, load, solvablePose(contact, misalignment).misalignment);
  const MeshForces tabled = [&](const MeshPose& pose) { return setup_->table->lookUp(pose); };

  Json result;
  for (const CyclePoint& point : cycle.points) {
    if (std::abs(mesh.inputTorque(point.wrench, point.pose.misalignment) / load - 1) > 1e-3)
      refuse("torque", "the teeth cannot carry " + formatNumber(load) + " N*m all through a pitch in this pose.");
    result["angle"].push_back(point.pose.angle);
    result["penetration"].push_back(point.pose.penetration);
    result["transmission_error"].push_back(point.transmissionError);
    result["table_transmission_error"].push_back(carrying(mesh, tabled, point.pose, load).penetration * mesh.working.u);
    result["stiffness"].push_back(point.stiffness);
    result["peak_pressure"].push_back(point.pressure);
  }
  const double offset = misalignment.axialOffset;
  Json& pattern = result["pattern"];
  pattern["z"] = std::array{std::max(0.0, -offset) - mesh.width / 2, mesh.width / 2 - std::max(0.0, offset)};
  pattern["roll"] = std::array{contact.tooth(0).formRoll(), contact.tooth(0).crestRoll()};
  pattern["pressure"] = cycle.pattern;
  return result;
}

Json GearContact::table(const std::function<void(double)>& progress) const {
  return tableFile(*setup_->table, setup_->torque, progress);
}

}  // namespace wheelwork
