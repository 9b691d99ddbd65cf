#include "analysis/fit/measurements.hpp"

#include <algorithm>

#include "format/csv/table.hpp"
#include "format/json.hpp"
#include "math/text/ascii.hpp"
#include "math/text/wording.hpp"
#include "model/state.hpp"

namespace wheelwork {
namespace {

// Letter case counts only where it tells two paths apart.
std::optional<std::string> pathFor(const csv::Heading& heading, const Json& columns, const Assembly& assembly) {
  for (const auto& [given, path] : columns.items()) {
    if (heading.answersTo(given)) return path.get<std::string>();
  }
  try {
    findInState(heading.name, assembly);
    return heading.name;
  } catch (const InputError&) {
    std::vector<std::string> alike;
    for (const Part& part : assembly.parts()) {
      for (const Output& output : part.outputs) {
        const std::string path = part.name + "." + output.path;
        if (ascii::lowerCase(path) == ascii::lowerCase(heading.name)) alike.push_back(path);
      }
    }
    if (alike.size() > 1)
      refuse("data", "the heading " + quote(heading.text) + " may mean " + listNames(alike, "or") + ".");
    return alike.empty() ? std::nullopt : std::optional(alike[0]);
  }
}

// A unit may have an offset, as a temperature's has.
std::array<double, 2> scaleAndOffset(const std::string& given, const std::string& wanted, const std::string& heading) {
  if (given.empty()) return {1, 0};
  const auto inSi = [&](const char* number) {
    const std::string quantity = number + given;
    return wanted.empty() ? parseQuantity(quantity, kAnyDimension, "data") : convert(quantity, wanted);
  };
  try {
    return {inSi("1 ") - inSi("0 "), inSi("0 ")};
  } catch (const InputError&) {
    refuse("data", "the numbers " + heading + " are in " + given + ", which is no unit of what they stand for" +
                       (wanted.empty() ? "." : ", in " + wanted + "."));
  }
}

}  // namespace

Measurements readMeasurements(std::string_view bytes, const Json& columns, const Assembly& assembly) {
  const csv::Sheet sheet("data", bytes);
  const csv::Layout layout = sheet.layout();
  Measurements data;
  csv::Request request{.columns = {Json()}, .hasOptions = false};
  std::vector<std::string> units{"s"};
  std::vector<std::string> others;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const csv::Heading& heading = layout.columns[i].heading;
    const std::optional<std::string> path =
        heading.answersTo("time") || heading.answersTo("t") ? "time" : pathFor(heading, columns, assembly);
    if (!path) {
      if (!heading.text.empty()) others.push_back(quote(heading.text));
    } else if (std::ranges::count(data.paths, *path) > 0 || (*path == "time" && !request.columns[0].is_null())) {
      refuse("data", "two of its columns stand for " + *path + ". Keep one.");
    } else if (*path == "time") {
      request.columns[0] = i + 1;
    } else {
      const OutputRow* row = findInState(*path, assembly).output.row;
      units.push_back(row != nullptr && row->unit.find(',') == std::string::npos ? row->unit : "");
      data.paths.push_back(*path);
      request.columns.emplace_back(i + 1);
    }
  }
  const std::string found = others.empty() ? "" : " It has " + listNames(others) + ".";
  if (request.columns[0].is_null()) refuse("data", "no column is headed time." + found);
  if (data.paths.empty())
    refuse("data", "no column is headed with a path of the state, such as wheel.speed [rpm]." + found);
  if (!others.empty())
    data.warnings.push_back("data: " + listNames(others) + " is no path of the state, and is left out.");

  const csv::Table table = csv::readColumns(sheet, request);
  std::vector<std::array<double, 2>> conversions;
  conversions.reserve(units.size());
  for (std::size_t i = 0; i < units.size(); ++i)
    conversions.push_back(scaleAndOffset(table.units[i], units[i], table.headings[i]));
  for (std::size_t i = 0; i < table.values.size(); ++i) {
    const auto [scale, offset] = conversions[i % units.size()];
    (i % units.size() == 0 ? data.times : data.values).push_back(scale * table.values[i] + offset);
  }
  if (data.times.front() < 0 || data.times.back() > kLatestTime)
    refuse("data", "its times go from " + formatNumber(data.times.front()) + " to " + formatNumber(data.times.back()) +
                       " s. Count them from the start of the run.");
  return data;
}

}  // namespace wheelwork
