#include "model/rule.hpp"

#include <algorithm>
#include "solver/clock.hpp"

namespace wheelwork {

Rule::Rule(System& system, std::string name, Signal when) : Element(std::move(name)), condition(std::move(when)) {
  system.addSignal(condition);
  system.triggers.push_back(this);
}

void Rule::setCommands(std::vector<Command> commands) {
  commands_ = std::move(commands);
  for (const Command& command : commands_) {
    for (const auto& [signal, replacement] : command.replacements) {
      if (std::ranges::count(replaced_, signal) == 0) replaced_.push_back(signal);
    }
  }
}

bool Rule::poll(const Instant& at) {
  const bool isTrue = condition.value(at) != 0;
  return !std::exchange(wasTrue_, isTrue) && isTrue;
}

Command Rule::marked(const Command& command) const {
  Command own = command.current();
  for (auto& replacement : own.replacements) replacement.second.giver = this;
  return own;
}

void Rule::fire(Simulation& simulation) {
  simulation.events().raise({"machine:rule", roundedEventTime(simulation.time()), name()});
  try {
    simulation.changeWithinTrigger([&] { ++fired; });
    for (const Command& command : commands_) simulation.changeWithinTrigger([&] { marked(command).apply(simulation); });
  } catch (const std::runtime_error& error) {
    throw RunError("a command of the rule " + name() + " fails: " + error.what());
  }
}

// Its commands are in no log, so a snapshot says of each signal whether it is still as this rule gave it.
void Rule::persist(const Archive& archive) {
  archive.number("fired", fired, 0, 1e18);
  archive.flag("was_true", wasTrue_);
  for (std::size_t i = 0; i < replaced_.size(); ++i) {
    bool holds = replaced_[i]->giver == this;
    archive.flag("holds_" + std::to_string(i), holds);
    if (!holds || replaced_[i]->giver == this) continue;
    for (const Command& command : commands_) {
      if (command.replacements.empty()) continue;
      for (const auto& [signal, replacement] : marked(command).replacements) {
        if (signal == replaced_[i]) *signal = replacement;
      }
    }
  }
}

}  // namespace wheelwork
