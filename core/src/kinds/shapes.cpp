// Finds what a document has that can be drawn.
#include <algorithm>
#include <functional>

#include "format/parse.hpp"
#include "kinds/arm/arm_drawing.hpp"
#include "kinds/clock/clock_reader.hpp"
#include "model/drawn_element.hpp"
#include "model/expansion.hpp"
#include "model/kind.hpp"
#include "solids/clock/clock_solids.hpp"
#include "solids/files/glb_file.hpp"
#include "solids/files/stl_file.hpp"
#include "solids/files/svg_file.hpp"
#include "solids/layout/arrangement.hpp"
#include "wheelwork/model.hpp"

namespace wheelwork {
namespace {

using Model = std::vector<ModelNode>;

// With all of these, a document holds a whole clock. With fewer, its wheels are drawn one by one.
constexpr std::array kClockElements{"barrel_mesh", "centre_mesh", "third_mesh", "minute_mesh",
                                    "hour_mesh",   "escapement",  "weight",     "pendulum"};

struct Drawing {
  std::string name;
  Drawer draw;
};

std::vector<Drawing> drawingsOf(const Json& source) {
  const Json document = expanded(source);
  const Json* elements = childOf(document, "elements");
  if (elements == nullptr || !elements->is_object()) refuse("elements", "it is not an object of elements by name.");
  std::vector<Drawing> drawings;
  const bool hasClock = std::ranges::all_of(kClockElements, [&](const char* name) { return elements->contains(name); });
  if (hasClock) {
    drawings.push_back(
        {"clock", [spec = readClockSpec(document)](bool lite, const std::string&) { return clockSolids(spec, lite); }});
  }
  for (const auto& member : elements->items()) {
    if (hasClock && std::ranges::find(kClockElements, member.key()) != kClockElements.end()) continue;
    const DrawnElement element(member.key(), &member.value());
    for (const Kind* kind : allKinds()) {
      if (kind->draw == nullptr || !element.is("kind", kind->name)) continue;
      if (Drawer draw = kind->draw(document, element)) drawings.push_back({member.key(), std::move(draw)});
    }
  }
  const auto isArm = [](const Json& one) {
    return one.contains("kind") && (one["kind"] == "arm" || one["kind"] == "motor");
  };
  if (std::any_of(elements->begin(), elements->end(), isArm))
    drawings.push_back({"arms", [source](bool lite, const std::string&) { return armSolids(source, lite); }});
  if (drawings.empty()) {
    refuse("elements",
           "nothing here has a shape. A model needs a transaxle, a gearbox, a gear_pair, an escapement, an arm, a "
           "motor, or a mesh with teeth and a module.");
  }
  return drawings;
}

template <class Item>
Item take(std::vector<Item>& items, const std::string& name, const std::string& missing) {
  std::vector<std::string> names;
  for (Item& item : items) {
    if (names.emplace_back(item.name) == name) return std::move(item);
  }
  refuse("part", missing + " " + quote(name) + ". " + suggest(name, names));
}

}  // namespace

std::vector<ModelNode> modelOf(const Json& source, const ModelOptions& options) {
  const std::vector<Drawing> drawings = drawingsOf(documentFrom(source));
  const std::size_t slash = options.part.find('/');
  const std::string nodeName = options.part.substr(0, slash);
  Model model;
  if (drawings.size() == 1) {
    model = drawings[0].draw(options.lite, nodeName);
  } else {
    for (const Drawing& drawing : drawings) addBelow(model, drawing.draw(options.lite, ""), drawing.name + ".");
  }
  if (options.part.empty()) return model;

  ModelNode node = take(model, nodeName, "the model has no node");
  if (slash != std::string::npos)
    node.solids = {take(node.solids, options.part.substr(slash + 1), nodeName + " has no solid")};
  node.parent.clear();
  node.replaces.clear();
  return {std::move(node)};
}

std::string exportModel(const Json& source, std::string_view format, const ModelOptions& options) {
  if (format == "glb") return glbFile(modelOf(source, options), "Wheelwork " + std::string(version()));
  if (format == "stl") return stlFile(modelOf(source, options));
  if (format == "svg") return svgFile(modelOf(source, options));
  refuse("format", quote(std::string(format)) + " is not glb, stl or svg.");
}

}  // namespace wheelwork
