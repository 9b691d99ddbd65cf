#include "model/local_names.hpp"

#include "format/formula/constants.hpp"
#include "format/json.hpp"
#include "model/kind.hpp"

namespace wheelwork {

LocalNames::LocalNames(const std::string& use, ByName<std::string> ports, const std::vector<std::string>& parameters,
                       const std::vector<std::string>& elements, const Json* topParameters)
    : prefix_(use + "."),
      ports_(std::move(ports)),
      parameters_(parameters.begin(), parameters.end()),
      elements_(elements.begin(), elements.end()),
      topParameters_(topParameters) {}

// A name that is not declared counts as its own too, since a transaxle creates elements.
std::string LocalNames::element(const std::string& path) const {
  const std::string first = path.substr(0, path.find('.'));
  if (first == "ground") return path;
  if (const auto port = ports_.find(first); port != ports_.end()) return port->second + path.substr(first.size());
  const bool isSection = (first == "elements" || first == "models") && !elements_.contains(first) && path != first;
  return isSection ? first + "." + element(path.substr(first.size() + 1)) : prefix_ + path;
}

std::string LocalNames::parameter(const std::string& name) const {
  return parameters_.contains(name) ? prefix_ + name : name;
}

std::string LocalNames::inFormula(const Syntax& syntax, const Syntax::Item& name) const {
  const std::string& path = name.name;
  if (path == "pi" || path == "time" || path.starts_with("energy.") || path.starts_with("parameters.")) return path;
  if (parameters_.contains(path) || (topParameters_ != nullptr && topParameters_->contains(path)))
    return parameter(path);
  if (path.find('.') != std::string::npos || ports_.contains(path) || elements_.contains(path)) {
    // An assembly may have the name of one of the state's sections.
    const std::string full = element(path);
    const std::string first = full.substr(0, full.find('.') + 1);
    const bool looksLikeSection =
        (first == "energy." || first == "models." || first == "elements.") && !path.starts_with(first);
    return looksLikeSection ? "elements." + full : full;
  }
  std::vector<std::string> names(parameters_.begin(), parameters_.end());
  if (topParameters_ != nullptr) {
    for (const auto& top : topParameters_->items()) names.push_back(top.key());
  }
  refuseUnknownName(syntax, name, std::move(names));
}

void LocalNames::inFormulas(Json& value, const std::string& path) const {
  if (isFormula(value)) {
    const Syntax syntax(value.get<std::string>(), path);
    value = syntax.renamed([&](const Syntax::Item& name) { return inFormula(syntax, name); });
  }
  if (!value.is_structured()) return;
  if (value.contains("of") && value.contains("points") && value["of"].is_string()) value["of"] = element(value["of"]);
  for (const auto& member : value.items()) {
    if (!member.value().is_number() && member.key() != "about" && member.key() != "name")
      inFormulas(member.value(), path + "." + member.key());
  }
}

void LocalNames::inCommand(Json& entry) const {
  if (entry.contains("element") && entry["element"].is_string()) entry["element"] = element(entry["element"]);
  if (!entry.contains("parameters") || !entry["parameters"].is_object()) return;
  Json renamed = Json::object();
  for (const auto& member : entry["parameters"].items()) renamed[parameter(member.key())] = member.value();
  entry["parameters"] = std::move(renamed);
}

void LocalNames::inReferences(Json& value, const ValueShape& shape) const {
  using Type = ValueShape::Type;
  if (shape.type == Type::Reference && value.is_string()) value = element(value);
  if (!value.is_structured()) return;
  if (shape.type == Type::List || shape.type == Type::Dictionary) {
    for (Json& item : value) shape.label == "commands" ? inCommand(item) : inReferences(item, shape.item());
  }
  for (const Setting& row : shape.members) {
    if (value.contains(row.name)) inReferences(value[row.name], row.shape);
  }
}

Json LocalNames::inElement(Json element, const std::string& path) const {
  const Json* name = childOf(element, "kind");
  const Kind* kind = name != nullptr && name->is_string() ? declarableKind(name->get<std::string>()) : nullptr;
  if (kind == nullptr) return element;
  for (const Setting& row : kind->settings) {
    if (element.contains(row.name)) inReferences(element[row.name], row.shape);
  }
  inFormulas(element, path);
  return element;
}

}  // namespace wheelwork
