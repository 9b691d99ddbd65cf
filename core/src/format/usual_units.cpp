#include "format/usual_units.hpp"

#include <algorithm>

#include "format/fields.hpp"
#include "format/json.hpp"

namespace wheelwork {
namespace {

UnitFamily family(const Dimension& dimension, std::vector<std::string> others) {
  others.insert(others.begin(), dimension.unit);
  return {dimension, std::move(others)};
}

}  // namespace

const std::vector<UnitFamily>& unitFamilies() {
  static const std::vector<UnitFamily> all{
      family(kNumber, {"%"}),
      family(kTime, {"ms", "min", "h", "days"}),
      family(kFrequency, {"kHz"}),
      family(kLength, {"mm", "µm", "km", "in", "ft"}),
      family(kArea, {"cm^2", "ft^2"}),
      family(kVolume, {"L"}),
      family(kMass, {"g", "lb"}),
      family(kDensity, {"g/cm^3"}),
      family(kVelocity, {"km/h", "mph", "mm/s"}),
      family(kAcceleration, {"ft/s^2"}),
      family(kViscosity, {"cSt"}),
      family(kForce, {"kN", "lbf"}),
      family(kPressure, {"MPa", "GPa", "psi", "ksi"}),
      family(kImpulse, {"lbf*s"}),
      family(kAngle, {"deg", "rev", "mrad", "arcmin"}),
      family(kSpeed, {"rpm", "deg/s", "rps"}),
      family(kAngularAcceleration, {"rpm/s", "deg/s^2"}),
      family(kInertia, {"kg*cm^2", "g*cm^2", "lb*ft^2"}),
      family(kTorque, {"kN*m", "N*mm", "lbf*ft", "lbf*in"}),
      family(kEnergy, {"kJ", "mJ", "W*h"}),
      family(kPower, {"kW", "hp", "mW", "µW"}),
      family(kAngularImpulse, {"lbf*ft*s"}),
      family(kStiffness, {"N*m/deg", "kN*m/rad"}),
      family(kDamping, {"N*m/rpm"}),
      family(kQuadraticDrag, {"N*m/rpm^2"}),
      family(kLinearStiffness, {"N/mm", "kN/m", "lbf/in"}),
      family(kLinearDamping, {"N*s/mm", "lbf*s/in"}),
      family(kLinearQuadraticDrag, {}),
      family(kCurrent, {"mA"}),
      family(kVoltage, {"mV", "kV"}),
      family(kResistance, {"mohm"}),
      family(kInductance, {"mH", "µH"}),
      family(kMotorConstant, {"mNm/A", "V*s/rad", "V/rpm"}),
      family(kTemperature, {"°F", "K"}),
      family(kHeatCapacity, {"kJ/K"}),
      family(kConductance, {"kW/K"}),
  };
  return all;
}

UnitConversion conversionOf(const std::string& unit, const Dimension& dimension) {
  const double offset = parseQuantity("0 " + unit, dimension, unit);
  if (offset == 0) return {parseQuantity("1 " + unit, dimension, unit)};
  // Over a wide span, so that the offset's rounding does not show in the factor.
  return {(parseQuantity("9e17 " + unit, dimension, unit) - offset) / 9e17, offset};
}

double convert(const Json& quantity, std::string_view unit) {
  const auto& families = unitFamilies();
  const auto has = [&](const UnitFamily& one) { return std::ranges::count(one.units, unit) > 0; };
  const auto found = std::ranges::find_if(families, has);
  if (found == families.end()) {
    std::vector<std::string> known;
    for (const UnitFamily& one : families) known.insert(known.end(), one.units.begin(), one.units.end());
    refuse("unit", quote(unit) + " is not one of the usual units. " + suggest(unit, known));
  }
  const double si = readQuantity(quantity, found->dimension, kAny, "quantity");
  const auto [factor, offset] = conversionOf(std::string(unit), found->dimension);
  const double converted = (si - offset) / factor;
  // A number that is written in this very unit must come back as it is, not rounded twice.
  if (!quantity.is_string()) return converted;
  const std::string amount = quantity.get<std::string>().substr(0, quantity.get<std::string>().find(' '));
  const bool isPlain = amount.find_first_not_of("+-.0123456789eE") == std::string::npos && !amount.empty();
  const bool same = isPlain && parseQuantity(amount + " " + std::string(unit), found->dimension, "quantity") == si;
  return same ? parseQuantity(amount, kNumber, "quantity") : converted;
}

}  // namespace wheelwork
