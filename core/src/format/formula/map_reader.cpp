#include "format/formula/map_reader.hpp"

#include "format/json.hpp"
#include "format/rows.hpp"

namespace wheelwork {
namespace {

// Refuses what is not a list, or is an empty one.
std::size_t lengthOfList(const Json& value, const std::string& path) {
  if (!value.is_array() || value.empty()) refuse(path, quote(value) + " is not a list of values in [ ].");
  return value.size();
}

// Appends the list's values.
void readInto(std::vector<double>& numbers, const Json& list, const Column& column, const std::string& path) {
  for (std::size_t i = 0; i < list.size(); ++i)
    numbers.push_back(column.read(list[i], [&] { return path + "." + std::to_string(i); }));
}

}  // namespace

const Settings& mapSettings() {
  static const ValueShape any = takes::quantity(kAnyDimension);
  static const ValueShape numbers = takes::list(any, 1, ValueShape::kNoLimit);
  static const Settings table{{"x", numbers, kRequired, "The points of its first variable, rising."},
                              {"y", numbers, kOptional, "Those of its second, if it has one."},
                              {"values", takes::list(takes::either({any, numbers}), 1, ValueShape::kNoLimit), kRequired,
                               "One for each x. With `y`, one list for each x, with a value for each y."},
                              {"units", takes::list(takes::text(), 2, 3), kOptional,
                               "Those of the bare numbers in `x`, any `y`, and `values`."},
                              {"about", takes::text(), kOptional, "A description."}};
  return table;
}

NamedMap readMap(const Json& written, const std::string& path, const Scope& scope) {
  refuseFileName(written, path);
  const Fields fields(written, path, mapSettings(), scope);
  const std::size_t variables = fields.has("y") ? 2 : 1;
  if (fields.has("units") && lengthOfList(fields.value("units"), fields.pathOf("units")) != variables + 1)
    fields.refuse("units", std::string("give one for each of x, ") + (variables == 2 ? "y " : "") + "and values.");
  // Each variable has the dimension of its unit, or else of its first value that has one.
  const auto columnFor = [&](std::size_t index, const Json& values) {
    const Json unit = fields.has("units") ? fields.value("units")[index] : Json("");
    const UnitType named = unitTypeOfHeading(unit);
    const UnitType type = named.known != UnitType::Known::Nothing ? named : firstUnitIn(values);
    return std::pair(type, Column(type.dimension(), kAny, unit, fields.pathOf("units." + std::to_string(index))));
  };

  auto table = std::make_shared<LookupMap>();
  NamedMap map{table};
  for (std::size_t axis = 0; axis < variables; ++axis) {
    const char* name = axis == 0 ? "x" : "y";
    const Json& list = fields.value(name);
    table->axes[axis].reserve(lengthOfList(list, fields.pathOf(name)));
    const auto [type, column] = columnFor(axis, list);
    map.arguments.push_back(type);
    std::vector<double>& points = table->axes[axis];
    readInto(points, list, column, fields.pathOf(name));
    if (const auto flat = std::ranges::adjacent_find(points, std::greater_equal()); flat != points.end()) {
      const auto place = static_cast<std::size_t>(flat - points.begin()) + 1;
      refuse(fields.pathOf(name) + "." + std::to_string(place),
             quote(list[place]) + " is not above the point before it. A map's points rise; for a jump, use if().");
    }
  }
  if (variables == 1) table->axes[1] = {0};

  const auto checkOneForEach = [&](const Json& list, std::size_t axis, const std::string& at) {
    if (lengthOfList(list, at) == table->axes[axis].size()) return;
    refuse(at, "it has " + std::to_string(list.size()) + " items, and needs one for each of the " +
                   std::to_string(table->axes[axis].size()) + " points of " + (axis == 0 ? "x." : "y."));
  };
  const Json& values = fields.value("values");
  checkOneForEach(values, 0, fields.pathOf("values"));
  const auto [type, column] = columnFor(variables, values);
  map.unit = type;
  if (variables == 1) readInto(table->values, values, column, fields.pathOf("values"));
  for (std::size_t i = 0; variables == 2 && i < values.size(); ++i) {
    const std::string at = fields.pathOf("values." + std::to_string(i));
    checkOneForEach(values[i], 1, at);
    readInto(table->values, values[i], column, at);
  }
  return map;
}

}  // namespace wheelwork
