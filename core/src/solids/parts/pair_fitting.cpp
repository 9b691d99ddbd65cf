// Finds the module, the shifts and the tips with which two wheels mesh at a centre distance.
#include <algorithm>
#include <cmath>

#include "gears/gear_pair.hpp"
#include "solids/parts/wheel.hpp"

namespace wheelwork {
namespace {

// These three are in modules.
constexpr double kUsualBacklash = 0.04;
constexpr double kRootGap = 0.25;
constexpr double kMostChosenShift = 1.2;
constexpr double kSameDistance = 1e-6;

// For an internal pair, differences take the place of sums throughout: the ring's less the pinion's.
double sumOf(const MeshDesign& pair, std::array<double, 2> values) {
  return pair.isInternal ? values[pair.ring()] - values[1 - pair.ring()] : values[0] + values[1];
}

double transverseAngleOf(const MeshDesign& pair) {
  return math::atan(math::tan(pair.pressureAngle) / math::cos(pair.helix));
}

double referenceDistance(const MeshDesign& pair, double module) {
  return module * sumOf(pair, pair.teeth) / (2 * math::cos(pair.helix));
}

std::array<double, 2> shiftsFor(const MeshDesign& pair, double module, double distance, Drawing& drawing) {
  const double natural = naturalDistance(pair, module);
  if (!pair.module || pair.moduleGivesWay || std::abs(distance - natural) <= kSameDistance * natural)
    return pair.shift.value_or(std::array{0.0, 0.0});
  const bool mayShift = !pair.shift && !pair.isCycloidal && pair.hasTeeth;
  const double sum = shiftSumFor(pair, module, distance);
  if (!mayShift || sum > kMostChosenShift || sum < -std::min(kMostChosenShift / 2, 0.01 * sumOf(pair, pair.teeth))) {
    cannotDraw(pair.element, "module",
               "these wheels mesh " + inMillimetres(natural) +
                   " apart, but the other meshes and places put their shafts " + inMillimetres(distance) +
                   " apart. Change the teeth or a place, or leave out the module.");
  }
  // A positive shift does the smaller wheel most good, and a negative one does the larger least harm.
  const int larger = pair.ring();
  std::array<double, 2> shift{};
  shift[larger] = pair.isInternal || sum < 0 ? sum : sum / 2;
  shift[1 - larger] = pair.isInternal ? 0 : sum - shift[larger];
  drawing.choose(pair.element, "shift", {shift[0], shift[1]});
  return shift;
}

void checkTeeth(const MeshDesign& pair, const InvoluteGear& gear) {
  if (gear.hasInvolute() && gear.rootRadius() > 0.5 * gear.cut().module) return;
  cannotDraw(pair.element, pair.shift ? "shift" : "teeth",
             "with this shift, pressure angle and backlash, the wheel of " +
                 std::to_string(static_cast<int>(gear.cut().teeth)) + " teeth has no flanks left.");
}

// Tips are turned down until they clear the mate's roots and fillets.
std::array<Wheel, 2> externalWheels(const MeshDesign& pair, std::array<GearCut, 2> cuts, double distance) {
  cuts[1].helix = -pair.helix;
  const GearPair whole(InvoluteGear(cuts[0]), InvoluteGear(cuts[1]), 0, distance);
  for (const int i : {0, 1}) {
    const InvoluteGear& gear = whole.gear(i);
    const InvoluteGear& mate = whole.gear(1 - i);
    checkTeeth(pair, gear);
    double tip = std::min(gear.tipRadius(), distance - mate.rootRadius() - 0.8 * kRootGap * cuts[i].module);
    if (!mate.isUndercut())
      tip = std::min(tip, length(Vec2{gear.baseRadius(), whole.lineOfAction() - mate.rollLengthAt(mate.formRadius())}));
    cuts[i].tipCut = gear.tipRadius() - tip;
  }
  return {Wheel{InvoluteGear(cuts[0])}, Wheel{InvoluteGear(cuts[1])}};
}

// Where the tip circles cross, a pinion's tip that leaves the mesh must be clear of the ring's next one.
bool tipsPass(const InvoluteGear& pinion, const InvoluteGear& gaps, double ringTips, double distance) {
  const double tip = pinion.crestRadius();
  const double cosine = (ringTips * ringTips - tip * tip - distance * distance) / (2 * distance * tip);
  if (cosine <= -1 || cosine >= 1) return false;
  const double onPinion = math::acos(cosine);
  const double onRing = angleOf(Vec2{distance, 0} + polar(tip, onPinion));
  const double gapMiddle = (onPinion - pinion.halfAngleAt(tip)) * pinion.cut().teeth / gaps.cut().teeth;
  return onRing - gapMiddle < gaps.halfAngleAt(ringTips);
}

std::array<Wheel, 2> internalWheels(const MeshDesign& pair, std::array<GearCut, 2> cuts, double distance) {
  const int ring = pair.ring();
  GearCut& gapCut = cuts[ring];
  const double module = gapCut.module;
  gapCut.backlash = -gapCut.backlash;
  checkTeeth(pair, InvoluteGear(cuts[1 - ring]));
  // Both addenda are shortened in steps of a tenth of a module, to a half.
  for (int tenths = 0; tenths <= 5; ++tenths) {
    cuts[1 - ring].tipCut = 0.1 * tenths * module;
    const InvoluteGear pinion(cuts[1 - ring]);
    gapCut.tipCut = 0;
    gapCut.tipCut = InvoluteGear(gapCut).tipRadius() - (distance + pinion.crestRadius() + 0.8 * kRootGap * module);
    const InvoluteGear gaps(gapCut);
    const double apart = gaps.baseRadius() - pinion.baseRadius();
    const double action = std::sqrt(std::max(distance * distance - apart * apart, 0.0));
    const double tips = std::max({gaps.pitchRadius() + (gapCut.shift - 1 + 0.1 * tenths) * module,
                                  length(Vec2{gaps.baseRadius(), action + pinion.rollLengthAt(pinion.formRadius())}),
                                  distance + pinion.rootRadius() + 0.8 * kRootGap * module});
    if (gaps.isPointed() || !tipsPass(pinion, gaps, tips, distance)) continue;
    std::array<Wheel, 2> wheels{Wheel{pinion}, Wheel{gaps, true, tips}};
    if (ring == 0) std::swap(wheels[0], wheels[1]);
    return wheels;
  }
  cannotDraw(pair.element, "teeth",
             "the tips of the ring and of the wheel in it would strike each other. Give the ring at least 8 teeth more "
             "than that wheel.");
}

}  // namespace

double naturalDistance(const MeshDesign& pair, double usualModule) {
  const double reference = referenceDistance(pair, pair.module.value_or(usualModule));
  if (!pair.shift || sumOf(pair, *pair.shift) == 0) return reference;
  const double angle = transverseAngleOf(pair);
  const double working =
      involute(angle) + 2 * math::tan(pair.pressureAngle) * sumOf(pair, *pair.shift) / sumOf(pair, pair.teeth);
  if (working <= 0) cannotDraw(pair.element, "shift", "it leaves the teeth too thin to mesh at any distance.");
  return reference * math::cos(angle) / math::cos(inverseInvolute(working));
}

// inv α_w = inv α_t + 2·tan α_n·Σx/Σz, and a·cos α_w is the same at any shift.
double shiftSumFor(const MeshDesign& pair, double module, double distance) {
  const double angle = transverseAngleOf(pair);
  const double working = math::acos(std::min(referenceDistance(pair, module) * math::cos(angle) / distance, 1.0));
  return (involute(working) - involute(angle)) * sumOf(pair, pair.teeth) / (2 * math::tan(pair.pressureAngle));
}

FittedPair fitPair(const MeshDesign& pair, double distance, Drawing& drawing) {
  double module = pair.module.value_or(1);
  if (!pair.module || pair.moduleGivesWay) {
    const double scale = distance / naturalDistance(pair, module);
    module *= scale;
    if (module < 1e-5)
      cannotDraw(pair.element, "",
                 "its shafts are " + inMillimetres(distance) + " apart, which leaves no room for wheels.");
    if (pair.hasTeeth && (!pair.module || std::abs(scale - 1) > kSameDistance))
      drawing.choose(pair.element, "module", {module});
  }
  const std::array<double, 2> shift = shiftsFor(pair, module, distance, drawing);
  FittedPair fitted{.width = pair.width.value_or((pair.isCycloidal ? 3 : 6) * module),
                    .backlash = pair.backlash ? pair.backlash : drawing.make.backlash};
  if (!pair.width) drawing.choose(pair.element, "width", {fitted.width});
  if (pair.hasTeeth && fitted.backlash.value_or(0) > 0.6 * module) {
    cannotDraw(pair.element, pair.backlash ? "backlash" : "module",
               "a backlash of " + inMillimetres(*fitted.backlash) + " is too much for a module of " +
                   inMillimetres(module) + ". It can be up to 0.6 of the module.");
  }
  if (!pair.hasTeeth) {
    for (const int i : {0, 1})
      fitted.wheels[i] = {Roller{pair.teeth[i] * module / 2}, pair.isInternal && i == pair.ring()};
  } else if (pair.isCycloidal) {
    for (const int i : {0, 1}) {
      fitted.wheels[i] = {
          CycloidalGear(static_cast<int>(pair.teeth[i]), static_cast<int>(pair.teeth[1 - i]), module, fitted.backlash)};
    }
  } else {
    if (!fitted.backlash) drawing.choose(pair.element, "backlash", {*(fitted.backlash = kUsualBacklash * module)});
    std::array<GearCut, 2> cuts;
    for (const int i : {0, 1})
      cuts[i] = {pair.teeth[i], module, pair.pressureAngle, pair.helix, shift[i], *fitted.backlash};
    fitted.wheels = (pair.isInternal ? internalWheels : externalWheels)(pair, cuts, distance);
  }
  return fitted;
}

}  // namespace wheelwork
