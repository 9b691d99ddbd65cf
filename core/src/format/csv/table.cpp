#include "format/csv/table.hpp"

#include <algorithm>
#include <array>

#include "format/csv/numbers.hpp"
#include "format/json.hpp"
#include "math/text/ascii.hpp"
#include "math/text/wording.hpp"

namespace wheelwork::csv {
namespace {

constexpr std::array<const char*, 3> kRoles{"x", "y", "z"};

std::string labelOf(const Column& column) {
  return column.heading.text.empty() ? "in column " + std::to_string(column.place + 1)
                                     : "under " + quote(column.heading.text);
}

std::string choicesIn(const Layout& layout) {
  std::vector<std::string> headings;
  for (const Column& column : layout.columns) {
    if (!column.heading.text.empty()) headings.push_back(quote(column.heading.text));
  }
  return headings.empty() ? "Give a column's number, from 1." : "Its headings are " + listNames(headings) + ".";
}

const Column& columnNamed(const Sheet& sheet, const Layout& layout, const std::string& given) {
  // The letter case tells t from T, and the unit tells two speeds apart.
  const auto closeness = [&](const Column& column) {
    const Heading& heading = column.heading;
    return heading.text.empty() || !heading.answersTo(given) ? 0
           : heading.text == given || heading.name == given  ? 2
                                                             : 1;
  };
  const Column& best = *std::ranges::max_element(layout.columns, {}, closeness);
  if (closeness(best) == 0) refuse(sheet.name(), "no column is headed " + quote(given) + ". " + choicesIn(layout));
  std::vector<std::string> numbers;
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    if (closeness(layout.columns[i]) == closeness(best)) numbers.push_back(std::to_string(i + 1));
  }
  if (numbers.size() > 1) {
    refuseLine(sheet.name(), layout.headerLine,
               quote(given) + " heads the columns " + listNames(numbers) + ". Give the number of one in its place.");
  }
  return best;
}

const Column& columnFor(const Sheet& sheet, const Layout& layout, const Json& given, std::size_t role) {
  if (given.is_string()) return columnNamed(sheet, layout, given.get<std::string>());
  const std::size_t number = given.is_null() ? role + 1 : given.get<std::size_t>();
  if (number > layout.columns.size()) {
    refuse(sheet.name(), "it has " + std::to_string(layout.columns.size()) + " columns, so " + kRoles[role] +
                             " cannot be column " + std::to_string(number) + ".");
  }
  const Column& column = layout.columns[number - 1];
  if (given.is_null() && layout.headerLine != 0 && column.heading.text.empty()) {
    refuseLine(sheet.name(), layout.headerLine,
               "column " + std::to_string(number) +
                   R"( has no heading, so it may only count the rows. Choose the )"
                   R"(columns with "x" and "y". )" +
                   choicesIn(layout));
  }
  return column;
}

std::string unitOf(const Heading& heading, const std::string& file, std::size_t line, bool hasOptions = true) {
  if (heading.doubt.empty()) return heading.unit;
  refuseLine(file, line,
             "the unit of " + quote(heading.text) + " is not clear: " + heading.doubt +
                 ". End the heading in a unit in square brackets, or in [-] for none." +
                 (hasOptions ? R"( Or state the units beside "file", such as "units": ["s", "km/h"].)" : ""));
}

bool namesTotal(const std::string& cell) {
  constexpr std::string_view kWords = " total totals subtotal grand sum average mean summe gesamt somme ";
  const auto length = std::ranges::find_if_not(cell, ascii::isLetter) - cell.begin();
  return length > 0 && kWords.find(" " + ascii::lowerCase(cell.substr(0, length)) + " ") != std::string_view::npos;
}

// Takes the numbers of some columns, row by row.
class RowReader {
 public:
  RowReader(const Sheet& sheet, const Request& request)
      : sheet_(sheet), request_(request), numbers_(sheet.name(), sheet.separator(), request.decimal) {}

