#include "kinds/model_choice.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "format/parse.hpp"
#include "kinds/own_models.hpp"
#include "model/expansion.hpp"

namespace wheelwork {
namespace {

template <class Item>
Item take(std::vector<Item>& items, const std::string& name, const std::string& missing) {
  std::vector<std::string> names;
  for (Item& item : items) {
    if (names.emplace_back(item.name) == name) return std::move(item);
  }
  refuse("part", missing + " " + quote(name) + ". " + suggest(name, names));
}

// The kinds and the settings that the models of single elements know nothing of.
bool needsAssembly(const Json& element) {
  if (!element.is_object()) return false;
  const auto hasAny = [&](std::initializer_list<const char*> settings) {
    return std::ranges::any_of(settings, [&](const char* name) { return element.contains(name); });
  };
  const Json kind = element.value("kind", Json());
  for (const char* name :
       {"mass", "belt", "pin", "slider", "rod", "coil", "cardan", "converter", "dc_motor", "stop", "engine"}) {
    if (kind == name) return true;
  }
  if (kind == "mesh") return hasAny({"pressure_angle", "helix", "shift", "backlash"});
  return kind == "planetary" ? hasAny({"planets", "module", "width"}) : hasAny({"place", "outline"});
}

}  // namespace

bool asksForAssembly(const Json& document) {
  if (document.contains("make")) return true;
  const Json laidOut = expanded(document);
  const Json* elements = childOf(laidOut, "elements");
  return elements != nullptr && std::any_of(elements->begin(), elements->end(), needsAssembly);
}

std::vector<ModelNode> partOf(std::vector<ModelNode> model, const std::string& part) {
  if (part.empty()) return model;
  // A node's own name may hold a slash.
  const std::size_t slash = std::ranges::count(model, part, &ModelNode::name) > 0 ? std::string::npos : part.rfind('/');
  const std::string nodeName = part.substr(0, slash);
  ModelNode node = take(model, nodeName, "the model has no node");
  if (slash != std::string::npos) node.solids = {take(node.solids, part.substr(slash + 1), nodeName + " has no solid")};
  node.parent.clear();
  node.replaces.clear();
  return {std::move(node)};
}

std::vector<ModelNode> modelOf(const Json& source, const ModelOptions& options) {
  const Json document = documentFrom(source);
  std::optional<std::vector<ModelNode>> model;
  if (!options.assembled && !asksForAssembly(document))
    model = ownModelsOf(document, options.lite, options.part.substr(0, options.part.find('/')));
  return partOf(model ? std::move(*model) : assembledNodes(document, options.lite), options.part);
}

}  // namespace wheelwork
