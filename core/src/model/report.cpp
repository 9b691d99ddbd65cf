#include "model/report.hpp"

#include "format/in_si.hpp"
#include "format/json.hpp"

namespace wheelwork {

Json reportOf(const Json& document, const Assembly& assembly, Reading& reading) {
  // A JSON object is searched from its start, and there may be thousands of elements.
  std::map<std::string_view, const Json*> declared;
  for (const auto& [name, element] : document["elements"].get_ref<const Json::object_t&>()) declared[name] = &element;

  Json elements = objectFor(assembly.parts().size());
  for (const Part& part : assembly.parts()) {
    Json& entry = appendMember(elements, part.name, {{"kind", part.kind->name}});
    if (part.origin == part.name) {
      entry["settings"] = settingsInSi(*declared.at(part.name), part.kind->settings);
    } else {
      entry["created_by"] = part.origin;
    }
    if (part.kind->straight) entry["straight"] = true;
    for (const Port& port : part.ports) entry["ports"][port.role] = assembly.shaftName(port.shaft);
    if (part.report) part.report(entry, reading);
  }
  Json report = objectFor(3);  // The caller adds the warnings.
  report["settings"] = settingsInSi(document, documentSettings());
  report["elements"] = std::move(elements);
  return report;
}

}  // namespace wheelwork
