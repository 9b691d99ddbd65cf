#include "types.hpp"

#include <algorithm>
#include <iostream>

#include "format/json.hpp"
#include "format/schema/value_words.hpp"
#include "model/kind.hpp"

namespace wheelwork {
namespace {

using Type = ValueShape::Type;

std::string joined(const std::vector<std::string>& items, const std::string& between) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : between) + item;
  return text;
}

std::string unionOf(std::vector<std::string> words) {
  for (std::string& word : words) word.insert(0, "'").append("'");
  return joined(words, " | ");
}

// A member's lines, with its comment.
std::string member(const std::string& meaning, const std::string& key, const std::string& type) {
  return (meaning.empty() ? "" : "/** " + withoutLinks(meaning) + " */\n") + key + ": " + type + ";\n";
}

std::string braced(const std::string& members) {
  std::string text = "{\n";
  for (std::size_t from = 0; from < members.size();) {
    const std::size_t end = members.find('\n', from) + 1;
    text += "  " + members.substr(from, end - from);
    from = end;
  }
  return members.empty() ? "Record<string, never>" : text + "}";
}

// In a merge patch anything may be left out, and null removes what is optional.
enum class Presence { AsTable, Optional, Patch };

std::string membersOf(const Settings& table, Presence presence);

// "spec" gives "Spec", and "geneva_wheel" gives "GenevaWheel".
std::string nameOf(const ValueShape& shape) {
  std::string name;
  bool startsWord = true;
  for (const char letter : shape.definition) {
    if (letter != '_') name += startsWord ? static_cast<char>(letter - 'a' + 'A') : letter;
    startsWord = letter == '_';
  }
  return name;
}

std::string typeOf(const ValueShape& shape, Presence presence) {
  std::vector<std::string> parts;
  parts.reserve(shape.parts.size());
  for (const ValueShape& part : shape.parts)
    parts.push_back(part.definition.empty() ? typeOf(part, Presence::AsTable) : nameOf(part));
  switch (shape.type) {
    case Type::Quantity:
      return "Quantity";
    case Type::Signal:
      return "Signal";
    case Type::Flag:
      return "boolean";
    case Type::Choice:
      return unionOf(shape.choices);
    case Type::Text:
    case Type::Reference:
      return shape.label == "gear" ? "Gear | 'N'" : "string";
    case Type::List:
      if (shape.fewest == shape.most) return "[" + joined(std::vector(shape.most, parts[0]), ", ") + "]";
      return "Array<" + parts[0] + ">";
    case Type::Tuple:
      for (std::size_t i = shape.fewest; i < parts.size(); ++i) parts[i] += "?";
      return "[" + joined(parts, ", ") + "]";
    case Type::Object:
      return braced(
          membersOf(shape.members, shape.base || presence == Presence::Patch ? Presence::Patch : Presence::AsTable));
    case Type::Dictionary:
      return "Record<string, " + parts[0] + ">";
    case Type::Either:
      return joined(parts, " | ");
    case Type::Opaque:
      break;
  }
  return "unknown";
}

std::string membersOf(const Settings& table, Presence presence) {
  std::string members;
  for (const Setting& row : table) {
    const bool isNeeded = row.required && presence == Presence::AsTable;
    const std::string type = row.shape.definition.empty() ? typeOf(row.shape, presence) : nameOf(row.shape);
    members += member(row.meaning, row.name + (isNeeded ? "" : "?"),
                      type + (presence == Presence::Patch && !row.required ? " | null" : ""));
  }
  return members;
}

std::string leafType(const OutputRow& row) {
  using Form = OutputRow::Form;
  switch (row.form) {
    case Form::List:
      return "number[]";
    case Form::Flag:
      return "boolean";
    case Form::Gear:
      return "Gear";
    case Form::Word:
      return unionOf(row.words);
    case Form::Words:
      return "Array<" + unionOf(row.words) + ">";
    case Form::Points:
      return "Array<{ a: string; b: string; point: [number, number]; force: [number, number] }>";
    default:
      return "number";
  }
}

