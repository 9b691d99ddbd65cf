#pragma once

#include <string>

namespace wheelwork {

// Makes a name safe as XML text, or as an attribute in double quotes.
inline std::string xmlText(const std::string& text) {
  std::string safe;
  for (const char character : text) {
    if (character == '&' || character == '<' || character == '>' || character == '"') {
      safe += "&#" + std::to_string(static_cast<int>(character)) + ";";
    } else {
      safe += static_cast<unsigned char>(character) < ' ' ? ' ' : character;  // XML has no control characters
    }
  }
  for (const char* nonCharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = 0; (at = safe.find(nonCharacter, at)) != std::string::npos;) safe.replace(at, 3, " ");
  }
  return safe;
}

}  // namespace wheelwork
