#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "format/units.hpp"

namespace wheelwork {

// What is known of the dimension of a formula's value. Radians are a ratio here, so that radius·speed is a velocity.
struct UnitType {
  enum class Known {
    Nothing,  // a bare number is a factor in it, and may stand for any unit
    Ratio,    // such as a sine: it leaves a product's dimension as it is, and by itself fits any
    Likely,   // a bare number was added to it, or stands in its place at times
    Exactly,
  };

  Known known = Known::Nothing;
  Powers powers{};
  int cycles = 0;         // the power of Hz, which is never taken for rad/s
  bool isEnergy = false;  // and not a torque, which has the same powers

  static UnitType of(const Dimension& dimension);
  // Of a quantity's text, such as "5 Hz". Nothing is known of a bare number, or of text that is no quantity.
  static UnitType ofText(std::string_view quantity);
  static UnitType ratio() { return {Known::Ratio}; }

  bool hasDimension() const { return known >= Known::Likely; }
  bool agreesWith(const UnitType& other) const;
  UnitType times(const UnitType& other) const;
  UnitType toThe(double exponent) const;

  // The dimension with which to read a quantity that goes with it.
  Dimension dimension() const;
  // Such as "m/s". Empty if it has none.
  std::string unit() const;
  // Such as "a velocity".
  std::string noun() const;
};

}  // namespace wheelwork
