#include "format/csv/records.hpp"

#include <algorithm>
#include <array>
#include <boost/token_functions.hpp>

#include "math/text/ascii.hpp"

namespace wheelwork::csv {
namespace {

// CSV has no escape character, so Boost is given one that no text holds.
constexpr char kEscape = '\0';

// A spreadsheet's #N/A and ####, and a column that is headed #, start no comment.
bool isComment(std::string_view line) {
  return line == "#" || (line.starts_with('#') && (line[1] == ' ' || ascii::isLower(line[1])));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::array<std::string_view, 5> kSpaces{" ", "\t", "\u00A0", "\u202F", "\u200B"};
  const auto isPlain = [](char character) { return character > ' ' && ascii::isAscii(character); };
  for (std::size_t before = 0; !text.empty() && before != text.size();) {
    if (isPlain(text.front()) && isPlain(text.back())) break;
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

const std::string& Record::cell(std::size_t column) const {
  static const std::string empty;
  return column < cells.size() ? cells[column] : empty;
}

bool Records::next(Record& record) {
  while (!rest_.empty()) {
    const std::string_view line = takeLine();
    record.line = line_;
    record.cells.clear();
    record.comment = isComment(line);
    record.fault = nullptr;
    if (record.comment || line.find('"') == std::string_view::npos) {
      split(line.substr(record.comment ? 1 : 0), record);
    } else if (std::string joined; takeQuoted(line, joined)) {
      split(joined, record);
    } else {
      record.fault = "a quotation mark opens a cell here, and none closes it. Add one, or remove this one.";
    }
    if (!record.cells.empty() || record.fault != nullptr) return true;
  }
  return false;
}

std::string_view Records::takeLine() {
  const auto isBreak = [](char character) { return character == '\n' || character == '\r'; };
  const std::string_view line = rest_.substr(0, std::ranges::find_if(rest_, isBreak) - rest_.begin());
  rest_.remove_prefix(line.size());
  rest_.remove_prefix(std::min<std::size_t>(rest_.starts_with("\r\n") ? 2 : 1, rest_.size()));
  ++line_;
  return line;
}

// Joins the lines that a quoted cell spans. Boost takes every quotation mark to open or close a cell, so those that are
// text are escaped: a doubled one (RFC 4180), and one amid a cell, as in 17" wheel.
bool Records::takeQuoted(std::string_view line, std::string& joined) {
  bool quoted = false;
  bool startsCell = true;
  while (true) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char character = line[i];
      if (character == '"') {
        const bool doubled = quoted && line.substr(i + 1).starts_with('"');
        if (doubled) ++i;
        if (doubled || (!quoted && !startsCell)) {
          joined += kEscape;
        } else {
          quoted = !quoted;
        }
      }
      joined += character;
      startsCell = !quoted && (character == separator_ || (startsCell && character == ' '));
    }
    if (!quoted || rest_.empty()) return !quoted;
    joined += ' ';
    line = takeLine();
  }
}

void Records::split(std::string_view text, Record& record) const {
  boost::escaped_list_separator<char> takeCell(kEscape, separator_, '"');
  const char* next = text.data();
  const char* end = next + text.size();
  record.width = 0;
  for (std::string cell; takeCell(next, end, cell);) {
    if (++record.width > kMostColumns) {
      record.fault = "it has more columns than the limit of 16384.";
      return;
    }
    const std::string_view content = trimmed(cell);
    if (content.empty()) continue;
    record.cells.resize(record.width - 1);
    record.cells.emplace_back(content);
  }
}

}  // namespace wheelwork::csv
