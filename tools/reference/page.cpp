#include "page.hpp"

#include <algorithm>
#include <iostream>

#include "format/json.hpp"
#include "format/schema/value_words.hpp"
#include "kinds/gearbox/spec_table.hpp"
#include "math/text/wording.hpp"
#include "model/assembly.hpp"

namespace wheelwork {
namespace {

using Type = ValueShape::Type;

std::string code(const std::string& text) { return text.empty() ? "" : "`" + text + "`"; }

void printRow(const std::vector<std::string>& cells) {
  for (const std::string& cell : cells) {
    std::cout << "| ";
    for (const char character : cell) std::cout << (character == '|' ? "\\" : "") << character;
    std::cout << ' ';
  }
  std::cout << "|\n";
}

void printHead(const std::vector<std::string>& cells) {
  std::cout << '\n';
  printRow(cells);
  printRow(std::vector<std::string>(cells.size(), "---"));
}

std::string written(const Json& value) {
  std::string text = value.dump();
  for (std::size_t at = 0; (at = text.find(',', at)) != std::string::npos;) text.insert(++at, " ");
  return code(text);
}

void printSettings(const Settings& table);

// Prints the table of an object that may stand in place of a list, and those of the named objects within it.
void printInBraces(const Setting& row) {
  const ValueShape& braced = row.shape.alternativeFor(Json::object());
  if (row.shape.type != Type::Either || braced.type != Type::Object) return;
  std::cout << "\nAs an object, " << code(row.name) << " has these.\n";
  printSettings(braced.members);
  std::vector<std::string> printed;
  for (const Setting& member : braced.members) {
    const std::string& definition = member.shape.definition;
    if (definition.empty() || std::ranges::count(printed, definition) > 0) continue;
    printed.push_back(definition);
    std::vector<std::string> names;
    for (const Setting& other : braced.members) {
      if (other.shape.definition == definition) names.push_back(code(other.name));
    }
    std::cout << '\n' << listNames(names) << (names.size() > 1 ? " have" : " has") << " these.\n";
    printSettings(member.shape.members);
  }
}

void printSettings(const Settings& table) {
  if (table.empty()) return;
  printHead({"setting", "value", "default", "meaning"});
  for (const Setting& row : table) {
    const std::string fallback = row.required ? "required" : row.fallback ? written(*row.fallback) : "";
    printRow({code(row.name), describeValue(row.shape), fallback, row.meaning});
  }
  for (const Setting& row : table) {
    printInBraces(row);
    if (row.shape.type != Type::List || row.shape.item().type != Type::Object) continue;
    std::cout << "\nEach item of " << code(row.name) << " has these.\n";
    printSettings(row.shape.item().members);
  }
}

// Lists only the rows in which a kind's form for straight axes differs.
void printStraightForm(const Kind& kind, const Kind& form) {
  std::cout << "\nOn a [straight axis](driveline.md#axes) these settings and outputs differ.\n";
  printHead({"setting or state", "value or unit"});
  for (const Setting& row : form.settings) {
    const Setting* turning = findSetting(kind.settings, row.name);
    if (turning == nullptr || describeValue(turning->shape) != describeValue(row.shape))
      printRow({code(row.name), describeValue(row.shape)});
  }
  for (const OutputRow& row : form.state) {
    const auto isSame = [&](const OutputRow& turning) {
      return turning.path == row.path && turning.unit == row.unit && turning.form == row.form;
    };
    if (std::ranges::none_of(kind.state, isSame)) printRow({"state " + code(row.path), code(row.unit)});
  }
}

void printKind(const Kind& kind) {
  std::cout << "\n### " << kind.name << "\n\n" << kind.about << '\n';
  printSettings(kind.settings);
  if (!kind.commands.empty()) printHead({"command", "value", "meaning"});
  for (const Setting& row : kind.commands) printRow({code(row.name), describeValue(row.shape), row.meaning});
  printHead({"state", "unit", "meaning"});
  for (const OutputRow& row : kind.state) {
    if (!row.meaning.empty()) printRow({code(row.path), code(row.unit), row.meaning});
  }
  if (kind.straightForm != nullptr) printStraightForm(kind, kind.straightForm());
}

void printSpecSection(const Settings& table, const Json& values, const std::string& heading) {
  printHead({"field", "value", heading, "meaning"});
  for (const Setting& row : table)
    printRow(
        {code(row.name), describeValue(row.shape), row.shape.scalar() ? written(values[row.name]) : "", row.meaning});
}

void printSpec() {
  const ValueShape& spec = gearboxSpecShape();
  printSpecSection(spec.members, *spec.base, "built in");
  for (const Setting& section : spec.members) {
    const Json* values = childOf(*spec.base, section.name);
    if (section.name == "gears") {
      std::cout << "\n### spec.gears.N\n";
      printSpecSection(section.shape.members.front().shape.members, values->front(), "built in, for gear 1");
    } else if (section.shape.type == Type::Object) {
      std::cout << "\n### spec." << section.name << '\n';
      printSpecSection(section.shape.members, *values, "built in");
    }
  }
}

}  // namespace

void printReferencePage() {
  std::cout << "# Reference\n\n"
               "Every field of a [machine document](documents.md). Each kind of element has settings, which the "
               "document gives; commands, which change it as it runs; and state, which you can read and plot. A bare "
               "number is in the unit shown. A [signal](documents.md#signals) may vary, and is also a command. "
               "`tools/dev format` generates this page from the source.\n\n"
               "## Document\n";
  printSettings(documentSettings());
  std::cout << "\n## Kinds\n";
  for (const Kind* kind : allKinds()) printKind(*kind);
  std::cout << "\n## Gearbox spec\n\n`wheelwork show gearbox-spec` prints the built-in spec. [The gearbox](gearbox.md) "
               "explains it.\n";
  printSpec();
}

}  // namespace wheelwork
