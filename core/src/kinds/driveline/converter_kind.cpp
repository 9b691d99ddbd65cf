#include "driveline/converter.hpp"
#include "format/json.hpp"
#include "kinds/kinds.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostConverterRows = 1000;

void checkEfficiency(const Converter::Row& row, const std::string& path) {
  const double efficiency = row.speedRatio * row.torqueRatio;
  if (efficiency <= 1 + 1e-12) return;
  refuse(path, "at a speed ratio of " + formatNumber(row.speedRatio) + " the torque ratio is " +
                   formatNumber(row.torqueRatio) + ", for an efficiency of " + formatNumber(efficiency, 10) +
                   ". It would give energy. Lower the torque ratio.");
}

std::vector<Converter::Row> readCharacteristic(const Fields& fields) {
  const Json& table = fields.value("table");
  if (!table.is_array() || table.empty())
    fields.refuse("table", quote(table) + " is not a list of rows [speed ratio, K, torque ratio].");
  if (table.size() > kMostConverterRows)
    fields.refuse("table", "it has more than " + std::to_string(kMostConverterRows) + " rows.");
  std::vector<Converter::Row> rows;
  for (const Json& written : table) {
    const std::string path = fields.pathOf("table." + std::to_string(rows.size()));
    const std::vector<double> numbers = readNumbers(written, fields.setting("table").shape.item(), path);
    const Converter::Row row{numbers[0], numbers[1], numbers[2]};
    if (!rows.empty() && row.speedRatio < rows.back().speedRatio + 1e-6)
      refuse(path + ".0",
             quote(written[0]) + " is not above the speed ratio of the row before. Put the rows in rising order.");
    checkEfficiency(row, path);
    if (!rows.empty()) checkEfficiency(Converter::mostEfficient(rows.back(), row), path);
    rows.push_back(row);
  }
  return rows;
}

void buildConverter(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> ends = distinctShafts(fields, {"a", "b"});
  const auto& converter = assembly.system.add<Converter>(name, ends[0], ends[1], readCharacteristic(fields));
  const Reader pump = [&converter](Reading& r) { return converter.torques(r.at()).pump; };
  const Reader turbine = [&converter](Reading& r) { return converter.torques(r.at()).turbine; };
  Part& part = assembly.addPart(name, converterKind());
  part.outputs = {{"torque", turbine},
                  {"pump_torque", pump},
                  {"speed_ratio", [&converter](Reading& r) { return converter.speedRatio(r.at()); }},
                  {"lost", lostReader(converter.lost)}};
  part.ports = {{"a", ends[0], negated(pump)}, {"b", ends[1], turbine}};
}

ValueShape converterRow() {
  return takes::tuple(
      {takes::quantity(kNumber, kShare), takes::quantity(kNumber, {1e-3, 1e6}), takes::quantity(kNumber, {1e-3, 100})},
      3);
}

}  // namespace

const Kind& converterKind() {
  static const Kind kind{
      .name = "converter",
      .group = kCars,
      .about =
          "A [torque converter](driveline.md#torque-converter) or fluid coupling. The pump takes (ω_a/K)², and the "
          "turbine gets that times the torque ratio.",
      .settings = {{"a", takes::port(), kRequired, "The pump's shaft."},
                   {"b", takes::port(), kRequired, "The turbine's shaft."},
                   {"table", takes::list(converterRow(), 1, kMostConverterRows), kRequired,
                    "Rows [speed ratio, K, torque ratio], linear in between. K is in rad/s over √(N·m)."}},
      .starter =
          R"({"a": "shaft", "b": "shaft_2", "table": [[0, 14, 2], [0.5, 14, 1.45], [0.85, 17, 1], [0.97, 35, 1]]})",
      .state = {{"torque", "N*m", "On `b`."},
                {"pump_torque", "N*m", "What it takes from `a`."},
                {"speed_ratio", "", "The speed of `b` over that of `a`; 0 while `a` rests."},
                lostRow()},
      .build = buildConverter,
      .assemble = assembleConverter};
  return kind;
}

}  // namespace wheelwork
