#include "solids/files/parts_list.hpp"

#include <algorithm>

#include "math/text/ascii.hpp"
#include "math/text/csv_text.hpp"
#include "solids/layout/arrangement.hpp"

namespace wheelwork {

std::string partsList(const std::vector<ModelNode>& model, const std::vector<FlatPart>& flatParts) {
  std::string text =
      "part,element,material,flat,count,teeth,module [mm],diameter [mm],bore [mm],width [mm],x [mm],y [mm],z [mm]\n";
  const auto place = [](double metres) { return ascii::withDecimals(1000 * metres, 3); };
  for (const ModelNode& node : model) {
    for (const Solid& solid : node.solids) {
      if (!node.replaces.empty() || solid.material == "oil") continue;
      const auto figure = [&](const char* name, double scale, const char* ifNone = "") {
        const auto found = std::ranges::find(solid.figures, name, [](const auto& one) { return one.first; });
        return found == solid.figures.end() ? ifNone : ascii::withDigits(scale * found->second, 6);
      };
      const std::string name = node.name + "/" + solid.name;
      const Vec3 axis = inWorld(model, node, {});
      text +=
          csvLine({csvText(name), csvText(solid.element), solid.material,
                   std::ranges::count(flatParts, name, &FlatPart::name) > 0 ? "yes" : "no", figure("count", 1, "1"),
                   figure("teeth", 1), figure("module", 1000), figure("diameter", 1000), figure("bore", 1000),
                   figure("width", 1000), place(axis.x), place(axis.y), place(boundsOf(model, node, solid).least.z)});
    }
  }
  return text;
}

}  // namespace wheelwork
