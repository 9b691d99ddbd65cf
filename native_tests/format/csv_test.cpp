#include <catch2/generators/catch_generators.hpp>

#include "format/csv/table.hpp"
#include "machines.hpp"

namespace wheelwork::test {
namespace {

using Values = std::vector<double>;
using Units = std::vector<std::string>;

csv::Table columnsOf(const std::string& text, const csv::Request& request = {{nullptr, nullptr}}) {
  return csv::readColumns(csv::Sheet("a.csv", text), request);
}

csv::Table gridOf(const std::string& text, const Units& units = {}) {
  const csv::Sheet sheet("a.csv", text);
  REQUIRE(csv::isGrid(sheet));
  return csv::readGrid(sheet, {.units = units});
}

std::string inUtf16(const std::string& ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char character : ascii) bytes.append({character, '\0'});
  return bytes;
}

}  // namespace

TEST_CASE("CSV: a table is the same however it is saved") {
  const std::string text = GENERATE(
      as<std::string>(), "Time [s],Speed [km/h]\n0,-1.5\n2.5,1250\n", "Time (s);Speed (km/h)\r\n0;-1,5\r\n2,5;1250",
      "Time [s]\tSpeed [km/h]\r0\t-1,5\r2,5\t1250\r", "\xEF\xBB\xBFsep=;\nTime [s];Speed [km/h]\n0;-1.5\n2.5;1250\n",
      inUtf16("Time [s]\tSpeed [km/h]\r\n0\t-1.5\r\n2.5\t1250\r\n"),
      "Urban cycle, part 1\nDriver,Nobody\nRate,10\n\nTime [s],Speed [km/h]\n0,-1.5\n2.5,1250\n",
      "Rate,10,Channels,2\nTime [s],Speed [km/h]\n0,-1.5\n2.5,1250\n",
      "# Made by a logger, \"v2\nTime [s],Speed [km/h]\n# slow, at first\n0,-1.5\n# 1,2\n2.5,1250\n",
      "# Time [s],Speed [km/h]\n0.0e+00,-1.5E0\n+2.5,1.25e3\n", "Time,Speed\ns,km/h\n0,-1.5\n2.5,1250\n",
      "Title;\nTime;Speed (GPS)\n[s];(km/h)\n0;-1,5\n2,5;1250\n",
      ",,,,\n,Time [s],,Speed [km/h],\n,0,,-1.5,\n,,,,\n\n,2.5,,1250,\n",
      "\"Time\n[s]\", \"Speed [km/h]\"\n\"0\",\"-1,5\"\n\"2,5\",\"1.250,0\"\n",
      "Time [s],Speed [km/h],Note\n0,-1.5,17\" wheel\n2.5,1250,\"a \"\"b\"\",\n3,4\"\n,,the end\n",
      "Time [s] ; Speed [km/h]\n 0 ; \u22121,5\n2,5\u00A0; 1\u202F250\n",
      "Time in s|Speed / km/h\n0|-1.5\n2.5|1'250\n");
  CAPTURE(text);
  const csv::Table table = columnsOf(text);
  CHECK(table.values == Values{0, -1.5, 2.5, 1250});
  CHECK(table.units == Units{"s", "km/h"});
}

TEST_CASE("CSV: a file needs no header and no units") {
  const std::string text = GENERATE("0,5;1,5\n2;3\n", "0.5,1.5\n2,3", "A title\n0.5\t1.5\n2\t3\n",
                                    "Rate: 10\n.5,150%\n2,3", "x,y\n-,-\n0.5,1.5\n2,3");
  const csv::Table table = columnsOf(text);
  CHECK(table.values == Values{0.5, 1.5, 2, 3});
  CHECK(table.units == Units{"", ""});
}

