#include "format/formula/constants.hpp"

#include <cmath>

#include "format/json.hpp"
#include "math/text/ascii.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

using ShapeType = ValueShape::Type;

class Substitution {
 public:
  Substitution(Parameters& parameters, const Scope& scope, bool fix)
      : parameters_(parameters), scope_(scope), fix_(fix) {}

  // What does not have its shape is left for its reader to refuse.
  void inValue(Json& value, const ValueShape& given, const std::string& path) {
    if (!holdsFormula(value)) return;
    const ValueShape& shape = given.alternativeFor(value);
    if (value.is_string()) {
      if (shape.type == ShapeType::Quantity) replace(value, shape, path);
      if (shape.label == "gear") replace(value, takes::whole({0, 9}), path);
    } else if (shape.type == ShapeType::Object) {
      inObject(value, shape.members, path);
    } else if (shape.type == ShapeType::List || shape.type == ShapeType::Tuple || shape.type == ShapeType::Dictionary) {
      std::size_t index = 0;
      for (const auto& member : value.items()) {
        const std::size_t part = shape.type == ShapeType::Tuple ? index++ : 0;
        if (part < shape.parts.size()) inValue(member.value(), shape.parts[part], path + "." + member.key());
      }
    }
  }

  void inObject(Json& object, const Settings& table, const std::string& path) {
    for (const Setting& row : table) {
      if (object.contains(row.name)) inValue(object[row.name], row.shape, path + (path.empty() ? "" : ".") + row.name);
    }
  }

  std::vector<Parameter*> used;

 private:
  void replace(Json& value, const ValueShape& shape, const std::string& path) {
    const Syntax syntax(value.get<std::string>(), path);
    const auto [raw, unit, uses] = parameters_.evaluate(syntax);
    checkUnit(syntax, unit, UnitType::of(shape.dimension), scope_);
    const double number = checkConstant(syntax, raw, shape);
    used.insert(used.end(), uses.begin(), uses.end());
    if (fix_) Parameters::fix(uses, path);
    if (shape.whole) {
      value = static_cast<std::int64_t>(number);
    } else if (shape.dimension == kAngle || shape.dimension == kSpeed ||
               (shape.dimension.open && !unit.unit().empty())) {
      // With its unit, it raises no doubt that degrees or rpm were meant, and tells a block its dimension.
      value = Json(number).dump() + " " + (shape.dimension.open ? unit.unit() : shape.dimension.unit);
    } else {
      value = number;
    }
  }

  Parameters& parameters_;
  const Scope& scope_;
  bool fix_;
};

}  // namespace

void checkUnit(const Syntax& syntax, const UnitType& given, const UnitType& wanted, const Scope& scope) {
  if (given.agreesWith(wanted)) return;
  const std::string start = quote(syntax.text()) + " gives " + given.noun();
  if (given.cycles != wanted.cycles && UnitType{given.known, given.powers}.agreesWith({wanted.known, wanted.powers}))
    refuse(syntax.path(), start + ", and not " + wanted.noun() + ". Hz counts cycles, each of which is 2*pi radians.");
  const std::string factor = UnitType{wanted}.times(given.toThe(-1)).unit();
  const std::string remedy = "If that is meant, multiply it by a factor such as 1 [" + factor + "].";
  if (given.known == UnitType::Known::Exactly)
    refuse(syntax.path(), start + ", and not " + wanted.noun() + ". " + remedy);
  scope.warnings.push_back(syntax.path() + ": " + start + ", whose number is taken as " + wanted.noun() + ". " +
                           remedy);
}

double checkConstant(const Syntax& syntax, double value, const ValueShape& shape) {
  const double whole = std::round(value);
  const double number = shape.whole && std::abs(value - whole) <= 1e-12 * std::abs(whole) ? whole : value + 0.0;
  if (shape.range.holds(number) && (!shape.whole || number == whole)) return number;
  const std::string unit = *shape.dimension.unit == 0 ? "" : std::string(" ") + shape.dimension.unit;
  const std::string cause = std::abs(number) > kHuge ? "too large."
                            : shape.range.holds(number)
                                ? "not a whole number."
                                : "out of range. It must be " + describe(shape.range, shape.dimension) + ".";
  refuse(syntax.path(), quote(syntax.text()) + " comes to " + formatNumber(number, 12) + unit + ", which is " + cause);
}

void refuseUnknownName(const Syntax& syntax, const Syntax::Item& name, std::vector<std::string> names) {
  const std::string_view before = std::string_view(syntax.text()).substr(0, name.from);
  const bool endsUnit = before.size() > 2 && (before.ends_with('/') || before.ends_with('*')) &&
                        ascii::isLetter(before[before.size() - 2]) && powersOf("1 " + name.name);
  names.emplace_back("pi");
  const std::string remedy = isFunctionName(name.name) ? "The function takes its values in brackets, as in sin(x)."
                             : endsUnit ? "A unit of several words goes in square brackets, as in 50 [N*m]."
                                        : suggest(name.name, names);
  syntax.refuseAt(name.from, "there is no parameter named " + quote(name.name) + ". " + remedy);
}

std::vector<Parameter*> substituteConstants(Json& value, const ValueShape& shape, const std::string& path,
                                            Parameters& parameters, const Scope& scope, bool fix) {
  Substitution substitution(parameters, scope, fix);
  substitution.inValue(value, shape, path);
  return std::move(substitution.used);
}

std::vector<Parameter*> substituteConstants(Json& object, const Settings& table, const std::string& path,
                                            Parameters& parameters, const Scope& scope, bool fix) {
  Substitution substitution(parameters, scope, fix);
  substitution.inObject(object, table, path);
  return std::move(substitution.used);
}

}  // namespace wheelwork
