#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "format/csv/heading.hpp"
#include "format/csv/records.hpp"

namespace wheelwork::csv {

// The table must start within this many rows that are not empty.
constexpr std::size_t kMostLeadingRows = 200;

struct Column {
  std::size_t place = 0;  // among a row's cells
  Heading heading;
};

// Where the table lies in a file.
struct Layout {
  std::vector<Column> columns;  // those that are not empty
  std::size_t headerLine = 0;   // 0 if there is no header
  std::size_t firstLine = 0;    // of the data
  std::size_t width = 0;        // the cells that a row may have
};

// A CSV file, with its separator found.
class Sheet {
 public:
  // `name` starts each message. `bytes` are UTF-8 or UTF-16.
  Sheet(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  char separator() const { return separator_; }
  Records records() const { return {text_, separator_}; }
  const std::vector<Record>& leadingRows() const { return leading_; }

  // The header is the row that has these headings, or else the last row of words above the numbers.
  Layout layout(const std::vector<std::string>& wanted = {}) const;
  // The first of the leading rows that has two numbers and is no part of a title.
  std::size_t firstRowOfNumbers() const;

 private:
  std::size_t headerRow(const std::vector<std::string>& wanted, std::size_t numbers) const;
  bool isRowOfUnits(std::size_t row, std::size_t numbers) const;

  std::string name_;
  std::string text_;
  char separator_ = ',';
  std::vector<Record> leading_;
};

}  // namespace wheelwork::csv
