#include "model/command.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "format/formula/constants.hpp"
#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "format/parse.hpp"
#include "model/live_parameters.hpp"
#include "solver/clock.hpp"
#include "wheelwork/gearbox_model.hpp"

namespace wheelwork {
namespace {

// Where a command is written.
enum class Origin { Live, Rule, Script };

Settings entryTable(Origin origin) {
  Settings table{{"element", takes::text(), kOptional, "The name of the element that takes the command."},
                 {"command", takes::opaque(), kOptional, "What to change, such as {\"engagement\": 0}."},
                 {"parameters", takes::dictionary(takes::quantity(kAnyDimension)), kOptional,
                  "In place of those two: new values for parameters that only signals use."}};
  if (origin == Origin::Script) {
    table.push_back(
        {"at", takes::quantity(kTime, {0, kLatestTime}), kRequired, "The time at which the command is given."});
  }
  if (origin != Origin::Live) table.push_back({"about", takes::text(), kOptional, "A description."});
  return table;
}

const Settings& entrySettings(Origin origin) {
  static const std::array tables{entryTable(Origin::Live), entryTable(Origin::Rule), entryTable(Origin::Script)};
  return tables.at(static_cast<std::size_t>(origin));
}

// A field such as "torques.2" sets one item of a list of signals, and leaves the others as they are. It is read as a
// whole list whose other items are stand-ins, so that it meets the same checks.
struct WholeLists {
  Json command = Json::object();
  std::set<const Signal*> standIns;
};

std::optional<WholeLists> expandItems(const Json& given, const Part& part, const std::string& path) {
  const auto isItem = [](const auto& field) { return field.first.find('.') != std::string::npos; };
  if (!given.is_object() || std::ranges::none_of(given.get_ref<const Json::object_t&>(), isItem)) return std::nullopt;
  WholeLists whole{given};
  for (const auto& [name, signals] : part.signals) {
    const ValueShape& shape = findSetting(part.kind->allCommands(), name)->shape;
    if (shape.type != ValueShape::Type::List) continue;
    Json list = Json::array();
    bool hasItem = false;
    for (const Signal* signal : signals) {
      const std::string item = name + "." + std::to_string(list.size());
      list.push_back(given.value(item, Json(shape.item().range.most)));
      if (whole.command.erase(item) > 0) {
        hasItem = true;
      } else if (!given.contains(name)) {
        whole.standIns.insert(signal);
      }
    }
    if (!hasItem) continue;
    if (given.contains(name)) refuse((path + ".").append(name), "give either the whole list or its items.");
    whole.command[name] = std::move(list);
  }
  return whole;
}

// A live command's fields are named by their element, and any other's by their place in the document.
Command prepareForElement(const Fields& entry, const Assembly& assembly, bool rehearses) {
  const Part& part = assembly.part(entry.text("element"), entry.pathOf("element"));
  const std::string path = entry.path().empty() ? part.name : entry.pathOf("command");
  const Json& given = entry.value("command");
  if (part.ownModel) return {.action = [model = part.ownModel, given](Simulation&) { model->command(given); }};

  const Settings& table = part.kind->allCommands();
  if (table.empty()) refuse(path, quote(part.name) + " is of kind " + part.kind->name + ", which takes no commands.");
  std::optional<WholeLists> whole = expandItems(given, part, path);
  if (holdsFormula(given)) {
    if (!whole) whole = {given};
    substituteConstants(whole->command, table, path, assembly.scope.formulas->parameters, assembly.scope);
  }
  const Fields fields(whole ? whole->command : given, path, table, entry.scope());
  if (given.empty()) refuse(path, "the command is empty. Give a value such as " + quote(table.front().name) + ".");

  Command command;
  std::size_t signalFields = 0;
  for (const auto& [name, signals] : part.signals) {
    if (!fields.has(name)) continue;
    ++signalFields;
    const std::vector<Signal> replacements = fields.signals(name, signals.size());
    for (std::size_t i = 0; i < signals.size(); ++i) {
      if (!whole || !whole->standIns.contains(signals[i]))
        command.replacements.emplace_back(signals[i], replacements[i]);
    }
  }
  command.orderMatters = part.rehearse && signalFields < given.size();
  if (rehearses && part.rehearse) part.rehearse(fields);
  if (part.prepare) command.action = part.prepare(fields);
  return command;
}

Command prepareOnce(const Fields& entry, const Assembly& assembly, bool rehearses) {
  if (!entry.has("parameters")) return prepareForElement(entry, assembly, rehearses);
  if (entry.has("element") || entry.has("command"))
    entry.refuse("parameters", "give these in a command of their own, without an element.");
  return {.action = LiveParameters::prepare(entry, assembly)};
}

Command prepare(const Json& written, const std::string& path, Origin origin, const Assembly& assembly) {
  const Settings& table = entrySettings(origin);
  Command command = prepareOnce(Fields(written, path, table, assembly.scope), assembly, origin == Origin::Script);
  if (origin == Origin::Live || !holdsFormula(written)) return command;
  command.readAgain = [&written, path, &table, &assembly] {
    Command again = prepareOnce(Fields(written, path, table, assembly.scope), assembly, false);
    assembly.scope.warnings.clear();
    return again;
  };
  return command;
}

}  // namespace

void Command::replaceSignals() const {
  for (const auto& [signal, replacement] : replacements) *signal = replacement;
}

void Command::apply(Simulation& simulation) const {
  if (readAgain) return readAgain().apply(simulation);
  if (action) action(simulation);
  for (const auto& [signal, replacement] : replacements) {
    simulation.onUndo(signal->checkpoint());
    // Formulas that read a signal are ordered by what that reads in turn.
    if (signal->formula() != nullptr || replacement.formula() != nullptr || signal->readsState() ||
        replacement.readsState())
      simulation.noteNewFormulas();
  }
  replaceSignals();
}

void Command::give(Simulation& simulation) const {
  simulation.allOrNothing([&] { simulation.changeUndoably([&] { apply(simulation); }); });
}

Command readLiveCommand(const Json& entry, const Assembly& assembly) {
  if (!entry.is_object()) refuse("command", quote(entry) + " is not an object with element and command.");
  checkRepresentable(entry, "");
  Command command = prepare(entry, "", Origin::Live, assembly);
  assembly.scope.warnings.clear();
  return command;
}

Command readRuleCommand(const Json& entry, const std::string& path, const Assembly& assembly) {
  return prepare(entry, path, Origin::Rule, assembly);
}

void refuseCommand(const std::string& path, const RunError& error) {
  refuse(path, std::string("the command cannot be carried out, since ") + error.what() + ".");
}

const Settings& scriptEntrySettings() { return entrySettings(Origin::Script); }

const Settings& ruleEntrySettings() { return entrySettings(Origin::Rule); }

std::deque<ScriptedCommand> readScript(const Json& script, const Assembly& assembly) {
  if (!script.is_array()) refuse("script", quote(script) + " is not a list of commands in [ ].");
  const auto pathOf = [](std::size_t i) { return "script." + std::to_string(i); };

  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(script.size());
  for (std::size_t i = 0; i < script.size(); ++i) {
    const Fields entry(script[i], pathOf(i), scriptEntrySettings(), assembly.scope);
    const ValueShape& shape = entry.setting("at").shape;
    Json at = entry.value("at");
    substituteConstants(at, shape, entry.pathOf("at"), assembly.scope.formulas->parameters, assembly.scope, true);
    order.emplace_back(roundedTime(readQuantity(at, shape, entry.pathOf("at"))), i);
  }
  std::ranges::sort(order);

  std::deque<ScriptedCommand> commands;
  for (const auto& [at, i] : order)
    commands.push_back({at, &script[i], prepare(script[i], pathOf(i), Origin::Script, assembly)});
  return commands;
}

void checkScriptForLoops(const std::deque<ScriptedCommand>& script, Simulation& simulation) {
  const auto givesFormula = [](const ScriptedCommand& one) {
    return std::ranges::any_of(one.command.replacements, [](const auto& pair) { return pair.second.formula(); });
  };
  if (std::ranges::none_of(script, givesFormula)) return;
  simulation.rehearse([&] {
    for (const ScriptedCommand& one : script) {
      for (const auto& replacement : one.command.replacements) simulation.onUndo(replacement.first->checkpoint());
      one.command.replaceSignals();
      if (givesFormula(one)) simulation.checkFormulas();
    }
  });
}

}  // namespace wheelwork
