#include "model/state.hpp"

#include <algorithm>

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "format/refusals.hpp"
#include "model/assemblies.hpp"
#include "wheelwork/gearbox_model.hpp"

namespace wheelwork {
namespace {

std::vector<Output> energyOutputs() {
  static const OutputRow joules{"*", "J"};
  return {{"input", &Reading::totalInput, &joules},
          {"stored", &Reading::stored, &joules},
          {"lost", &Reading::totalLost, &joules},
          {"residual", &Reading::residual, &joules}};
}

const OutputRow& anyNumber() {
  static const OutputRow row{"*"};
  return row;
}

// They can be watched, but are not in the state, which would cost twice as much with them.
std::vector<Output> portOutputs(const Part& part) {
  std::vector<Output> outputs;
  for (const Port& port : part.ports) {
    outputs.push_back({"ports." + port.role + ".effort", port.effort, &anyNumber()});
    outputs.push_back({"ports." + port.role + ".flow", speedReader(port.shaft), &anyNumber()});
  }
  return outputs;
}

Json wordsOf(const std::vector<std::string>& words, unsigned bits) {
  Json list = Json::array();
  for (std::size_t i = 0; i < words.size(); ++i) {
    if ((bits >> i & 1U) != 0) list.push_back(words[i]);
  }
  return list;
}

Json valueOf(const Output& output, Reading& reading) {
  const double value = output.read(reading);
  switch (output.row->form) {
    case OutputRow::Form::Flag:
      return value != 0;
    case OutputRow::Form::Gear:
      return value < 0 ? Json("R") : Json(static_cast<int>(value));
    case OutputRow::Form::Word:
      return output.row->words[static_cast<std::size_t>(value)];
    case OutputRow::Form::Words:
      return wordsOf(output.row->words, static_cast<unsigned>(value));
    case OutputRow::Form::Count:
      return static_cast<std::int64_t>(value);
    case OutputRow::Form::Number:
    case OutputRow::Form::List:
    case OutputRow::Form::Group:
    case OutputRow::Form::Points:
      break;
  }
  return value + 0.0;  // no -0
}

// The member of that name, which is added if it is missing. Outputs with the same start mostly follow each other.
Json& memberOf(Json& object, std::string_view name) {
  if (object.is_null()) object = objectFor(32);
  auto& members = object.get_ref<Json::object_t&>();
  const auto found =
      std::find_if(members.rbegin(), members.rend(), [&](const auto& member) { return member.first == name; });
  return (found != members.rend() ? *found : members.emplace_back(name, nullptr)).second;
}

Json valuesOf(const std::vector<Output>& outputs, Reading& reading) {
  Json object = objectFor(outputs.size());
  for (const Output& output : outputs) {
    Json* place = &object;
    std::string_view rest = output.path;
    for (std::size_t dot = rest.find('.'); dot != std::string_view::npos; dot = rest.find('.')) {
      place = &memberOf(*place, rest.substr(0, dot));
      rest.remove_prefix(dot + 1);
    }
    (output.row->form == OutputRow::Form::List ? place->emplace_back() : memberOf(*place, rest)) =
        valueOf(output, reading);
  }
  return object;
}

Output findOutput(const std::vector<Output>& outputs, const std::string& name, const std::string& path) {
  if (const auto found = std::ranges::find(outputs, name, &Output::path); found != outputs.end()) return *found;
  std::vector<std::string> names;
  names.reserve(outputs.size());
  for (const Output& output : outputs) names.push_back(output.path);
  throw UnknownPath(path, "the state has no such number. " + suggest(name, names), true);
}

Reader ownModelReader(const std::shared_ptr<GearboxModel>& model, const std::string& within, const std::string& path) {
  return [model, path, keys = splitPath(within)](Reading&) {
    const Json state = model->state();
    const Json* place = &state;
    for (const std::string& key : keys) place = place == nullptr ? nullptr : childOf(*place, key);
    const Json value = place == nullptr ? Json() : *place;
    if (!value.is_number() && !value.is_boolean()) refuse(path, "the model's state has no such number.");
    return value.is_boolean() ? static_cast<double>(value.get<bool>()) : value.get<double>();
  };
}

// "a.b.c" gives "a" and "b.c".
std::pair<std::string, std::string> splitFirst(const std::string& path) {
  const std::size_t dot = path.find('.');
  return {path.substr(0, dot), dot == std::string::npos ? "" : path.substr(dot + 1)};
}

// Gives the element whose name starts the path, and the rest. Within an assembly, the name itself has dots.
std::pair<const Part*, std::string> splitElement(const std::string& within, const Assembly& assembly,
                                                 const std::string& path) {
  auto [name, rest] = splitFirst(within);
  const Part* part = &assembly.part(name, path);
  while (part->kind->name == kAssembly && !rest.empty()) {
    std::tie(name, rest) = splitFirst(rest);
    part = &assembly.part(part->name + "." + name, path);
  }
  return {part, rest};
}

// The elements of each assembly, which stand within it in the state.
using Members = std::map<std::string, std::vector<const Part*>>;

Json entryOf(const Part& part, const Members& members, Reading& reading) {
  Json entry = valuesOf(part.outputs, reading);
  if (part.extendState) part.extendState(entry, reading);
  if (const auto own = members.find(part.name); own != members.end()) {
    entry = objectFor(own->second.size());
    for (const Part* member : own->second)
      appendMember(entry, member->name.substr(part.name.size() + 1), entryOf(*member, members, reading));
  }
  return entry;
}

}  // namespace

Json stateOf(const Assembly& assembly, Simulation& simulation) {
  Reading& reading = simulation.reading();
  Json elements = objectFor(assembly.parts().size());
  Json models = Json::object();
  Members members;
  for (const Part& part : assembly.parts()) {
    if (const std::string owner = assemblyOf(part.name); !owner.empty()) members[owner].push_back(&part);
  }
  for (const Part& part : assembly.parts()) {
    if (assemblyOf(part.name).empty()) appendMember(elements, part.name, entryOf(part, members, reading));
    if (part.ownModel) appendMember(models, part.name, part.ownModel->state());
    if (!part.modelOutputs.empty()) appendMember(models, part.name, valuesOf(part.modelOutputs, reading));
    if (part.extendModel) part.extendModel(models[part.name]);
  }
  Json state = objectFor(8);
  state["time"] = simulation.time();
  state["elements"] = std::move(elements);
  state["models"] = std::move(models);
  if (const Json* declared = childOf(assembly.document(), "parameters")) {
    Json parameters = objectFor(declared->size());
    for (const auto& [name, written] : declared->get_ref<const Json::object_t&>()) {
      if (assemblyOf(name).empty())
        appendMember(parameters, name, assembly.scope.formulas->parameters.find(name)->value);
    }
    if (!parameters.empty()) state["parameters"] = std::move(parameters);
  }
  state["energy"] = valuesOf(energyOutputs(), reading);
  state["hash"] = simulation.hash();
  return state;
}

Json toJson(const Event& event) {
  Json object{{"type", event.type}, {"at", event.at}, {"element", event.element}};
  for (const auto& [name, value] : event.fields)
    object[name] = std::visit([](const auto& held) { return Json(held); }, value);
  return object;
}

FoundOutput findInState(const std::string& path, const Assembly& assembly) {
  if (path == "time") return {{path, &Reading::time, &anyNumber()}};
  const auto [head, rest] = splitFirst(path);
  if (head == "energy") return {findOutput(energyOutputs(), rest, path)};
  if (head == "parameters" && assembly.findPart(head) == nullptr) {
    Parameters& parameters = assembly.scope.formulas->parameters;
    if (const Parameter* found = parameters.find(rest)) return {{rest, HeldReader{&found->value}, &anyNumber()}};
    throw UnknownPath(path, "there is no parameter named " + quote(rest) + ". " + suggest(rest, parameters.names()),
                      true);
  }
  const bool inModels = head == "models";
  const auto [part, output] = splitElement(inModels || head == "elements" ? rest : path, assembly, path);
  if (output.empty() && !inModels && !part->outputs.empty()) {
    throw UnknownPath(path,
                      quote(part->name) + " is an element. Name one of its numbers, such as " + part->name + "." +
                          part->outputs.front().path + ".",
                      true);
  }
  if (inModels && part->ownModel) return {{output, ownModelReader(part->ownModel, output, path), &anyNumber()}, part};
  if (!inModels && output.starts_with("ports.")) return {findOutput(portOutputs(*part), output, path), part};
  return {findOutput(inModels ? part->modelOutputs : part->outputs, output, path), part};
}

}  // namespace wheelwork
