#pragma once

#include <string>
#include <vector>

#include "model/command.hpp"

namespace wheelwork {

// Gives its commands, one after another, at the instant at which its condition turns true.
class Rule final : public Element, public Trigger {
 public:
  Rule(System& system, std::string name, Signal when);

  // This is a separate step, since the commands may be for elements that are built later.
  void setCommands(std::vector<Command> commands);

  const std::string& elementName() const override { return name(); }
  bool poll(const Instant& at) override;
  void fire(Simulation& simulation) override;
  void persist(const Archive& archive) override;

  Signal condition;
  double fired = 0;

 private:
  Command marked(const Command& command) const;

  std::vector<Command> commands_;
  std::vector<Signal*> replaced_;  // each once
  bool wasTrue_ = false;
};

}  // namespace wheelwork
