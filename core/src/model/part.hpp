#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "format/formula/unit_type.hpp"
#include "model/kind.hpp"

namespace wheelwork {

class GearboxModel;
class Simulation;

using Action = std::function<void(Simulation&)>;

// An element as the document sees it: what it reports, and what can be commanded.
struct Part {
  std::string name;
  const Kind* kind = nullptr;
  // The declared element whose building added it: itself, or the one that creates it.
  std::string origin;

  std::vector<Output> outputs;
  // Adds what is not a number to its entry in the state.
  std::function<void(Json& entry, Reading& reading)> extendState;
  std::vector<Port> ports;
  std::vector<Output> modelOutputs;
  // Adds what is not a number to its entry under `models`.
  std::function<void(Json& model)> extendModel;
  // A model from the program that runs the machine, which then takes the commands and gives that entry.
  std::shared_ptr<GearboxModel> ownModel;

  // By command. These are all that must be applied again after a snapshot.
  std::map<std::string, std::vector<Signal*>> signals;
  // Signals that no command can replace.
  std::vector<const Signal*> fixedSignals;
  // The coordinates on which its signals act at once, if not those of its ports. Without either, they act on all.
  std::optional<std::vector<int>> loaded;
  // Those of its signals whose derivatives it needs exactly, so that they cannot read the state.
  std::vector<const Signal*> prescribed;
  // For a block, which takes any dimension: that of its `value`. It is called once all formulas can be linked.
  std::function<UnitType()> valueUnit;
  // Reads the other commands. All that can be refused from the command alone is refused here. The action does not
  // depend on a signal's value, since Controls gives it again with others.
  std::function<Action(const Fields& command)> prepare;
  // Sees the script's commands in order when the document is read, to refuse one that an earlier one rules out.
  // A command that holds only signals rules out nothing.
  std::function<void(const Fields& command)> rehearse;
  // Adds its figures to the report, which has its settings and ports already.
  std::function<void(Json& entry, Reading& reading)> report;
};

}  // namespace wheelwork
