#include "format/syntax_error.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork {
namespace {

// What stands between the marks of JSON around `at`.
std::string_view valueAround(std::string_view text, std::size_t at) {
  constexpr std::string_view kMarks = "{}[]:,\r\n";
  text.remove_prefix(at == 0 ? 0 : text.find_last_of(kMarks, at - 1) + 1);
  text = text.substr(0, std::min<std::size_t>(text.find_first_of(kMarks), 80));
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace

bool mayComeFromBrackets(const std::string& message) {
  const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
  return says("end of input") || says("missing closing '*/'") || says("unexpected '");
}

std::string explainSyntaxError(std::string_view text, std::size_t at, const std::string& message,
                               const std::string& token) {
  const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
  const std::string_view rest = text.substr(at);
  const std::string_view value = valueAround(text, at);
  if (says("UTF-8")) return "the text is not UTF-8. Save the file as UTF-8";
  if (says("overflow")) return "the number " + quote(token) + " is too large";
  if (says("unexpected end of input")) return "the text ends before any value";
  if (says("expected end of input") && !says("invalid literal"))
    return "the text goes on after its last bracket has closed";
  if (says("expected '}'") && says("unexpected string"))
    return "a comma is missing before " + quote(token.substr(1, token.size() - 2));
  if (says("U+000A") || says("U+000D")) return "a closing quote is missing on this line";
  if (says("backslash")) return "a backslash in text is written twice, and a file's name may have / in its place";
  if (rest.starts_with("\u00A0") || rest.starts_with("\u200B"))
    return "there is a no-break or invisible space here. Type a plain one";
  if (rest.starts_with('\'') || rest.starts_with("\xE2\x80")) return "text and names need straight double quotes";
  if (rest.starts_with('`')) return "the ``` lines around a pasted example are no part of it. Remove them";
  if (rest.starts_with('#')) return "a comment starts with //";
  if (isAmong(value, {"NaN", "nan", "Infinity", "-Infinity", "inf", "-inf"})) return "a number must be finite";
  if (isAmong(value, {"True", "False", "TRUE", "FALSE"})) return "true and false are written in lower case";
  if (says("object key") && says("unexpected number") && !value.empty() && value.data() != text.data() &&
      text[value.data() - text.data() - 1] == ',') {
    return "a number has a comma, which may mark decimals or thousands. Write a point for decimals";
  }
  if (value.size() > 1 && ascii::isDigit(value[1]) && (value[0] == '.' || value[0] == '+' || value[0] == '0'))
    return "write a number as 0.5 or 5, or put " + quote(value) + " in quotes";
  if (says("invalid literal") && !value.empty() && value.find('"') == std::string_view::npos &&
      ascii::isLetterOrDigit(value[0])) {
    return "names, text and numbers with units go in double quotes, as in " + quote(value);
  }
  const std::size_t from = message.find(" - ") == std::string::npos ? 0 : message.find(" - ") + 3;
  return "this is not JSON: " + message.substr(from, message.find("; last read") - from);
}

}  // namespace wheelwork
