#include "model/assembly.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "format/json.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostElements = 20000;

// Before all else: the fields of a newer format are not mistakes.
void checkFormat(const Json& document) {
  if (!document.is_object()) return;
  const auto format = document.find("format");
  if (format == document.end()) {
    const char* other = document.contains("snapshot")     ? " This is a snapshot, which Machine.restore opens."
                        : document.contains("gear_table") ? " This is a gear table, for a gear_pair's table setting."
                        : document.contains("gears")      ? " This looks like a spec, for a transaxle's spec setting."
                                                          : "";
    refuse("format", std::string("it is missing. A machine document starts with \"format\": 1.") + other);
  }
  const double number = readQuantity(*format, kNumber, kAny, "format");
  if (number == kFormat) return;
  refuse("format", "this version reads format " + std::to_string(kFormat) + ", and the document is format " +
                       quote(*format) + (number > kFormat ? ". Open it with a newer Wheelwork." : "."));
}

const Kind& kindOf(const Json& element, const std::string& path) {
  if (!element.is_object())
    refuse(path, quote(element) + " is not an object such as {\"kind\": \"shaft\", \"inertia\": 1}.");
  const auto given = element.find("kind");
  std::vector<std::string> names;
  for (const Kind* kind : allKinds()) {
    if (kind->build == nullptr) continue;
    if (given != element.end() && *given == kind->name) return *kind;
    names.emplace_back(kind->name);
  }
  if (given == element.end()) refuse(path + ".kind", "it is missing. " + suggest("", names));
  refuse(path + ".kind", "there is no kind " + quote(*given) + ". " +
                             suggest(given->is_string() ? given->get<std::string>() : "", names));
}

void findRows(std::vector<Output>& outputs, const OutputRows& rows, const Kind& kind) {
  for (Output& output : outputs) {
    const auto found = std::ranges::find_if(rows, [&](const OutputRow& row) { return row.covers(output.path); });
    if (found == rows.end()) throw std::logic_error("the kind " + kind.name + " has no row for " + output.path);
    output.row = &*found;
  }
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
       "The slice between two updates of the slow models."},
      {"tolerance", takes::quantity(kNumber, {1e-14, 1e-2}), "1e-10",
       "The integrator's largest error in a step, over 1 + |value|."},
      {"record", takes::flag(), "true",
       "Logs every live command for replay. If false, a command takes the place of the last one like it."},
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
    : gradientBy(std::move(wrt)), models_(std::move(models)) {
  checkFormat(document);
  const Fields top(document, "", documentSettings(), scope);
  for (const char* note : {"name", "about", "$schema"}) {
    if (top.has(note)) top.text(note);
  }
  top.flag("record");
  gravity = top.number("gravity");
  settings = {top.number("step"), top.number("tolerance")};
  buildElements(top.value("elements"));
  for (const auto& finish : std::exchange(finishers_, {})) finish();
  finishParts();
  for (const auto& [name, model] : models_) {
    if (!part(name, "models." + name).ownModel)
      refuse("models." + name, "a model needs an element of kind gearbox with that name.");
  }
}

void Assembly::buildElements(const Json& elements) {
  if (!elements.is_object()) refuse("elements", quote(elements) + " is not an object of elements by name.");
  if (elements.size() > kMostElements) refuse("elements", "there are more than " + std::to_string(kMostElements) + ".");

  struct Declared {
    const std::string* name;
    const Json* settings;
    const Kind* kind;
  };
  std::vector<Declared> declared;
  for (const auto& [name, element] : elements.get_ref<const Json::object_t&>()) {
    checkName(name, "elements." + name);
    declared.push_back({&name, &element, &kindOf(element, "elements." + name)});
  }
  std::set<std::string_view> straightAxes;
  for (const Declared& one : declared) {
    if (one.kind->straight) straightAxes.insert(*one.name);
  }
  for (Declared& one : declared) {
    const auto namesStraightAxis = [&](const Setting& row) {
      const Json* named = row.shape.type == ValueShape::Type::Reference ? childOf(*one.settings, row.name) : nullptr;
      return named != nullptr && named->is_string() && straightAxes.contains(named->get<std::string>());
    };
    if (one.kind->straightForm != nullptr && std::ranges::any_of(one.kind->settings, namesStraightAxis))
      one.kind = &one.kind->straightForm();
  }
  // By name, since the order of sums decides their last bits and JSON tools reorder members freely.
  std::ranges::stable_sort(declared, {}, [](const Declared& one) {
    return std::pair<bool, std::string_view>(!one.kind->createsShafts, *one.name);
  });

  for (const auto& [name, element, kind] : declared) {
    building_ = *name;
    buildingKind_ = kind;
    kind->build(*name, Fields(*element, "elements." + *name, kind->allSettings(), scope), *this);
  }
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

const Part& Assembly::part(const std::string& name, const std::string& path) const {
  if (const auto found = byName_.find(name); found != byName_.end()) return *found->second;
  std::vector<std::string> names;
  names.reserve(parts_.size());
  for (const Part& one : parts_) names.push_back(one.name);
  refuse(path, "there is no element named " + quote(name) + ". " + suggest(name, names));
}

std::shared_ptr<GearboxModel> Assembly::modelFor(const std::string& name) const {
  const auto found = models_.find(name);
  return found == models_.end() ? nullptr : found->second;
}

}  // namespace wheelwork
