#include "variation.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "csv.hpp"
#include "format/formula/unit_type.hpp"
#include "format/json.hpp"
#include "format/refusals.hpp"
#include "math/text/wording.hpp"
#include "model/arguments.hpp"
#include "timeline.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork::cli {
namespace {

// At each `mark` that is outside brackets and quotes.
std::vector<std::string> split(const std::string& text, char mark) {
  std::vector<std::string> pieces(1);
  int depth = 0;
  bool quoted = false;
  for (const char character : text) {
    if (character == '"') quoted = !quoted;
    if (!quoted) depth += std::ranges::count("([{", character) - std::ranges::count(")]}", character);
    if (character == mark && depth == 0 && !quoted) {
      pieces.emplace_back();
    } else {
      pieces.back() += character;
    }
  }
  for (std::string& piece : pieces) piece = trimmed(piece);
  return pieces;
}

// Asks the reader, by giving it a value that no quantity has. Nothing if the setting is no quantity.
std::optional<Dimension> dimensionOf(const std::string& path, Json document, CsvInputs& inputs) {
  applySetting(document, path + "=?");
  try {
    const Machine machine(inputs.embed(std::move(document)));
  } catch (const UnreadableQuantity& refusal) {
    return refusal.wanted;
  } catch (const UnknownField&) {
    throw;
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

// A run that is refused does not stop the sweep, so a value that names the sweep's output must be found before it.
void checkKeepsFiles(Json document, const std::string& setting, const CsvInputs& inputs) {
  try {
    applySetting(document, setting);
  } catch (const InputError&) {
    return;
  }
  inputs.checkKeeps(document);
}

bool isBare(const std::string& text) { return text.find_first_not_of("+-.0123456789eE") == std::string::npos; }

}  // namespace

std::uint64_t parseCount(const std::string& text, std::uint64_t most, const std::string& field) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error != std::errc() || end != text.data() + text.size() || count < 1 || count > most)
    refuse(field, quote(text) + " is not a whole number from 1 to " + std::to_string(most) + ".");
  return count;
}

Variation::Variation(const std::string& argument, const Json& document, CsvInputs& inputs) {
  const std::size_t equals = argument.find('=');
  const std::string values = equals == std::string::npos ? "" : argument.substr(equals + 1);
  const std::vector<std::string> range = split(values, ':');
  listed_ = range.size() == 1 ? split(values, ',') : std::vector<std::string>();
  if ((range.size() != 1 && range.size() != 3) || std::ranges::any_of(listed_, &std::string::empty))
    refuse("--vary", quote(argument) + " is not PATH=FROM:TO:COUNT or PATH=VALUE,VALUE,...");
  path_ = trimmed(argument.substr(0, equals));
  const std::string field = "--vary " + path_;
  const std::optional<Dimension> dimension = dimensionOf(path_, document, inputs);

  if (!listed_.empty()) {
    count_ = listed_.size();
    typed_ = listed_;
    for (std::string& value : listed_) {
      const bool isQuantity = dimension && value != "null" && value.find_first_of("[{\"=") != 0;
      if (isQuantity) value = csvNumber(parseQuantity(value, *dimension, field));
      if (!isQuantity) checkKeepsFiles(document, path_ + "=" + value, inputs);
    }
    return;
  }
  readRange(range, dimension.value_or(kNumber), field);
}

void Variation::readRange(const std::vector<std::string>& range, const Dimension& dimension, const std::string& field) {
  from_ = parseQuantity(range[0], dimension, field);
  to_ = parseQuantity(range[1], dimension, field);
  count_ = parseCount(range[2], kMostRuns, field + ", COUNT");
  if (!std::isfinite(to_ - from_)) refuse(field, "FROM and TO are too large.");
  if (isBare(range[0]) != isBare(range[1]) && (isBare(range[0]) ? from_ : to_) != 0) {
    const std::string& unit = range[isBare(range[0]) ? 1 : 0];
    const std::string one = "1" + unit.substr(unit.find_first_not_of("+-.0123456789eE"));
    if (parseQuantity(one, dimension, field) != 1)
      refuse(field, "only one end has a unit, and a bare number is in SI. Give both a unit.");
  }
  if (!dimension.open) return;
  const UnitType first = UnitType::ofText(range[0]);
  const UnitType last = UnitType::ofText(range[1]);
  if (!first.agreesWith(last)) refuse(field, "FROM is " + first.noun() + ", and TO is " + last.noun() + ".");
  unit_ = (first.hasDimension() ? first : last).unit();
}

std::string Variation::setting(std::uint64_t index) const {
  return path_ + "=" + (typed_.empty() ? value(index) + " " + unit_ : typed_[index]);
}

std::string Variation::value(std::uint64_t index) const {
  if (!listed_.empty()) return listed_[index];
  if (index == 0 || index + 1 == count_) return csvNumber(index == 0 ? from_ : to_);
  const auto after = static_cast<double>(index);
  const auto before = static_cast<double>(count_ - 1 - index);
  const double between = from_ * (before / (before + after)) + to_ * (after / (before + after));
  // To 15 digits of the larger end, so that 0.1:0.5:5 holds 0.3, -0.1:0.2:4 holds 0, and whole numbers stay whole.
  const double size = std::max(std::abs(from_), std::abs(to_));
  if (std::abs(between) <= 1e-15 * size) return "0";
  int digits = 15;
  for (double scaled = 10 * std::abs(between); scaled <= size; scaled *= 10) --digits;
  return csvNumber(parseQuantity(formatNumber(between, std::max(digits, 1)), kNumber, path_));
}

}  // namespace wheelwork::cli
