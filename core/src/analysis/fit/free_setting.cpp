#include "analysis/fit/free_setting.hpp"

#include <algorithm>

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "format/rows.hpp"
#include "model/arguments.hpp"
#include "model/controls.hpp"

namespace wheelwork {
namespace {

using Type = ValueShape::Type;

// Null where the tables say no more, as within a signal.
const ValueShape* shapeWithin(const ValueShape* shape, const Json& value, const std::string& key) {
  if (shape == nullptr) return nullptr;
  const ValueShape& own = shape->alternativeFor(value);
  if (own.type == Type::List || own.type == Type::Dictionary) return &own.item();
  if (own.type == Type::Tuple) return &own.parts[std::stoul(key)];
  const Setting* row = own.type == Type::Object ? findSetting(own.members, key) : nullptr;
  return row != nullptr ? &row->shape : nullptr;
}

}  // namespace

FreeSetting::FreeSetting(std::string path, const Json& document, const Json& report, const Assembly& assembly)
    : path_(std::move(path)) {
  Parameters& parameters = assembly.scope.formulas->parameters;
  const std::optional<std::string> name = parameterNamedBy(path_, assembly);
  if (path_ == "gravity" && parameters.find(path_) == nullptr) {
    start_ = assembly.gravity;
    return;
  }
  if (!name) {
    findInElement(document, report, assembly);
    return;
  }
  const Parameter* parameter = parameters.find(*name);
  if (parameter == nullptr)
    refuse(path_, "there is no parameter named " + quote(*name) + ". " + suggest(*name, parameters.names()));
  start_ = parameter->written;
  range_ = parameter->range;
  unit_ = parameter->unit.unit();
}

void FreeSetting::findInElement(const Json& document, const Json& report, const Assembly& assembly) {
  std::vector<std::string> keys = splitPath(path_);
  if (keys.front() == "elements" && assembly.findPart("elements") == nullptr) keys.erase(keys.begin());
  if (keys.size() < 2) refuse(path_, "it is not a parameter, nor a setting such as wheel.inertia.");
  const Part& part = assembly.part(keys[0], path_);
  const Json* value = childOf(report["elements"][part.name], "settings");
  if (value == nullptr || part.kind->name == "assembly")
    refuse(path_,
           "the document does not set " + quote(part.name) + " itself. Give the number a parameter, and free that.");
  const Setting* row = findSetting(part.kind->settings, keys[1]);
  if (row == nullptr) {
    std::vector<std::string> names;
    for (const Setting& each : part.kind->settings) names.push_back(each.name);
    refuse(path_, quote(part.name) + " has no setting " + quote(keys[1]) + ". " + suggest(keys[1], names));
  }
  const ValueShape* shape = &row->shape;
  const ValueShape* signal = nullptr;
  const Json* written = childOf(document["elements"], part.name);
  for (std::size_t i = 1; i < keys.size(); ++i) {
    std::string key = keys[i];
    // The report's rows are in SI, and have no row of units above them.
    if (written != nullptr && startsWithUnits(*written) && childOf(*written, key) != nullptr) {
      if (std::stoul(key) == 0) refuse(path_, "this is the row of units. The first row of numbers is 1.");
      if (const Json* heading = childOf(written->front(), keys.back())) unit_ = unitTypeOfHeading(*heading).unit();
      key = std::to_string(std::stoul(key) - 1);
      isUnderUnits_ = true;
    }
    const Json* inner = childOf(*value, key);
    if (inner == nullptr) refuse(path_, "the document gives it no value. Give it one to start from.");
    if (i > 1 && shape != nullptr && shape->alternativeFor(*value).type == Type::Signal)
      signal = &shape->alternativeFor(*value);
    if (i > 1) shape = shapeWithin(shape, *value, key);
    value = inner;
    written = written != nullptr ? childOf(*written, keys[i]) : nullptr;
  }
  if (!value->is_number())
    refuse(path_, quote(*value) + " is not one number. Name a number within it, or a parameter that it uses.");
  start_ = value->get<double>();
  if (signal != nullptr) describeWithin(*signal, keys);
  const ValueShape* scalar = shape != nullptr ? shape->alternativeFor(*value).scalar() : nullptr;
  if (scalar == nullptr) return;
  if (scalar->whole) refuse(path_, "it is a whole number, which a fit cannot vary. Sweep it instead.");
  range_ = scalar->range;
  unit_ = scalar->dimension.unit;
}

// The second of a row's two numbers is the signal's value.
void FreeSetting::describeWithin(const ValueShape& signal, const std::vector<std::string>& keys) {
  const std::string& last = keys.back();
  if (last == "1") range_ = signal.range;
  if (!signal.dimension.open && (last == "1" || last == "amplitude" || last == "offset")) unit_ = signal.dimension.unit;
  if (last == "0" && keys[keys.size() - 3] == "table") unit_ = "s";
  if (last == "frequency") unit_ = "Hz";
  if (last == "phase") unit_ = "rad";
}

// Under a row of units a bare number would be in its column's unit, whereas a text is not.
void FreeSetting::write(double value, Json& document) const {
  const std::string text = Json(value).dump() + (unit_.empty() ? "" : " " + unit_);
  applySetting(document, path_ + "=" + (isUnderUnits_ ? Json(text).dump() : text));
}

}  // namespace wheelwork
