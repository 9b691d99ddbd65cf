#include "kinds/gearbox/gearbox_sheet.hpp"

#include <algorithm>

#include "gearbox/life/sizing.hpp"
#include "kinds/gears/pair_warnings.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

constexpr const char* kCaveat =
    "First-cut figures: Lewis bending and Hertz pressure at the pitch circle, with no factor for dynamics, load "
    "sharing or misalignment, and the basic L10 life of bearings whose ratings are estimated unless the spec gives "
    "them. This is not an ISO 6336 rating.";

// Lives are cut off here, so that a part without load still has a number.
constexpr double kLongestLife = 1e18;

double lifeOf(double damagePerTurn, double speed) {
  return std::min(2 * math::kPi / (damagePerTurn * std::abs(speed)), kLongestLife);
}

BoxLoads hardestLoadsOn(const BoxDesign& design, int mesh) {
  return designLoads(design, mesh == design.finalMesh() ? hardestGear(design) : design.gears[mesh]);
}

Json pairEntry(const BoxDesign& design, int mesh) {
  const MeshStrength& strength = design.strengths[mesh];
  const BoxLoads loads = hardestLoadsOn(design, mesh);
  const double torque = std::abs(design.torqueOn(mesh, loads));
  Json entry;
  entry["torque"] = torque;
  entry["bending_stress"] = design.spec.bendingAllowable * torque / strength.bendingLimit;
  entry["flank_pressure"] = design.flankPressure(mesh, torque);
  entry["bending_margin"] = strength.bendingLimit / torque;
  entry["flank_margin"] = strength.flankLimit / torque;
  entry["governs"] = strength.bendingLimit <= strength.flankLimit ? "bending" : "flank";
  entry["limit"] = strength.limit();
  entry["margin"] = strength.limit() / torque;
  entry["pitting_life"] = lifeOf(strength.pittingPerTurn(torque), design.speedOf(mesh, loads));
  return entry;
}

Json bearingEntry(const BoxDesign& design, int index) {
  static constexpr std::array kKinds{"ball", "roller", "taper"};
  const RatedBearing& bearing = design.bearings[index];
  Json entry;
  entry["kind"] = kKinds[static_cast<int>(bearing.shape.kind)];
  entry["bore"] = 2 * bearing.shape.bore;
  entry["outside"] = 2 * bearing.shape.outside;
  entry["rating"] = bearing.rating;
  for (const int gear : design.gears) {
    const BoxLoads loads = designLoads(design, gear);
    const double load = design.bearingLoads(gear, loads.inputTorque, loads.pinionTorque)[index];
    entry["loads"][gearLabel(gear)] = load;
    entry["lives"][gearLabel(gear)] = lifeOf(bearing.damagePerTurn(load), loads.speeds[bearing.shaft]);
  }
  return entry;
}

struct Link {
  const char* name;
  double limit;  // at the input shaft
};

Link weakestLink(const BoxDesign& design, int gear) {
  const double gain = std::abs(design.spec.ratio(gear)) * design.spec.efficiency(gear);
  std::vector<Link> links{{"pair", design.strengths[design.spec.placeOf(gear)].limit()},
                          {"input shaft", design.shearLimits[kInputShaft]},
                          {"output shaft", design.shearLimits[kOutputShaft] / gain}};
  if (design.withFinalDrive) links.push_back({"final drive", design.strengths.back().limit() / gain});
  return std::ranges::min(links, {}, &Link::limit);
}

Json gearEntry(const BoxDesign& design, int gear) {
  const GearboxSpec& spec = design.spec;
  const Link weakest = weakestLink(design, gear);
  Json entry;
  entry["weakest"] = weakest.name;
  entry["limit"] = weakest.limit;
  if (!design.withFinalDrive) return entry;
  const double overall = spec.ratio(gear) * spec.finalRatio();
  entry["overall_ratio"] = overall;
  entry["road_speed"] = spec.engine.limit / overall * spec.vehicle.tyreRadius;
  entry["tractive_effort"] = designLoads(design, gear).crownTorque / spec.vehicle.tyreRadius;
  return entry;
}

Json shiftEntry(const SyncSpec& sync, const ShiftSizing& shift) {
  Json entry;
  entry["from"] = shift.from;
  entry["to"] = shift.to;
  entry["slip"] = shift.slip;
  entry["time"] = shift.time;
  entry["energy"] = shift.energy;
  entry["temperature_rise"] = shift.energy / sync.heatCapacity;
  entry["grinds"] = shift.time > sync.grindAfter;
  return entry;
}

std::string inNewtonMetres(double torque) { return formatNumber(torque, 4) + " N*m"; }

}  // namespace

Json limitsOf(const BoxDesign& design) {
  Json limits;
  for (int mesh = 0; mesh < design.meshCount(); ++mesh) limits[design.meshLabel(mesh)] = design.strengths[mesh].limit();
  return limits;
}

Json sizingSheetOf(const BoxDesign& design, double inputInertia) {
  const GearboxSpec& spec = design.spec;
  Json sheet;
  sheet["about"] = kCaveat;
  sheet["torque"] = spec.designTorque;
  sheet["speed"] = designSpeed(spec);
  for (int mesh = 0; mesh < design.meshCount(); ++mesh)
    sheet["pairs"][design.meshLabel(mesh)] = pairEntry(design, mesh);
  const std::array torques{spec.designTorque, std::abs(designLoads(design, hardestGear(design)).outputTorque)};
  for (const int shaft : {kInputShaft, kOutputShaft}) {
    Json& entry = sheet["shafts"][kShaftLabels[shaft]];
    entry["limit"] = design.shearLimits[shaft];
    entry["margin"] = design.shearLimits[shaft] / torques[shaft];
  }
  for (int index = 0; index < design.bearings.count(); ++index)
    sheet["bearings"][kBearingNames[index]] = bearingEntry(design, index);
  sheet["shifts"] = Json::array();
  for (const ShiftSizing& shift : sizeShifts(spec, inputInertia))
    sheet["shifts"].push_back(shiftEntry(spec.sync, shift));
  for (const int gear : design.gears) sheet["gears"][gearLabel(gear)] = gearEntry(design, gear);
  return sheet;
}

std::vector<std::string> gearboxWarnings(const BoxDesign& design, const std::string& path) {
  const GearboxSpec& spec = design.spec;
  const double clutch = design.withFinalDrive ? spec.clutchMargin * spec.designTorque : 0;
  std::vector<std::string> warnings;
  for (int mesh = 0; mesh < design.meshCount(); ++mesh) {
    const bool isFinal = mesh == design.finalMesh();
    const std::string start = path + (isFinal ? "." : ".gears.") + design.meshLabel(mesh) + ": ";
    const auto warn = [&](const std::string& text) {
      // An idler is in two meshes.
      if (std::ranges::count(warnings, start + text + ".") == 0) warnings.push_back(start + text + ".");
    };
    for (const GearPair& pair : meshesOf(design.pair(mesh))) {
      for (const std::string& doubt : pairWarnings(pair)) warn(doubt);
    }
    if (isFinal) continue;
    const Link weakest = weakestLink(design, design.gears[mesh]);
    if (weakest.limit >= std::max(spec.designTorque, clutch)) continue;
    warn(std::string("in this gear the ") + weakest.name + " breaks at " + inNewtonMetres(weakest.limit) +
         " on the input shaft, which is under " +
         (weakest.limit < spec.designTorque ? "the design torque of " + inNewtonMetres(spec.designTorque)
                                            : "the " + inNewtonMetres(clutch) + " that the clutch can pass"));
  }
  return warnings;
}

}  // namespace wheelwork
