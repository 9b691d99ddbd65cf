#include "kinds/drawing/blueprint.hpp"

#include <algorithm>

#include "kinds/arm/arm_drawing.hpp"
#include "kinds/drawing/trial_run.hpp"
#include "model/report.hpp"
#include "model/state.hpp"

namespace wheelwork {
namespace {

Allowances allowancesOf(const Json& settings) {
  const Json make = settings.value("make", Json::object());
  Allowances allowances{.bore = make.value("bore_allowance", 0.0), .kerf = make.value("kerf", 0.0)};
  if (make.contains("backlash")) allowances.backlash = make["backlash"].get<double>();
  return allowances;
}

// A second transaxle's nodes get numbers after their names.
void addApart(std::vector<ModelNode> nodes, Drawing& drawing) {
  const std::size_t first = drawing.nodes.size();
  std::map<std::string, std::string> renamed{{"", ""}};
  const auto isAmong = [](const std::vector<ModelNode>& some, const std::string& name) {
    return std::ranges::count(some, name, &ModelNode::name) > 0;
  };
  for (const ModelNode& node : nodes) {
    std::string name = node.name;
    while (isAmong(drawing.nodes, name) || (name != node.name && isAmong(nodes, name)))
      name = drawing.freeName(node.name);
    renamed[node.name] = name;
  }
  for (ModelNode& node : nodes) {
    for (std::string* name : {&node.name, &node.parent, &node.replaces, &node.sleeve}) {
      if (renamed.contains(*name)) *name = renamed[*name];
    }
    drawing.addNode(std::move(node));
  }
  drawing.standApart(first, false);
}

}  // namespace

double Blueprint::startOf(const std::string& output) const {
  return findInState(output, run_.assembly()).output.read(run_.simulation().reading());
}

std::optional<int> Blueprint::shaft(const ReportedElement& element, const char* setting, bool needsNote) {
  const std::string name = element.text(setting);
  if (name == "ground") return train.add({.element = element.name});
  if (const auto found = shaftsByName_.find(name); found != shaftsByName_.end()) return found->second;
  if (const auto found = hingesByName_.find(name); found != hingesByName_.end()) {
    OfferedHinge& hinge = hinges_[found->second];
    PlanarJoint& pin = planar.joints[hinge.joint];
    pin.isDriven = true;
    if (!hinge.shaft) {
      const NodeMove turn = turnBy(hinge.body + ".angle");
      hinge.shaft = train.add({.name = drawing.freeName(hinge.body + "_arbor"),
                               .element = pin.element,
                               .moves = {turn},
                               .startAngle = turn.from,
                               .place = hinge.place,
                               .isHinge = true});
    }
    return hinge.shaft;
  }
  if (needsNote) drawing.note(element.name, "it is not drawn, since " + name + " has no axle of its own in the frame.");
  return {};
}

std::optional<std::vector<int>> Blueprint::shafts(const ReportedElement& element,
                                                  const std::vector<const char*>& settings) {
  std::vector<int> found;
  for (const char* setting : settings) {
    const std::optional<int> one = shaft(element, setting);
    if (!one) return {};
    found.push_back(*one);
  }
  return found;
}

void Blueprint::addShaft(TrainShaft shaft) {
  const std::string name = shaft.name;
  shaftsByName_[name] = train.add(std::move(shaft));
}

void Blueprint::offerHinge(std::size_t joint, const std::string& pin, const std::string& body, Vec2 place) {
  const std::size_t index = hingesByName_.try_emplace(body, hinges_.size()).first->second;
  if (index == hinges_.size()) hinges_.push_back({joint, body, place});
  hingesByName_[pin] = index;
}

int Blueprint::body(const std::string& name) const {
  const auto found = std::ranges::find(planar.bodies, name, &PlanarBody::name);
  return found == planar.bodies.end() ? -1 : static_cast<int>(found - planar.bodies.begin());
}

void Blueprint::finish() {
  PlanarMachine lines = looseMassesOf(*this);
  checkPlanarSize(planar);
  checkPlanarSize(lines);
  tryOut(run_, planar, lines);
  double hingeDepth = 0;
  if (!planar.bodies.empty()) {
    const PlanarFit fit = drawPlanar(planar, drawing);
    hingeDepth = fit.back;
    for (const OfferedHinge& hinge : hinges_) {
      if (!hinge.shaft) continue;
      train.shafts[*hinge.shaft].bore = 2 * fit.pinRadius;
      train.weakSizes.push_back(7 * fit.pinRadius);
    }
  }
  drawTrain(std::move(train), hingeDepth, drawing);
  if (!lines.bodies.empty()) {
    const std::size_t first = drawing.nodes.size();
    drawPlanar(lines, drawing);
    drawing.standApart(first, false);
  }
  for (std::vector<ModelNode>& nodes : wholes_) addApart(std::move(nodes), drawing);
}

Drawing assembledModel(const Json& document, bool lite) {
  const std::shared_ptr<Machine::Run> run = startedRun(document);
  const Assembly& assembly = run->assembly();
  const Json report = reportOf(assembly, run->simulation().reading());
  std::map<std::string_view, const Json*> entries;
  std::set<std::string> names;
  for (const auto& [name, entry] : report["elements"].get_ref<const Json::object_t&>()) {
    entries[name] = &entry;
    names.insert(name);
  }
  Drawing drawing(lite, allowancesOf(report["settings"]), std::move(names));
  Blueprint blueprint(*run, drawing);

  // The document's order is kept within each stage, since it is mostly the order in which the power flows. A stop
  // comes early, for it sets the length of a rack.
  const auto& declared = assembly.document()["elements"].get_ref<const Json::object_t&>();
  std::vector<std::pair<const Kind*, const Json::object_t::value_type*>> elements;
  for (const auto& element : declared) {
    if (const Part* part = assembly.findPart(element.first); part != nullptr && part->kind->assemble != nullptr)
      elements.emplace_back(part->kind, &element);
  }
  std::ranges::stable_sort(elements, {},
                           [](const auto& one) { return std::pair(one.first->stage, one.first->name != "stop"); });
  for (const auto& [kind, element] : elements)
    kind->assemble({element->first, *entries.at(element->first), element->second}, blueprint);
  if (blueprint.hasArms) blueprint.addWhole(armSolids(document, lite));
  blueprint.finish();
  if (drawing.nodes.empty())
    cannotDraw("", "", "nothing here has a shape. A model needs a shaft, a mass, a body or an arm.");
  return drawing;
}

}  // namespace wheelwork
