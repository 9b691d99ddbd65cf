#include "format/csv/sheet.hpp"

#include <algorithm>

#include "format/csv/numbers.hpp"
#include "format/encoding.hpp"
#include "format/json.hpp"
#include "format/parse.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork::csv {
namespace {

constexpr std::size_t kNoRow = -1;

bool hasTwoNumbers(const Record& row) { return !row.comment && std::ranges::count_if(row.cells, looksLikeNumber) >= 2; }

// A lone 1 is the unit of a plain number.
bool isData(const std::string& cell) { return cell != "1" && looksLikeNumber(cell); }

// A row of data that has gaps must not pass for the header, which would drop it and the units above it.
bool couldBeHeader(const Record& row) {
  const auto isWord = [](const std::string& cell) {
    constexpr std::string_view kGaps = " n/a na nan null none inf -inf - -- ? ";
    const bool isSheetError = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?') || cell == "#N/A");
    return !cell.empty() && !ascii::isDigit(cell.front()) && !isSheetError &&
           kGaps.find(" " + ascii::lowerCase(cell) + " ") == std::string_view::npos;
  };
  return row.cells.size() >= 2 && std::ranges::any_of(row.cells, isWord) &&
         std::ranges::none_of(row.cells, looksLikeNumber);
}

std::vector<Record> leadingRowsOf(Records records) {
  std::vector<Record> rows;
  for (Record row; rows.size() < kMostLeadingRows && records.next(row);) {
    rows.push_back(row);
    if (row.fault != nullptr) break;
  }
  return rows;
}

// Takes Excel's first line "sep=;" out of the text. The separators to try are then that one, or else the usual ones.
// A comma comes last, since it also splits 0,5;1,5 into numbers.
std::string takeSeparators(std::string& text) {
  const std::size_t start = text.starts_with('"') ? 1 : 0;
  if (text.size() < start + 5 || ascii::lowerCase(text.substr(start, 4)) != "sep=") return "\t;|,";
  const char stated = text[start + 4];
  text.erase(0, text.find_first_of("\r\n"));
  return {stated};
}

}  // namespace

Sheet::Sheet(std::string name, std::string_view bytes) : name_(std::move(name)) {
  if (bytes.size() > kMostTextBytes)
    refuse(name_, "it is larger than the limit of " + std::to_string(kMostTextBytes >> 20U) + " MiB.");
  std::optional<std::string> text = toUtf8(bytes);
  if (!text || text->find('\0') != std::string::npos)
    refuse(name_, "it is not text in UTF-8 or UTF-16. In a spreadsheet, save it as CSV UTF-8.");
  text_ = std::move(*text);

  std::ptrdiff_t most = -1;
  for (const char separator : takeSeparators(text_)) {
    std::vector<Record> rows = leadingRowsOf({text_, separator});
    // A later one must do far better, so that a few rows with gaps do not hand the file to its decimal commas.
    const std::ptrdiff_t count = std::ranges::count_if(rows, hasTwoNumbers);
    const bool explainsNone = most == 0 && !rows.empty() && rows.back().fault != nullptr;
    if (count <= 2 * most && !explainsNone) continue;
    most = count;
    separator_ = separator;
    leading_ = std::move(rows);
  }
  if (leading_.empty()) refuse(name_, "it is empty.");
  if (leading_.back().fault != nullptr) refuseLine(name_, leading_.back().line, leading_.back().fault);
}

std::size_t Sheet::firstRowOfNumbers() const {
  const auto found = std::ranges::find_if(leading_, hasTwoNumbers);
  const auto startsWithNumber = [](const Record& row) { return hasTwoNumbers(row) && looksLikeNumber(row.cell(0)); };
  const auto isHeader = [](const Record& row) { return !row.comment && couldBeHeader(row); };
  // A logger writes labelled lines, such as "Started,2024-05-01,12:00", above the header.
  const auto unlabelled = std::find_if(found, leading_.end(), startsWithNumber);
  if (unlabelled != leading_.end() && std::any_of(found, unlabelled, isHeader)) return unlabelled - leading_.begin();
  if (found != leading_.end()) return found - leading_.begin();
  std::string cells;
  for (const std::string& cell : leading_.back().cells)
    cells += (cells.empty() ? "" : std::string(1, separator_)) + cell;
  refuse(name_, "none of its first " + std::to_string(kMostLeadingRows) + " rows has two numbers. Line " +
                    std::to_string(leading_.back().line) + " is " + quote(cells) +
                    ". Part the columns with commas, semicolons or tabs, and write units only in the headings.");
}

