#include "schema.hpp"

#include <algorithm>

#include "format/formula/parameters.hpp"
#include "format/schema/unit_schemas.hpp"
#include "format/schema/value_schemas.hpp"
#include "format/schema/value_words.hpp"
#include "model/assemblies.hpp"
#include "model/command.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork {
namespace {

Json names(std::initializer_list<const char*> list) { return Json(std::vector(list)); }

// The kinds of the elements that its starter creates, by name. Null if it creates none.
Json createdBy(const Kind& kind) {
  const Json report = Machine(starterMachine(kind)).report();
  Json created;
  for (const auto& [name, entry] : report["elements"].items()) {
    if (entry.value("created_by", "") == kind.name && !entry.contains("settings")) created[name] = entry["kind"];
  }
  return created;
}

Json unitsByPath(const OutputRows& rows) {
  Json units = Json::object();
  for (const OutputRow& row : rows) {
    if (row.form != OutputRow::Form::Group) units[row.path] = row.unit;
  }
  return units;
}

Json kindSchema(ValueSchemas& values, const Kind& kind) {
  Json schema{{"title", kind.name}, {"description", withoutLinks(kind.about)}};
  schema.update(values.object(kind.allSettings()));
  schema["properties"]["kind"] = {{"description", withoutLinks(kind.about)}, {"const", kind.name}};
  schema["properties"]["about"]["description"] = "A description.";
  if (!kind.rules.empty()) schema.update(Json::parse(kind.rules));
  if (kind.build == nullptr) {
    schema["x-created"] = true;
  } else {
    schema["x-group"] = kind.group;
    schema["x-starter"] = starterElements(kind);
    if (const Json more = Json::parse(kind.starterDocument); !more.empty()) schema["x-starter-document"] = more;
    if (const Json created = createdBy(kind); !created.is_null()) schema["x-creates"] = created;
  }
  if (!kind.standsFor.empty()) schema["x-stands-for"] = kind.standsFor;
  schema["x-state"] = Json::array();
  for (const OutputRow& row : kind.state) {
    if (row.path.find('.') != std::string::npos) continue;
    schema["x-state"].push_back({{"name", row.path}, {"unit", row.unit}, {"meaning", withoutLinks(row.meaning)}});
  }
  schema["x-output-units"]["elements"] = unitsByPath(kind.state);
  if (!kind.model.empty()) schema["x-output-units"]["models"] = unitsByPath(kind.model);
  if (!kind.plotted.empty()) schema["x-plotted"] = kind.plotted;
  schema["x-commands"] = values.object(kind.allCommands())["properties"];
  if (kind.straightForm != nullptr) schema["x-straight"] = kindSchema(values, kind.straightForm());
  return schema;
}

// What an editor inserts for a new element: its kind, and a place for each setting that it needs.
Json snippetOf(const Kind& kind) {
  Json body{{"kind", kind.name}};
  for (const Setting& row : kind.settings) {
    if (!row.required) continue;
    const std::string place = "$" + std::to_string(body.size());
    body[row.name] = row.shape.type == ValueShape::Type::List ? "^[" + place + "]" : place;
  }
  return {{"label", kind.name}, {"description", withoutLinks(kind.about)}, {"body", body}};
}

// A schema cannot look up the axis that an element names, so either form passes. The errors are those of the first.
Json eitherForm(const Kind& kind) {
  const std::string path = "kinds/$defs/" + kind.name;
  if (kind.straightForm == nullptr) return referenceTo(path);
  return {{"if", referenceTo(path + "/x-straight")}, {"else", referenceTo(path)}};
}

Json elementSchema() {
  Json kinds;
  Json meanings;
  Json branches;
  Json snippets;
  for (const Kind* kind : allKinds()) {
    if (kind->build == nullptr) continue;
    kinds.push_back(kind->name);
    meanings.push_back(withoutLinks(kind->about));
    snippets.push_back(snippetOf(*kind));
    // Unlike oneOf, this leaves only the errors of the element's own kind.
    branches.push_back({{"if", {{"required", names({"kind"})}, {"properties", {{"kind", {{"const", kind->name}}}}}}},
                        {"then", eitherForm(*kind)}});
  }
  return {{"type", "object"},
          {"required", names({"kind"})},
          {"properties", {{"kind", {{"enum", kinds}, {"enumDescriptions", meanings}}}}},
          {"allOf", branches},
          {"defaultSnippets", snippets}};
}

void addCommands(Json& commands, Json& items, const std::string& heading, const Json& kind) {
  for (const auto& [name, command] : kind["x-commands"].items()) {
    Json& entry = commands[name];
    const std::string said = entry.is_null() ? "" : entry["description"].get<std::string>() + "\n";
    entry["description"] = said + heading + ": " + command["description"].get<std::string>();
    Json rules = command;
    for (const char* note : {"description", "markdownDescription", "default"}) rules.erase(note);
    for (const auto& keyword : command.items()) {
      if (keyword.key().starts_with("x-")) rules.erase(keyword.key());
    }
    Json& forms = entry["anyOf"];
    if (std::ranges::find(forms, rules) == forms.end()) forms.push_back(rules);
    if (rules.contains("items")) items["^" + name + "\\.[0-9]+$"] = {{"description", "One item of `" + name + "`."}};
  }
}

// A schema cannot look up the kind of the element that a command names, so every kind's commands pass.
Json changesSchema(const Json& kinds) {
  Json commands;
  Json items;
  for (const auto& [kind, schema] : kinds.items()) {
    addCommands(commands, items, kind, schema);
    if (schema.contains("x-straight")) addCommands(commands, items, kind + " on a straight axis", schema["x-straight"]);
  }
  return {{"type", "object"},
          {"properties", commands},
          {"patternProperties", items},
          {"additionalProperties", false},
          {"minProperties", 1}};
}

// It holds an element and a command, or else parameters.
Json entrySchema(ValueSchemas& values, const Settings& table, const Json& changes) {
  Json entry = values.object(table);
  entry["properties"]["command"].update(changes);
  entry["if"] = {{"required", names({"parameters"})}};
  entry["else"] = {{"required", names({"element", "command"})}};
  return entry;
}

Json elementsSchema() {
  return {{"type", "object"},
          {"propertyNames",
           {{"pattern", "^(?!ground$)[^.]+$"},
            {"patternErrorMessage", "A name holds no dot, and ground is not declared."}}},
          {"additionalProperties", referenceTo("element")}};
}

// The members that the reader takes apart by itself have their shapes here.
Settings describedDocument() {
  Settings table = documentSettings();
  for (Setting& row : table) {
    if (row.name == "parameters") row.shape = parametersShape();
    if (row.name == "maps") row.shape = mapsShape();
    if (row.name == "assemblies") row.shape = takes::dictionary(takes::object(assemblySettings()));
  }
  return table;
}

}  // namespace

