#include "format/units.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "format/gear_module.hpp"
#include "format/json.hpp"
#include "format/refusals.hpp"
#include "format/usual_units.hpp"
#include "math/portable.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork {
namespace {

using ascii::isDigit;
using ascii::lowerCase;

// The value in SI is number·times/over. Dividing by 1000 rounds better than multiplying by 0.001.
struct Unit {
  Powers powers{};
  double times = 1;
  double over = 1;
};

struct Symbol {
  std::string_view spellings;  // with spaces between and around them
  Unit unit;
};

constexpr double kTurn = 2 * math::kPi;
constexpr double kPound = 0.45359237;
constexpr double kPoundForce = kPound * 9.80665;
constexpr Powers kPerLength{0, -1};

// These take a prefix, and their case matters.
constexpr std::array<Symbol, 16> kPrefixable{{
    {" m ", {kLength.powers}},
    {" g ", {kMass.powers, 1, 1000}},
    {" s ", {kTime.powers}},
    {" K ", {kTemperature.powers}},
    {" rad ", {kAngle.powers}},
    {" Hz ", {kFrequency.powers}},
    {" N ", {kForce.powers}},
    {" Ns ", {kImpulse.powers}},
    {" Nm J ", {kTorque.powers}},
    {" Nms ", {kAngularImpulse.powers}},
    {" W ", {kPower.powers}},
    {" Pa ", {kPressure.powers}},
    {" A ", {kCurrent.powers}},
    {" V ", {kVoltage.powers}},
    {" ohm Ohm ohms Ohms ", {kResistance.powers}},
    {" H ", {kInductance.powers}},
}};

constexpr std::array<Symbol, 6> kPrefixes{{
    {"G", {{}, 1e9}},
    {"M", {{}, 1e6}},
    {"k", {{}, 1e3}},
    {"c", {{}, 1, 100}},
    {"m", {{}, 1, 1e3}},
    {"u", {{}, 1, 1e6}},
}};

// These are known in any case.
constexpr auto kWords = std::to_array<Symbol>({
    {" % percent ", {{}, 1, 100}},
    {" sec secs second seconds ", {kTime.powers}},
    {" msec millisecond milliseconds ", {kTime.powers, 1, 1000}},
    {" min mins minute minutes ", {kTime.powers, 60}},
    {" h hr hrs hour hours ", {kTime.powers, 3600}},
    {" d day days ", {kTime.powers, 86400}},
    {" hz hertz ", {kFrequency.powers}},
    {" khz ", {kFrequency.powers, 1000}},
    {" micron microns ", {kLength.powers, 1, 1e6}},
    {" mm millimetre millimetres millimeter millimeters ", {kLength.powers, 1, 1000}},
    {" cm ", {kLength.powers, 1, 100}},
    {" dm ", {kLength.powers, 1, 10}},
    {" metre metres meter meters ", {kLength.powers}},
    {" km ", {kLength.powers, 1000}},
    {" thou mil mils ", {kLength.powers, 254, 1e7}},
    {" in inch inches ", {kLength.powers, 254, 10000}},
    {" ft foot feet ", {kLength.powers, 3048, 10000}},
    {" yd yard yards ", {kLength.powers, 9144, 10000}},
    {" mi mile miles ", {kLength.powers, 1609344, 1000}},
    {" dp ", {kPerLength, 10000, 254}},
    {" l litre litres liter liters ", {{0, 3}, 1, 1000}},
    {" ml cc ", {{0, 3}, 1, 1e6}},
    {" cst ", {{0, 2, -1}, 1, 1e6}},
    {" gram grams ", {kMass.powers, 1, 1000}},
    {" kg kgs kilogram kilograms ", {kMass.powers}},
    {" t tonne tonnes ", {kMass.powers, 1000}},
    {" lb lbs lbm pound pounds ", {kMass.powers, kPound}},
    {" oz ounce ounces ", {kMass.powers, kPound, 16}},
    {" slug slugs ", {kMass.powers, kPoundForce, 0.3048}},
    {" rad rads radian radians ", {kAngle.powers}},
    {" deg degs degree degrees ", {kAngle.powers, math::kPi, 180}},
    {" arcmin arcmins arcminute arcminutes ", {kAngle.powers, math::kPi, 10800}},
    {" arcsec arcsecs arcsecond arcseconds ", {kAngle.powers, math::kPi, 648000}},
    {" r u tr rev revs revolution revolutions turn turns ", {kAngle.powers, kTurn}},
    {" rpm upm ", {kSpeed.powers, kTurn, 60}},
    {" krpm ", {kSpeed.powers, 1000 * kTurn, 60}},
    {" rps ", {kSpeed.powers, kTurn}},
    {" kph kmh kmph ", {kVelocity.powers, 1000, 3600}},
    {" mph ", {kVelocity.powers, 44704, 100000}},
    {" n newton newtons ", {kForce.powers}},
    {" dan ", {kForce.powers, 10}},
    {" kn ", {kForce.powers, 1000}},
    {" lbf ", {kForce.powers, kPoundForce}},
    {" ozf ", {kForce.powers, kPoundForce, 16}},
    {" gf ", {kForce.powers, 9.80665, 1000}},
    {" kgf kp ", {kForce.powers, 9.80665}},
    {" tf ", {kForce.powers, 9806.65}},
    {" nm ", {kTorque.powers}},
    {" nmm ", {kTorque.powers, 1, 1000}},
    {" ncm ", {kTorque.powers, 1, 100}},
    {" dnm ", {kTorque.powers, 1, 10}},
    {" kpm ", {kTorque.powers, 9.80665}},
    {" danm ", {kTorque.powers, 10}},
    {" knm kj ", {kTorque.powers, 1000}},
    {" kw ", {kPower.powers, 1000}},
    {" hp ", {kPower.powers, 550 * 0.3048 * kPoundForce}},
    {" bar ", {kPressure.powers, 1e5}},
    {" kpa ", {kPressure.powers, 1e3}},
    {" mpa ", {kPressure.powers, 1e6}},
    {" gpa ", {kPressure.powers, 1e9}},
    {" psi ", {kPressure.powers, kPoundForce, 0.0254 * 0.0254}},
    {" ksi kpsi ", {kPressure.powers, 1000 * kPoundForce, 0.0254 * 0.0254}},
    {" msi mpsi ", {kPressure.powers, 1e6 * kPoundForce, 0.0254 * 0.0254}},
    {" degc ", {kTemperature.powers}},
    {" a amp amps ampere amperes ", {kCurrent.powers}},
    {" v volt volts ", {kVoltage.powers}},
    {" ohm ohms ", {kResistance.powers}},
    {" henry henries ", {kInductance.powers}},
});

// Where the first reading gives the wrong dimension, pounds and ounces are forces, and H is an hour.
constexpr std::array<Symbol, 3> kSecondReadings{{
    {" h ", {kTime.powers, 3600}},
    {" lb lbs pound pounds ", {kForce.powers, kPoundForce}},
    {" oz ounce ounces ", {kForce.powers, kPoundForce, 16}},
}};

// Typographic signs, and units that are written run together, in the plain form that the parser reads.
// clang-format off
constexpr auto kRespellings = std::to_array<std::array<std::string_view, 2>>({
    {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"\t", " "}, {"\u2212", "-"}, {"\u2013", "-"},
    {"·", "*"}, {"\u22C5", "*"}, {"•", "*"}, {"×", "*"}, {"**", "^"}, {" per ", "/"}, {" 1/", " /"},
    {"¹", "^1"}, {"²", "^2"}, {"³", "^3"}, {"⁴", "^4"}, {"⁵", "^5"}, {"⁶", "^6"}, {"⁷", "^7"}, {"⁸", "^8"},
    {"⁹", "^9"}, {"⁻^", "^-"}, {"min-1", "min^-1"}, {"\u00B5", "u"}, {"\u03BC", "u"}, {"D.P", "DP"},
    {"\u03A9", "ohm"}, {"\u2126", "ohm"}, {"Ah", "A*h"}, {"Vs", "V*s"}, {"arc-", "arc"}, {"arc ", "arc"},
    {"º", "°"}, {"˚", "°"}, {"℃", "°C"}, {"℉", "°F"}, {"°", "deg"}, {"r.p.m", "rpm"}, {"/rad/s", "/(rad/s)"},
    {"kgm", "kg*m"}, {"Kgm", "kg*m"}, {"gcm", "g*cm"}, {"gmm", "g*mm"}, {"Wh", "W*h"},
    {"lbft", "lb*ft"}, {"ftlb", "ft*lb"}, {"lbin", "lb*in"}, {"inlb", "in*lb"}, {"ozin", "oz*in"},
    {"inoz", "in*oz"}, {"lbfft", "lbf*ft"}, {"lbfin", "lbf*in"}, {"ozfin", "ozf*in"}, {"gfcm", "gf*cm"}, {"gfm", "gf*m"},
});
// clang-format on

bool isLetter(char character) { return ascii::isLetter(character) || character == '%'; }

std::string_view takeWhile(std::string_view& text, bool (*test)(char)) {
  const std::string_view taken = text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

bool take(std::string_view& text, std::string_view anyOf) {
  if (text.empty() || anyOf.find(text.front()) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

void skipSpaces(std::string_view& text) {
  takeWhile(text, [](char character) { return character == ' '; });
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::string respell(std::string_view original) {
  std::string text(original);
  for (const auto& [from, to] : kRespellings) text = replaced(std::move(text), from, to);
  return text.substr(0, text.find_last_not_of(" .") + 1);
}

// "e-4", from that or from a data sheet's "×10^-4". Empty if there is neither.
std::string takeExponent(std::string_view& text) {
  std::string_view rest = text;
  if (!take(rest, "eE")) {
    skipSpaces(rest);
    if (!take(rest, "*x")) return "";
    skipSpaces(rest);
    if (!rest.starts_with("10^")) return "";
    rest.remove_prefix(3);
  }
  const std::string start = take(rest, "-") ? "e-" : "e";
  if (start == "e") take(rest, "+");
  const std::string digits(takeWhile(rest, isDigit));
  if (digits.empty()) return "";
  text = rest;
  return start + digits;
}

std::optional<double> takeNumber(std::string_view& text) {
  skipSpaces(text);
  std::string written = take(text, "-") ? "-" : "";
  if (written.empty()) take(text, "+");
  written += takeWhile(text, isDigit);
  if (take(text, ".")) written.append(".").append(takeWhile(text, isDigit));
  written += takeExponent(text);
  // A number that is too small for a double reads as 0, and one that is too large as infinite.
  double number = 0;
  const std::errc error = fast_float::from_chars(written.data(), written.data() + written.size(), number).ec;
  if (error == std::errc::invalid_argument || !std::isfinite(number)) return std::nullopt;
  return number;
}

template <std::size_t Size>
std::optional<Unit> lookUp(const std::array<Symbol, Size>& symbols, std::string_view spelling) {
  const std::string spaced = " " + std::string(spelling) + " ";
  for (const Symbol& symbol : symbols) {
    if (symbol.spellings.find(spaced) != std::string_view::npos) return symbol.unit;
  }
  return std::nullopt;
}

std::optional<Unit> unitOf(std::string_view spelling, bool secondReading) {
  if (spelling.empty()) return std::nullopt;
  const std::string lower = lowerCase(spelling);
  if (const auto unit = secondReading ? lookUp(kSecondReadings, lower) : std::nullopt) return unit;
  if (const auto unit = lookUp(kPrefixable, spelling)) return unit;
  for (const Symbol& prefix : kPrefixes) {
    if (!spelling.starts_with(prefix.spellings)) continue;
    if (const auto unit = lookUp(kPrefixable, spelling.substr(1))) {
      return Unit{unit->powers, unit->times * prefix.unit.times, unit->over * prefix.unit.over};
    }
  }
  return lookUp(kWords, lower);
}

void multiply(Unit& product, const Unit& factor, int power) {
  for (std::size_t i = 0; i < product.powers.size(); ++i) product.powers[i] += power * factor.powers[i];
  for (int i = 0; i < std::abs(power); ++i) {
    product.times *= power > 0 ? factor.times : factor.over;
    product.over *= power > 0 ? factor.over : factor.times;
  }
}

// As in m2 and s-1. In lb-ft, the hyphen parts two factors.
bool startsWithPower(std::string_view text) {
  take(text, "-");
  return !text.empty() && isDigit(text.front());
}

// Factors parted by *, ., -, a space or /. A slash divides by the one factor or bracket after it.
std::optional<Unit> takeUnit(std::string_view& text, bool secondReading) {
  Unit product;
  for (skipSpaces(text); !text.empty() && text.front() != ')'; skipSpaces(text)) {
    int power = take(text, "/") ? -1 : 1;
    if (power == 1) take(text, "*.-");
    skipSpaces(text);
    const bool bracket = take(text, "(");
    const std::optional<Unit> factor =
        bracket ? takeUnit(text, secondReading) : unitOf(takeWhile(text, isLetter), secondReading);
    if (!factor || (bracket && !take(text, ")"))) return std::nullopt;
    if (take(text, "^") || startsWithPower(text)) {
      if (take(text, "-")) power = -power;
      const std::string_view digits = takeWhile(text, isDigit);
      if (digits.size() != 1) return std::nullopt;
      power *= digits.front() - '0';
    }
    if (bracket && std::abs(power) > 2) return std::nullopt;
    multiply(product, *factor, power);
  }
  return product;
}

std::optional<Unit> readUnit(std::string_view text, bool secondReading) {
  const std::optional<Unit> unit = takeUnit(text, secondReading);
  return text.empty() ? unit : std::nullopt;
}

std::optional<double> inCelsius(double number, std::string_view written) {
  const std::string lower = lowerCase(written);
  std::string_view unit = lower;
  for (const std::string_view word : {"degrees", "deg"}) {
    if (unit.starts_with(word)) unit.remove_prefix(word.size());
  }
  skipSpaces(unit);
  if (unit == "c" || unit == "celsius") return number;
  if (unit == "f" || unit == "fahrenheit") return (number - 32) / 1.8;
  if (unit == "k" || unit == "kelvin") return number - 273.15;
  return std::nullopt;
}

// "Per radian" may be left out, as in N*m*s for a damper.
bool fits(Powers given, const Dimension& wanted) {
  if (given[kAnglePower] == 0 && wanted.powers[kAnglePower] < 0) given[kAnglePower] = wanted.powers[kAnglePower];
  return given == wanted.powers;
}

// Rating plates write turns a minute as 1/min, and nobody counts radians by the minute.
std::string withTurnsAMinute(std::string_view written, const Unit& unit, const Dimension& wanted) {
  if (wanted == kSpeed && unit.powers == kFrequency.powers && unit.over == 60 * unit.times) return "rpm";
  const bool lacksAngle = wanted.powers[kAnglePower] != 0 && unit.powers[kAnglePower] == 0;
  return lacksAngle ? replaced(std::string(written), "min^-1", "rpm") : std::string(written);
}

// The unit with its gram, kilogram or tonne turned into the weight of that: gf*cm for g*cm.
std::string withWeight(std::string_view written) {
  for (std::string_view rest = written; !rest.empty();) {
    const std::size_t from = written.size() - rest.size();
    const std::string_view word = takeWhile(rest, isLetter);
    if (word.empty()) rest.remove_prefix(1);
    const std::optional<Unit> mass = unitOf(word, false);
    if (!mass || mass->powers != kMass.powers) continue;
    for (const std::string symbol : {"g", "kg", "t"}) {
      const Unit metric = *unitOf(symbol, false);
      if (metric.times * mass->over == mass->times * metric.over)
        return std::string(written.substr(0, from)) + symbol + "f" + std::string(rest);
    }
  }
  return std::string(written);
}

// For the wrong dimensions that are right in some trades.
std::string hintFor(std::string_view written, const Powers& given, const Dimension& wanted) {
  if (given == kFrequency.powers && wanted == kSpeed)
    return "It could count turns or radians: say which, as in rev/s or rad/s. ";
  if (given == kPerLength && wanted == kLength) return "A diametral pitch stands only for a module. ";
  const std::string weight = withWeight(written);
  const std::optional<Unit> unit = readUnit(weight, false);
  return unit && fits(unit->powers, wanted) ? "If the mass stands for its weight, write " + weight + ". " : "";
}

// Where no setting says what is wanted, a unit means what it usually does: lb-ft is a torque, and 1/min is rpm.
std::optional<Powers> usualPowers(std::string_view written) {
  if (inCelsius(0, written)) return kTemperature.powers;
  const std::optional<Unit> unit = readUnit(written, false);
  if (!unit) return std::nullopt;
  if (withTurnsAMinute(written, *unit, kSpeed) == "rpm") return kSpeed.powers;
  const auto isUsual = [](const Powers& powers) {
    return std::ranges::any_of(unitFamilies(), [&](const UnitFamily& one) { return one.dimension.powers == powers; });
  };
  const std::optional<Unit> second = readUnit(written, true);
  return !isUsual(unit->powers) && second && isUsual(second->powers) ? second->powers : unit->powers;
}

bool isTooLong(std::string_view text) { return text.size() > 64 || std::ranges::count(text, '(') > 3; }

}  // namespace

std::optional<Powers> powersOf(std::string_view text) {
  if (isTooLong(text)) return std::nullopt;
  const std::string plain = respell(text);
  std::string_view rest = plain;
  if (!takeNumber(rest)) return std::nullopt;
  skipSpaces(rest);
  return rest.empty() ? std::nullopt : usualPowers(rest);
}

double parseQuantity(std::string_view text, const Dimension& dimension, const std::string& path) {
  if (const std::optional<Powers> own = dimension.open ? powersOf(text) : std::nullopt)
    return parseQuantity(text, {*own, dimension.noun, "", dimension.example}, path);
  const auto fail = [&](const std::string& cause) {
    throw UnreadableQuantity(path + ": " + quote(text) + " " + cause, dimension);
  };
  const std::string wanted = std::string("Give ") + dimension.noun + ", such as \"" + dimension.example +
                             (isGearModule(dimension) ? std::string("\" or \"") + kDiametralPitchExample : "") + "\".";
  if (isTooLong(text)) fail("is too long for a quantity. " + wanted);
  const std::string plain = respell(text);
  std::string_view rest = plain;
  const std::optional<double> number = takeNumber(rest);
  if (!number) fail("does not start with a finite number. " + wanted);
  if (rest.starts_with(',')) {
    fail(
        "has a comma, which may mark decimals or thousands. Write a point for decimals and nothing between thousands.");
  }
  skipSpaces(rest);
  if (rest.empty()) return *number;
  if (const std::size_t digit = rest.find_first_not_of(" '_/*:.x"); digit < rest.size() && isDigit(rest[digit]))
    fail("is not one plain number. Write such as 1200, 0.5 or 1.5e3, with no gaps, fractions or sums.");
  if (dimension == kTemperature) {
    if (const auto celsius = inCelsius(*number, rest)) return *celsius;
    fail("has no unit of temperature. " + wanted);
  }
  std::optional<Unit> unit = readUnit(rest, false);
  if (!unit) fail("has a unit that is not known. " + wanted);
  if (isGearModule(dimension) && unit->powers == kPerLength) {
    if (*number <= 0) fail("is no diametral pitch, which is above 0. " + wanted);
    return unit->over / (*number * unit->times);
  }
  const Powers powers = unit->powers;
  const std::string meant = withTurnsAMinute(rest, *unit, dimension);
  unit = readUnit(meant, false);
  if (unit && !fits(unit->powers, dimension)) unit = readUnit(meant, true);
  if (!unit || !fits(unit->powers, dimension))
    fail("has a unit of the wrong dimension. " + hintFor(rest, powers, dimension) + wanted);
  return *number * unit->times / unit->over;
}

}  // namespace wheelwork