  void readCell(const Record& row, const Column& column) {
    const std::string& cell = row.cell(column.place);
    const std::string& unit = column.heading.unit;
    if (numbers_.size() == request_.mostNumbers) {
      fail(row, "a document's files may give " + std::to_string(kMostNumbers) +
                    " numbers in all, and this is one more. Keep fewer rows.");
    }
    if (cell.empty()) fail(row, "the cell " + labelOf(column) + " is empty. Fill it in, or delete the row.");
    if (cell.ends_with('%') && !unit.empty() && unit != "%")
      fail(row, quote(cell) + " " + labelOf(column) + " is a percentage, but the column is in " + unit + ".");
    if (numbers_.add(cell, row.line, unit == "%")) return;
    const bool isFirst = lines_.empty() && !looksLikeNumber(cell) && !ascii::isDigit(cell.front());
    fail(row,
         quote(cell) + " " + labelOf(column) + " is not a number. " +
             (cell.find_first_of(":/") != std::string::npos && looksLikeNumber(cell)
                  ? "Write a date, a time of day or a fraction as one plain number, such as the seconds from the start."
              : isFirst && request_.hasOptions
                  ? R"(Correct it, or choose other columns with "x" and "y".)"
                  : "Write a plain number, or delete the row. A line that starts with \"# \" is passed over."));
  }

  // A row that is empty in all of these columns holds nothing of the table, as where other columns are longer.
  void readRows(const Layout& layout, const std::vector<Column>& columns) {
    Records records = sheet_.records();
    Record first;
    for (Record row; records.next(row);) {
      if (row.line < layout.firstLine || row.comment) continue;
      if (row.fault != nullptr) fail(row, row.fault);
      if (row.cells.size() > layout.width) {
        fail(row, "it has " + std::to_string(row.cells.size()) + " cells, up to " + quote(row.cells.back()) +
                      ", but the table has " + std::to_string(layout.width) +
                      " columns. Give each column a heading, and put quotation marks around a cell that holds the "
                      "separator.");
      }
      if (std::ranges::all_of(columns, [&](const Column& column) { return row.cell(column.place).empty(); })) continue;
      if (lines_.empty()) first = row;
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (namesTotal(row.cells[i]) && !namesTotal(first.cell(i)))
          fail(row, quote(row.cells[i]) + " marks a row that sums up the others. Delete it, or start it with \"# \".");
      }
      for (const Column& column : columns) readCell(row, column);
      lines_.push_back(row.line);
    }
    if (lines_.empty()) refuse(sheet_.name(), "it has no numbers " + labelOf(columns.front()) + ".");
  }

  // The first `heading` numbers are a grid's y.
  void finish(Table& table, std::size_t heading, const Column& x) {
    table.values = numbers_.take();
    table.y.assign(table.values.begin(), table.values.begin() + heading);
    table.values.erase(table.values.begin(), table.values.begin() + heading);
    table.lines = std::move(lines_);
    for (std::size_t row = 1, width = table.width(); row < table.rows(); ++row) {
      const double now = table.values[row * width];
      const double before = table.values[(row - 1) * width];
      if (now > before || (now == before && request_.mayRepeat)) continue;
      refuseLine(sheet_.name(), table.lines[row],
                 formatNumber(now, 15) + " " + labelOf(x) + " is not above the " + formatNumber(before, 15) +
                     " of the row before. Sort the rows so that this column rises.");
    }
  }

 private:
  [[noreturn]] void fail(const Record& row, const std::string& cause) const {
    refuseLine(sheet_.name(), row.line, cause);
  }

  const Sheet& sheet_;
  const Request& request_;
  Numbers numbers_;
  std::vector<std::size_t> lines_;
};

std::size_t firstFilled(const Record& row) {
  return std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin();
}

