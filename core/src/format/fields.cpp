#include "format/fields.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "format/formula/syntax.hpp"
#include "format/json.hpp"
#include "format/refusals.hpp"
#include "format/signal_reader.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

std::string withUnit(double value, const Dimension& dimension) {
  return formatNumber(value) + (*dimension.unit != 0 ? " " : "") + dimension.unit;
}

// A bare number that would be ordinary in the unit that people usually mean, and is odd in SI.
const char* likelyUnit(double value, const Dimension& dimension) {
  if (value != std::floor(value)) return nullptr;
  if (dimension == kSpeed && std::abs(value) >= 1500) return "rpm";
  if (dimension == kAngle && std::abs(value) >= 10) return "deg";
  return nullptr;
}

template <class Named>
const auto& findNamed(const Named& named, const std::string& noun, const std::string& name, const std::string& path) {
  if (const auto found = named.find(name); found != named.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(named.size());
  for (const auto& entry : named) names.push_back(entry.first);
  refuse(path, "there is no " + noun + " named " + quote(name) + ". " + suggest(name, names));
}

}  // namespace

std::string describe(const Range& range, const Dimension& dimension) {
  if (range.least == -kHuge) return range.most < kHuge ? withUnit(range.most, dimension) + " or less" : "";
  if (range.most < kHuge) {
    return (range.aboveLeast ? "above " : "from ") + formatNumber(range.least) +
           (range.aboveLeast ? " and at most " : " to ") + withUnit(range.most, dimension);
  }
  return range.aboveLeast ? "above " + formatNumber(range.least) : formatNumber(range.least) + " or more";
}

double readQuantity(const Json& value, const Dimension& dimension, const Range& range, const std::string& path) {
  if (!value.is_number() && !value.is_string()) {
    refuse(path, quote(value) + " is not " + dimension.noun + ". Give a number, or text such as \"" +
                     dimension.example + "\".");
  }
  const double number =
      value.is_number() ? value.get<double>() : parseQuantity(value.get_ref<const std::string&>(), dimension, path);
  if (!(std::abs(number) <= kHuge))
    refuse(path, quote(value) + " is too large; the limit is " + withUnit(kHuge, dimension) + ".");
  if (number != 0 && std::abs(number) < 1e-30) return readQuantity(0, dimension, range, path);
  if (range.holds(number)) return number;
  std::string cause = quote(value) + " is out of range. It must be " + describe(range, dimension) + ".";
  if (value.is_number() && number > range.most && *dimension.unit != 0) {
    cause += std::string(" A bare number is in ") + dimension.unit + "; for another unit, write it as in \"" +
             dimension.example + "\".";
  }
  refuse(path, cause);
}

double readQuantity(const Json& value, const ValueShape& shape, const std::string& path) {
  const double number = readQuantity(value, shape.dimension, shape.range, path);
  if (shape.whole && number != std::floor(number)) refuse(path, quote(value) + " is not a whole number.");
  return number;
}

int findShaft(const Scope& scope, const std::string& name, const std::string& path) {
  if (name == "ground") return kGround;
  scope.named.insert(name);
  return findNamed(scope.shafts, "shaft", name, path);
}

const std::any& findOther(const Scope& scope, std::string_view noun, const std::string& name, const std::string& path) {
  static const ByName<std::any> none;
  const auto found = scope.others.find(noun);
  return findNamed(found == scope.others.end() ? none : found->second, std::string(noun), name, path);
}

Fields::Fields(const Json& object, std::string path, const Settings& table, const Scope& scope)
    : object_(object), path_(std::move(path)), table_(table), scope_(scope) {
  if (!object.is_object())
    wheelwork::refuse(path_.empty() ? "document" : path_, quote(object) + " is not an object in { }.");
  for (const auto& member : object.items()) {
    // JSON writers put null for a number that is not finite, so it must not pass for a default.
    if (member.value().is_null()) refuse(member.key(), "null is not a value. Give one, or leave the field out.");
    if (findSetting(table, member.key()) != nullptr) continue;
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const Setting& row : table) names.emplace_back(row.name);
    throw UnknownField(pathOf(member.key()) + ": there is no such field. " + suggest(member.key(), names));
  }
}

std::string Fields::pathOf(std::string_view name) const {
  return path_ + (path_.empty() ? "" : ".") + std::string(name);
}

void Fields::refuse(std::string_view name, const std::string& cause) const { wheelwork::refuse(pathOf(name), cause); }