TEST_CASE("CSV: a heading gives its unit, or none, or a doubt") {
  const auto [text, name, unit] = GENERATE(table<std::string, std::string, std::string>({
      {"Speed [km/h] (front)", "Speed (front)", "km/h"},
      {"Speed (wheel 2) (rpm)", "Speed (wheel 2)", "rpm"},
      {"Damping (N/(m/s))", "Damping", "N/(m/s)"},
      {"n [1/min]", "n", "1/min"},
      {"Pedal [-]", "Pedal", ""},
      {"Speed (measured)", "Speed", ""},
      {"Gear (1st) torque", "Gear (1st) torque", ""},
      {"speed_kmh", "speed", "kmh"},
      {"speed_km_h", "speed", "km/h"},
      {"t/ms", "t", "ms"},
      {"RPM", "RPM", "RPM"},
      {"km/h", "km/h", "km/h"},
      {"t", "t", ""},
      {"Motor A", "Motor A", ""},
      {"wheel.speed", "wheel.speed", ""},
  }));
  const csv::Heading heading = csv::readHeading(text);
  CHECK(heading.name == name);
  CHECK(heading.unit == unit);
  CHECK(heading.doubt.empty());
}

TEST_CASE("CSV: columns are chosen by heading or by number") {
  const std::string text = "Phase,t [s],T [N*m],Speed [km/h],Speed [mph]\nup,1,2,3,4\n";
  CHECK(columnsOf(text, {{"t", "T"}}).values == Values{1, 2});
  CHECK(columnsOf(text, {{"T [S]", "speed (MPH)"}}).values == Values{1, 4});
  CHECK(columnsOf(text, {{2, 4}}).values == Values{1, 3});
  CHECK_THAT(messageOf([&] { columnsOf(text, {{"t", "speed"}}); }), ContainsSubstring("heads the columns 4 and 5"));
  CHECK_THAT(messageOf([&] { columnsOf(text, {{"t", "Pace"}}); }),
             ContainsSubstring(R"("T [N*m]", "Speed [km/h]" and)"));
  CHECK_THAT(messageOf([&] { columnsOf(text, {{"t", 6}}); }), ContainsSubstring("it has 5 columns"));
  CHECK_THAT(messageOf([&] { columnsOf(text, {{"t", nullptr}}); }), ContainsSubstring("x and y would both be"));
}

TEST_CASE("CSV: the rest of the file, or the user, says what 1,234 is") {
  CHECK(columnsOf("0;1,234\n1;0,5").values[1] == 1.234);
  CHECK(columnsOf("0;1,234\n1;2,000.5").values[1] == 1234);
  CHECK(columnsOf("0;1.234\n1;1.000.000").values[1] == 1234);
  CHECK(columnsOf("0,1.234").values[1] == 1.234);
  CHECK(columnsOf("0;1,234", {{1, 2}, {}, ','}).values[1] == 1.234);
  CHECK(columnsOf("0;-1,234", {{1, 2}, {}, '.'}).values[1] == -1234);
}

TEST_CASE("CSV: stated units stand in place of the file's") {
  const csv::Table table = columnsOf("Time [h],Pedal (left foot)\n1,50%", {{1, 2}, {"s", "%"}});
  CHECK(table.units == Units{"s", "%"});
  CHECK(table.values == Values{1, 50});
}