// Only a corner such as "Speed [rpm] \ Pedal [%]" says whose its units are. One anywhere else may be of x, of y or of
// the values.
std::vector<std::string> gridUnits(const Sheet& sheet, const Record& top, const std::string& corner) {
  const std::size_t slash = corner.find('\\');
  for (const Record& row : sheet.leadingRows()) {
    for (const std::string& cell : row.cells) {
      const bool isTelling = &cell == &corner && slash != std::string::npos;
      if (row.line > top.line || isTelling || readHeading(cell).unit.empty()) continue;
      refuseLine(sheet.name(), row.line,
                 "the unit in " + quote(cell) +
                     R"( may be that of the first column, the first row or the values. State all three beside "file", )"
                     R"(such as "units": ["rpm", "%", "N*m"].)");
    }
  }
  if (slash == std::string::npos) return {unitOf(readHeading(corner), sheet.name(), top.line), "", ""};
  const auto unitIn = [&](const std::string& half) {
    return unitOf(readHeading(std::string(trimmed(half))), sheet.name(), top.line);
  };
  return {unitIn(corner.substr(0, slash)), unitIn(corner.substr(slash + 1)), ""};
}

}  // namespace

Table readColumns(const Sheet& sheet, const Request& request) {
  std::vector<std::string> wanted;
  for (const Json& given : request.columns) {
    if (given.is_string()) wanted.push_back(given.get<std::string>());
  }
  const Layout layout = sheet.layout(wanted);
  Table table;
  std::vector<Column> columns;
  for (std::size_t role = 0; role < request.columns.size(); ++role) {
    Column column = columnFor(sheet, layout, request.columns[role], role);
    if (const auto same = std::ranges::find(columns, column.place, &Column::place); same != columns.end()) {
      refuse(sheet.name(), std::string(kRoles[same - columns.begin()]) + " and " + kRoles[role] +
                               " would both be the numbers " + labelOf(column) + ". Name a column for each. " +
                               choicesIn(layout));
    }
    column.heading.unit = request.units.empty()
                              ? unitOf(column.heading, sheet.name(), layout.headerLine, request.hasOptions)
                              : request.units[role];
    table.units.push_back(column.heading.unit);
    table.headings.push_back(labelOf(column));
    columns.push_back(std::move(column));
  }
  RowReader reader(sheet, request);
  reader.readRows(layout, columns);
  reader.finish(table, 0, columns.front());
  return table;
}

bool isGrid(const Sheet& sheet) {
  const std::vector<Record>& rows = sheet.leadingRows();
  const std::size_t top = sheet.firstRowOfNumbers();
  if (top + 1 == rows.size()) return false;
  const std::size_t corner = firstFilled(rows[top + 1]);
  return looksLikeNumber(rows[top + 1].cell(corner)) && !looksLikeNumber(rows[top].cell(corner));
}

Table readGrid(const Sheet& sheet, const Request& request) {
  const std::size_t topRow = sheet.firstRowOfNumbers();
  if (topRow + 1 == sheet.leadingRows().size()) refuse(sheet.name(), "a grid needs rows under its first.");
  const Record& top = sheet.leadingRows()[topRow];
  const std::size_t corner = firstFilled(sheet.leadingRows()[topRow + 1]);
  Table table;
  table.units = request.units.empty() ? gridUnits(sheet, top, top.cell(corner)) : request.units;
  table.headings = {"in the first column", "in the first row", "in the grid"};

  RowReader reader(sheet, request);
  std::vector<Column> columns{{corner, {.unit = table.units[0]}}};
  for (std::size_t place = corner + 1; place < top.cells.size(); ++place) {
    const auto fills = [&](const Record& row) { return row.line >= top.line && !row.cell(place).empty(); };
    if (std::ranges::none_of(sheet.leadingRows(), fills)) continue;
    reader.readCell(top, {place, {.unit = table.units[1]}});
    columns.push_back({place, {.text = top.cells[place], .unit = table.units[2]}});
  }
  if (columns.size() == 1)
    refuseLine(sheet.name(), top.line, "a grid's first row has the values of y, after its corner.");
  reader.readRows({{}, top.line, top.line + 1, top.cells.size()}, columns);
  reader.finish(table, columns.size() - 1, columns.front());
  if (const auto fall = std::ranges::adjacent_find(table.y, std::greater_equal()); fall != table.y.end()) {
    refuseLine(sheet.name(), top.line,
               formatNumber(fall[1], 15) + " is not above the " + formatNumber(fall[0], 15) +
                   " before it. Sort the columns so that the first row rises.");
  }
  return table;
}

}  // namespace wheelwork::csv
