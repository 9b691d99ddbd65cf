#include "format/schema/value_schemas.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "format/schema/unit_schemas.hpp"
#include "format/schema/value_words.hpp"
#include "format/signal_reader.hpp"

namespace wheelwork {
namespace {

using Type = ValueShape::Type;

Json with(Json schema, const Json& more) {
  schema.update(more);
  return schema;
}

Json typed(std::initializer_list<const char*> types) { return {{"type", Json(std::vector(types))}}; }

Json typesOf(const Json& schema) { return schema["type"].is_array() ? schema["type"] : Json::array({schema["type"]}); }

// "a speed of rotation" gives "speed_of_rotation".
std::string keyOf(const Dimension& dimension) {
  std::string key = dimension.noun;
  key.erase(0, key.find(' ') + 1);
  std::ranges::replace(key, ' ', '_');
  return key;
}

// As JSON Schema holds a bare number to them.
Json limitsOf(const Range& range) {
  Json limits = Json::object();
  if (range.least > -kHuge) limits[range.aboveLeast ? "exclusiveMinimum" : "minimum"] = range.least;
  if (range.most < kHuge) limits["maximum"] = range.most;
  return limits;
}

// As a form needs them, for text with a unit too.
Json unitAndRangeOf(const ValueShape& shape) {
  Json notes = Json::object();
  if (*shape.dimension.unit != 0) notes["x-unit"] = shape.dimension.unit;
  if (shape.dimension.open) notes["x-unit"] = "*";
  if (shape.range.least > -kHuge) notes["x-range"]["min"] = shape.range.least;
  if (shape.range.most < kHuge) notes["x-range"]["max"] = shape.range.most;
  if (shape.range.aboveLeast) notes["x-range"]["above"] = true;
  return notes;
}

Json referenceSchema(const ValueShape& shape) {
  constexpr std::array kTies{"port", "attachment", "mention"};
  Json schema{{"type", "string"}, {"x-names", shape.noun}, {"x-tie", kTies.at(static_cast<std::size_t>(shape.tie))}};
  if (shape.setsSpeed) schema["x-sets-speed"] = true;
  return schema;
}

// Rows may start with one of units, and a CSV file may stand in their place.
void acceptUnitsAndFiles(Json& rows) {
  const Json units{{"type", "array"}, {"items", {{"type", "string"}}}, {"minItems", 2}, {"maxItems", 2}};
  rows["prefixItems"] = Json::array({Json{{"if", units}, {"else", rows["items"]}}});
  rows.update({{"type", {"array", "string", "object"}}, {"required", Json::array({"file"})}});
}

}  // namespace

Json referenceTo(const std::string& definition) { return {{"$ref", "#/$defs/" + definition}}; }

Json ValueSchemas::quantity(const ValueShape& shape) {
  const std::string key = keyOf(shape.dimension);
  if (!quantities_.contains(key)) quantities_[key] = quantityTextSchema(shape.dimension);
  const Json schema = with(typed({shape.whole ? "integer" : "number", "string"}), limitsOf(shape.range));
  return with(schema, referenceTo("quantities/$defs/" + key));
}

Json ValueSchemas::signal(const ValueShape& shape) {
  const std::string key = keyOf(shape.dimension);
  const Json constant = quantity(shape);
  if (!signals_.contains(key)) {
    // A curve's first column has the dimension of what the curve is of, which a schema cannot look up.
    const ValueShape over = takes::opaque().withRules(R"({"type": ["number", "string"]})");
    Json forms = object(signalForms(shape.dimension, over))["properties"];
    acceptUnitsAndFiles(forms["table"]);
    acceptUnitsAndFiles(forms["curve"]["properties"]["points"]);
    signals_[key] = {{"$ref", constant["$ref"]},
                     {"properties", std::move(forms)},
                     {"additionalProperties", false},
                     {"minProperties", 1},
                     {"if", {{"required", {"table", "period"}}}},
                     {"then", {{"maxProperties", 2}}},
                     {"else", {{"maxProperties", 1}, {"propertyNames", {{"not", {{"const", "period"}}}}}}}};
  }
  return with(with(constant, typed({"number", "string", "object"})), referenceTo("signals/$defs/" + key));
}

Json ValueSchemas::list(const ValueShape& shape) {
  Json schema{{"type", "array"}};
  if (shape.type == Type::List) {
    schema["items"] = value(shape.item(), nullptr);
  } else {
    for (const ValueShape& item : shape.parts) schema["prefixItems"].push_back(value(item, nullptr));
  }
  if (shape.fewest > 0) schema["minItems"] = shape.fewest;
  if (shape.most != ValueShape::kNoLimit) schema["maxItems"] = shape.most;
  if (!shape.lengthOf.empty()) schema["x-length-of"] = shape.lengthOf;
  return schema;
}

// Each keyword applies to one type of value alone, so the alternatives can stand in one schema. An editor then shows
// only the errors of the alternative that is written.
Json ValueSchemas::either(const ValueShape& shape) {
  Json schema = Json::object();
  Json types = Json::array();
  for (const ValueShape& alternative : shape.parts) {
    const Json own = value(alternative, nullptr);
    for (const Json& type : typesOf(own)) types.push_back(type);
    schema.update(own);
  }
  schema["type"] = types;
  return schema;
}

Json ValueSchemas::valueByType(const ValueShape& shape, const Json* base) {
  switch (shape.type) {
    case Type::Quantity:
      return quantity(shape);
    case Type::Signal:
      return signal(shape);
    case Type::Flag:
      return {{"type", "boolean"}};
    case Type::Choice:
      return {{"enum", shape.choices}};
    case Type::Text:
      return {{"type", "string"}};
    case Type::Reference:
      return referenceSchema(shape);
    case Type::List:
    case Type::Tuple:
      return list(shape);
    case Type::Object:
      return object(shape.members, shape.base ? shape.base.get() : base);
    case Type::Dictionary: {
      Json schema{{"type", "object"}, {"additionalProperties", value(shape.item(), nullptr)}};
      if (shape.usualKeys) schema["propertyNames"]["examples"] = shape.usualKeys();
      return schema;
    }
    case Type::Either:
      return either(shape);
    case Type::Opaque:
      break;
  }
  return Json::object();
}

Json ValueSchemas::value(const ValueShape& shape, const Json* base) {
  if (named_.contains(shape.definition)) return referenceTo(shape.definition);
  Json schema = valueByType(shape, base);
  if (const ValueShape* scalar = shape.scalar()) schema.update(unitAndRangeOf(*scalar));
  if (!shape.rules.empty()) schema.update(Json::parse(shape.rules));
  if (shape.definition.empty()) return schema;
  named_[shape.definition] = std::move(schema);
  return referenceTo(shape.definition);
}

Json ValueSchemas::property(const Setting& row, const Json* base) {
  static const Json nothing = Json::object();
  const std::string label = labelOf(row.shape);
  const Json* inBase = base == nullptr ? nullptr : childOf(*base, row.name);
  Json schema = Json::object();
  if (!row.meaning.empty()) {
    const std::string meaning = withoutLinks(row.meaning);
    const std::string takes = describeValue(row.shape);
    schema["description"] = meaning;
    // Editors show this one, and have no other place for the unit.
    if (!takes.empty()) schema["markdownDescription"] = meaning + " (" + takes + ")";
  }
  const Json* fallback = inBase != nullptr && row.shape.scalar() != nullptr ? inBase : row.fallback.get();
  if (fallback != nullptr) schema["default"] = *fallback;
  schema.update(value(row.shape, base == nullptr || inBase != nullptr ? inBase : &nothing));
  schema["x-type"] = label;
  if (!row.needs.empty()) schema["x-needs"] = Json::parse(row.needs);
  // In a merge patch, null removes what may be left out.
  if (base != nullptr && !row.required) (schema["type"] = typesOf(schema)).push_back("null");
  return schema;
}

Json ValueSchemas::object(const Settings& table, const Json* base) {
  Json schema{{"type", "object"}, {"properties", Json::object()}, {"additionalProperties", false}};
  if (base == nullptr) schema["required"] = Json::array();
  for (const Setting& row : table) {
    schema["properties"][row.name] = property(row, base);
    if (row.required && base == nullptr) schema["required"].push_back(row.name);
  }
  return schema;
}

Json ValueSchemas::definitions() const {
  return with(named_, {{"signals", {{"$defs", signals_}}}, {"quantities", {{"$defs", quantities_}}}});
}

}  // namespace wheelwork
