#include "format/formula/parameters.hpp"

#include <algorithm>

#include "format/formula/constants.hpp"
#include "format/formula/map_reader.hpp"
#include "format/json.hpp"
#include "math/text/wording.hpp"
#include "signals/formula/program.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostParameters = 100000;
// Each is read within the one that uses it, so this bounds the stack.
constexpr std::size_t kLongestParameterChain = 200;

const Settings& parameterSettings() {
  static const ValueShape any = takes::quantity(kAnyDimension);
  static const Settings table{{"value", any, kRequired, "A quantity, or a formula of other parameters."},
                              {"min", any, kOptional, "The least that it may be. With `max`, it gets a slider."},
                              {"max", any, kOptional, "The most that it may be."},
                              {"about", takes::text(), kOptional, "What it is, for the slider's label."}};
  return table;
}

const Json::object_t& sectionOf(const Json& document, const char* name) {
  static const Json::object_t none;
  const Json* section = childOf(document, name);
  if (section == nullptr) return none;
  if (!section->is_object()) refuse(name, quote(*section) + " is not an object of them by name.");
  if (section->size() > kMostParameters) refuse(name, "there are more than " + std::to_string(kMostParameters) + ".");
  return section->get_ref<const Json::object_t&>();
}

}  // namespace

ValueShape parametersShape() {
  return takes::dictionary(takes::either({takes::quantity(kAnyDimension), takes::object(parameterSettings())}));
}

ValueShape mapsShape() { return takes::dictionary(takes::object(mapSettings())); }

Parameters::Parameters(const Json& document, const Scope& scope) : scope_(scope) {
  for (const auto& [name, written] : sectionOf(document, "parameters")) parameters_[name].written = &written;
  for (const auto& [name, written] : sectionOf(document, "maps")) maps_[name].written = &written;
  for (const auto& member : sectionOf(document, "parameters")) {
    if (member.first == "pi" || member.first == "time")
      refuse("parameters." + member.first, "formulas know this name already. Choose another.");
    find(member.first);
  }
  for (const auto& member : sectionOf(document, "maps")) {
    if (isFunctionName(member.first)) refuse("maps." + member.first, "a function has this name. Choose another.");
    findMap(member.first);
  }
}

template <class Value, class Read>
Value* Parameters::findIn(ByName<Entry<Value>>& entries, const std::string& name, const char* section, Read read) {
  const auto found = entries.find(name);
  if (found == entries.end()) return nullptr;
  Entry<Value>& entry = found->second;
  if (entry.read) return &*entry.read;
  const std::string path = section + name;
  if (const auto first = std::ranges::find(reading_, path); first != reading_.end()) {
    std::string circle;
    for (auto step = first; step != reading_.end(); ++step) circle += step->substr(step->find('.') + 1) + " uses ";
    refuse(path, "this is a circle: " + circle + name + ". Give one of them a value of its own.");
  }
  if (reading_.size() == kLongestParameterChain) {
    refuse(reading_.front(), "it uses a chain of more than " + std::to_string(kLongestParameterChain) +
                                 " parameters that come after it. Put those first.");
  }
  reading_.push_back(path);
  entry.read = read(*entry.written);
  reading_.pop_back();
  if constexpr (std::is_same_v<Value, Parameter>) ordered_.push_back(&*entry.read);
  return &*entry.read;
}

Parameter* Parameters::find(const std::string& name) {
  return findIn(parameters_, name, "parameters.", [&](const Json& written) { return readParameter(name, written); });
}

const NamedMap* Parameters::findMap(const std::string& name) {
  return findIn(maps_, name, "maps.", [&](const Json& written) {
    const std::string path = "maps." + name;
    if (!holdsFormula(written)) return readMap(written, path, scope_);
    Json plain = written;
    fix(substituteConstants(plain, takes::object(mapSettings()), path, *this, scope_), path);
    return readMap(plain, path, scope_);
  });
}

