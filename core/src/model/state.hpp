#pragma once

#include "model/assembly.hpp"

// The machine as its users read it.
namespace wheelwork {

Json stateOf(const Assembly& assembly, Simulation& simulation);
Json toJson(const Event& event);

struct FoundOutput {
  Output output;
  const Part* part = nullptr;  // null for what belongs to the whole machine
};

// For one number of the state, by its dotted path, or for a port's effort or flow, such as "gears.ports.a.effort".
FoundOutput findInState(const std::string& path, const Assembly& assembly);

}  // namespace wheelwork
