#pragma once

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "model/assembly.hpp"
#include "wheelwork/document.hpp"

namespace wheelwork {

// A command that has been read and checked, ready to be given.
struct Command {
  std::vector<std::pair<Signal*, Signal>> replacements;
  Action action;
  // Whether it bears on which commands its element takes later.
  bool orderMatters = false;
  // A command that holds formulas is read again when it is given, since parameters may have changed by then.
  std::function<Command()> readAgain;

  Command current() const { return readAgain ? readAgain() : *this; }

  void replaceSignals() const;
  // Call it within a change of the simulation, or within an event.
  void apply(Simulation& simulation) const;
  // Makes a change of its own. If it throws, the machine is as it was.
  void give(Simulation& simulation) const;
};

struct ScriptedCommand {
  double at = 0;
  const Json* written = nullptr;  // in the script that it was read from
  Command command;
};

// {element, command} or {parameters}.
Command readLiveCommand(const Json& entry, const Assembly& assembly);

// The same, as one of a rule's.
Command readRuleCommand(const Json& entry, const std::string& path, const Assembly& assembly);

// A live command after which the machine cannot go on is bad input.
[[noreturn]] void refuseCommand(const std::string& path, const RunError& error);

const Settings& scriptEntrySettings();
const Settings& ruleEntrySettings();

// In order of time; commands at the same time keep the order in which they are written.
std::deque<ScriptedCommand> readScript(const Json& script, const Assembly& assembly);

// Refuses a script whose formulas would close an instant loop.
void checkScriptForLoops(const std::deque<ScriptedCommand>& script, Simulation& simulation);

}  // namespace wheelwork
