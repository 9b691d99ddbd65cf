#include "format/json.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "math/text/ascii.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

// Levenshtein's distance, ignoring case.
std::size_t distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char character : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (ascii::toLower(character) == ascii::toLower(b[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string quote(const Json& value) {
  std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::size_t cut = 60;
  if (text.size() <= cut) return text;
  while ((static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80) --cut;
  return text.substr(0, cut) + "...";
}

std::vector<std::string> splitPath(std::string_view path) {
  std::vector<std::string> keys;
  keys.reserve(std::ranges::count(path, '.') + 1);
  for (std::size_t from = 0; from <= path.size(); from += keys.back().size() + 1)
    keys.emplace_back(path.substr(from, path.find('.', from) - from));
  return keys;
}

const Json* childOf(const Json& parent, const std::string& key) {
  if (!parent.is_array()) return parent.contains(key) ? &parent[key] : nullptr;
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), index);
  return error == std::errc() && end == key.data() + key.size() && index < parent.size() ? &parent[index] : nullptr;
}

std::string suggest(std::string_view given, const std::vector<std::string>& names) {
  if (names.empty()) return "There are none.";
  given = given.substr(0, 64);
  const auto away = [&](const std::string& name) { return distance(given, name); };
  const std::string& closest = *std::ranges::min_element(names, {}, away);
  if (away(closest) <= std::min<std::size_t>(given.size() / 2, 2)) return "Did you mean " + quote(closest) + "?";
  return "Choose from " + listNames(names, "or") + ".";
}

}  // namespace wheelwork