TEST_CASE("CSV: what is ambiguous is refused with its line and value") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"x;y\n0;1\n1;1.234", R"(line 3: the point in "1.234" may mark decimals or thousands)"},
      {"x,y\n0.5,\"1,234\"", R"(line 2: the comma in "1,234" may mark)"},
      {"x;y\n0;1.5\n1;2,5", R"(line 3: "2,5" is written for a decimal comma, but "1.5" in line 2)"},
      {"x,y\n0,5,1,5", "line 2: it has 4 cells"},
      {"x,y [knots]\n0,1", R"(line 1: the unit of "y [knots]" is not clear: "knots" is not a known unit)"},
      {"x,y (PS)\n0,1", R"("PS" is not a known unit)"},
      {"x,y\ns,knots\n0,1", R"("knots" is not a known unit)"},
      {"Time,Speed [km/h]\nTime,Front\n0,1", R"("Speed [km/h]" stands above it)"},
      {"time_min,y\n0,1", "may end in a unit"},
      {"x,Angle \xB0\n0,1", "not saved as UTF-8"},
      {"x,y\n0,1\n1,\n2,3", R"(line 3: the cell under "y" is empty)"},
      {"x,y\n0,1\n#N/A,2\n2,3", R"(line 3: "#N/A" under "x" is not a number)"},
      {"x,y\nN/A,0\n2,3", R"(line 2: "N/A" under "x")"},
      {"x [ms],y\nNaN,NaN\n2,3", R"(line 2: "NaN" under "x [ms]")"},
      {"0,\n1,2", "line 1: the cell in column 2 is empty"},
      {"x,y\n0,1e999", R"("1e999" under "y" is not a number)"},
      {"x,y\n00:00:01,1", "a time of day"},
      {"x,y [N]\n0,5%", "is a percentage"},
      {"x,y,\n1,1,\n2,1,\n3,2,Total", R"(line 4: "Total" marks a row that sums up)"},
      {"x,y\n\n2,1\n1.5,1", R"(line 4: 1.5 under "x" is not above the 2 of the row before)"},
      {",x,y\n0,1,2", "column 1 has no heading"},
      {"x,y,note\n0,1,\"open\n1,2,", "line 2: a quotation mark opens a cell"},
      {"x y\n0 1", "commas, semicolons or tabs"},
      {std::string("PK\3\4\0\0", 6), "save it as CSV UTF-8"},
      {"\n\n", "it is empty"},
      {"1,2" + std::string(csv::kMostColumns, ','), "more columns than the limit"},
  }));
  CAPTURE(text.substr(0, 80));
  const std::string refusal = messageOf([&] { columnsOf(text); });
  CHECK(refusal.starts_with("a.csv"));
  CHECK_THAT(refusal, ContainsSubstring(message));
}

TEST_CASE("CSV: a table is refused at the first number past the limit") {
  CHECK(columnsOf("0,1\n2,3", {.columns = {1, 2}, .mostNumbers = 4}).rows() == 2);
  CHECK_THAT(messageOf([] { columnsOf("0,1\n2,3\n4,5\nx,x", {.columns = {1, 2}, .mostNumbers = 4}); }),
             ContainsSubstring("line 3: a document's files may give 4000000 numbers"));
}

TEST_CASE("CSV: a grid has y in its first row and x in its first column") {
  const std::string text = GENERATE(",0,0.5\n1,2,3\n4,5,6", "Engine;;;\n;x\\y;0%;50%\n;1;2;3\n\n;4;5;6\n");
  const csv::Table table = gridOf(text);
  CHECK(table.y == Values{0, 0.5});
  CHECK(table.values == Values{1, 2, 3, 4, 5, 6});
}

TEST_CASE("CSV: a grid's units are never guessed, and it must be full and rise") {
  CHECK(gridOf("Speed [rpm] \\ Pedal [%],0,50\n1,2,3").units == Units{"rpm", "%", ""});
  const std::string titled = "Torque [kNm]\n,0,50\n1,2,3";
  CHECK(gridOf(titled, {"rpm", "%", "kNm"}).units == Units{"rpm", "%", "kNm"});
  CHECK_THAT(messageOf([&] { gridOf(titled); }), ContainsSubstring(R"(line 1: the unit in "Torque [kNm]" may be)"));
  CHECK_THAT(messageOf([] { gridOf("rpm,0,50\n1,2,3"); }), ContainsSubstring("State all three"));
  CHECK_THAT(messageOf([] { gridOf(",0,50\n1,2,3\n2,3"); }),
             ContainsSubstring(R"(line 3: the cell under "50" is empty)"));
  CHECK_THAT(messageOf([] { gridOf(",50,0\n1,2,3"); }), ContainsSubstring("Sort the columns"));
  CHECK_FALSE(csv::isGrid(csv::Sheet("a.csv", "x,y,z\n0,1,2\n3,4,5")));
}

}  // namespace wheelwork::test
