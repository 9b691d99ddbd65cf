#include "kinds/gearbox/car_parts.hpp"
#include "signals/formula/formula.hpp"

namespace wheelwork {

void addPedalPart(Assembly& assembly, const std::string& name, const std::vector<Signal*>& signals) {
  Part& part = assembly.addPart(name, pedalKind());
  part.signals["value"] = signals;
  part.outputs = {{"value", SignalReader{signals.front()}}};
}

const Kind& pedalKind() {
  static const Kind kind{.name = "pedal",
                         .about = "A transaxle's `throttle` or `brake`.",
                         .commands = {{"value", takes::signal(kNumber, kShare), kOptional, "How far it is pressed."}},
                         .state = {{"value", "", "Its present value."}}};
  return kind;
}

}  // namespace wheelwork
