#pragma once

#include <string>
#include <vector>

namespace wheelwork {

// Quoted as RFC 4180 asks, and with an apostrophe before what a spreadsheet would take for a formula.
inline std::string csvText(std::string text) {
  const std::size_t sign = text.find_first_of("=+-@\t\r\n");
  if (sign != std::string::npos && sign == text.find_first_not_of(' ')) text.insert(0, "'");
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + "\"";
}

// Of cells that are quoted already.
inline std::string csvLine(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) line.append(&cell == cells.data() ? "" : ",").append(cell);
  return line + '\n';
}

}  // namespace wheelwork
