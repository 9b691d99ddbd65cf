#include "kinds/own_models.hpp"

#include <algorithm>
#include <functional>

#include "format/json.hpp"
#include "kinds/arm/arm_drawing.hpp"
#include "kinds/clock/clock_reader.hpp"
#include "model/drawn_element.hpp"
#include "model/expansion.hpp"
#include "model/kind.hpp"
#include "solids/clock/clock_solids.hpp"
#include "solids/layout/arrangement.hpp"

namespace wheelwork {
namespace {

using Model = std::vector<ModelNode>;

// With all of these, a document holds a whole clock. With fewer, its wheels are drawn one by one.
constexpr std::array kClockElements{"barrel_mesh", "centre_mesh", "third_mesh", "minute_mesh",
                                    "hour_mesh",   "escapement",  "weight",     "pendulum"};

struct OwnModel {
  std::string name;
  Drawer draw;
};

// It gives none if a clock or a mesh is beyond these models, since the assembled one can draw those.
std::vector<OwnModel> drawingsOf(const Json& source) {
  const Json document = expanded(source);
  const Json* elements = childOf(document, "elements");
  if (elements == nullptr || !elements->is_object()) refuse("elements", "it is not an object of elements by name.");
  std::vector<OwnModel> drawings;
  const bool hasClock = std::ranges::all_of(kClockElements, [&](const char* name) { return elements->contains(name); });
  if (hasClock) {
    try {
      drawings.push_back({"clock", [spec = readClockSpec(document)](bool lite, const std::string&) {
                            return clockSolids(spec, lite);
                          }});
    } catch (const InputError&) {
      return {};
    }
  }
  for (const auto& member : elements->items()) {
    if (hasClock && std::ranges::find(kClockElements, member.key()) != kClockElements.end()) continue;
    const DrawnElement element(member.key(), &member.value());
    for (const Kind* kind : allKinds()) {
      if (kind->draw == nullptr || !element.is("kind", kind->name)) continue;
      try {
        if (Drawer draw = kind->draw(document, element)) drawings.push_back({member.key(), std::move(draw)});
      } catch (const InputError&) {
        if (kind->name != "mesh") throw;
        return {};
      }
    }
  }
  const auto isArm = [](const Json& one) {
    return one.contains("kind") && (one["kind"] == "arm" || one["kind"] == "motor");
  };
  if (std::any_of(elements->begin(), elements->end(), isArm))
    drawings.push_back({"arms", [source](bool lite, const std::string&) { return armSolids(source, lite); }});
  return drawings;
}

}  // namespace

std::optional<std::vector<ModelNode>> ownModelsOf(const Json& document, bool lite, const std::string& node) {
  const std::vector<OwnModel> drawings = drawingsOf(document);
  if (drawings.empty()) return {};
  if (drawings.size() == 1) return drawings[0].draw(lite, node);
  Model model;
  for (const OwnModel& drawing : drawings) addBelow(model, drawing.draw(lite, ""), drawing.name + ".");
  return model;
}

}  // namespace wheelwork
