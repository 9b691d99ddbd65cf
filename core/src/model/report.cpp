#include "model/report.hpp"

#include <set>
#include "format/formula/formula_scope.hpp"
#include "format/in_si.hpp"
#include "format/json.hpp"
#include "model/assemblies.hpp"
#include "model/formula_links.hpp"

namespace wheelwork {

namespace {

// The other elements whose numbers its formulas read.
Json elementsReadBy(const Part& part) {
  std::set<std::string> names;
  for (const Signal* signal : signalsOf(part)) {
    if (signal->formula() == nullptr) continue;
    for (const FormulaInput& input : signal->formula()->inputs()) names.insert(input.element);
  }
  names.erase("");
  names.erase(part.name);
  return names;
}

Json parametersOf(const Assembly& assembly) {
  const Json* declared = childOf(assembly.document(), "parameters");
  if (declared == nullptr) return {};
  Json entries = objectFor(declared->size());
  for (const auto& [name, written] : declared->get_ref<const Json::object_t&>()) {
    if (!assemblyOf(name).empty()) continue;
    const Parameter& parameter = *assembly.scope.formulas->parameters.find(name);
    Json& entry = appendMember(
        entries, name, {{"value", parameter.value}, {"unit", parameter.unit.unit()}, {"live", parameter.isLive()}});
    if (written.contains("min")) entry["min"] = parameter.range.least;
    if (written.contains("max")) entry["max"] = parameter.range.most;
    if (written.contains("about")) entry["about"] = written["about"];
  }
  return entries;
}

}  // namespace

Json reportOf(const Assembly& assembly, Reading& reading) {
  const Json& document = assembly.document();
  // A JSON object is searched from its start, and there may be thousands of elements.
  std::map<std::string_view, const Json*> declared;
  for (const auto& [name, element] : document["elements"].get_ref<const Json::object_t&>()) declared[name] = &element;

  Json elements = objectFor(assembly.parts().size());
  for (const Part& part : assembly.parts()) {
    Json& entry = appendMember(elements, part.name, {{"kind", part.kind->name}});
    if (part.origin == part.name) {
      entry["settings"] = settingsInSi(*declared.at(part.name), part.kind->settings, assembly.scope);
      if (const std::string owner = assemblyOf(part.name); !owner.empty()) entry["created_by"] = owner;
    } else {
      entry["created_by"] = part.origin;
    }
    if (part.kind->straight) entry["straight"] = true;
    for (const Port& port : part.ports) entry["ports"][port.role] = assembly.shaftName(port.shaft);
    if (Json reads = elementsReadBy(part); !reads.empty()) entry["reads"] = std::move(reads);
    if (part.valueUnit && !part.valueUnit().unit().empty()) entry["units"]["value"] = part.valueUnit().unit();
    if (part.report) part.report(entry, reading);
  }
  Json report = objectFor(5);  // The caller adds the freedoms and the warnings.
  report["settings"] = settingsInSi(document, documentSettings(), assembly.scope);
  if (Json parameters = parametersOf(assembly); !parameters.empty()) report["parameters"] = std::move(parameters);
  report["elements"] = std::move(elements);
  return report;
}

}  // namespace wheelwork
