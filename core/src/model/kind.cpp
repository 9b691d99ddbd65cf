#include "model/kind.hpp"

#include <algorithm>

#include "format/json.hpp"

namespace wheelwork {
namespace {

struct FullTables {
  Settings settings;
  Settings commands;
};

FullTables fullTablesOf(const Kind& kind) {
  FullTables tables{kind.settings, kind.commands};
  tables.settings.insert(tables.settings.end(), {{"kind", takes::text()}, {"about", takes::text(), kOptional}});
  std::ranges::copy_if(kind.settings, std::back_inserter(tables.commands), [](const Setting& row) {
    return row.shape.scalar() != nullptr && row.shape.scalar()->type == ValueShape::Type::Signal;
  });
  return tables;
}

const FullTables& cachedTablesOf(const Kind& kind) {
  static const std::map<const Kind*, FullTables> all = [] {
    std::map<const Kind*, FullTables> tables;
    for (const Kind* one : allKinds()) {
      tables[one] = fullTablesOf(*one);
      if (one->straightForm != nullptr) tables[&one->straightForm()] = fullTablesOf(one->straightForm());
    }
    return tables;
  }();
  return all.at(&kind);
}

void addStarter(Json& elements, const std::string& name, const Kind& kind) {
  elements.update(Json::parse(kind.companions));
  Json element{{"kind", kind.name}};
  element.update(Json::parse(kind.starter));
  for (const Setting& row : kind.settings) {
    if (row.shape.type != ValueShape::Type::Reference || !element.contains(row.name)) continue;
    const std::string other = splitPath(element[row.name].get<std::string>()).front();
    const Kind* its = declarableKind(other.substr(0, other.find_last_not_of("_0123456789") + 1));
    if (its != nullptr && !elements.contains(other)) addStarter(elements, other, *its);
  }
  elements[name] = std::move(element);
}

}  // namespace

const Settings& Kind::allSettings() const { return cachedTablesOf(*this).settings; }
const Settings& Kind::allCommands() const { return cachedTablesOf(*this).commands; }

const Kind* declarableKind(std::string_view name) {
  const auto found = std::ranges::find(allKinds(), name, &Kind::name);
  return found == allKinds().end() || (*found)->build == nullptr ? nullptr : *found;
}

Json starterElements(const Kind& kind) {
  Json elements = Json::object();
  addStarter(elements, kind.name, kind);
  return elements;
}

Json starterMachine(const Kind& kind) {
  Json document{{"format", 1}};
  document.update(Json::parse(kind.starterDocument));
  document["elements"] = starterElements(kind);
  return document;
}

}  // namespace wheelwork
