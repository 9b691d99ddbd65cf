#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace wheelwork {

// Of kg, m, s, K, rad and A. The angle counts, so that Hz is not taken for rad/s.
using Powers = std::array<int, 6>;
constexpr std::size_t kAnglePower = 4;

struct Dimension {
  Powers powers{};
  const char* noun = "";
  const char* unit = "";  // that of a bare number
  const char* example = "";
  bool open = false;  // any unit is taken

  bool operator==(const Dimension& other) const { return powers == other.powers; }
};

constexpr Dimension kNumber{{}, "a plain number", "", "0.5"};
constexpr Dimension kAnyDimension{{}, "a quantity", "", "50 km/h", true};
constexpr Dimension kTime{{0, 0, 1}, "a time", "s", "250 ms"};
constexpr Dimension kFrequency{{0, 0, -1}, "a frequency", "Hz", "5 Hz"};
constexpr Dimension kLength{{0, 1}, "a length", "m", "2 mm"};
constexpr Dimension kArea{{0, 2}, "an area", "m^2", "0.6 m^2"};
constexpr Dimension kVolume{{0, 3}, "a volume", "m^3", "2 L"};
constexpr Dimension kMass{{1}, "a mass", "kg", "5 kg"};
constexpr Dimension kDensity{{1, -3}, "a density", "kg/m^3", "7850 kg/m^3"};
constexpr Dimension kVelocity{{0, 1, -1}, "a velocity", "m/s", "50 km/h"};
constexpr Dimension kAcceleration{{0, 1, -2}, "an acceleration", "m/s^2", "9.81 m/s^2"};
constexpr Dimension kViscosity{{0, 2, -1}, "a kinematic viscosity", "m^2/s", "75 cSt"};
constexpr Dimension kForce{{1, 1, -2}, "a force", "N", "500 N"};
constexpr Dimension kPressure{{1, -1, -2}, "a stress", "Pa", "1100 MPa"};
constexpr Dimension kImpulse{{1, 1, -1}, "an impulse", "N*s", "2 N*s"};
constexpr Dimension kAngle{{0, 0, 0, 0, 1}, "an angle", "rad", "20 deg"};
constexpr Dimension kSpeed{{0, 0, -1, 0, 1}, "a speed of rotation", "rad/s", "700 rpm"};
constexpr Dimension kAngularAcceleration{{0, 0, -2, 0, 1}, "an angular acceleration", "rad/s^2", "100 rpm/s"};
constexpr Dimension kInertia{{1, 2}, "an inertia", "kg*m^2", "0.02 kg*m^2"};
constexpr Dimension kTorque{{1, 2, -2}, "a torque", "N*m", "130 N*m"};
constexpr Dimension kEnergy{{1, 2, -2}, "an energy", "J", "4 kJ"};
constexpr Dimension kPower{{1, 2, -3}, "a power", "W", "90 kW"};
constexpr Dimension kAngularImpulse{{1, 2, -1}, "an angular impulse", "N*m*s", "2 N*m*s"};
constexpr Dimension kStiffness{{1, 2, -2, 0, -1}, "a torsional stiffness", "N*m/rad", "20 N*m/deg"};
constexpr Dimension kDamping{{1, 2, -1, 0, -1}, "a torque per speed", "N*m*s/rad", "0.1 N*m*s/rad"};
constexpr Dimension kQuadraticDrag{{1, 2, 0, 0, -2}, "a torque per speed squared", "N*m*s^2/rad^2", "0.01 N*m*s^2"};
constexpr Dimension kLinearStiffness{{1, 0, -2}, "a stiffness", "N/m", "20 N/mm"};
constexpr Dimension kLinearDamping{{1, 0, -1}, "a force per velocity", "N*s/m", "2 N*s/m"};
constexpr Dimension kLinearQuadraticDrag{{1, -1}, "a force per velocity squared", "N*s^2/m^2", "0.4 N*s^2/m^2"};
constexpr Dimension kCurrent{{0, 0, 0, 0, 0, 1}, "a current", "A", "5 A"};
constexpr Dimension kVoltage{{1, 2, -3, 0, 0, -1}, "a voltage", "V", "24 V"};
constexpr Dimension kResistance{{1, 2, -3, 0, 0, -2}, "a resistance", "ohm", "0.5 ohm"};
constexpr Dimension kInductance{{1, 2, -2, 0, 0, -2}, "an inductance", "H", "1.5 mH"};
constexpr Dimension kMotorConstant{{1, 2, -2, 0, -1, -1}, "a motor constant", "N*m/A", "25 mNm/A"};
constexpr Dimension kTemperature{{0, 0, 0, 1}, "a temperature", "°C", "80 °C"};
constexpr Dimension kHeatCapacity{{1, 2, -2, -1}, "a heat capacity", "J/K", "55 J/K"};
constexpr Dimension kConductance{{1, 2, -3, -1}, "a thermal conductance", "W/K", "4 W/K"};

// A number with or without a unit, in SI. Throws InputError with a message that starts with `path`.
double parseQuantity(std::string_view text, const Dimension& dimension, const std::string& path);
// The dimension that such text has where any is taken. Nothing for a bare number, or for text that is no quantity.
std::optional<Powers> powersOf(std::string_view text);

}  // namespace wheelwork
