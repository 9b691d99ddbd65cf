#include "format/csv/heading.hpp"

#include <utf8.h>

#include <algorithm>
#include <vector>

#include "format/csv/records.hpp"
#include "format/json.hpp"
#include "format/units.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork::csv {
namespace {

constexpr std::size_t kLongestHeading = 500;

bool isAmong(std::string_view word, std::string_view words) {
  return words.find(" " + std::string(word) + " ") != std::string_view::npos;
}

// Any other word in brackets may be a unit that is not known, and to pass over it would change the numbers' meaning.
bool isNote(std::string_view text) {
  constexpr std::string_view kNotes =
      " - -- \u2013 \u2014 / 0-1 0..1 si none ratio fraction unitless dimensionless measured simulated calculated "
      "computed estimated actual target demand set setpoint reference nominal raw filtered smoothed corrected mean "
      "average avg max peak rms net gross left right front rear input output absolute relative elapsed ";
  const bool isIndex = text.size() == 1 && ascii::isDigit(text.front());
  return text.empty() || isIndex || isAmong(ascii::lowerCase(text), kNotes);
}

bool isBracketed(std::string_view text) {
  return (text.starts_with('[') && text.ends_with(']')) || (text.starts_with('(') && text.ends_with(')'));
}

std::string_view unbracketed(std::string_view text) {
  return isBracketed(text) ? trimmed(text.substr(1, text.size() - 2)) : text;
}

// The outermost, each with its brackets.
std::vector<std::string_view> bracketsIn(std::string_view text) {
  std::vector<std::string_view> groups;
  std::size_t depth = 0;
  for (std::size_t i = 0, from = 0; i < text.size(); ++i) {
    if ((text[i] == '(' || text[i] == '[') && depth++ == 0) from = i;
    if ((text[i] != ')' && text[i] != ']') || depth == 0) continue;
    if (--depth == 0) groups.push_back(text.substr(from, i + 1 - from));
  }
  return groups;
}

void giveUnit(Heading& heading, std::string_view unit) {
  if (isUnit(unit)) {
    heading.unit = unit;
  } else if (isAmong(ascii::lowerCase(unit), " s km/h m/s deg rad rad/s kg ")) {
    // Loggers write in capitals. These have no prefix that could be mega or milli.
    heading.unit = ascii::lowerCase(unit);
  } else if (!isNote(unit)) {
    heading.doubt = quote(unit) + " is not a known unit";
  }
}

// As in "Speed [km/h]", "Speed (km/h)" and "Speed [km/h] (front)". False if no brackets hold a unit, known or not.
bool readBrackets(Heading& heading) {
  const std::string_view text = heading.text;
  std::vector<std::string_view> groups = bracketsIn(text);
  if (groups.empty()) return false;
  std::ranges::reverse(groups);
  std::ranges::stable_partition(groups, [](std::string_view group) { return group.front() == '['; });
  for (const std::string_view group : groups) {
    const std::string_view inside = unbracketed(group);
    const std::size_t from = group.data() - text.data();
    const bool isLast = from + group.size() == text.size();
    const bool isAside = group.front() == '(' && !isLast && (inside.size() == 1 || !isUnit(inside));
    if (isAside || (!heading.doubt.empty() && !isUnit(inside))) continue;
    heading.name = trimmed(std::string(trimmed(text.substr(0, from))).append(text.substr(from + group.size())));
    heading.doubt.clear();
    giveUnit(heading, inside);
    if (!heading.unit.empty() || (!heading.doubt.empty() && group.front() == '[')) return true;
  }
  return !heading.doubt.empty();
}

// As in "rpm", "Speed in km/h", "speed_kmh" and "Time/s". One letter is taken for a name, as in "t" and "Motor A".
void readEnding(Heading& heading) {
  const std::string text = heading.name;
  const auto endsInUnit = [&](std::size_t at, std::size_t gap, std::string unit = "") {
    if (at == std::string::npos || at == 0) return false;
    if (unit.empty()) unit = trimmed(std::string_view(text).substr(at + gap));
    if (!isUnit(unit)) return false;
    heading.name = trimmed(std::string_view(text).substr(0, at));
    heading.unit = unit;
    return true;
  };
  for (const std::string_view word : {" in ", "_in_", " / ", ", "}) {
    if (endsInUnit(text.find(word), word.size())) return;
  }
  const std::size_t gap = text.find_last_of(" _");
  const std::string last = text.substr(gap + 1);
  const bool isOneLetter = last.size() == 1 && last != "%";
  if (gap == std::string::npos) {
    const bool isSymbolOverUnit = text.find('/') == 1 && !isAmong(text.substr(0, 1), " 1 m r N U ");
    if ((isSymbolOverUnit || !isUnit(text)) && endsInUnit(text.find('/'), 1)) return;
    if (!isOneLetter && isUnit(text) && text != "in") heading.unit = text;
    return;
  }
  const std::size_t earlier = gap == 0 ? std::string::npos : text.find_last_of(" _", gap - 1);
  const std::string before = earlier == std::string::npos ? "" : text.substr(earlier + 1, gap - earlier - 1);
  const bool isRate = before == "per" || (text[gap] == '_' && isAmong(last, " s s2 h min ") && isUnit(before));
  if (isRate && before != "per" && endsInUnit(earlier, 1, before + "/" + last)) return;
  const bool isTwoWords = isRate || (isUnit(before) && (isOneLetter || before.size() > 1));
  if (isUnit(last) && (isTwoWords || isAmong(last, " h g in min "))) {
    heading.doubt = "it may end in a unit";
  } else if (!isOneLetter || isAmong(last, " s m N ")) {
    endsInUnit(gap, 1);
  }
}

}  // namespace

bool isUnit(std::string_view text) {
  // That is a gap far more often than it is newtons for each ampere.
  return text != "n/a" && powersOf("1 " + std::string(text));
}

bool standsForUnit(std::string_view cell) {
  // These letters are units too, but far more often the symbols of quantities.
  return isBracketed(cell) || (isUnit(cell) && !isAmong(cell, " a d D l L n r R t T u U v N/A "));
}

Heading readHeading(const std::string& cell, const std::string& below) {
  Heading heading{cell, cell};
  if (cell.size() > kLongestHeading) {
    heading.doubt = "it is too long for a heading";
  } else if (!readBrackets(heading)) {
    readEnding(heading);
  }
  if (const std::string_view unit = unbracketed(below); !below.empty()) {
    if (!heading.doubt.empty()) heading.name = cell;
    if (!isNote(unit)) heading.text += " [" + std::string(unit) + "]";
    if (!isNote(unit) || !heading.doubt.empty()) heading.unit = heading.doubt = "";
    giveUnit(heading, unit);
  }
  if (heading.unit.empty() && !utf8::is_valid(heading.text))
    heading.doubt = "a sign in it cannot be read, since the file is not saved as UTF-8";
  return heading;
}

bool Heading::answersTo(const std::string& given) const {
  const std::string wanted = ascii::lowerCase(trimmed(given));
  const std::string plain = ascii::lowerCase(name);
  const std::string inUnit = ascii::lowerCase(unit);
  return wanted == ascii::lowerCase(text) || wanted == plain || wanted == plain + " [" + inUnit + "]" ||
         wanted == plain + " (" + inUnit + ")";
}

}  // namespace wheelwork::csv
