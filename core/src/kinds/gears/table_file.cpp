#include "kinds/gears/table_file.hpp"

#include <algorithm>
#include <xtl/xbase64.hpp>

#include "format/json.hpp"
#include "math/text/ascii.hpp"
#include "math/text/wording.hpp"
#include "solver/digest.hpp"

namespace wheelwork {
namespace {

constexpr int kTableFormat = 1;
constexpr double kMostKnots = 1.5e6;
constexpr int kMostOnAxis = 2001;
constexpr int kErrorPoses = 1000;
constexpr const char* kRemake = " Make it again with wheelwork table.";

Settings evenAxisSettings(const Dimension& dimension, const Range& range) {
  return {{"from", takes::quantity(dimension, range), kOptional, "The first value."},
          {"to", takes::quantity(dimension, range), kOptional, "The last value."},
          {"count", takes::whole({2, kMostOnAxis}), kOptional, "How many values."}};
}

GridAxis readEvenAxis(const Fields& grid, const char* name, const Dimension& dimension, const Range& range,
                      const GridAxis& usual) {
  const Settings table = evenAxisSettings(dimension, range);
  const Fields fields = grid.nested(name, table);
  const double count = fields.optionalNumber("count").value_or(static_cast<double>(usual.size()));
  return evenAxis(fields.optionalNumber("from").value_or(usual.front()),
                  fields.optionalNumber("to").value_or(usual.back()), static_cast<int>(count));
}

GridAxis readAxis(const Fields& grid, int variable, const LoadedContact& contact, const GridAxis& usual) {
  const char* name = kMeshVariableNames[variable];
  const Dimension& dimension = kMeshVariableDimensions[variable];
  // A pitch angle that is written out is rounded.
  const double pitch = contact.mesh().pitchAngle * (1 + 1e-3);
  const Range range = variable == 0 ? Range{-pitch, pitch} : solvableRange(contact, variable);
  const Json& given = grid.value(name);
  GridAxis axis;
  if (given.is_object() && !usual.empty()) {
    axis = readEvenAxis(grid, name, dimension, range, usual);
  } else if (given.is_array() && given.size() >= 2 && given.size() <= kMostOnAxis) {
    for (const Json& value : given)
      axis.push_back(readQuantity(value, dimension, range, grid.pathOf(name) + "." + std::to_string(axis.size())));
  } else {
    grid.refuse(name, quote(given) + " is neither a list of 2 to " + std::to_string(kMostOnAxis) +
                          " values nor an object of from, to and count.");
  }
  if (std::ranges::adjacent_find(axis, [](double a, double b) { return b - a < 1e-15; }) != axis.end())
    grid.refuse(name, "each value must be larger than the one before.");
  return axis;
}

// An axis that is left out is the usual one, if there is one.
TableGrid readGrid(const Fields& fields, const LoadedContact& contact, TableGrid grid) {
  const Fields axes = fields.nested("grid");
  for (int i = 0; i < 6; ++i) {
    if (axes.has(kMeshVariableNames[i]) || grid[i].empty()) grid[i] = readAxis(axes, i, contact, grid[i]);
  }
  const TableKnots knots(contact.mesh(), grid);
  if (knots.angle.size() < 4)
    axes.refuse("angle", "it has fewer than 4 different places in a pitch. Values a pitch apart are the same place.");
  if (knots.count() > kMostKnots) {
    fields.refuse("grid", "it is too large: " + formatNumber(knots.count(), 3) + " knots would take " +
                              formatNumber(std::ceil(knots.count() * FlankTable::kMemoryPerKnot / 1e6)) +
                              " MB of memory, and the limit is 1.5 million. Use fewer values on its axes.");
  }
  return grid;
}

struct Figure {
  const char* name;
  std::vector<double> values;
};

// All that the table's values depend on.
std::vector<Figure> figuresOf(const LoadedContact& contact) {
  const GearPair& pair = contact.pair();
  const GearCut& first = pair.gear(0).cut();
  const GearCut& second = pair.gear(1).cut();
  const ContactDesign& design = contact.design();
  return {{"module", {first.module}},
          {"teeth", {first.teeth, second.teeth}},
          {"width", {pair.width()}},
          {"pressure_angle", {first.pressureAngle}},
          {"helix", {first.helix}},
          {"shift", {first.shift, second.shift}},
          {"addendum", {first.addendum}},
          {"dedendum", {first.dedendum}},
          {"centre_distance", {pair.centreDistance()}},
          {"tip_diameters", {2 * pair.gear(0).tipRadius(), 2 * pair.gear(1).tipRadius()}},
          {"backlash", {contact.mesh().backlash}},
          {"bores", {design.bores[0], design.bores[1]}},
          {"youngs_modulus", {design.material.youngsModulus}},
          {"poisson", {design.material.poisson}},
          {"tip_relief", {design.tipRelief[0], design.tipRelief[1]}},
          {"relief_length", {design.reliefLength[0], design.reliefLength[1]}},
          {"crowning", {design.crowning[0], design.crowning[1]}},
          {"slices", {static_cast<double>(design.slices)}}};
}

Json written(const std::vector<double>& values) { return values.size() == 1 ? Json(values[0]) : Json(values); }

bool agree(const std::vector<double>& a, const std::vector<double>& b) {
  return std::ranges::equal(a, b, [](double x, double y) { return std::abs(x - y) <= 1e-9 * std::abs(x) + 1e-15; });
}

std::string checksum(const std::vector<Figure>& figures, const TableGrid& grid, std::string_view values) {
  Digest digest;
  for (const Figure& figure : figures) {
    for (const double value : figure.values) digest.add(value);
  }
  for (const GridAxis& axis : grid) {
    for (const double value : axis) digest.add(value);
  }
  digest.add(values);
  return digest.hex();
}

// The pair that the file was made for, which must be this one.
std::vector<Figure> matchingFigures(const Fields& file, const LoadedContact& contact) {
  std::vector<Figure> figures = figuresOf(contact);
  for (Figure& figure : figures) {
    const Json* given = childOf(file.value("pair"), figure.name);
    if (given == nullptr)
      file.refuse("pair", std::string("it is damaged: its ") + figure.name + " is missing." + kRemake);
    std::vector<double> saved;
    for (const Json& value : *given)
      saved.push_back(readQuantity(value, kNumber, kAny, file.pathOf("pair." + std::string(figure.name))));
    if (!agree(saved, figure.values)) {
      refuse(file.path(), std::string("it was made for another pair: its ") + figure.name + " is " + quote(*given) +
                              ", and this pair's is " + quote(written(figure.values)) + "." + kRemake);
    }
    figure.values = saved;
  }
  return figures;
}

void checkFormat(const Fields& fields) {
  const Json& saved = fields.value("table");
  if (saved.is_string()) {
    fields.refuse("table",
                  "only the command line opens a file by its name. Give the file's parsed content in place of " +
                      quote(saved) + ".");
  }
  const Json* format = childOf(saved, "gear_table");
  if (format == nullptr) fields.refuse("table", "this is not a gear pair's table. Give what wheelwork table wrote.");
  if (readQuantity(*format, kNumber, kAny, fields.pathOf("table.gear_table")) != kTableFormat) {
    fields.refuse("table", "this version reads format " + std::to_string(kTableFormat) + ", and the table is format " +
                               quote(*format) + ". Open it with a newer Wheelwork.");
  }
}

std::shared_ptr<const ForceTable> loadTable(const Fields& fields, const std::shared_ptr<const LoadedContact>& contact) {
  static const Settings rows{{"gear_table", takes::opaque()},
                             {"version", takes::text(), kOptional},
                             {"pair", takes::opaque(), kRequired, "The pair that the table was made for."},
                             {"grid", gridShape(), kRequired, "The table's axes."},
                             {"error", takes::opaque(), kOptional},
                             {"checksum", takes::text(), kRequired, "Of the pair, the grid and the values."},
                             {"values", takes::text(), kRequired, "The forces."}};
  checkFormat(fields);
  const Fields file = fields.nested("table", rows);
  const std::vector<Figure> figures = matchingFigures(file, *contact);
  const TableGrid grid = readGrid(file, *contact, {});
  if (!std::ranges::equal(readGrid(fields, *contact, grid), grid, agree))
    fields.refuse("table", std::string("it was made on another grid than this pair's.") + kRemake);

  const std::string values = file.text("values");
  auto table = std::make_shared<ForceTable>(contact, grid);
  // xtl's decoder reads outside its table at a byte that is not ASCII.
  if (!std::ranges::all_of(values, ascii::isAscii) || file.text("checksum") != checksum(figures, grid, values) ||
      !table->values().load(xtl::base64decode(values)))
    fields.refuse("table", std::string("it is damaged: its values do not match its checksum and grid.") + kRemake);
  return table;
}

}  // namespace

ValueShape gridShape() {
  Settings axes;
  for (std::size_t i = 0; i < kMeshVariableNames.size(); ++i) {
    const Dimension& dimension = kMeshVariableDimensions[i];
    axes.emplace_back(kMeshVariableNames[i],
                      takes::either({takes::list(takes::quantity(dimension), 2, kMostOnAxis),
                                     takes::object(evenAxisSettings(dimension, kAny))}),
                      kOptional, "A rising list, or `from`, `to` and `count`.");
  }
  return takes::object(axes);
}

Range solvableRange(const LoadedContact& contact, int variable) {
  if (variable == 0) return kAny;
  if (variable == 1) return {-10, 10};
  if (variable == 2 + kAxialOffset) return {-contact.mesh().width, contact.mesh().width};
  if (variable != 2 + kDistanceError) return {-0.1, 0.1};
  const auto [least, most] = distanceLimits(contact.pair());
  return {least, most};
}

std::shared_ptr<const ForceTable> readForceTable(const Fields& fields,
                                                 const std::shared_ptr<const LoadedContact>& contact, double torque) {
  if (fields.has("table")) return loadTable(fields, contact);
  return std::make_shared<ForceTable>(contact, readGrid(fields, *contact, defaultGrid(*contact, torque)));
}

Json toJson(const TableError& error) {
  Json entry;
  entry["poses"] = error.poses;
  if (error.poses == 0) return entry;
  entry["force"] = error.force;
  entry["torque"] = error.torque;
  entry["worst_force"] = error.worstForce;
  return entry;
}

Json tableFile(const ForceTable& table, double torque, const std::function<void(double)>& progress) {
  std::string values = xtl::base64encode(table.values().save(progress));
  const std::vector<Figure> figures = figuresOf(table.contact());
  Json file;
  file["gear_table"] = kTableFormat;
  file["version"] = version();
  for (const Figure& figure : figures) file["pair"][figure.name] = written(figure.values);
  for (int i = 0; i < 6; ++i) file["grid"][kMeshVariableNames[i]] = table.grid()[i];
  file["error"] = toJson(tableError(table, torque, loadedPoses(table, torque, kErrorPoses)));
  file["checksum"] = checksum(figures, table.grid(), values);
  file["values"] = std::move(values);
  return file;
}

}  // namespace wheelwork
