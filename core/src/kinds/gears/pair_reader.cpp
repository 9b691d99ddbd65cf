#include "kinds/gears/pair_reader.hpp"

#include <algorithm>

#include "format/gear_module.hpp"
#include "format/json.hpp"
#include "gears/mesh_cycle.hpp"
#include "kinds/gears/pair_warnings.hpp"
#include "kinds/gears/table_file.hpp"
#include "kinds/kinds.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

using Both = std::array<double, 2>;

constexpr Range kShift{-3, 3};
constexpr Range kDiameter{0, 200, true};
constexpr Range kModification{0, 0.01};
constexpr Range kReliefLength{1e-9, 1};
constexpr double kMostOverlap = 12;
// Printed shifts and centre distances are rounded, so teeth may seem to jam by this much of a module.
constexpr double kRoundedJam = 1e-3;
// The strains at 460 MPa in the root and 1500 MPa on the flank of a steel gear.
constexpr double kUsualBendingStrain = 460e6 / 206e9;
constexpr double kUsualFlankStrain = 1500e6 / 206e9;

ValueShape oneOrBoth(const Range& range) {
  return takes::either({takes::quantity(kLength, range), takes::list(takes::quantity(kLength, range), 2)});
}

Both readBoth(const Fields& fields, const char* name) {
  const ValueShape& each = *fields.setting(name).shape.scalar();
  const Json& given = fields.value(name);
  if (!given.is_array() || given.size() != 2)
    fields.refuse(name, quote(given) + " is not a list of 2 values, one for each gear.");
  return {readQuantity(given[0], each, fields.pathOf(name) + ".0"),
          readQuantity(given[1], each, fields.pathOf(name) + ".1")};
}

Both readEach(const Fields& fields, const char* name) {
  if (fields.value(name).is_array()) return readBoth(fields, name);
  const double each = fields.number(name);
  return {each, each};
}

PairDesign readDesign(const Fields& fields) {
  const double module = fields.number("module");
  const std::vector<int> teeth = fields.counts("teeth");
  PairDesign design{.module = module,
                    .teeth = {static_cast<double>(teeth[0]), static_cast<double>(teeth[1])},
                    .width = fields.number("width"),
                    .pressureAngle = fields.number("pressure_angle"),
                    .helix = fields.number("helix"),
                    .shift = readBoth(fields, "shift"),
                    .centreDistance = fields.optionalNumber("centre_distance"),
                    .tipShortening = fields.flag("tip_shortening"),
                    .addendum = fields.number("addendum"),
                    .dedendum = fields.number("dedendum"),
                    .backlash = fields.number("backlash")};
  if (fields.has("tip_diameters")) design.tipDiameters = readBoth(fields, "tip_diameters");
  if (design.tipDiameters && design.tipShortening)
    fields.refuse("tip_shortening", "give it or tip_diameters, not both.");
  if (design.pressureAngle >= steepestPressureAngle(design.dedendum)) {
    fields.refuse("pressure_angle", "the gaps between teeth close before their full depth. Use less than " +
                                        formatDegrees(steepestPressureAngle(design.dedendum)) +
                                        ", or a smaller dedendum.");
  }
  if (design.width > 300 * module || design.width < 0.1 * module) {
    fields.refuse("width", formatMillimetres(design.width) + " is " + formatNumber(design.width / module, 3) +
                               " modules. It must be from 0.1 to 300.");
  }
  if (design.backlash > module)
    fields.refuse("backlash", formatMillimetres(design.backlash) + " is more than a module.");
  return design;
}

void checkTeeth(const Fields& fields, const InvoluteGear& gear) {
  const std::string name = "the gear of " + formatNumber(gear.cut().teeth) + " teeth";
  if (gear.rootRadius() < 0.25 * gear.cut().module)
    fields.refuse("shift", name + " has no body left inside its roots. Shift it outwards, or give it more teeth.");
  if (!gear.hasInvolute()) {
    fields.refuse(fields.has("tip_diameters") ? "tip_diameters" : "shift",
                  name +
                      " has no involute left between its fillets and its tips. Change its shift or its tips, or give "
                      "it more teeth.");
  }
}

