#include "model/formula_links.hpp"

#include <algorithm>
#include <numeric>

#include "format/formula/formula_scope.hpp"
#include "model/state.hpp"

namespace wheelwork {
namespace {

UnitType unitOf(const FoundOutput& found) {
  if (found.part != nullptr && found.part->valueUnit) return found.part->valueUnit();
  const OutputRow& row = *found.output.row;
  if (row.unit.empty()) return row.path == "*" ? UnitType{} : UnitType::ratio();
  return UnitType::ofText("1 " + row.unit);
}

std::vector<int> loadedBy(const Part& part, const System& system) {
  if (part.loaded) return *part.loaded;
  std::vector<int> coordinates(part.ports.empty() ? system.coordinates.size() : 0);
  std::iota(coordinates.begin(), coordinates.end(), 0);
  for (const Port& port : part.ports) coordinates.push_back(port.shaft);
  return coordinates;
}

}  // namespace

std::vector<const Signal*> signalsOf(const Part& part) {
  std::vector<const Signal*> all = part.fixedSignals;
  for (const auto& [name, signals] : part.signals) all.insert(all.end(), signals.begin(), signals.end());
  return all;
}

void linkFormulas(Assembly& assembly) {
  FormulaScope& formulas = *assembly.scope.formulas;
  assembly.system.signalGraph = &formulas.graph;
  for (const Part& part : assembly.parts()) {
    for (const Signal* signal : signalsOf(part)) {
      const bool mayReadState = std::ranges::count(part.prescribed, signal) == 0;
      formulas.graph.addUse({signal, part.name, loadedBy(part, assembly.system), mayReadState});
    }
  }
  formulas.link([&assembly](const std::string& path) {
    const FoundOutput found = findInState(path, assembly);
    FormulaInput input = FormulaInput::of(found.output.read);
    input.stepwise = found.output.row->form > OutputRow::Form::List;
    if (found.part != nullptr) input.element = found.part->name;
    return FormulaScope::StateNumber{std::move(input), unitOf(found)};
  });
}

}  // namespace wheelwork
