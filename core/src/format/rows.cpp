#include "format/rows.hpp"

#include <algorithm>
#include <cmath>

#include "format/fields.hpp"
#include "format/json.hpp"

namespace wheelwork {

Column::Column(const Dimension& dimension, const Range& range, const Json& unit, const std::string& unitPath)
    : dimension_(dimension), range_(range) {
  if (!unit.is_string()) refuse(unitPath, quote(unit) + " is not a unit in quotes, such as \"km/h\".");
  unit_ = unit.get<std::string>();
  if (unit_.empty()) return;
  parseQuantity("1 " + unit_, dimension, unitPath);
  conversion_ = conversionOf(unit_, dimension);
}

double Column::read(const Json& value, const std::function<std::string()>& path) const {
  if (value.is_number()) {
    const double number = value.get<double>() * conversion_.factor + conversion_.offset;
    if (range_.holds(number) && (number == 0 || std::abs(number) >= 1e-30)) return number;
    if (!unit_.empty()) return readQuantity(value.dump() + " " + unit_, dimension_, range_, path());
  }
  return readQuantity(value, dimension_, range_, path());
}

bool startsWithUnits(const Json& rows) {
  if (!rows.is_array() || rows.size() < 2 || !rows[0].is_array()) return false;
  const auto isUnit = [](const Json& cell) {
    const auto& text = cell.get_ref<const std::string&>();
    return text.empty() ||
           (text.find_first_of("=+-.0123456789 ") != 0 && unitTypeOfHeading(cell).known != UnitType::Known::Nothing);
  };
  return std::ranges::all_of(rows[0], &Json::is_string) && std::ranges::any_of(rows[0], isUnit);
}

UnitType unitTypeOfHeading(const Json& unit) {
  return unit.is_string() ? UnitType::ofText("1 " + unit.get<std::string>()) : UnitType{};
}

UnitType firstUnitIn(const Json& value) {
  if (value.is_string()) return UnitType::ofText(value.get_ref<const std::string&>());
  for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
    if (const UnitType unit = firstUnitIn(*item); unit.known != UnitType::Known::Nothing) return unit;
  }
  return {};
}

void refuseFileName(const Json& value, const std::string& path) {
  if (!value.is_string() && !value.contains("file")) return;
  refuse(path, quote(value.is_string() ? value : value["file"]) +
                   " stands for a file, which is not at hand here. The command line reads it; a program gives it to "
                   "embedTables, and in the workbench you drop it on the signal.");
}

Signal::Points readPoints(const Json& rows, const Dimension& over, const Dimension& dimension, const Range& range,
                          const std::string& path) {
  refuseFileName(rows, path);
  if (!rows.is_array() || rows.empty()) refuse(path, quote(rows) + " is not a list of rows such as [[0, 0], [1, 10]].");
  const auto rowAt = [&](std::size_t i) -> const Json& {
    if (rows[i].is_array() && rows[i].size() == 2) return rows[i];
    refuse(path + "." + std::to_string(i), quote(rows[i]) + " is not a row of two values.");
  };
  const bool hasUnits = startsWithUnits(rows);
  const Column xs(over, kAny, hasUnits ? rowAt(0)[0] : Json(""), path + ".0.0");
  const Column ys(dimension, range, hasUnits ? rowAt(0)[1] : Json(""), path + ".0.1");
  Signal::Points points;
  points.reserve(rows.size());
  std::size_t i = hasUnits ? 1 : 0;
  const std::function<std::string()> xPath = [&] { return path + "." + std::to_string(i) + ".0"; };
  const std::function<std::string()> yPath = [&] { return path + "." + std::to_string(i) + ".1"; };
  for (; i < rows.size(); ++i) {
    const Json& row = rowAt(i);
    const double x = xs.read(row[0], xPath);
    if (!points.empty() && x < points.back()[0])
      refuse(xPath(), quote(row[0]) + " is less than in the row before. Put the rows in rising order.");
    points.push_back({x, ys.read(row[1], yPath)});
  }
  return points;
}

}  // namespace wheelwork
