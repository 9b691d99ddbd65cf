#include "format/signal_reader.hpp"

#include <algorithm>

#include "format/formula/constants.hpp"
#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "format/rows.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

// What a curve is of: an axis, and one of its numbers.
std::pair<std::string, std::string> splitCurvePath(std::string_view of) {
  constexpr std::string_view kSection = "elements.";
  if (of.starts_with(kSection) && std::ranges::count(of, '.') > 1) of.remove_prefix(kSection.size());
  const std::size_t dot = of.rfind('.');
  if (dot == std::string_view::npos) return {};
  return {std::string(of.substr(0, dot)), std::string(of.substr(dot + 1))};
}

Signal readSine(const Fields& sine, const ValueShape& shape) {
  const double amplitude = sine.number("amplitude");
  const double offset = sine.number("offset");
  if (!shape.range.holds(offset - amplitude) || !shape.range.holds(offset + amplitude)) {
    sine.refuse("amplitude", "with the offset, it swings out of range. The value must stay " +
                                 describe(shape.range, shape.dimension) + ".");
  }
  const double frequency = sine.number("frequency");
  return Signal::sine(amplitude, frequency, sine.number("phase"), offset);
}

// `fields` hold the rows under that name, and may hold a period.
Signal readRows(const Fields& fields, const char* name, const ValueShape& shape, const Dimension& argument,
                Signal::Over over, int coordinate) {
  Signal::Points points = readPoints(fields.value(name), argument, shape.dimension, shape.range, fields.pathOf(name));
  if (!fields.has("period")) return Signal::table(std::move(points), over, coordinate);
  const double period = readQuantity(fields.value("period"), argument, {1e-6}, fields.pathOf("period"));
  if (const double span = points.back()[0] - points.front()[0]; span > period * (1 + 1e-12)) {
    fields.refuse("period", quote(fields.value("period")) + " is less than the " + formatNumber(span) + " " +
                                argument.unit + " that the rows span.");
  }
  return Signal::periodicTable(std::move(points), period, over, coordinate);
}

Signal readCurve(const Fields& curve, const ValueShape& shape, const Dimension& argument) {
  const auto [axis, number] = splitCurvePath(curve.text("of"));
  const auto straight = curve.scope().straightAxes.find(axis);
  const bool isStraight = straight != curve.scope().straightAxes.end();
  if (number != "speed" && number != (isStraight ? "position" : "angle")) {
    curve.refuse("of",
                 quote(curve.value("of")) +
                     " is not a shaft's speed or angle, such as \"wheel.speed\", nor a mass's speed or position.");
  }
  const int coordinate = isStraight ? straight->second : findShaft(curve.scope(), axis, curve.pathOf("of"));
  return readRows(curve, "points", shape, argument, number == "speed" ? Signal::Over::Speed : Signal::Over::Position,
                  coordinate);
}

// Building the table costs more than reading a command through it.
const Settings& cachedSignalForms(const Dimension& dimension) {
  thread_local std::map<std::pair<Powers, std::string>, Settings> tables;
  const auto [found, isNew] = tables.try_emplace({dimension.powers, dimension.noun});
  if (isNew) found->second = signalForms(dimension, takes::opaque());
  return found->second;
}

Signal readForm(const Json& object, const ValueShape& given, const std::string& path, const Scope& scope) {
  // Where any dimension is taken, all values must have that of the first.
  const ValueShape shape = given.dimension.open ? takes::signal(unitOfSignal(object).dimension(), given.range) : given;
  const Fields form(object, path, cachedSignalForms(shape.dimension), scope);
  if (form.has("period") && !form.has("table"))
    form.refuse("period", "it stands beside a table. A curve has its period inside it, and a sine has a frequency.");
  if (object.size() != (form.has("period") ? 2 : 1)) refuse(path, "a signal has exactly one of sine, table and curve.");
  if (form.has("sine")) return readSine(form.nested("sine"), shape);
  if (form.has("curve")) return readCurve(form.nested("curve"), shape, curveArgument(object, scope));
  return readRows(form, "table", shape, kTime, Signal::Over::Time, kGround);
}

}  // namespace