// The type of what stands under `start`, which is empty or ends in a dot.
std::string stateType(const OutputRows& rows, const std::string& start) {
  std::string members;
  std::vector<std::string> seen;
  for (const OutputRow& row : rows) {
    if (!row.path.starts_with(start)) continue;
    const std::string step = splitPath(row.path.substr(start.size())).front();
    if (std::ranges::count(seen, step) > 0) continue;
    seen.push_back(step);
    const bool isOwn = row.path == start + step;
    const bool isLeaf = isOwn && row.form != OutputRow::Form::Group;
    const std::string type = isLeaf ? leafType(row) : stateType(rows, start + step + ".");
    if (step == "*") return "Record<string, " + type + ">";
    const std::string unit = row.unit.empty() ? "" : (row.meaning.empty() ? "In " : " In ") + row.unit + ".";
    members += member(isOwn ? row.meaning + unit : "", row.form == OutputRow::Form::Points ? step + "?" : step, type);
  }
  return braced(members);
}

std::string elementType(const Kind& kind) {
  const std::string common = member("", "kind", unionOf({kind.name})) + member("", "about?", "string");
  return braced(common + membersOf(kind.settings, Presence::AsTable));
}

std::string commandType(const Kind& kind) { return braced(membersOf(kind.allCommands(), Presence::Optional)); }

bool haveSameTypes(const Settings& first, const Settings& second) {
  const auto signature = [](const Setting& row) { return row.name + typeOf(row.shape, Presence::AsTable); };
  return std::ranges::equal(first, second, {}, signature, signature);
}

// Units are text, so most settings have the same type on a straight axis, and are not written again.
std::string straightType(const Kind& kind, const Kind& form) {
  const bool same = haveSameTypes(kind.settings, form.settings);
  const std::string turning = "Kinds['" + kind.name + "']";
  return braced(member("", "element", same ? turning + "['element']" : elementType(form)) +
                member("", "command", same ? turning + "['command']" : commandType(form)) +
                member("", "state", stateType(form.state, "")));
}

std::string kindType(const Kind& kind) {
  std::string members = kind.build != nullptr ? member("", "element", elementType(kind)) : "";
  members += member("", "command", commandType(kind)) + member("", "state", stateType(kind.state, ""));
  if (kind.straightForm != nullptr)
    members += member("Its form on a straight axis, in metres and newtons.", "straight",
                      straightType(kind, kind.straightForm()));
  return braced(members);
}

void addDefinitions(const ValueShape& shape, std::map<std::string, std::string>& definitions) {
  if (!shape.definition.empty()) {
    const std::string type = typeOf(shape, Presence::AsTable);
    definitions[nameOf(shape)] = shape.type == Type::Object ? "interface " + nameOf(shape) + " " + type
                                                            : "type " + nameOf(shape) + " = " + type + ";";
  }
  for (const ValueShape& part : shape.parts) addDefinitions(part, definitions);
  for (const Setting& row : shape.members) addDefinitions(row.shape, definitions);
}

}  // namespace

void printTypes() {
  std::map<std::string, std::string> definitions;
  std::string kinds;
  for (const Kind* kind : allKinds()) {
    kinds += member(kind->about, kind->name, kindType(*kind));
    for (const Setting& row : kind->settings) addDefinitions(row.shape, definitions);
  }
  std::cout << "// `tools/dev format` generates this file from the kinds' tables.\n"
               "import type { Gear, Quantity, Signal } from './values.js';\n\n"
               "/** By kind: an `element` as a document declares it, a `command` to it, and its `state`. */\n"
               "export interface Kinds "
            << braced(kinds) << '\n';
  for (const auto& definition : definitions) std::cout << '\n' << definition.second << '\n';
}

}  // namespace wheelwork
