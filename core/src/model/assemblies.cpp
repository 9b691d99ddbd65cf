#include "model/assemblies.hpp"

#include <algorithm>
#include <set>

#include "format/formula/parameters.hpp"
#include "format/json.hpp"
#include "format/parse.hpp"
#include "format/refusals.hpp"
#include "model/assembly.hpp"
#include "model/local_names.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kDeepestAssembly = 16;

const Json::object_t& membersOf(const Json& object) { return object.get_ref<const Json::object_t&>(); }

bool isUse(const Json& element) {
  const Json* kind = childOf(element, "kind");
  return kind != nullptr && *kind == kAssembly;
}

std::vector<std::string> namesIn(const Json& object) {
  std::vector<std::string> names;
  names.reserve(object.size());
  for (const auto& member : membersOf(object)) names.push_back(member.first);
  return names;
}

// What a use of an assembly adds, with all that is nested in it. The counts are doubles, since they may be huge.
struct Extent {
  double elements = 0;
  double bytes = 0;
  std::size_t depth = 0;
};

struct Definition {
  std::string path;
  const Json* elements = nullptr;
  const Json* parameters = nullptr;
  std::vector<std::string> ports;
  std::optional<Extent> extent;
};

class Layout {
 public:
  Layout(const Json& document, const Scope& scope) : scope_(scope), document_(document) {
    const Json* assemblies = childOf(document, "assemblies");
    if (assemblies == nullptr) return;
    if (!assemblies->is_object()) refuse("assemblies", quote(*assemblies) + " is not an object of them by name.");
    for (const auto& [name, written] : membersOf(*assemblies)) definitions_[name] = readDefinition(name, written);
  }

  Json run() {
    const Extent extent = extentOf(document_["elements"], "");
    if (extent.elements > kMostElements)
      refuse("elements", "with those of its assemblies, there are more than " + std::to_string(kMostElements) + ".");
    if (extent.bytes > kMostTextBytes) {
      refuse("elements", "written out, its assemblies would take more than the limit of " +
                             std::to_string(kMostTextBytes >> 20U) + " MiB.");
    }
    elements_ = objectFor(static_cast<std::size_t>(extent.elements));
    for (const auto& [name, element] : membersOf(document_["elements"])) add(name, element, "elements." + name);

    Json laidOut = objectFor(document_.size() + 1);
    for (const auto& [name, value] : membersOf(document_)) {
      if (name != "elements" && name != "assemblies" && name != "parameters") appendMember(laidOut, name, value);
    }
    const Json* own = childOf(document_, "parameters");
    Json parameters = objectFor((own == nullptr ? 0 : own->size()) + parameters_.size());
    if (own != nullptr) {
      for (const auto& [name, value] : membersOf(*own)) appendMember(parameters, name, value);
    }
    for (auto& [name, value] : parameters_) appendMember(parameters, std::move(name), std::move(value));
    appendMember(laidOut, "parameters", std::move(parameters));
    appendMember(laidOut, "elements", std::move(elements_));
    return laidOut;
  }

 private:
  Definition readDefinition(const std::string& name, const Json& written) const {
    const Fields fields(written, "assemblies." + name, assemblySettings(), scope_);
    Definition definition{fields.path(), &fields.value("elements"), &fields.value("parameters")};
    checkDeclarations(*definition.elements, definition.parameters, fields.path() + ".");
    const Json& ports = fields.value("ports");
    if (!ports.is_array() || !std::ranges::all_of(ports, &Json::is_string))
      fields.refuse("ports", quote(ports) + " is not a list of names, such as [\"in\", \"out\"].");
    std::set<std::string> taken;
    for (const auto& member : membersOf(*definition.elements)) taken.insert(member.first);
    for (const Json& port : ports) {
      checkName(definition.ports.emplace_back(port), fields.pathOf("ports"));
      if (!taken.insert(definition.ports.back()).second)
        fields.refuse("ports", quote(port) + " is the name of an element or of another port already.");
    }
    return definition;
  }

  Fields fieldsOfUse(const Json& element, const std::string& path) const {
    return {element, path, declarableKind(kAssembly)->allSettings(), scope_};
  }

  Definition& definitionFor(const Fields& use) {
    const std::string name = use.text("use");
    if (const auto found = definitions_.find(name); found != definitions_.end()) return found->second;
    std::vector<std::string> names;
    names.reserve(definitions_.size());
    for (const auto& entry : definitions_) names.push_back(entry.first);
    use.refuse("use", "there is no assembly named " + quote(name) + ". " + suggest(name, names));
  }