GearPair readGeometry(const Fields& fields) {
  const PairDesign design = readDesign(fields);
  const std::optional<double> tight = tightCentreDistance(design);
  if (!tight) fields.refuse("shift", "the shifts add up to so little that no centre distance closes the teeth.");
  const std::string wanted = " They run without backlash at " + formatMillimetres(*tight, 6) + ".";
  if (design.centreDistance && std::abs(*design.centreDistance - *tight) > 3 * design.module)
    fields.refuse("centre_distance",
                  "the teeth cannot mesh at " + formatMillimetres(*design.centreDistance) + "." + wanted);
  const GearPair pair(design);
  if (!(pair.workingPressureAngle() > 0 && pair.backlash() > -kRoundedJam * design.module)) {
    fields.refuse("centre_distance", "the teeth jam at " + formatMillimetres(pair.centreDistance(), 6) + "." + wanted +
                                         " Widen it, or cut a backlash.");
  }
  for (const int index : {0, 1}) checkTeeth(fields, pair.gear(index));
  if (pair.contactRatio() < 0.05) {
    fields.refuse(design.centreDistance ? "centre_distance"
                  : design.tipDiameters ? "tip_diameters"
                                        : "shift",
                  "the involutes do not reach each other." + wanted);
  }
  if (pair.overlapRatio() > kMostOverlap) {
    fields.refuse("helix", "the overlap ratio is " + formatNumber(pair.overlapRatio(), 3) + ", and the limit is " +
                               formatNumber(kMostOverlap) + ". Use less helix or width.");
  }
  for (const std::string& warning : pairWarnings(pair))
    fields.scope().warnings.push_back(fields.path() + ": " + warning + ".");
  return pair;
}

Both readBores(const Fields& fields, const GearPair& pair) {
  const Both roots{2 * pair.gear(0).rootRadius(), 2 * pair.gear(1).rootRadius()};
  if (!fields.has("bores")) return {roots[0] / 2.5, roots[1] / 2.5};
  const Both bores = readBoth(fields, "bores");
  for (const int i : {0, 1}) {
    const std::string name = "bores." + std::to_string(i);
    if (bores[i] >= roots[i])
      fields.refuse(name, formatMillimetres(bores[i]) + " is not inside the root diameter of " +
                              formatMillimetres(roots[i]) + ".");
    const double nearest = std::clamp(bores[i], roots[i] / kThickestRim, roots[i] / kThinnestRim);
    if (nearest == bores[i]) continue;
    fields.warn(
        name, "the body's compliance is known for bores from 1/7 to 5/7 of the root diameter, so it is taken as for " +
                  formatMillimetres(nearest) + ".");
  }
  return bores;
}

int readSlices(const Fields& fields, const GearPair& pair) {
  if (fields.has("slices")) return fields.count("slices");
  // Odd, so that one lies at mid-face.
  const double wanted = std::max(16 * pair.overlapRatio(), 1.5 * pair.width() / pair.gear(0).cut().module);
  return 2 * static_cast<int>(std::clamp(wanted, 40.0, 200.0) / 2) + 1;
}

ContactDesign readContact(const Fields& fields, const GearPair& pair) {
  const double doubleContact = std::clamp(pair.contactRatio() - 1, 0.1, 0.8) * pair.basePitch();
  const ContactDesign design{.bores = readBores(fields, pair),
                             .material = {fields.number("youngs_modulus"), fields.number("poisson")},
                             .tipRelief = readEach(fields, "tip_relief"),
                             .reliefLength = fields.has("relief_length") ? readEach(fields, "relief_length")
                                                                         : Both{doubleContact, doubleContact},
                             .crowning = readEach(fields, "crowning"),
                             .slices = readSlices(fields, pair)};
  for (const auto& [name, depths] : {std::pair{"tip_relief", design.tipRelief}, {"crowning", design.crowning}}) {
    if (const double depth = std::ranges::max(depths); depth > 0.1 * pair.gear(0).cut().module)
      fields.refuse(name,
                    formatMillimetres(depth) + " is more than a tenth of the module. Some micrometres are usual.");
  }
  return design;
}

// ε_α = (√(r_a1² - r_b1²) + √(r_a2² - r_b2²) - a·sin α_wt) / p_bt, as if every flank were an involute up to its tip
// circle.
double nominalContactRatio(const GearPair& pair) {
  const auto tipRoll = [&](int index) { return pair.gear(index).rollLengthAt(pair.gear(index).tipRadius()); };
  return (tipRoll(0) + tipRoll(1) - pair.lineOfAction()) / pair.basePitch();
}

double usualTorque(const GearPair& pair, const Elasticity& material) {
  const double modulus = material.youngsModulus;
  return pairLimit(pair, kUsualBendingStrain * modulus, kUsualFlankStrain * modulus, material).torque();
}

}  // namespace

