#include "model/live_parameters.hpp"

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"

namespace wheelwork {

LiveParameters::LiveParameters(System& /*system*/, const Assembly& assembly)
    : Element(kWholeMachine), parameters_(assembly.scope.formulas->parameters) {
  for (const Part& part : assembly.parts()) {
    for (const auto& [name, signals] : part.signals) signals_.insert(signals_.end(), signals.begin(), signals.end());
  }
  // By name, since the order of a document's members must not change the hash.
  for (const std::string& name : parameters_.names()) {
    Parameter* parameter = parameters_.find(name);
    if (parameter->isLive()) live_.emplace_back(parameter, "parameter " + name, "commanded " + name);
  }
}

Parameter& LiveParameters::find(const std::string& name, const std::string& path, const Assembly& assembly) {
  Parameters& parameters = assembly.scope.formulas->parameters;
  Parameter* parameter = parameters.find(name);
  if (parameter == nullptr)
    refuse(path, "there is no parameter named " + quote(name) + ". " + suggest(name, parameters.names()));
  if (parameter->isLive()) return *parameter;
  refuse(path, "it cannot change while the machine runs, since " + parameter->fixedBy +
                   " uses it, and that is no signal. The machine must be rebuilt with the new value.");
}

Action LiveParameters::prepare(const Fields& entry, const Assembly& assembly) {
  const Json& given = entry.value("parameters");
  if (!given.is_object() || given.empty())
    entry.refuse("parameters", quote(given) + " is not an object of new values by name, such as {\"speed\": 20}.");
  std::vector<std::pair<Parameter*, double>> values;
  for (const auto& [name, written] : given.get_ref<const Json::object_t&>()) {
    const std::string path = entry.pathOf("parameters." + name);
    Parameter& parameter = find(name, path, assembly);
    values.emplace_back(&parameter, assembly.scope.formulas->parameters.valueFor(parameter, written, path) + 0.0);
  }
  return [&live = *assembly.liveParameters, values](Simulation& simulation) { live.set(values, simulation); };
}

void LiveParameters::set(const std::vector<std::pair<Parameter*, double>>& values, Simulation& simulation) {
  for (const auto& [parameter, value] : values) {
    parameter->value = value;
    parameter->commanded = true;
  }
  parameters_.update();
  remakeSignals(&simulation);
}

void LiveParameters::remakeSignals(Simulation* simulation) const {
  for (Signal* signal : signals_) {
    if (!signal->remake) continue;
    Signal made = (*signal->remake)();
    made.remake = signal->remake;
    made.giver = signal->giver;
    if (simulation != nullptr) simulation->onUndo(signal->checkpoint());
    *signal = std::move(made);
  }
}

// A value that no command has given follows the document, even if that was edited in a snapshot.
void LiveParameters::persist(const Archive& archive) {
  bool changed = false;
  for (const auto& [parameter, valueName, commandedName] : live_) {
    bool commanded = parameter->commanded;
    double value = commanded ? parameter->value : 0;
    archive.flag(commandedName, commanded);
    archive.number(valueName, value);
    if (commanded == parameter->commanded && (!commanded || value == parameter->value)) continue;
    if (commanded && !parameter->range.holds(value)) Archive::refuse(valueName);
    parameter->commanded = commanded;
    parameter->value = commanded ? value : parameter->written;
    changed = true;
  }
  if (!changed) return;
  parameters_.update();
  remakeSignals();
}

}  // namespace wheelwork
