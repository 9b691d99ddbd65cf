#include "analysis/fit/free_setting.hpp"

#include <algorithm>

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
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

FreeSetting::FreeSetting(std::string path, const Json& report, const Assembly& assembly) : path_(std::move(path)) {
  Parameters& parameters = assembly.scope.formulas->parameters;
  const std::optional<std::string> name = parameterNamedBy(path_, assembly);
  if (path_ == "gravity" && parameters.find(path_) == nullptr) {
    start_ = assembly.gravity;
    return;
  }
  if (!name) {
    findInElement(report, assembly);
    return;
  }
  const Parameter* parameter = parameters.find(*name);
  if (parameter == nullptr)
    refuse(path_, "there is no parameter named " + quote(*name) + ". " + suggest(*name, parameters.names()));
  start_ = parameter->written;
  range_ = parameter->range;
  unit_ = parameter->unit.unit();
}

void FreeSetting::findInElement(const Json& report, const Assembly& assembly) {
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
  for (std::size_t i = 1; i < keys.size(); ++i) {
    const Json* inner = childOf(*value, keys[i]);
    if (inner == nullptr) refuse(path_, "the document gives it no value. Give it one to start from.");
    if (i > 1) shape = shapeWithin(shape, *value, keys[i]);
    value = inner;
  }
  if (!value->is_number())
    refuse(path_, quote(*value) + " is not one number. Name a number within it, or a parameter that it uses.");
  start_ = value->get<double>();
  const ValueShape* scalar = shape != nullptr ? shape->alternativeFor(*value).scalar() : nullptr;
  if (scalar == nullptr) return;
  if (scalar->whole) refuse(path_, "it is a whole number, which a fit cannot vary. Sweep it instead.");
  range_ = scalar->range;
  unit_ = scalar->dimension.unit;
}

void FreeSetting::write(double value, Json& document) const {
  applySetting(document, path_ + "=" + Json(value).dump() + (unit_.empty() ? "" : " " + unit_));
}

}  // namespace wheelwork