Settings signalForms(const Dimension& dimension, const ValueShape& over) {
  const ValueShape value = takes::quantity(dimension);
  const Settings sine{{"amplitude", value, kRequired, "How far it swings either way."},
                      {"frequency", takes::quantity(kFrequency, {0, 1e6}), kRequired, "Cycles in a second."},
                      {"phase", takes::quantity(kAngle), "0", "Where in its cycle it is at time 0."},
                      {"offset", value, "0", "Its mean."}};
  const Settings curve{{"of", takes::text().withRules(R"({"pattern": "\\.(speed|angle|position)$"})"), kRequired,
                        "An axis's speed, angle or position, such as \"wheel.speed\"."},
                       {"points", takes::rows(over, value), kRequired, "Rows of that number and the value."},
                       {"period", over, kOptional, "After this much of that number, it repeats."}};
  return {{"sine", takes::object(sine), kOptional, "offset + amplitude·sin(2π·frequency·t + phase)."},
          {"table", takes::rows(takes::quantity(kTime), value), kOptional,
           "Rows of a time and a value: linear between them, held outside them. At a repeated time it jumps."},
          {"curve", takes::object(curve), kOptional, "A table over an axis's speed, angle or position."},
          {"period", takes::quantity(kTime, kPositive), kOptional, "The time after which the table repeats."}};
}

Dimension curveArgument(const Json& signal, const Scope& scope) {
  const Json* curve = childOf(signal, "curve");
  const Json* of = curve == nullptr ? nullptr : childOf(*curve, "of");
  const auto [axis, number] = splitCurvePath(of != nullptr && of->is_string() ? of->get<std::string>() : "");
  if (scope.straightAxes.contains(axis)) return number == "speed" ? kVelocity : kLength;
  return number == "speed" ? kSpeed : kAngle;
}

std::pair<Json, std::vector<Parameter*>> withConstants(const Json& signal, const Dimension& dimension,
                                                       const std::string& path, const Scope& scope) {
  std::pair<Json, std::vector<Parameter*>> plain{signal, {}};
  if (scope.formulas == nullptr || !signal.is_object() || !holdsFormula(signal)) return plain;
  const Settings forms = signalForms(dimension, takes::quantity(curveArgument(signal, scope)));
  plain.second = substituteConstants(plain.first, forms, path, scope.formulas->parameters, scope);
  return plain;
}

UnitType unitOfSignal(const Json& signal) {
  if (!signal.is_object()) return firstUnitIn(signal);
  if (const Json* sine = childOf(signal, "sine"); sine != nullptr && sine->is_object())
    return firstUnitIn(Json::array({sine->value("amplitude", Json()), sine->value("offset", Json())}));
  const Json* curve = childOf(signal, "curve");
  const Json* rows = curve != nullptr ? childOf(*curve, "points") : childOf(signal, "table");
  for (std::size_t i = 0; rows != nullptr && rows->is_array() && i < rows->size(); ++i) {
    const Json& row = (*rows)[i];
    if (!row.is_array() || row.size() != 2) break;
    const UnitType unit = i == 0 && startsWithUnits(*rows) ? unitTypeOfHeading(row[1]) : firstUnitIn(row[1]);
    if (unit.known != UnitType::Known::Nothing) return unit;
  }
  return {};
}

Signal readSignal(const Json& written, const ValueShape& shape, const std::string& path, const Scope& scope) {
  if (isFormula(written) && scope.formulas != nullptr)
    return scope.formulas->signal(written.get<std::string>(), shape, path);
  if (!written.is_object()) return Signal(readQuantity(written, shape, path));
  if (!holdsFormula(written)) return readForm(written, shape, path, scope);
  const auto [plain, used] = withConstants(written, shape.dimension, path, scope);
  Signal signal = readForm(plain, shape, path, scope);
  if (std::ranges::any_of(used, &Parameter::isLive)) {
    signal.remake = std::make_shared<const std::function<Signal()>>([written, shape, path, &scope] {
      return readForm(withConstants(written, shape.dimension, path, scope).first, shape, path, scope);
    });
  }
  return signal;
}

}  // namespace wheelwork