Parameter Parameters::readParameter(const std::string& name, const Json& written) {
  const std::string path = "parameters." + name;
  const Json whole = written.is_object() ? written : Json{{"value", written}};
  const Fields fields(whole, path, parameterSettings(), scope_);
  const auto pathOf = [&](const char* field) { return written.is_object() ? fields.pathOf(field) : path; };
  Parameter parameter{name};
  // The first of the three that has a unit gives the parameter its dimension.
  const auto read = [&](const char* field) {
    const Json& given = fields.value(field);
    const Constant constant =
        isFormula(given) ? evaluate(Syntax(given.get<std::string>(), pathOf(field)))
                         : Constant{readQuantity(given, kAnyDimension, kAny, pathOf(field)),
                                    given.is_string() ? UnitType::ofText(given.get<std::string>()) : UnitType{}};
    if (!constant.unit.agreesWith(parameter.unit))
      fields.refuse(field, quote(given) + " is " + constant.unit.noun() + ", and not " + parameter.unit.noun() + ".");
    if (constant.unit.known > parameter.unit.known) parameter.unit = constant.unit;
    return constant;
  };
  Constant value = read("value");
  const auto readLimit = [&](const char* field, double& limit) {
    if (!fields.has(field)) return;
    const Constant constant = read(field);
    fix(constant.uses, pathOf(field));
    limit = constant.value;
  };
  readLimit("min", parameter.range.least);
  readLimit("max", parameter.range.most);
  if (parameter.range.most < parameter.range.least) fields.refuse("max", "it is less than min.");
  if (fields.has("about")) fields.text("about");
  if (isFormula(fields.value("value"))) parameter.formula.emplace(fields.text("value"), pathOf("value"));
  parameter.uses = std::move(value.uses);
  parameter.value = parameter.written = valueFor(parameter, fields.value("value"), pathOf("value"));
  return parameter;
}

double Parameters::valueFor(const Parameter& parameter, const Json& written, const std::string& path) {
  const ValueShape shape = takes::quantity(parameter.unit.dimension(), parameter.range);
  if (!isFormula(written)) return readQuantity(written, shape, path);
  const Syntax syntax(written.get<std::string>(), path);
  const Constant constant = evaluate(syntax);
  checkUnit(syntax, constant.unit, parameter.unit, scope_);
  return checkConstant(syntax, constant.value, shape);
}

void Parameters::update() {
  for (Parameter* parameter : ordered_) {
    if (!parameter->formula || parameter->commanded || !parameter->isLive()) continue;
    const ValueShape shape = takes::quantity(parameter->unit.dimension(), parameter->range);
    parameter->value = checkConstant(*parameter->formula, evaluate(*parameter->formula).value, shape);
  }
}

std::vector<std::string> Parameters::names() const {
  std::vector<std::string> names;
  names.reserve(parameters_.size());
  for (const auto& entry : parameters_) names.push_back(entry.first);
  return names;
}

std::vector<std::string> Parameters::mapNames() const {
  std::vector<std::string> names;
  names.reserve(maps_.size());
  for (const auto& entry : maps_) names.push_back(entry.first);
  return names;
}

Operand Parameters::operandFor(const Syntax& syntax, const Syntax::Item& name, Expression& expression) {
  Parameter* parameter = find(name.name);
  if (parameter != nullptr) {
    used_.push_back(parameter);
    return {expression.constant(parameter->value), parameter->unit};
  }
  if (name.name != "time" && name.name.find('.') == std::string::npos) refuseUnknownName(syntax, name, names());
  syntax.refuseAt(name.from,
                  quote(name.name) +
                      " is no parameter. This number is worked out once, so its formula cannot read the time "
                      "or the state, as a signal's can.");
}

Parameters::Constant Parameters::evaluate(const Syntax& syntax) {
  std::vector<Parameter*> outer = std::exchange(used_, {});
  Expression expression;
  const Operand result = compile(syntax, *this, expression);
  Program program(expression, result.node, 0);
  const double value = program.choosePiece();
  if (const char* fault = program.fault()) refuse(syntax.path(), quote(syntax.text()) + " " + fault + ".");
  return {value, result.unit, std::exchange(used_, std::move(outer))};
}

void Parameters::fix(const std::vector<Parameter*>& parameters, const std::string& setting) {
  for (std::vector<Parameter*> open = parameters; !open.empty();) {
    Parameter& parameter = *open.back();
    open.pop_back();
    if (!parameter.isLive()) continue;
    parameter.fixedBy = setting;
    open.insert(open.end(), parameter.uses.begin(), parameter.uses.end());
  }
}

}  // namespace wheelwork
