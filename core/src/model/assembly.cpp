#include "model/assembly.hpp"

#include <algorithm>
#include <stdexcept>

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "format/refusals.hpp"
#include "model/formula_links.hpp"
#include "model/live_parameters.hpp"

namespace wheelwork {
namespace {

void findRows(std::vector<Output>& outputs, const OutputRows& rows, const Kind& kind) {
  for (Output& output : outputs) {
    const auto found = std::ranges::find_if(rows, [&](const OutputRow& row) { return row.covers(output.path); });
    if (found == rows.end()) throw std::logic_error("the kind " + kind.name + " has no row for " + output.path);
    output.row = &*found;
  }
}

}  // namespace

namespace {

ValueShape makeShape() {
  const ValueShape allowance = takes::quantity(kLength, {0, 0.01});
  return takes::object(
      {{"backlash", allowance, kOptional, "Of each mesh and rack that gives none of its own."},
       {"bore_allowance", allowance, "0", "Added to the diameter of each hole for a shaft or a pin."},
       {"kerf", allowance, "0", "The width of the cut. The paths of DXF and SVG lie half of it outside the parts."}});
}

}  // namespace

const Settings& documentSettings() {
  static const Settings table{
      {"format", takes::quantity(kNumber), kRequired, "The version of the format: 1."},
      {"name", takes::text(), kOptional, "A title."},
      {"about", takes::text(), kOptional, "A description. An element may have one too."},
      {"$schema", takes::text(), kOptional, "For editors; not read."},
      {"gravity", takes::quantity(kAcceleration), "9.81",
       "Along -y for bodies and -z for arms. It also sets a car's rolling resistance."},
      {"step", takes::quantity(kTime, {1e-6, 10}), "0.004166666666666667",
       "How often a gearbox updates its shift, heat and wear. It is not the integrator's step."},
      {"tolerance", takes::quantity(kNumber, {1e-14, 1e-2}), "1e-10",
       "The integrator's error limit in one step, relative to 1 + |value|."},
      {"record", takes::flag(), "true",
       "Logs every live command for replay. If false, only the latest for each setting is kept."},
      {"make", makeShape(), kOptional,
       "Allowances for [making the parts](making.md). They have no effect on the motion."},
      {"parameters", takes::opaque(), kOptional, "Named values for [formulas](formulas.md), in any order."},
      {"maps", takes::opaque(), kOptional, "Look-up tables that formulas call by name."},
      {"assemblies", takes::opaque(), kOptional, "Parts of a machine to use more than once, by name."},
      {"elements", takes::opaque(), kRequired, "The elements by name, in any order."},
      {"script", takes::opaque(), "[]", "Commands, each with the time `at` which it is given."},
  };
  return table;
}

void checkName(const std::string& name, const std::string& path) {
  if (name.empty() || name.size() > 200) refuse(path, "a name has from 1 to 200 characters.");
  if (name.find('.') != std::string::npos)
    refuse(path, "the name " + quote(name) + " holds a dot, which parts the steps of a path.");
  if (name == "ground") refuse(path, "ground is the fixed frame, and is not declared. Choose another name.");
}

Assembly::Assembly(const Json& document, Models models, std::string wrt)
    : gradientBy(std::move(wrt)), expansion_(document, scope), models_(std::move(models)) {
  const Fields top(expansion_.document(), "", documentSettings(), scope);
  for (const char* note : {"name", "about", "$schema"}) {
    if (top.has(note)) top.text(note);
  }
  top.flag("record");
  if (top.has("make")) {
    const Fields make = top.nested("make");
    for (const char* allowance : {"backlash", "bore_allowance", "kerf"}) make.optionalNumber(allowance);
  }
  gravity = top.number("gravity");
  settings = {top.number("step"), top.number("tolerance")};
  buildElements();
  for (const auto& finish : std::exchange(finishers_, {})) finish();
  finishParts();
  linkFormulas(*this);
  if (std::ranges::any_of(scope.formulas->parameters.all(), &Parameter::isLive))
    liveParameters = &system.add<LiveParameters>(*this);
  for (const auto& finish : std::exchange(linkedFinishers_, {})) finish();
  for (const auto& [name, model] : models_) {
    if (!part(name, "models." + name).ownModel)
      refuse("models." + name, "a model needs an element of kind gearbox with that name.");
  }
}

void Assembly::buildElements() {
  const auto endStage = [&] {
    for (const auto& finish : std::exchange(stageFinishers_, {})) finish();
  };
  for (const auto& [name, element, kind] : expansion_.elements()) {
    if (buildingKind_ != nullptr && buildingKind_->stage != kind->stage) endStage();
    building_ = *name;
    buildingKind_ = kind;
    if (kind->refuseMistaken != nullptr) kind->refuseMistaken(*element, "elements." + *name);
    kind->build(*name, Fields(*element, "elements." + *name, kind->allSettings(), scope), *this);
  }
  endStage();
}

void Assembly::finishParts() {
  for (const auto& [name, coordinate] : scope.shafts) shaftNames_[coordinate] = name;
  for (const auto& [name, coordinate] : scope.straightAxes) shaftNames_[coordinate] = name;
  shaftNames_[kGround] = "ground";
  for (Part& part : parts_) {
    findRows(part.outputs, part.kind->state, *part.kind);
    findRows(part.modelOutputs, part.kind->model, *part.kind);
  }
}

Part& Assembly::addPart(const std::string& name, const Kind& kind) {
  if (parts_.size() == kMostElements)
    refuse("elements",
           "with those that other elements create, there are more than " + std::to_string(kMostElements) + ".");
  Part& added = parts_.emplace_back(Part{name, &kind, building_});
  if (const auto [taken, isNew] = byName_.emplace(name, &added); !isNew) {
    const std::string& creator = (name == building_ ? byName_.at(taken->second->origin)->kind : buildingKind_)->name;
    refuse("elements." + name,
           "a " + creator + " creates an element of this name too. Rename it, or give the " + creator + " a prefix.");
  }
  return added;
}

const Part* Assembly::findPart(const std::string& name) const {
  const auto found = byName_.find(name);
  return found == byName_.end() ? nullptr : found->second;
}

const Part& Assembly::part(const std::string& name, const std::string& path) const {
  if (const Part* found = findPart(name)) return *found;
  std::vector<std::string> names;
  names.reserve(parts_.size());
  for (const Part& one : parts_) names.push_back(one.name);
  throw UnknownPath(path, "there is no element named " + quote(name) + ". " + suggest(name, names), false);
}

std::shared_ptr<GearboxModel> Assembly::modelFor(const std::string& name) const {
  const auto found = models_.find(name);
  return found == models_.end() ? nullptr : found->second;
}

}  // namespace wheelwork
