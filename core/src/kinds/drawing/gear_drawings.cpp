#include "kinds/drawing/blueprint.hpp"
#include "kinds/drawing/drawings.hpp"
#include "kinds/gearbox/car_parts.hpp"
#include "kinds/gears/pair_reader.hpp"
#include "solids/train/coupling_stations.hpp"
#include "solids/train/epicyclic_stations.hpp"
#include "solids/train/gear_stations.hpp"

namespace wheelwork {

void assembleMesh(const ReportedElement& mesh, Blueprint& blueprint) {
  const bool isCarried = mesh.text("housing") != "ground";
  const auto shafts = blueprint.shafts(mesh, isCarried ? std::vector{"a", "b", "housing"} : std::vector{"a", "b"});
  if (!shafts) return;
  TrainPair pair{{.element = mesh.name,
                  .isInternal = mesh.setting("internal") == true,
                  .isCycloidal = mesh.text("profile") == "cycloidal",
                  .module = mesh.optionalNumber("module"),
                  .width = mesh.optionalNumber("width"),
                  .backlash = mesh.optionalNumber("backlash"),
                  .pressureAngle = mesh.number("pressure_angle"),
                  .helix = mesh.number("helix")},
                 {(*shafts)[0], (*shafts)[1]},
                 isCarried ? shafts->back() : -1};
  if (mesh.has("shift")) {
    const Json& shift = mesh.setting("shift");
    pair.spec.shift =
        shift.is_array() ? shift.get<std::array<double, 2>>() : std::array{shift.get<double>(), -shift.get<double>()};
  }
  if (mesh.has("ratio")) return addRatio(blueprint.train, pair, mesh.number("ratio"), blueprint.drawing);
  pair.spec.teeth = mesh.setting("teeth").get<std::array<double, 2>>();
  addPair(blueprint.train, pair, blueprint.drawing);
}

// A pair that couples no shafts stands still on two of its own.
void assembleGearPair(const ReportedElement& element, Blueprint& blueprint) {
  const std::shared_ptr<const LoadedContact> contact =
      readPairSetup(element.json(), "elements." + element.name).contact;
  const GearPair& gears = contact->pair();
  const auto own = [&](const char* role) { return blueprint.train.add({element.name + "." + role, element.name}); };
  const auto shafts = element.has("a") ? blueprint.shafts(element, {"a", "b"}) : std::vector{own("a"), own("b")};
  if (!shafts) return;
  const GearCut& cut = gears.gear(0).cut();
  const double normal = math::cos(gears.workingPressureAngle()) * math::cos(gears.gear(0).baseHelix());
  addPair(blueprint.train,
          {.spec = {.element = element.name,
                    .teeth = {cut.teeth, gears.gear(1).cut().teeth},
                    .module = cut.module,
                    .helix = cut.helix},
           .shafts = {(*shafts)[0], (*shafts)[1]},
           .given = FittedPair{{Wheel{gears.gear(0)}, Wheel{gears.gear(1)}}, gears.width(), normal * gears.backlash()},
           .givenDistance = gears.centreDistance()},
          blueprint.drawing);
}

void assembleBelt(const ReportedElement& element, Blueprint& blueprint) {
  const auto shafts = blueprint.shafts(element, {"a", "b"});
  if (!shafts) return;
  BeltSpec belt{
      .element = element.name, .shafts = {(*shafts)[0], (*shafts)[1]}, .isCrossed = element.setting("crossed") == true};
  if (element.has("diameters")) belt.diameters = element.setting("diameters").get<std::array<double, 2>>();
  if (element.has("teeth")) belt.teeth = element.setting("teeth").get<std::array<int, 2>>();
  addBelt(blueprint.train, belt);
}

void assemblePlanetary(const ReportedElement& gear, Blueprint& blueprint) {
  const auto shafts = blueprint.shafts(gear, {"sun", "ring", "carrier"});
  if (!shafts) return;
  addPlanetary(blueprint.train,
               {gear.name, (*shafts)[0], (*shafts)[1], (*shafts)[2], gear.setting("teeth").get<std::array<int, 2>>(),
                gear.gives("planets") ? std::optional(gear.setting("planets").get<int>()) : std::nullopt,
                gear.optionalNumber("module"), gear.optionalNumber("width")},
               blueprint.drawing);
}

void assembleDifferential(const ReportedElement& gear, Blueprint& blueprint) {
  if (const auto shafts = blueprint.shafts(gear, {"carrier", "left", "right"}))
    addDifferential(blueprint.train, gear.name, (*shafts)[0], (*shafts)[1], (*shafts)[2]);
}

void assembleGearbox(const ReportedElement& box, Blueprint& blueprint) {
  if (const auto shafts = blueprint.shafts(box, {"input", "output"}))
    addClosedBox(blueprint.train, box.name, (*shafts)[0], (*shafts)[1]);
}

void assembleTransaxle(const ReportedElement& car, Blueprint& blueprint) {
  std::vector<ModelNode> nodes =
      drawGearbox({}, DrawnElement(car.name, &car.json()))(blueprint.drawing.shop.lite(), "");
  const std::string prefix = car.text("prefix");
  for (ModelNode& node : nodes) {
    const std::string own = prefix + node.name;
    for (Solid& solid : node.solids) solid.element = blueprint.isElement(own) ? own : prefix + "gearbox";
  }
  blueprint.addWhole(std::move(nodes));
}

}  // namespace wheelwork
