#include "arm/rotor.hpp"

#include <algorithm>

#include "math/text/wording.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

constexpr double kRounding = 1e-12;
constexpr double kMostResidue = 1e-3;
// Gives a rotor a weight in a machine that has no gravity.
constexpr double kUsualGravity = 9.81;

double lengthOf(double a, double b) { return std::sqrt(a * a + b * b); }

RotorFigures measure(const Mass3<double>& rotor) {
  const Vector3<double> centre = rotor.mass > 0 ? 1 / rotor.mass * rotor.moment : Vector3<double>{};
  const Matrix3<double> own = rotor.inertia + cross(rotor.moment, Matrix3<double>::crossing(centre));
  const double size = rotor.inertia.trace();
  const auto beyond = [](double value, double scale) { return value > kRounding * scale ? value : 0; };
  return {.mass = rotor.mass,
          .axial = rotor.inertia.z.z,
          .meanTransverse = (own.x.x + own.y.y) / 2,
          .halfDifference = beyond(lengthOf((own.x.x - own.y.y) / 2, own.x.y), size),
          .offAxis = rotor.mass > 0 ? beyond(lengthOf(centre.x, centre.y), std::sqrt(size / rotor.mass)) : 0,
          .productOfInertia = beyond(lengthOf(own.z.x, own.z.y), size)};
}

// The rotating force over the weight, or the rotating moment over the weight times the radius of gyration.
double residueOf(const RotorFigures& rotor, double speed, double gravity) {
  const double tilt = rotor.productOfInertia / std::max(std::sqrt(rotor.mass * rotor.axial), 1e-100);
  return std::max(rotor.offAxis, tilt) * speed * speed / (gravity == 0 ? kUsualGravity : std::abs(gravity));
}

std::string describeImbalance(const RotorFigures& rotor) {
  const std::string off = "has its centre of mass " + formatNumber(rotor.offAxis, 3) + " m off its axis";
  const std::string tilt =
      "is tilted from its axis, with a product of inertia of " + formatNumber(rotor.productOfInertia, 3) + " kg*m^2";
  return "the rotor " + (rotor.productOfInertia == 0 ? off : rotor.offAxis == 0 ? tilt : off + " and " + tilt);
}

void refuseMassOnKinematicRotor(const ArmTree& tree, int rotor) {
  std::vector<bool> carried(tree.bodies.size());
  for (std::size_t i = rotor; i < carried.size(); ++i) {
    const TreeBody& body = tree.bodies[i];
    carried[i] = static_cast<int>(i) == rotor || carried[body.parent];
    if (!carried[i] || (body.mass.mass.value == 0 && body.mass.inertia.trace().value == 0)) continue;
    throw InputError("elements." + tree.bodies[rotor].element +
                     ".rung: a dynamic arm cannot carry mass on a kinematic rotor. Make the motor dynamic or the arm "
                     "kinematic, or mount the mass on the motor's base.");
  }
}

void checkResidue(const RotorFigures& rotor, const MotorSpec& motor) {
  const std::string remedy = "Centre and align its parts by their `at` and `orientation`, ";
  if (!rotor.residue) {
    throw InputError("elements." + motor.name + ".top_speed: " + describeImbalance(rotor) +
                     ", which a dynamic arm does not carry. " + remedy +
                     "or give top_speed, the most that its spin reaches, to judge whether this is a mere residue.");
  }
  if (*rotor.residue <= kMostResidue) return;
  throw InputError("elements." + motor.name + ": " + describeImbalance(rotor) + ". At top_speed its rotating load is " +
                   formatNumber(*rotor.residue, 3) + " times its weight, and a dynamic arm accepts at most 0.001. " +
                   remedy + "lower top_speed to " +
                   formatNumber(0.995 * *motor.topSpeed * std::sqrt(kMostResidue / *rotor.residue), 3) +
                   " rad/s, or model the rotor as one more link of the arm.");
}

}  // namespace

RotorFigures admitRotor(ArmTree& tree, const MotorSpec& motor, std::vector<std::string>& warnings) {
  const int index = tree.frame(motor.name + ".rotor").body;
  TreeBody& body = tree.bodies[index];
  RotorFigures rotor = measure(narrowed<double>(body.mass));
  const bool balanced = rotor.offAxis == 0 && rotor.productOfInertia == 0;
  if (balanced || motor.topSpeed) rotor.residue = residueOf(rotor, motor.topSpeed.value_or(0), tree.gravity.value);
  if (body.joint.isPrescribed()) {
    if (body.onDynamicArm) refuseMassOnKinematicRotor(tree, index);
    return rotor;
  }

  if (body.onDynamicArm) checkResidue(rotor, motor);
  if (rotor.residue.value_or(1) > kMostResidue) {
    warnings.push_back("elements." + motor.name + ": " + describeImbalance(rotor) +
                       ". The dynamic rung leaves that out of its spin and its reaction; the kinematic rung and an "
                       "arm's link carry it.");
  }
  if (!balanced && motor.topSpeed && std::abs(motor.joint.speed.value) > *motor.topSpeed) {
    warnings.push_back("elements." + motor.name +
                       ".top_speed: initial_velocity is above it, so the residue is larger than reported.");
  }
  Matrix3<Dual>& inertia = body.mass.inertia;
  body.mass.moment.x = body.mass.moment.y = 0;
  inertia.x.z = inertia.y.z = inertia.z.x = inertia.z.y = 0;
  return rotor;
}

}  // namespace wheelwork
