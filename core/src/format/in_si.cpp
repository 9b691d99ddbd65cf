#include "format/in_si.hpp"

#include <algorithm>

#include "format/formula/syntax.hpp"
#include "format/json.hpp"
#include "format/rows.hpp"
#include "format/signal_reader.hpp"

namespace wheelwork {
namespace {

bool isTable(const ValueShape& shape) {
  const auto isQuantity = [](const ValueShape& cell) { return cell.type == ValueShape::Type::Quantity; };
  return shape.type == ValueShape::Type::List && shape.item().type == ValueShape::Type::Tuple &&
         std::ranges::all_of(shape.item().parts, isQuantity);
}

Json rowsInSi(const Json& rows, const ValueShape& row) {
  const bool hasUnits = startsWithUnits(rows);
  std::vector<Column> columns;
  columns.reserve(row.parts.size());
  for (const ValueShape& cell : row.parts)
    columns.emplace_back(cell.dimension, kAny, hasUnits ? rows[0][columns.size()] : Json(""), "");
  const std::function<std::string()> noPath = [] { return ""; };
  Json converted = Json::array();
  for (std::size_t i = hasUnits ? 1 : 0; i < rows.size(); ++i) {
    Json& cells = converted.emplace_back(Json::array());
    for (const Json& cell : rows[i]) cells.push_back(columns[cells.size()].read(cell, noPath));
  }
  return converted;
}

Json signalInSi(const Json& written, const Dimension& dimension, const Scope& scope) {
  const Settings forms = signalForms(dimension, takes::quantity(curveArgument(written, scope)));
  if (!holdsFormula(written)) return settingsInSi(written, forms, scope);
  return settingsInSi(withConstants(written, dimension, "", scope).first, forms, scope);
}

Json valueInSi(const Json& written, const ValueShape& given, const Scope& scope) {
  using enum ValueShape::Type;
  const ValueShape& shape = given.alternativeFor(written);
  if (isTable(shape)) return rowsInSi(written, shape.item());
  if (shape.type == ValueShape::Type::Signal && written.is_object()) return signalInSi(written, shape.dimension, scope);
  Json converted = written;
  if (isFormula(written)) return converted;
  switch (shape.type) {
    case ValueShape::Type::Signal:
    case Quantity: {
      const double number = readQuantity(written, shape.dimension, kAny, "");
      return shape.whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
    }
    case List:
    case Dictionary:
      for (Json& item : converted) item = valueInSi(item, shape.item(), scope);
      return converted;
    case Tuple:
      for (std::size_t i = 0; i < written.size(); ++i) converted[i] = valueInSi(written[i], shape.parts[i], scope);
      return converted;
    case Object:
      if (shape.base) (converted = *shape.base).merge_patch(written);
      return settingsInSi(converted, shape.members, scope);
    default:
      return converted;
  }
}

}  // namespace

Json settingsInSi(const Json& object, const Settings& table, const Scope& scope) {
  Json converted = objectFor(table.size());
  for (const Setting& row : table) {
    const Json* given = childOf(object, row.name);
    const Json* written = given != nullptr ? given : row.fallback.get();
    if (written != nullptr && row.shape.type != ValueShape::Type::Opaque)
      appendMember(converted, row.name, valueInSi(*written, row.shape, scope));
  }
  return converted;
}

}  // namespace wheelwork
