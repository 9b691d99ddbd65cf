#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wheelwork::csv {

// As many as a spreadsheet has.
constexpr std::size_t kMostColumns = 16384;

// A row of a file. A cell in quotes may hold line breaks, so it can span several lines.
struct Record {
  std::size_t line = 0;            // where it starts, from 1
  std::vector<std::string> cells;  // trimmed, and without the empty ones at the end
  std::size_t width = 0;           // with those
  bool comment = false;
  const char* fault = nullptr;  // why it could not be split

  // Empty past the last.
  const std::string& cell(std::size_t column) const;
};

// Gives the rows of a text one by one, passing over those that are empty.
class Records {
 public:
  Records(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  // False at the end.
  bool next(Record& record);

 private:
  std::string_view takeLine();
  bool takeQuoted(std::string_view line, std::string& joined);
  void split(std::string_view text, Record& record) const;

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 0;
};

// Without spaces at its ends, those that do not break among them.
std::string_view trimmed(std::string_view text);

}  // namespace wheelwork::csv
