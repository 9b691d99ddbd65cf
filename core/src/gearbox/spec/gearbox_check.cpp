#include "gearbox/spec/gearbox_check.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "gearbox/spec/differential_parts.hpp"
#include "gears/meshing.hpp"
#include "math/text/ascii.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostGears = 9;  // a sleeve's label has one digit a gear
constexpr double kSteepestHelix = 50 * kDegree;
// Radii, as shares of the centre distance.
constexpr double kThinnestCore = 0.03;
constexpr double kSmallestCarrier = 0.3;
constexpr double kSmallestFlywheel = 0.85;

std::string figure(double value) { return ascii::withDigits(value, 4); }

std::string inMm(double metres) { return figure(1000 * metres) + " mm"; }
std::string inDegrees(double angle) { return figure(angle / kDegree) + " deg"; }
std::string pathOf(int gear) { return "gears." + gearLabel(gear); }

[[noreturn]] void refuse(const std::string& path, const std::string& cause, const std::string& remedy) {
  throw InputError(path + ": " + cause + "; " + remedy);
}

void checkToothList(const std::string& path, const PairSpec& pair, bool withIdler) {
  if (pair.teeth.size() == (withIdler ? 3 : 2)) return;
  refuse(path + ".teeth", "there are " + std::to_string(pair.teeth.size()) + " tooth counts",
         withIdler ? "give three: driving, idler and driven" : "give two: driving and driven");
}

void checkHelix(const std::string& path, const PairSpec& pair, double centreDistance) {
  const int teeth = pair.teeth[0] + pair.teeth[1];
  const double most = 2 * centreDistance / pair.module * (1 + 1e-12);
  const double fewest = most * math::cos(kSteepestHelix);
  if (teeth >= fewest && teeth <= most) return;

  const std::string these =
      std::to_string(pair.teeth[0]) + " and " + std::to_string(pair.teeth[1]) + " teeth of module " + inMm(pair.module);
  const std::string counts = "use " + figure(std::ceil(fewest)) + " to " + figure(std::floor(most)) + " teeth in all";
  const std::string remedy = (std::ceil(fewest) <= most && most >= 12 ? counts + ", or" : "use") +
                             " a module of about " + inMm(2 * centreDistance * math::cos(25 * kDegree) / teeth);
  if (teeth > most) {
    refuse(path,
           these + " need a centre distance of at least " + inMm(pair.module * teeth / 2) + ", and it is " +
               inMm(centreDistance),
           remedy);
  }
  refuse(path,
         these + " need a helix of " + inDegrees(helixToFit(centreDistance, pair.module, teeth)) +
             " to span the centre distance of " + inMm(centreDistance) + ", and the limit is " +
             inDegrees(kSteepestHelix),
         remedy);
}

void checkTeeth(const std::string& path, const InvoluteGear& gear, double centreDistance) {
  const GearCut& cut = gear.cut();
  const std::string name = "the gear of " + figure(cut.teeth) + " teeth";
  const std::string shifted = name + ", shifted by " + figure(cut.shift + 0.0) + ",";
  if (gear.rootRadius() < kThinnestCore * centreDistance) {
    refuse(path,
           name + " has a root diameter of " + inMm(2 * gear.rootRadius()) + ", and its shaft needs " +
               inMm(2 * kThinnestCore * centreDistance),
           "give it more teeth or a larger module");
  }
  if (gear.tipRadius() > gear.baseRadius() && gear.isPointed()) {
    refuse(path, shifted + " comes to a point below its tip diameter of " + inMm(2 * gear.tipRadius()),
           "give it more teeth, or use less shift, backlash or pressure angle");
  }
  if (!gear.hasInvolute()) {
    refuse(path, shifted + " is so undercut that no tooth is left", "give it more teeth or shift it outwards");
  }
}

void checkGears(const std::string& path, const std::vector<InvoluteGear>& gears, double width, double centreDistance) {
  for (const InvoluteGear& gear : gears) checkTeeth(path, gear, centreDistance);
  for (std::size_t i = 1; i < gears.size(); ++i) {
    const double transverse = transverseContactRatio(gears[i - 1], gears[i]);
    const double total = transverse > 0 ? transverse + overlapRatio(gears[i].cut(), width) : 0;
    if (total >= 1) continue;
    refuse(path,
           "the gears of " + figure(gears[i - 1].cut().teeth) + " and " + figure(gears[i].cut().teeth) +
               " teeth have a contact ratio of " + figure(total) + ", and under 1 they lose touch between teeth",
           "give the smaller one more teeth, or change the shift so that neither is undercut");
  }
}

void checkIdler(const std::vector<InvoluteGear>& gears, double centreDistance) {
  const double tips = gears[0].tipRadius() + gears[2].tipRadius();
  if (tips >= centreDistance) {
    refuse(pathOf(kReverse),
           "the first and last gears must not touch, but their tips reach " + inMm(tips) +
               " across a centre distance of " + inMm(centreDistance),
           "give them fewer teeth or a smaller module");
  }
  const double span = gears[0].pitchRadius() + 2 * gears[1].pitchRadius() + gears[2].pitchRadius();
  if (span < centreDistance * (1 - 1e-12)) {
    refuse(pathOf(kReverse),
           "the three gears in a row span " + inMm(span) + " of a centre distance of " + inMm(centreDistance),
           "give them more teeth or a larger module");
  }
}

