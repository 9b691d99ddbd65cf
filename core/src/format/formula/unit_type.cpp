#include "format/formula/unit_type.hpp"

#include <algorithm>
#include <cmath>

#include "format/usual_units.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork {
namespace {

Powers withoutAngle(Powers powers) {
  powers[kAnglePower] = 0;
  return powers;
}

const Dimension* usualDimension(const UnitType& type) {
  if (type.powers == kFrequency.powers && type.cycles == 0) return nullptr;
  if (type.isEnergy) return &kEnergy;
  const auto& families = unitFamilies();
  const auto found = std::ranges::find(families, type.powers, [](const auto& one) { return one.dimension.powers; });
  return found == families.end() ? nullptr : &found->dimension;
}

}  // namespace

UnitType UnitType::of(const Dimension& dimension) {
  if (dimension.open) return {};
  return {Known::Exactly, dimension.powers, static_cast<int>(dimension == kFrequency)};
}

UnitType UnitType::ofText(std::string_view quantity) {
  const std::optional<Powers> powers = powersOf(quantity);
  if (!powers) return {};
  if (*powers == kNumber.powers) return ratio();
  const std::string lower = ascii::lowerCase(quantity);
  const bool inHertz = lower.ends_with("hz") || lower.ends_with("hertz");
  return {Known::Exactly, *powers, static_cast<int>(inHertz && *powers == kFrequency.powers),
          *powers == kEnergy.powers && lower.find_first_of("jw") != std::string::npos};
}

bool UnitType::agreesWith(const UnitType& other) const {
  if (!hasDimension() || !other.hasDimension()) return true;
  const auto mistakesCycles = [](const UnitType& a, const UnitType& b) {
    return a.cycles != 0 && b.cycles == 0 && b.powers[kAnglePower] != 0;
  };
  return withoutAngle(powers) == withoutAngle(other.powers) && !mistakesCycles(*this, other) &&
         !mistakesCycles(other, *this);
}

UnitType UnitType::times(const UnitType& other) const {
  if (known == Known::Nothing || other.known == Known::Nothing) return {};
  if (known == Known::Ratio || other.known == Known::Ratio) return known == Known::Ratio ? other : *this;
  UnitType product{std::min(known, other.known), powers, cycles + other.cycles};
  std::ranges::transform(powers, other.powers, product.powers.begin(), std::plus());
  if (product.powers[0] != 0 || product.powers[1] != 0) product.powers = withoutAngle(product.powers);
  product.isEnergy = product.powers == kEnergy.powers &&
                     (powers == kPower.powers || other.powers == kPower.powers || isEnergy || other.isEnergy);
  // Products of products could overflow the powers.
  return std::ranges::all_of(product.powers, [](int power) { return std::abs(power) < 100; }) ? product : UnitType{};
}

UnitType UnitType::toThe(double exponent) const {
  UnitType result = *this;
  result.isEnergy = isEnergy && exponent == 1;
  bool isWhole = true;
  const auto raise = [&](int& power) {
    const double raised = power * exponent;
    isWhole = isWhole && std::abs(raised) < 100 && std::abs(raised - std::round(raised)) < 1e-9;
    power = isWhole ? static_cast<int>(std::round(raised)) : 0;
  };
  std::ranges::for_each(result.powers, raise);
  raise(result.cycles);
  return isWhole ? result : UnitType{};
}

Dimension UnitType::dimension() const {
  if (!hasDimension()) return kAnyDimension;
  const Dimension* usual = usualDimension(*this);
  return usual != nullptr ? *usual : Dimension{powers, "a value of the same dimension as the others", "", "0.5"};
}

std::string UnitType::unit() const {
  if (!hasDimension()) return "";
  if (const Dimension* usual = usualDimension(*this)) return usual->unit;
  constexpr std::array kSymbols{"kg", "m", "s", "K", "rad", "A"};
  std::string above;
  std::string below;
  for (std::size_t i = 0; i < powers.size(); ++i) {
    const std::string factor = kSymbols[i] + (std::abs(powers[i]) > 1 ? "^" + std::to_string(std::abs(powers[i])) : "");
    if (powers[i] > 0) above += (above.empty() ? "" : "*") + factor;
    if (powers[i] < 0) below += "/" + factor;
  }
  return (above.empty() ? "1" : above) + below;
}

std::string UnitType::noun() const {
  const Dimension* usual = usualDimension(*this);
  return usual != nullptr ? usual->noun : "a quantity in " + unit();
}

}  // namespace wheelwork
