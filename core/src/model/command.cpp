#include "model/command.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "format/json.hpp"
#include "format/parse.hpp"
#include "solver/clock.hpp"
#include "wheelwork/gearbox_model.hpp"

namespace wheelwork {
namespace {

Settings entryTable(bool scripted) {
  Settings table{{"element", takes::text(), kRequired, "The name of the element that takes the command."},
                 {"command", takes::opaque(), kRequired, "What to change, such as {\"engagement\": 0}."}};
  if (!scripted) return table;
  table.push_back(
      {"at", takes::quantity(kTime, {0, kLatestTime}), kRequired, "The time at which the command is given."});
  table.push_back({"about", takes::text(), kOptional, "A description."});
  return table;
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
    if (given.contains(name)) refuse(path + "." + name, "give either the whole list or its items.");
    whole.command[name] = std::move(list);
  }
  return whole;
}

// A live command's fields are named by their element, a scripted one's by their place in the script.
Command prepare(const Fields& entry, const Assembly& assembly, bool scripted) {
  const Part& part = assembly.part(entry.text("element"), entry.pathOf("element"));
  const std::string path = scripted ? entry.pathOf("command") : part.name;
  const Json& given = entry.value("command");
  if (part.ownModel) return {.action = [model = part.ownModel, given](Simulation&) { model->command(given); }};

  const Settings& table = part.kind->allCommands();
  if (table.empty()) refuse(path, quote(part.name) + " is of kind " + part.kind->name + ", which takes no commands.");
  const std::optional<WholeLists> whole = expandItems(given, part, path);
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
  if (scripted && part.rehearse) part.rehearse(fields);
  if (part.prepare) command.action = part.prepare(fields);
  return command;
}

}  // namespace

void Command::replaceSignals() const {
  for (const auto& [signal, replacement] : replacements) *signal = replacement;
}

void Command::apply(Simulation& simulation) const {
  if (action) action(simulation);
  for (const auto& replacement : replacements) simulation.onUndo(replacement.first->checkpoint());
  replaceSignals();
}

void Command::give(Simulation& simulation) const {
  simulation.allOrNothing([&] { simulation.changeUndoably([&] { apply(simulation); }); });
}

Command readLiveCommand(const Json& entry, const Assembly& assembly) {
  static const Settings table = entryTable(false);
  if (!entry.is_object()) refuse("command", quote(entry) + " is not an object with element and command.");
  checkRepresentable(entry, "");
  const Fields fields(entry, "", table, assembly.scope);
  Command command = prepare(fields, assembly, false);
  assembly.scope.warnings.clear();
  return command;
}

void refuseCommand(const std::string& path, const RunError& error) {
  refuse(path, std::string("the command cannot be carried out, since ") + error.what() + ".");
}

const Settings& scriptEntrySettings() {
  static const Settings table = entryTable(true);
  return table;
}

std::deque<ScriptedCommand> readScript(const Json& script, const Assembly& assembly) {
  if (!script.is_array()) refuse("script", quote(script) + " is not a list of commands in [ ].");
  const auto fieldsOf = [&](std::size_t i) {
    return Fields(script[i], "script." + std::to_string(i), scriptEntrySettings(), assembly.scope);
  };

  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(script.size());
  for (std::size_t i = 0; i < script.size(); ++i) order.emplace_back(roundedTime(fieldsOf(i).number("at")), i);
  std::ranges::sort(order);

  std::deque<ScriptedCommand> commands;
  for (const auto& [at, i] : order) commands.push_back({at, &script[i], prepare(fieldsOf(i), assembly, true)});
  return commands;
}

}  // namespace wheelwork
