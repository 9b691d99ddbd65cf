#include "format/schema/value_words.hpp"

#include "format/gear_module.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

using Type = ValueShape::Type;

std::string describeScalar(const ValueShape& shape, const std::string& label) {
  const std::string range = describe(shape.range, kNumber);
  const std::string limits = range.empty() ? "" : ", " + range;
  if (shape.whole) return (label == "counts" ? "whole numbers" : "whole number") + limits;
  const std::string unit = shape.dimension.open         ? "any unit"
                           : *shape.dimension.unit == 0 ? "number"
                                                        : std::string("`") + shape.dimension.unit + "`";
  return (label == "quantity" ? "" : label + ": ") + unit + limits +
         (isGearModule(shape.dimension) ? ", or a diametral pitch in `DP`" : "");
}

}  // namespace

std::string labelOf(const ValueShape& shape) {
  if (!shape.label.empty()) return shape.label;
  switch (shape.type) {
    case Type::Quantity:
      return "quantity";
    case Type::Signal:
      return "signal";
    case Type::Flag:
      return "flag";
    case Type::Choice:
      return "choice";
    case Type::Text:
      return "text";
    case Type::Reference:
      return shape.noun;
    case Type::Either:
      return labelOf(shape.item());
    case Type::List:
      if (const ValueShape* item = shape.scalar())
        return item->type == Type::Signal ? "signals" : item->whole ? "counts" : "list";
      [[fallthrough]];
    default:
      return "structure";
  }
}

std::string describeValue(const ValueShape& shape) {
  if (!shape.label.empty()) return shape.words;
  if (const ValueShape* scalar = shape.scalar()) return describeScalar(*scalar, labelOf(shape));
  if (shape.type == Type::Flag) return "`true` or `false`";
  if (shape.type == Type::Text) return "text";
  if (shape.type == Type::Reference) return "a " + shape.noun + "'s name";
  std::vector<std::string> choices;
  choices.reserve(shape.choices.size());
  for (const std::string& choice : shape.choices) choices.push_back("`" + choice + "`");
  return choices.empty() ? "" : listNames(choices, "or");
}

std::string withoutLinks(const std::string& markdown) {
  std::string text = markdown;
  for (std::size_t middle = 0; (middle = text.find("](")) != std::string::npos;) {
    text.erase(middle, text.find(')', middle) + 1 - middle);
    text.erase(text.rfind('[', middle), 1);
  }
  return text;
}

}  // namespace wheelwork