Settings pairSettings() {
  return {{"module", takes::quantity(kGearModule, {1e-5, 0.1}), kRequired, "In the normal section."},
          {"teeth", takes::list(takes::whole({5, 2000}), 2), kRequired, "[z1, z2]."},
          {"width", takes::quantity(kLength, {0, 2, true}), kRequired, "Of both faces."},
          {"shift", takes::list(takes::quantity(kNumber, kShift), 2), "[0, 0]",
           "[x1, x2]: the profile shifts, in normal modules."},
          {"pressure_angle", takes::quantity(kAngle, {0.1, 0.7}), "\"20 deg\"", "In the normal section."},
          {"helix", takes::quantity(kAngle, {-0.9, 0.9}), "0", "Positive makes gear 1 right-handed."},
          {"centre_distance", takes::quantity(kLength, kDiameter), kOptional, "That of zero backlash if left out."},
          {"tip_diameters", takes::list(takes::quantity(kLength, kDiameter), 2), kOptional,
           "[d1, d2], in place of the addendum's."},
          {"tip_shortening", takes::flag(), "false", "Turns the tips down to keep the rack's clearance at the roots."},
          {"addendum", takes::quantity(kNumber, {0.2, 2}), "1", "In normal modules."},
          {"dedendum", takes::quantity(kNumber, {0.2, 2.5}), "1.25", "In normal modules."},
          {"bores", takes::list(takes::quantity(kLength, kDiameter), 2), kOptional,
           "[d1, d2], where the bodies are held; the root diameters over 2.5 if left out."},
          {"backlash", takes::quantity(kLength, {0, 0.1}), "0",
           "On the working pitch circle, added to any that the centre distance opens."},
          {"youngs_modulus", takes::quantity(kPressure, {1e6, 2e12}), "\"206 GPa\"", "Of both gears."},
          {"poisson", takes::quantity(kNumber, {0, 0.5}), "0.3", "Of both gears."},
          {"torque", takes::quantity(kTorque, {1e-9, 1e9}), kOptional,
           "Rated, on gear 1. If left out, it gives the strain that steel has at 460 MPa of Lewis stress or 1500 MPa "
           "of Hertz pressure."},
          {"tip_relief", oneOrBoth(kModification), "0",
           "Taken off each gear's tips, along the line of action; or [first, second]."},
          {"relief_length", oneOrBoth(kReliefLength), kOptional,
           "Of the line of action, over which the relief falls linearly to 0; or [first, second]. If "
           "left out, the zone where two pairs of teeth touch."},
          {"crowning", oneOrBoth(kModification), "0",
           "Taken off both ends of each gear's face, as a parabola; or [first, second]."},
          {"slices", takes::whole({1, 1000}), kOptional, "Across the face; 41 to 201 if left out."},
          {"grid", gridShape(), "{}", "The [table's axes](gears.md#the-grid), by variable."},
          {"table", takes::opaque().withRules(R"({"type": ["string", "object"], "required": ["gear_table"]})"),
           kOptional, "A [saved table](gears.md#saving-a-table). On the command line, also its file's name."}};
}

PairSetup readPairSetup(const Fields& fields) {
  const GearPair pair = readGeometry(fields);
  const auto contact = std::make_shared<const LoadedContact>(pair, readContact(fields, pair));
  const double usual = usualTorque(pair, contact->design().material);
  const double torque = fields.optionalNumber("torque").value_or(usual);
  if (torque > 20 * usual) {
    fields.warn("torque", "it is " + formatNumber(torque / usual, 3) +
                              " times what such teeth usually carry, and the analysis assumes small strains.");
  }
  return {contact, torque, readForceTable(fields, contact, torque)};
}

PairSetup readPairSetup(const Json& element, const std::string& path) {
  const Scope scope;
  return readPairSetup(Fields(element, path, gearPairKind().allSettings(), scope));
}

void reportPair(const PairSetup& setup, Json& entry) {
  const LoadedContact& contact = *setup.contact;
  const GearPair& pair = contact.pair();
  const Elasticity& material = contact.design().material;
  const MeshCycle cycle = meshCycle(contact, setup.torque);
  entry["centre_distance"] = pair.centreDistance();
  entry["working_pressure_angle"] = pair.workingPressureAngle();
  entry["working_diameters"] = Both{2 * pair.workingRadius(0), 2 * pair.workingRadius(1)};
  entry["tip_diameters"] = Both{2 * pair.gear(0).tipRadius(), 2 * pair.gear(1).tipRadius()};
  entry["backlash"] = contact.mesh().backlash;
  entry["contact_ratio"] = pair.contactRatio();
  entry["nominal_contact_ratio"] = nominalContactRatio(pair);
  entry["overlap_ratio"] = pair.overlapRatio();
  entry["torque"] = setup.torque;
  entry["hertz_pressure"] = hertzPressure(pair, setup.torque, material);
  entry["nominal_contact_stress"] = nominalContactStress(pair, setup.torque, material);
  entry["lewis_stress"] = lewisStress(pair, setup.torque);
  Json& stiffness = entry["stiffness"];
  stiffness["single_pair"] = singlePairStiffness(contact, setup.torque);
  stiffness["mean"] = cycle.mean(&CyclePoint::stiffness);
  stiffness["tangent"] = cycle.mean(&CyclePoint::tangentStiffness);
  entry["transmission_error"] = cycle.peakToPeak(&CyclePoint::transmissionError);
  entry["peak_pressure"] = cycle.highest(&CyclePoint::pressure);
  Json& table = entry["table"];
  table["knots"] = static_cast<int>(setup.table->values().knots().count());
  for (int i = 0; i < 6; ++i)
    table["range"][kMeshVariableNames[i]] = Both{setup.table->grid()[i].front(), setup.table->grid()[i].back()};
}

}  // namespace wheelwork
