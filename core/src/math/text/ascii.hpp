#pragma once

#include <string>
#include <string_view>

// Characters and numbers as text, the same in every locale. <cctype> and printf follow the host program's.
namespace wheelwork::ascii {

constexpr bool isAscii(char character) { return static_cast<unsigned char>(character) < 0x80; }
constexpr bool isDigit(char character) { return character >= '0' && character <= '9'; }
constexpr bool isUpper(char character) { return character >= 'A' && character <= 'Z'; }
constexpr bool isLower(char character) { return character >= 'a' && character <= 'z'; }
constexpr bool isLetter(char character) { return isUpper(character) || isLower(character); }
constexpr bool isLetterOrDigit(char character) { return isLetter(character) || isDigit(character); }

constexpr char toUpper(char character) {
  return isLower(character) ? static_cast<char>(character - 'a' + 'A') : character;
}
constexpr char toLower(char character) {
  return isUpper(character) ? static_cast<char>(character - 'A' + 'a') : character;
}

std::string lowerCase(std::string_view text);

// As printf's %.*g and %.*f write them in the C locale.
std::string withDigits(double value, int digits);
std::string withDecimals(double value, int decimals);

}  // namespace wheelwork::ascii
