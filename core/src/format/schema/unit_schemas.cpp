#include "format/schema/unit_schemas.hpp"

#include <set>
#include <vector>

#include "format/gear_module.hpp"
#include "format/json.hpp"
#include "format/usual_units.hpp"

namespace wheelwork {
namespace {

bool isRefused(const std::string& unit, const Dimension& dimension) {
  try {
    parseQuantity("1 " + unit, dimension, unit);
    return false;
  } catch (const InputError&) {
    return true;
  }
}

std::string literalPattern(const std::string& unit) {
  std::string pattern;
  for (const char character : unit) pattern.append(character == '*' || character == '^' ? "\\" : "") += character;
  return pattern;
}

}  // namespace

Json usualUnits() {
  Json units;
  for (const UnitFamily& family : unitFamilies()) {
    if (family.dimension == kNumber) continue;
    for (const std::string& unit : family.units) {
      const auto [factor, offset] = conversionOf(unit, family.dimension);
      Json& entry = units[family.dimension.unit].emplace_back(Json{{"unit", unit}, {"factor", factor}});
      if (offset != 0) entry["offset"] = offset;
    }
  }
  return units;
}

Json quantityTextSchema(const Dimension& dimension) {
  std::set<std::string> wrong;
  Json examples = Json::array({dimension.example});
  for (const UnitFamily& family : unitFamilies()) {
    if (family.dimension == kNumber) continue;
    for (const std::string& unit : family.units) {
      if (isRefused(unit, dimension)) wrong.insert(literalPattern(unit));
      if (std::string_view(family.dimension.unit) == dimension.unit) examples.push_back("1 " + unit);
    }
  }
  if (isGearModule(dimension)) examples.push_back(kDiametralPitchExample);
  std::string anyWrong;
  for (const std::string& unit : wrong) anyWrong += (anyWrong.empty() ? "" : "|") + unit;
  const std::string notWrong = wrong.empty() ? "" : R"((?![-+\d.eE\s]*()" + anyWrong + R"()\s*$))";
  return {{"pattern", "^=|^" + notWrong + R"(\s*[-+−–]?\.?\d[^,]*$)"},
          {"patternErrorMessage", std::string("Give ") + dimension.noun + ", such as \"" + dimension.example +
                                      "\", with a point for decimals, or a formula that starts with =."},
          {"examples", examples}};
}

}  // namespace wheelwork
