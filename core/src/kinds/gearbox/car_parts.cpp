#include "kinds/gearbox/car_parts.hpp"

#include "kinds/gearbox/spec_reader.hpp"
#include "solids/gearbox/gearbox_solids.hpp"

namespace wheelwork {
namespace {

// A spare moves as the node that it replaces.
void addCarMoves(std::vector<ModelNode>& nodes, const std::string& car, const Json& renamed) {
  for (ModelNode& node : nodes) {
    const std::string& own = node.replaces.empty() ? node.name : node.replaces;
    const Json* given = childOf(renamed, own);
    const auto output = [&](const char* family) {
      return car + family + (given != nullptr && given->is_string() ? given->get<std::string>() : own);
    };
    const bool onlySlides = own.starts_with("Fork_") || own.starts_with("Rail_");
    if (!onlySlides && own != "Bearings" && own != "Housing" && own != "Oil")
      node.moves.push_back({output(".node_angles."), 0, 1});
    if (onlySlides || own.starts_with("Sleeve_") || own == "Selector")
      node.moves.push_back({output(".node_travels."), 0, 0, {1, 0, 0}});
  }
}

}  // namespace

Setting specSetting() {
  return {"spec", gearboxSpecShape(), "{}", "The fields that differ from the built-in gearbox's spec."};
}

Setting gearSetting(const char* fallback, const char* meaning) {
  return {"gear", takes::text().labelled("gear", "1 and up, `R`, 0 or `N`").withRules(R"({
              "type": ["integer", "string"], "minimum": 0, "maximum": 9, "pattern": "^[0-9RrNn]$",
              "examples": [1, 2, 3, 4, 5, "R", "N"]})"),
          fallback, meaning};
}

Setting fatigueSpeedupSetting(const char* fallback) {
  return {"fatigueSpeedup", takes::quantity(kNumber, {0, 1e12}), fallback,
          "Pitting and the bearings' fatigue run this many times faster than the machine."};
}

Setting airSpeedSetting(const char* fallback) {
  return {"airSpeed", takes::quantity(kVelocity, {0, 1000}), fallback,
          "Of a fan on the housing. In a car, the road speed counts where it is higher."};
}

Drawer drawGearbox(const Json& /*document*/, const DrawnElement& box) {
  const GearboxPlan plan = readGearboxPlan(box.has("spec") ? box.value("spec") : Json::object(), box.pathOf("spec"));
  const Json* measured = childOf(box.json(), "measured");
  const Json* renamed = measured != nullptr ? childOf(*measured, "nodes") : nullptr;
  return [plan, car = box.is("kind", "transaxle") ? box.name() : "", names = renamed != nullptr ? *renamed : Json()](
             bool lite, const std::string& node) {
    std::vector<ModelNode> nodes = gearboxSolids(plan, lite, node);
    if (!car.empty()) addCarMoves(nodes, car, names);
    return nodes;
  };
}

}  // namespace wheelwork