  // Each definition is measured once, so that a document which would grow past the limits is refused before it does.
  Extent extentOf(const Json& elements, const std::string& prefix) {
    Extent sum{static_cast<double>(elements.size())};
    for (const auto& [name, element] : membersOf(elements)) {
      if (!isUse(element)) continue;
      const Fields use = fieldsOfUse(element, (prefix + "elements.").append(name));
      Definition& definition = definitionFor(use);
      if (std::ranges::count(measuring_, &definition) > 0)
        use.refuse("use", quote(use.text("use")) + " would then be within itself, without end.");
      if (!definition.extent && measuring_.size() < kDeepestAssembly) {
        measuring_.push_back(&definition);
        definition.extent = extentOf(*definition.elements, definition.path + ".");
        definition.extent->bytes +=
            static_cast<double>(definition.elements->dump().size() + definition.parameters->dump().size());
        measuring_.pop_back();
      }
      if (!definition.extent || definition.extent->depth == kDeepestAssembly)
        use.refuse("use", "assemblies are nested more than " + std::to_string(kDeepestAssembly) + " deep.");
      sum = {sum.elements + definition.extent->elements, sum.bytes + definition.extent->bytes,
             std::max(sum.depth, definition.extent->depth + 1)};
    }
    return sum;
  }

  // The element's names are in full already. `path` is where it is written.
  void add(const std::string& name, const Json& element, const std::string& path) {
    appendMember(elements_, name, element);
    if (!isUse(element)) return;
    const Fields use = fieldsOfUse(element, path);
    const Definition& definition = definitionFor(use);
    const LocalNames names(name, portsOf(use, definition), namesIn(*definition.parameters),
                           namesIn(*definition.elements), childOf(document_, "parameters"));
    addParameters(name, use, definition, names);
    for (const auto& [own, written] : membersOf(*definition.elements)) {
      const std::string within = definition.path + ".elements." + own;
      add(std::string(name).append(".").append(own), names.inElement(written, within), within);
    }
  }

  static const Json& givenAmong(const Fields& use, const char* field, const std::vector<std::string>& known) {
    const Json& given = use.value(field);
    if (!given.is_object()) use.refuse(field, quote(given) + " is not an object of them by name.");
    const std::set<std::string_view> names(known.begin(), known.end());
    for (const auto& [name, value] : membersOf(given)) {
      if (names.contains(name)) continue;
      throw UnknownField(use.pathOf(field) + "." + name + ": " + quote(use.text("use")) + " has none of this name. " +
                         suggest(name, known));
    }
    return given;
  }

  static ByName<std::string> portsOf(const Fields& use, const Definition& definition) {
    ByName<std::string> ports;
    for (const auto& [port, joined] : membersOf(givenAmong(use, "ports", definition.ports))) {
      if (!joined.is_string())
        refuse(use.pathOf("ports." + port), quote(joined) + " is not an element's name in quotes.");
      ports[port] = joined;
    }
    for (const std::string& port : definition.ports) {
      if (!ports.contains(port)) refuse(use.pathOf("ports." + port), "it is missing. Name the element that it joins.");
    }
    return ports;
  }

  void addParameters(const std::string& name, const Fields& use, const Definition& definition,
                     const LocalNames& names) {
    ByName<const Json*> given;
    for (const auto& [own, value] : membersOf(givenAmong(use, "parameters", namesIn(*definition.parameters))))
      given[own] = &value;
    for (const auto& [own, written] : membersOf(*definition.parameters)) {
      Json parameter = written;
      names.inFormulas(parameter, definition.path + ".parameters." + own);
      if (given.contains(own)) (parameter.is_object() ? parameter["value"] : parameter) = *given[own];
      parameters_.emplace_back(std::string(name).append(".").append(own), std::move(parameter));
    }
  }

  const Scope& scope_;
  const Json& document_;
  ByName<Definition> definitions_;
  std::vector<const Definition*> measuring_;
  Json elements_;
  std::vector<std::pair<std::string, Json>> parameters_;
};

}  // namespace

const Settings& assemblySettings() {
  static const Settings table{
      {"ports", takes::list(takes::text(), 0, ValueShape::kNoLimit), "[]",
       "Names by which its elements refer to those outside."},
      {"parameters", parametersShape(), "{}", "Its own, with the values that a use may replace."},
      {"elements", takes::opaque(), kRequired, "Its elements by name."},
      {"about", takes::text(), kOptional, "A description."}};
  return table;
}

std::string assemblyOf(const std::string& name) {
  const std::size_t dot = name.rfind('.');
  return dot == std::string::npos ? "" : name.substr(0, dot);
}

void checkDeclarations(const Json& elements, const Json* parameters, const std::string& prefix) {
  if (!elements.is_object()) refuse(prefix + "elements", quote(elements) + " is not an object of elements by name.");
  if (elements.size() > kMostElements)
    refuse(prefix + "elements", "there are more than " + std::to_string(kMostElements) + ".");
  for (const auto& member : membersOf(elements)) checkName(member.first, prefix + "elements." + member.first);
  if (parameters == nullptr) return;
  if (!parameters->is_object())
    refuse(prefix + "parameters", quote(*parameters) + " is not an object of them by name.");
  for (const auto& member : membersOf(*parameters)) checkName(member.first, prefix + "parameters." + member.first);
}

bool usesAssemblies(const Json& document) {
  const Json& elements = document["elements"];
  return document.contains("assemblies") ||
         (elements.is_object() && std::any_of(elements.begin(), elements.end(), isUse));
}

Json withAssembliesLaidOut(const Json& document, const Scope& scope) { return Layout(document, scope).run(); }

}  // namespace wheelwork
