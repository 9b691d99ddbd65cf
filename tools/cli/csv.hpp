#pragma once

#include <array>
#include <charconv>
#include <string>
#include <vector>

namespace wheelwork::cli {

// Quoted as RFC 4180 asks, and with an apostrophe before what a spreadsheet would take for a formula.
inline std::string csvText(std::string text) {
  const std::size_t sign = text.find_first_of("=+-@\t\r\n");
  if (sign != std::string::npos && sign == text.find_first_not_of(' ')) text.insert(0, "'");
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + "\"";
}

// The shortest digits that read back as the same number.
inline std::string csvNumber(double value) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
}

// Of cells that are quoted already.
inline std::string csvLine(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) line.append(&cell == cells.data() ? "" : ",").append(cell);
  return line + '\n';
}

inline std::string csvHeader(std::vector<std::string> names) {
  for (std::string& name : names) name = csvText(name);
  return csvLine(names);
}

}  // namespace wheelwork::cli
