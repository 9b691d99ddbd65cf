#include "format/csv/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "format/csv/records.hpp"
#include "format/json.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork::csv {
namespace {

constexpr std::size_t kLongestNumber = 400;

// With a plain minus sign, and a plain space for each sign that can only part thousands.
std::string inAscii(std::string_view cell) {
  // clang-format off
  constexpr auto kSigns = std::to_array<std::array<std::string_view, 2>>({
      {"\u2212", "-"}, {"\u2013", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"\u2019", " "}, {"'", " "}});
  // clang-format on
  std::string text(cell);
  if (std::ranges::all_of(cell, [](char character) { return ascii::isAscii(character) && character != '\''; }))
    return text;
  for (const auto& [from, to] : kSigns) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos;) text.replace(at, from.size(), to);
  }
  return std::string(trimmed(text));
}

// As in 1,234 and -12,345,678.
bool isGrouped(std::string_view whole, char mark) {
  if (whole.starts_with('-')) whole.remove_prefix(1);
  if (whole.size() < 5 || whole.size() % 4 == 0 || whole.front() == '0') return false;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    if ((whole.size() - i) % 4 == 0 ? whole[i] != mark : !ascii::isDigit(whole[i])) return false;
  }
  return true;
}

const char* nounOf(char mark) { return mark == '.' ? "point" : "comma"; }

}  // namespace

bool looksLikeNumber(std::string_view cell) {
  if (cell.size() > kLongestNumber) return false;
  const std::string text = inAscii(cell);
  return text.find_first_not_of("0123456789+-.,eE %:/") == std::string::npos &&
         text.find_first_of("0123456789") < text.find_first_of("eE:/");
}

void refuseLine(const std::string& file, std::size_t line, const std::string& cause) {
  refuse(file + ", line " + std::to_string(line), cause);
}

Numbers::Numbers(std::string file, char separator, char decimal)
    : file_(std::move(file)), separator_(separator), stated_(decimal) {}

bool Numbers::add(std::string_view cell, std::size_t line, bool inPercent) {
  if (cell.size() > kLongestNumber) return false;
  std::string text = inAscii(cell);
  const bool percent = text.ends_with('%');
  if (percent) text = std::string(trimmed(std::string_view(text).substr(0, text.size() - 1)));
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  if (!normalise(text, cell, line)) return false;
  double value = 0;
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::invalid_argument || end != text.data() + text.size() || !std::isfinite(value)) return false;
  values_.push_back(percent && !inPercent ? value / 100 : value);
  return true;
}

// Leaves at most a decimal point in the text, and notes what its marks show. False if they make no number.
bool Numbers::normalise(std::string& text, std::string_view cell, std::size_t line) {
  const auto isMark = [](char character) { return character == '.' || character == ',' || character == ' '; };
  const auto marks = std::ranges::count_if(text, isMark);
  if (marks == 0) return true;
  const char first = *std::ranges::find_if(text, isMark);
  if (marks == 1 && first != ' ') {
    Mark& mark = markOf(first);
    if (!isGrouped(text, first) || cell.ends_with('%')) {
      noteDecimal(mark, cell, line);
    } else {
      if (!mark.firstDoubt) mark.firstDoubt = {std::string(cell), line};
      mark.doubts.push_back(values_.size());
    }
  } else {
    const std::size_t decimal = text.find_first_of(first == ' ' ? ".," : first == '.' ? "," : ".");
    if (!isGrouped(std::string_view(text).substr(0, decimal), first)) return false;
    if (decimal != std::string::npos && text.find(first, decimal) != std::string::npos) return false;
    if (first != ' ') {
      markOf(first).partsThousands = true;
      noteDecimal(otherThan(markOf(first)), cell, line);
    } else if (decimal != std::string::npos) {
      noteDecimal(markOf(text[decimal]), cell, line);
    }
    std::erase(text, first);
  }
  std::ranges::replace(text, ',', '.');
  return true;
}

void Numbers::noteDecimal(Mark& mark, std::string_view cell, std::size_t line) {
  if (mark.asDecimal) return;
  const Mark& other = otherThan(mark);
  const auto refuseBeside = [&](const std::string& contradiction) {
    refuseLine(file_, line,
               quote(cell) + " is written for a decimal " + nounOf(mark.character) + ", but " + contradiction +
                   " a decimal " + nounOf(other.character) + ". Use one of the two throughout.");
  };
  if (stated_ == other.character) refuseBeside("\"decimal\" states");
  if (other.asDecimal)
    refuseBeside(quote(other.asDecimal->text) + " in line " + std::to_string(other.asDecimal->line) + " is for");
  mark.asDecimal = {std::string(cell), line};
}

void Numbers::settle(const Mark& mark) {
  if (!mark.firstDoubt || mark.asDecimal || stated_ == mark.character) return;
  if (stated_ != 0 || mark.partsThousands) {
    for (const std::size_t place : mark.doubts) values_[place] = std::round(values_[place] * 1000);
    return;
  }
  // Where decimals have a comma, commas do not part the cells.
  if (mark.character == '.' && separator_ == ',' && !comma_.asDecimal) return;
  refuseLine(file_, mark.firstDoubt->line,
             std::string("the ") + nounOf(mark.character) + " in " + quote(mark.firstDoubt->text) +
                 R"( may mark decimals or thousands. State the decimal mark beside "file", as "decimal": "." or )"
                 R"("decimal": ",".)");
}

std::vector<double> Numbers::take() {
  settle(comma_);
  settle(point_);
  return std::move(values_);
}

}  // namespace wheelwork::csv
