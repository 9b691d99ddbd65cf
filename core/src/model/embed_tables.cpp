#include <algorithm>
#include <charconv>
#include <cmath>

#include "format/csv/table.hpp"
#include "format/json.hpp"
#include "format/parse.hpp"
#include "format/refusals.hpp"
#include "model/table_files.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork {
namespace {

// Of each table, for finding out whether its setting takes it.
constexpr std::size_t kTrialRows = 1000;

std::vector<std::string> statedUnits(const Json& units, const TableFile& file) {
  const std::string path = file.path + ".units";
  const bool isCounted = units.size() == file.columns || (file.isMap() && units.size() == 3);
  if (!units.is_array() || !isCounted || !std::ranges::all_of(units, &Json::is_string))
    refuse(path, quote(units) + R"( is not a unit for each column, such as ["s", "km/h"]. Write "" for none.)");
  for (const Json& unit : units) {
    const auto& text = unit.get_ref<const std::string&>();
    if (!text.empty() && !csv::isUnit(text)) refuse(path, quote(unit) + " is not a known unit.");
  }
  return units.get<std::vector<std::string>>();
}

csv::Request requestOf(const TableFile& file) {
  csv::Request request{.columns = std::vector<Json>(file.columns), .mayRepeat = !file.isMap()};
  if (!file.name().is_string()) refuse(file.path + ".file", quote(file.name()) + " is not a file's name.");
  if (!file.source->is_object()) return request;
  std::vector<std::string> fields{"x", "y", "z"};
  fields.resize(file.columns);
  fields.insert(fields.end(), {"file", "units", "decimal"});
  if (file.isMap()) fields.emplace_back("about");
  for (const auto& [name, value] : file.source->items()) {
    const std::string path = file.path + "." + name;
    const std::size_t place = std::ranges::find(fields, name) - fields.begin();
    if (place == fields.size()) throw UnknownField(path + ": there is no such field. " + suggest(name, fields));
    if (place < file.columns) {
      const double number = value.is_number() ? value.get<double>() : 0;
      if (!value.is_string() && (number < 1 || number > csv::kMostColumns || number != std::floor(number)))
        refuse(path, quote(value) + " is neither a heading nor a column's number, from 1.");
      request.columns[place] = value;
    } else if (name == "units") {
      request.units = statedUnits(value, file);
    } else if (name == "decimal") {
      if (value != "." && value != ",") refuse(path, quote(value) + R"( is neither "." nor ",".)");
      request.decimal = value == "." ? '.' : ',';
    }
  }
  return request;
}

csv::Table tableIn(const csv::Sheet& sheet, const csv::Request& request, bool isMap) {
  const bool choosesColumns = !std::ranges::all_of(request.columns, &Json::is_null);
  const bool isGrid = isMap && (request.units.size() == 3 || (!choosesColumns && csv::isGrid(sheet)));
  if (!isGrid) return csv::readColumns(sheet, request);
  if (choosesColumns || request.units.size() == 2)
    refuse(sheet.name(),
           R"(a grid takes no "x" or "y", and three units: of its first column, its first row and its values.)");
  return csv::readGrid(sheet, request);
}

// Whole numbers are written without ".0".
Json compactNumber(double value) {
  const bool isWhole = std::abs(value) < 1e15 && value == std::floor(value);
  return isWhole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json listOfNumbers(const double* first, std::size_t count) {
  Json::array_t list(count);
  std::transform(first, first + count, list.begin(), compactNumber);
  return list;
}

bool hasUnits(const csv::Table& table) { return !std::ranges::all_of(table.units, &std::string::empty); }

// A signal's units come first, in a row of their own, which keeps a long table small and quick to read.
Json signalRowsOf(const csv::Table& table, std::size_t count) {
  Json::array_t rows;
  rows.reserve(count + 1);
  if (hasUnits(table)) rows.emplace_back(table.units);
  for (std::size_t i = 0; i < count; ++i) rows.push_back(listOfNumbers(&table.values[2 * i], 2));
  return rows;
}

Json settingRowsOf(const csv::Table& table, std::size_t count) {
  Json rows = Json::array();
  for (std::size_t i = 0, width = table.width(); i < count; ++i) {
    Json& row = rows.emplace_back(listOfNumbers(&table.values[i * width], width));
    for (std::size_t j = 0; j < width; ++j) {
      if (!table.units[j].empty()) row[j] = row[j].dump() + " " + table.units[j];
    }
  }
  return rows;
}

Json mapOf(const csv::Table& table, std::size_t count) {
  Json::array_t x;
  Json::array_t values;
  for (std::size_t i = 0, width = table.width(); i < count; ++i) {
    const double* row = &table.values[i * width];
    x.push_back(compactNumber(row[0]));
    values.push_back(table.y.empty() ? compactNumber(row[1]) : listOfNumbers(row + 1, width - 1));
  }
  Json map = objectFor(4);
  if (hasUnits(table)) map["units"] = table.units;
  map["x"] = std::move(x);
  if (!table.y.empty()) map["y"] = listOfNumbers(table.y.data(), table.y.size());
  map["values"] = std::move(values);
  return map;
}

struct EmbeddedTable {
  TableFile file;
  std::string name;
  csv::Table table;

  void write(std::size_t mostRows) const {
    const auto form = file.isMap() ? mapOf : file.use == TableFile::Use::Signal ? signalRowsOf : settingRowsOf;
    const Json about = file.source->contains("about") ? (*file.source)["about"] : Json();
    *file.source = form(table, std::min(table.rows(), mostRows));
    if (!about.is_null()) (*file.source)["about"] = about;
  }

  // If the reader has refused one of its cells, as PATH.ROW.COLUMN, says so again with the cell's place in the file.
  void claim(const std::string& path, const std::string& cause) const {
    if (file.isMap() || !path.starts_with(file.path + ".")) return;
    std::vector<std::size_t> place;
    for (const std::string& key : splitPath(path.substr(file.path.size() + 1)))
      std::from_chars(key.data(), key.data() + key.size(), place.emplace_back());
    const std::size_t above = file.use == TableFile::Use::Signal && hasUnits(table) ? 1 : 0;
    std::string where = name;
    if (place[0] >= above && place[0] - above < table.rows())
      where += ", line " + std::to_string(table.lines[place[0] - above]);
    if (place.size() > 1 && place[1] < table.headings.size()) where += ", " + table.headings[place[1]];
    refuse(file.path, where + cause);
  }
};

// "assemblies.stage.elements.out.speed" for "elements.first.out.speed", if `first` uses `stage`.
std::string pathAsWritten(const Json& document, std::string path) {
  const std::vector<std::string> keys = splitPath(path);
  const auto within = [](const Json* parent, const std::string& key) {
    return parent ? childOf(*parent, key) : nullptr;
  };
  const Json* owner = keys.front() == "elements" ? &document : nullptr;
  std::size_t before = std::string_view("elements.").size();
  for (std::size_t i = 1; i + 1 < keys.size(); ++i) {
    const Json* use = within(within(within(owner, "elements"), keys[i]), "use");
    if (use == nullptr || !use->is_string()) break;
    owner = within(childOf(document, "assemblies"), *use);
    const std::string start = "assemblies." + use->get<std::string>() + ".elements.";
    path.replace(0, before + keys[i].size() + 1, start);
    before = start.size();
  }
  return path;
}

// Only the machine knows what a setting takes, and only here are the file and its headings known. So the machine is
// built with the start of each table. What else is wrong with it is left for its own build to say.
void checkAgainstSettings(const Json& document, const std::vector<EmbeddedTable>& tables) {
  for (const EmbeddedTable& table : tables) table.write(kTrialRows);
  try {
    const Machine machine(document);
  } catch (const InputError& refusal) {
    const std::string message = refusal.what();
    const std::size_t cause = std::min(message.find(": "), message.size());
    const std::string path = pathAsWritten(document, message.substr(0, cause));
    for (const EmbeddedTable& table : tables) table.claim(path, message.substr(cause));
  }
}

}  // namespace

Json embedTables(const Json& source, const std::function<std::optional<std::string>(const std::string&)>& files) {
  Json document = documentFrom(source);
  std::vector<EmbeddedTable> tables;
  std::size_t room = csv::kMostNumbers;
  for (const TableFile& file : tableFilesIn(document)) {
    csv::Request request = requestOf(file);
    request.mostNumbers = room;
    const std::string name = file.name();
    try {
      const std::optional<std::string> bytes = files(name);
      if (!bytes) refuse(name, "there is no such file.");
      tables.push_back({file, name, tableIn(csv::Sheet(name, *bytes), request, file.isMap())});
    } catch (const InputError& error) {
      refuse(file.path, error.what());
    }
    room -= tables.back().table.values.size() + tables.back().table.y.size();
  }
  if (!tables.empty()) checkAgainstSettings(document, tables);
  for (const EmbeddedTable& table : tables) table.write(table.table.rows());
  return document;
}

}  // namespace wheelwork