Json machineSchema() {
  ValueSchemas values;
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
              {"title", "Wheelwork machine document"},
              {"description", "A machine's elements and a script of commands. `wheelwork check` has the last word."},
              {"allowComments", true},
              {"allowTrailingCommas", true}};
  schema.update(values.object(describedDocument()));
  Json& top = schema["properties"];
  top["format"] = {{"description", top["format"]["description"]}, {"const", kFormat}};
  top["elements"].update(elementsSchema());
  top["assemblies"]["additionalProperties"]["properties"]["elements"].update(elementsSchema());
  Json& map = top["maps"]["additionalProperties"];
  const Json namesFile{{"anyOf", {{{"type", "string"}}, {{"required", names({"file"})}}}}};
  map = {{"if", namesFile}, {"else", map}};
  top["script"].update({{"type", "array"}, {"items", referenceTo("command")}});

  Json kinds;
  for (const Kind* kind : allKinds()) kinds[kind->name] = kindSchema(values, *kind);
  Json definitions;
  definitions["element"] = elementSchema();
  definitions["kinds"]["$defs"] = kinds;
  definitions["command"] = entrySchema(values, scriptEntrySettings(), changesSchema(kinds));
  definitions["rule_command"] = entrySchema(values, ruleEntrySettings(), referenceTo("command/properties/command"));
  definitions.update(values.definitions());
  schema["$defs"] = std::move(definitions);
  schema["x-units"] = usualUnits();
  return schema;
}

}  // namespace wheelwork
