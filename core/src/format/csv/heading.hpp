#pragma once

#include <string>
#include <string_view>

namespace wheelwork::csv {

// What a column's heading says.
struct Heading {
  std::string text;   // as written, with the unit from the row below it if there is one
  std::string name;   // without the unit
  std::string unit;   // empty for none
  std::string doubt;  // why its unit cannot be told, if it cannot

  // Whether a user who writes `given` means it: with or without the unit, and in any letter case.
  bool answersTo(const std::string& given) const;
};

// `below` is its cell in a row of units, or empty.
Heading readHeading(const std::string& cell, const std::string& below = "");

bool isUnit(std::string_view text);

// Whether a cell under a heading is its unit, such as "km/h" or "[s]".
bool standsForUnit(std::string_view cell);

}  // namespace wheelwork::csv