void Fields::warn(std::string_view name, const std::string& doubt) const {
  scope_.warnings.push_back(pathOf(name) + ": " + doubt);
}

const Json* Fields::given(std::string_view name) const {
  const auto found = object_.find(name);
  return found == object_.end() ? nullptr : &*found;
}

const Setting& Fields::setting(std::string_view name) const {
  const Setting* found = findSetting(table_, name);
  if (found == nullptr) throw std::logic_error("no table has the setting " + pathOf(name));
  return *found;
}

const Json& Fields::value(std::string_view name) const {
  if (const Json* found = given(name)) return *found;
  const Setting& row = setting(name);
  if (!row.fallback) refuse(name, "it is missing, and has no default. (" + row.meaning + ")");
  return *row.fallback;
}

double Fields::number(std::string_view name) const {
  const ValueShape& shape = *setting(name).shape.scalar();
  const Json& written = value(name);
  const double number = readQuantity(written, shape, pathOf(name));
  if (const char* unit = written.is_number() ? likelyUnit(number, shape.dimension) : nullptr) {
    warn(name, std::string("a bare number is in ") + shape.dimension.unit + ". If you mean " + unit + ", write \"" +
                   formatNumber(number, 15) + " " + unit + "\".");
  }
  return number;
}

std::optional<double> Fields::optionalNumber(std::string_view name) const {
  return has(name) ? std::optional(number(name)) : std::nullopt;
}

Signal Fields::signal(std::string_view name) const {
  if (!value(name).is_object() && !isFormula(value(name))) return Signal(number(name));
  return readSignal(value(name), setting(name).shape, pathOf(name), scope_);
}

std::vector<Signal> Fields::signals(std::string_view name, std::size_t size) const {
  const ValueShape& shape = setting(name).shape;
  std::vector<Signal> signals;
  if (shape.type != ValueShape::Type::List) {
    signals.assign(size, signal(name));
    return signals;
  }
  const Json& list = value(name);
  if (!list.is_array() || list.size() != size)
    refuse(name, quote(list) + " is not a list of " + std::to_string(size) + " values.");
  for (const Json& item : list) {
    const std::string path = pathOf(name) + "." + std::to_string(signals.size());
    signals.push_back(readSignal(item, shape.item(), path, scope_));
  }
  return signals;
}

std::vector<int> Fields::counts(std::string_view name) const {
  const ValueShape& shape = setting(name).shape;
  const Json& list = value(name);
  if (!list.is_array() || list.size() != shape.most)
    refuse(name, quote(list) + " is not a list of " + std::to_string(shape.most) + " whole numbers.");
  std::vector<int> counts;
  for (const Json& item : list) {
    const std::string path = pathOf(name) + "." + std::to_string(counts.size());
    counts.push_back(static_cast<int>(readQuantity(item, shape.item(), path)));
  }
  return counts;
}

bool Fields::flag(std::string_view name) const {
  if (!value(name).is_boolean()) refuse(name, quote(value(name)) + " is not true or false, without quotes.");
  return value(name).get<bool>();
}

std::string Fields::text(std::string_view name) const {
  if (!value(name).is_string()) refuse(name, quote(value(name)) + " is not text in quotes.");
  return value(name).get<std::string>();
}

int Fields::choice(std::string_view name) const {
  const std::vector<std::string>& choices = setting(name).shape.choices;
  const std::string chosen = text(name);
  const auto found = std::ranges::find(choices, chosen);
  if (found == choices.end()) refuse(name, quote(chosen) + " is not one of the choices. " + suggest(chosen, choices));
  return static_cast<int>(found - choices.begin());
}

const std::any& Fields::findOther(std::string_view name, std::string_view noun) const {
  scope_.named.insert(text(name));
  return wheelwork::findOther(scope_, noun, text(name), pathOf(name));
}

int Fields::shaft(std::string_view name) const {
  const std::string axis = text(name);
  const bool straight = setting(name).shape.noun == kStraightAxis;
  if ((straight ? scope_.shafts : scope_.straightAxes).contains(axis)) {
    refuse(name, quote(axis) +
                     (straight ? " turns, and this needs an axis that moves on a line."
                               : " moves on a line, and this needs a shaft.") +
                     " A rack joins a shaft to a straight axis.");
  }
  if (!straight || axis == "ground") return findShaft(scope_, axis, pathOf(name));
  return findNamed(scope_.straightAxes, kStraightAxis, axis, pathOf(name));
}

}  // namespace wheelwork
