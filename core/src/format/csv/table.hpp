#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "format/csv/sheet.hpp"
#include "wheelwork/document.hpp"

namespace wheelwork::csv {

// In all the tables of one document. That is two million rows of two, which about fill a document.
constexpr std::size_t kMostNumbers = 4'000'000;

// What a document asks of a file.
struct Request {
  // For each, a heading, a number from 1, or null for the column at that place.
  std::vector<Json> columns;
  std::vector<std::string> units;  // in place of the file's, unless it is empty
  char decimal = 0;
  bool mayRepeat = true;  // whether two rows may have the same x
  std::size_t mostNumbers = kMostNumbers;
  bool hasOptions = true;  // whether a message may point to "x", "y" and "units"
};

// Rows of numbers, whose first column rises.
struct Table {
  std::vector<double> y;           // a grid's first row; otherwise empty
  std::vector<double> values;      // row by row, each starting with its x
  std::vector<std::size_t> lines;  // of each row
  // Of each column or, in a grid, of x, y and the values.
  std::vector<std::string> units;
  std::vector<std::string> headings;

  std::size_t rows() const { return lines.size(); }
  std::size_t width() const { return values.size() / rows(); }
};

Table readColumns(const Sheet& sheet, const Request& request);

// Whether its first row of numbers has a corner that is empty or has words, and its first column goes on in numbers.
bool isGrid(const Sheet& sheet);
// The first row is y, and the first column is x.
Table readGrid(const Sheet& sheet, const Request& request);

}  // namespace wheelwork::csv