// Judged by the columns that have numbers: the first of them has a unit, as a time does, or most have. A dash is none.
bool Sheet::isRowOfUnits(std::size_t row, std::size_t numbers) const {
  if (row >= numbers || std::ranges::any_of(leading_[row].cells, isData)) return false;
  std::vector<std::string_view> cells;
  bool hasDash = false;
  for (std::size_t i = 0; i < leading_[numbers].cells.size(); ++i) {
    const std::string& cell = leading_[row].cell(i);
    if (!looksLikeNumber(leading_[numbers].cells[i]) || cell.empty()) continue;
    hasDash = hasDash || cell == "-";
    if (cell != "-") cells.push_back(cell);
  }
  if (cells.empty()) return hasDash;
  const auto units = std::ranges::count_if(cells, standsForUnit);
  return standsForUnit(cells.front()) || 2 * units > std::ssize(cells);
}

std::size_t Sheet::headerRow(const std::vector<std::string>& wanted, std::size_t numbers) const {
  const auto hasWanted = [&](const Record& row) {
    return !wanted.empty() && std::ranges::all_of(wanted, [&](const std::string& given) {
      return std::ranges::any_of(row.cells,
                                 [&](const std::string& cell) { return readHeading(cell).answersTo(given); });
    });
  };
  for (std::size_t row = numbers + 1; row-- > 0;) {
    if (hasWanted(leading_[row])) return row;
  }
  // A comment is the header only if nothing else is, as in the files that NumPy writes.
  for (const bool comment : {false, true}) {
    const auto isCandidate = [&](std::size_t row) {
      return leading_[row].comment == comment && couldBeHeader(leading_[row]);
    };
    for (std::size_t row = numbers; row-- > 0;) {
      if (!isCandidate(row)) continue;
      return row > 0 && isCandidate(row - 1) && isRowOfUnits(row, numbers) ? row - 1 : row;
    }
  }
  return kNoRow;
}

Layout Sheet::layout(const std::vector<std::string>& wanted) const {
  const std::size_t numbers = firstRowOfNumbers();
  const std::size_t headerAt = headerRow(wanted, numbers);
  const Record none;
  const Record& header = headerAt == kNoRow ? none : leading_[headerAt];
  const bool hasUnits = headerAt != kNoRow && isRowOfUnits(headerAt + 1, numbers);
  const Record& units = hasUnits ? leading_[headerAt + 1] : none;
  const bool hasTwoRows = headerAt != kNoRow && headerAt > 0 && !hasUnits && couldBeHeader(leading_[headerAt - 1]);
  const Record& above = hasTwoRows ? leading_[headerAt - 1] : none;

  std::size_t first = headerAt + (hasUnits ? 2 : 1);
  if (headerAt == kNoRow) {
    // A row with one number is data with a gap, and no title.
    const auto hasNumber = [](const Record& row) {
      return !row.comment && std::ranges::any_of(row.cells, looksLikeNumber);
    };
    first = std::ranges::find_if(leading_, hasNumber) - leading_.begin();
  }
  if (first == leading_.size()) refuse(name_, "it has no rows under its headings.");

  Layout layout{{}, header.line, leading_[first].line, headerAt == kNoRow ? leading_[numbers].width : header.width};
  for (std::size_t place = 0; place < layout.width; ++place) {
    const auto fills = [&](const Record& row) { return !row.comment && !row.cell(place).empty(); };
    if (header.cell(place).empty() && std::none_of(leading_.begin() + first, leading_.end(), fills)) continue;
    Heading heading = readHeading(header.cell(place), units.cell(place));
    if (heading.unit.empty() && heading.doubt.empty() && !readHeading(above.cell(place)).unit.empty())
      heading.doubt = quote(above.cell(place)) + " stands above it";
    layout.columns.push_back({place, std::move(heading)});
  }
  return layout;
}

}  // namespace wheelwork::csv
