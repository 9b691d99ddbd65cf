#include "format/setting.hpp"

#include <algorithm>

#include "format/parse.hpp"

namespace wheelwork {

const ValueShape* ValueShape::scalar() const {
  if (type == Type::Quantity || type == Type::Signal) return this;
  if (type == Type::Either) return item().scalar();
  if (type != Type::List) return nullptr;
  const ValueShape& first = item().type == Type::Either ? item().item() : item();
  return first.type == Type::List ? nullptr : first.scalar();
}

const ValueShape& ValueShape::alternativeFor(const Json& value) const {
  if (type != Type::Either) return *this;
  const auto found = std::ranges::find_if(parts, [&](const ValueShape& part) {
    return value.is_array() == (part.type == Type::List || part.type == Type::Tuple) &&
           value.is_object() == (part.type == Type::Object || part.type == Type::Dictionary);
  });
  return found == parts.end() ? item() : *found;
}

ValueShape ValueShape::definedAs(std::string name) && {
  definition = std::move(name);
  return std::move(*this);
}

ValueShape ValueShape::labelled(std::string name, std::string description) && {
  label = std::move(name);
  words = std::move(description);
  return std::move(*this);
}

ValueShape ValueShape::withRules(std::string keywords) && {
  rules = std::move(keywords);
  return std::move(*this);
}

Setting::Setting(std::string key, ValueShape form, const char* preset, std::string about)
    : name(std::move(key)), shape(std::move(form)), required(preset == kRequired), meaning(std::move(about)) {
  if (!required && *preset != 0) fallback = std::make_shared<const Json>(parseJson(preset, name));
}

Setting Setting::onlyWith(std::string settings) && {
  needs = std::move(settings);
  return std::move(*this);
}

const Setting* findSetting(const Settings& table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Setting::name);
  return found == table.end() ? nullptr : &*found;
}

namespace takes {

using enum ValueShape::Type;
using enum ValueShape::Tie;

ValueShape quantity(const Dimension& dimension, const Range& range) {
  return {.type = Quantity, .dimension = dimension, .range = range};
}

ValueShape whole(const Range& range) { return {.type = Quantity, .range = range, .whole = true}; }

ValueShape signal(const Dimension& dimension, const Range& range) {
  return {.type = ValueShape::Type::Signal, .dimension = dimension, .range = range};
}

ValueShape flag() { return {.type = Flag}; }
ValueShape choice(std::vector<std::string> choices) { return {.type = Choice, .choices = std::move(choices)}; }
ValueShape text() { return {.type = Text}; }

ValueShape port() { return {.type = Reference, .noun = "shaft", .tie = ValueShape::Tie::Port}; }

ValueShape speedPort() {
  ValueShape shape = port();
  shape.setsSpeed = true;
  return shape;
}

ValueShape straight(ValueShape port) {
  port.noun = kStraightAxis;
  return port;
}

ValueShape attachment(std::string noun) { return {.type = Reference, .noun = std::move(noun), .tie = Attachment}; }
ValueShape mention(std::string noun) { return {.type = Reference, .noun = std::move(noun), .tie = Mention}; }

ValueShape list(ValueShape item, std::size_t size) { return list(std::move(item), size, size); }

ValueShape list(ValueShape item, std::size_t fewest, std::size_t most) {
  return {.type = List, .parts = {std::move(item)}, .fewest = fewest, .most = most};
}

ValueShape oneForEach(std::string setting, ValueShape item) {
  return {.type = List, .parts = {std::move(item)}, .fewest = 1, .lengthOf = std::move(setting)};
}

ValueShape tuple(std::vector<ValueShape> items, std::size_t fewest) {
  const std::size_t most = items.size();
  return {.type = Tuple, .parts = std::move(items), .fewest = fewest, .most = most};
}

ValueShape pair(const Dimension& dimension, const Range& range) {
  const std::string unit = dimension.unit;
  return list(quantity(dimension, range), 2).labelled("pair", unit.empty() ? "[x, y]" : "[x, y] in `" + unit + "`");
}

ValueShape rows(ValueShape first, ValueShape second) {
  return list(tuple({std::move(first), std::move(second)}, 2), 1, ValueShape::kNoLimit);
}

ValueShape object(Settings members) { return {.type = Object, .members = std::move(members)}; }

ValueShape patch(Settings members, const Json& base) {
  return {.type = Object, .members = std::move(members), .base = std::make_shared<const Json>(base)};
}

ValueShape dictionary(ValueShape item, std::function<std::vector<std::string>()> usualKeys) {
  return {.type = Dictionary, .parts = {std::move(item)}, .usualKeys = std::move(usualKeys)};
}

ValueShape either(std::vector<ValueShape> alternatives) { return {.type = Either, .parts = std::move(alternatives)}; }

ValueShape opaque() { return {}; }

}  // namespace takes
}  // namespace wheelwork