void checkRoom(const GearboxSpec& spec, const GearboxLayout& layout) {
  const double core = kThinnestCore * spec.centreDistance;
  const std::string pastInput =
      " from the output shaft, and the input shaft leaves " + inMm(spec.centreDistance - core);
  if (layout.sync.coneSmallRadius < 2 * core) {
    refuse("sync.radius",
           "the cone narrows to a radius of " + inMm(layout.sync.coneSmallRadius) + ", and its shaft needs " +
               inMm(2 * core),
           "use a larger radius, or less cone angle or travel");
  }
  if (layout.sync.forkRadius > spec.centreDistance - core) {
    refuse("sync.radius",
           "a cone of " + inMm(spec.sync.radius) + " needs a fork that reaches " + inMm(layout.sync.forkRadius) +
               pastInput,
           "use a smaller radius or a larger centre distance");
  }
  const double pinion = layout.finalDrive.driving.shape.tipRadius();
  if (pinion > spec.centreDistance - core) {
    refuse("final_drive", "the pinion reaches " + inMm(pinion) + pastInput, "give it fewer teeth");
  }
  if (layout.carrierRadius < kSmallestCarrier * spec.centreDistance) {
    refuse("final_drive",
           "the gears leave room for a differential " + inMm(2 * std::max(0.0, layout.carrierRadius)) +
               " across, and it needs " + inMm(2 * kSmallestCarrier * spec.centreDistance),
           "use a larger crown wheel and centre distance for the final drive");
  }
  const double crown = layout.finalDrive.driven.shape.tipRadius();
  const double toInput = length(layout.differentialAxis - layout.inputAxis) - layout.inputRadius;
  if (crown > toInput) {
    refuse("final_drive",
           "the crown wheel has a radius of " + inMm(crown) + ", and the idler and the rails push it to " +
               inMm(toInput) + " from the input shaft",
           "use a smaller crown wheel or reverse idler");
  }
  if (layout.flywheelRadius < kSmallestFlywheel * spec.centreDistance) {
    refuse("final_drive",
           "the halfshaft leaves room for a flywheel " + inMm(2 * std::max(0.0, layout.flywheelRadius)) +
               " across, and it needs " + inMm(2 * kSmallestFlywheel * spec.centreDistance),
           "use a larger centre distance for the final drive, or a smaller reverse idler");
  }
  const double stroke = layout.selector.x - layout.selector.jawHalfLength - layout.cavity.from;
  if (spec.sync.travel > stroke) {
    refuse("sync.travel", "the rails' jaws would strike the housing after " + inMm(std::max(0.0, stroke)),
           "use less travel, or wider gears for first and the final drive");
  }
}

void checkDifferential(const GearboxSpec& spec, const GearboxLayout& layout) {
  const auto [side, pinion] = spec.differentialTeeth;
  const std::string these = "bevel gears of " + std::to_string(side) + " and " + std::to_string(pinion) + " teeth";
  if (side < pinion || side > 2.5 * pinion)
    refuse("differential", these + " do not fit the carrier", "give the side gear 1 to 2.5 times the pinion's teeth");
  const std::array<BevelGear, 2> gears = bevelGearsOf(spec, layout);
  if (gears[0].contactRatio() < 1) {
    refuse("differential",
           these + " have a contact ratio of " + figure(gears[0].contactRatio()) +
               ", and under 1 they lose touch between teeth",
           "give them more teeth");
  }
  if (std::ranges::any_of(gears, [](const BevelGear& gear) { return gear.halfAngleAt(gear.tipCone()) <= 0; }))
    refuse("differential", these + " come to a point", "give them fewer teeth, or use less backlash");
}

}  // namespace

GearboxPlan checkedPlan(const GearboxSpec& spec) {
  if (spec.forward.empty() || spec.forward.size() > kMostGears) {
    refuse("gears", "there are " + std::to_string(spec.forward.size()) + " forward gears",
           "give 1 to " + std::to_string(kMostGears));
  }
  if (spec.pressureAngle >= steepestPressureAngle()) {
    refuse("pressure_angle",
           "at " + inDegrees(spec.pressureAngle) + " the gaps between teeth close before their full depth",
           "use less than " + inDegrees(steepestPressureAngle()));
  }
  for (const int gear : spec.gears()) {
    const PairSpec& pair = spec.pair(gear);
    checkToothList(pathOf(gear), pair, gear == kReverse);
    if (gear == kReverse) {
      checkIdler(gearsOf(spec, gear), spec.centreDistance);
    } else {
      checkHelix(pathOf(gear), pair, spec.centreDistance);
    }
    checkGears(pathOf(gear), gearsOf(spec, gear), pair.width, spec.centreDistance);
  }
  checkToothList("final_drive", spec.finalDrive, false);
  checkHelix("final_drive", spec.finalDrive, spec.finalCentreDistance);
  checkGears("final_drive", finalGearsOf(spec), spec.finalDrive.width, spec.centreDistance);
  GearboxPlan plan{spec, layOutGearbox(spec)};
  checkRoom(spec, plan.layout);
  checkDifferential(spec, plan.layout);
  return plan;
}

}  // namespace wheelwork
