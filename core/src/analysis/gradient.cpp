// Replays a machine of arms and motors on dual numbers.
#include <algorithm>

#include "format/json.hpp"
#include "kinds/arm/arm_draft.hpp"
#include "model/formula_links.hpp"
#include "model/run.hpp"
#include "model/state.hpp"
#include "signals/formula/formula.hpp"

namespace wheelwork {
namespace {

void checkKinds(const Assembly& assembly) {
  for (const Part& part : assembly.parts()) {
    if (part.kind == &armKind() || part.kind == &motorKind() || part.kind == &partKind() || part.kind == &loadKind())
      continue;
    refuse("gradient", quote(part.name) + " is of kind " + part.kind->name +
                           ", and only machines of arms, motors, parts and loads have gradients.");
  }
  for (const Part& part : assembly.parts()) {
    for (const Signal* signal : signalsOf(part)) {
      if (signal->formula() != nullptr && signal->readsState())
        refuse("gradient", signal->formula()->path() + " reads the state, and such a formula has no gradient.");
    }
  }
  if (assembly.findShared<ArmDraft>() == nullptr) refuse("gradient", "the machine has no arm or motor.");
}

void checkFound(const Assembly& assembly, const std::string& setting) {
  const std::vector<std::string>& numbers = assembly.findShared<ArmDraft>()->numbers;
  if (std::ranges::find(numbers, assembly.gradientBy) != numbers.end()) return;
  std::vector<std::string> all;
  std::vector<std::string> within;
  for (const std::string& path : numbers) {
    all.push_back(path.substr(path.find('.') + 1));
    if (path.starts_with(assembly.gradientBy + ".")) within.push_back(all.back());
  }
  refuse("gradient", quote(setting) + " is not one number of an arm, motor, part or load. " +
                         (within.empty() ? suggest(setting, all) : "Name one within it, such as " + within[0] + "."));
}

}  // namespace

Json Machine::gradient(const std::string& setting) const {
  checkKinds(run_->assembly());
  const bool isFull = setting == "gravity" || setting.starts_with("elements.");
  Run replay(run_->document(), {}, isFull ? setting : "elements." + setting);
  checkFound(replay.assembly(), setting);
  const double storedAtStart = replay.simulation().reading().stored();
  replay.advanceTo(time());

  checkKinds(replay.assembly());
  Json state = stateOf(replay.assembly(), replay.simulation());
  double input = 0;
  double lost = 0;
  for (const Json& element : state["elements"]) {
    input += element.value("work", 0.0);
    lost += element.value("lost", 0.0);
  }
  const double stored = replay.simulation().reading().stored();
  Json gradient = Json::object();
  gradient["elements"] = std::move(state["elements"]);
  gradient["energy"] = {
      {"input", input}, {"stored", stored}, {"lost", lost}, {"residual", input - lost - (stored - storedAtStart)}};
  return gradient;
}

}  // namespace wheelwork
