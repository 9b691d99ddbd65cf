#include "analysis/linear/operating_point.hpp"

#include <algorithm>
#include <cmath>

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "math/text/wording.hpp"
#include "model/arguments.hpp"
#include "model/live_parameters.hpp"
#include "model/state.hpp"

namespace wheelwork {
namespace {

using Of = OperatingPoint::Change::Of;
using Role = OperatingPoint::State::Role;

constexpr std::size_t kMostStates = 2000;

bool holdsFast(const Constraint& constraint) {
  return constraint.enabled && (constraint.locked || constraint.mode == Constraint::Mode::Stuck);
}

// A mesh's friction is a share of its load. At rest with no load the solver has it stuck, but any push would turn it.
void freeIdleMeshes(Simulation& simulation) {
  constexpr double kNoLoad = 1e-12;
  const Simulation::Equations equations = simulation.openForAnalysis();
  std::vector<double> state = simulation.reading().state();
  std::vector<double> rates(state.size());
  equations.dynamics.evaluate(simulation.time(), state.data(), rates.data());
  std::vector<Constraint*> idle;
  for (Constraint* loss : equations.system.constraints) {
    if (loss->law == Constraint::Law::Loss && holdsFast(*loss) && std::abs(loss->parent->force) < kNoLoad)
      idle.push_back(loss);
  }
  if (idle.empty()) return;
  simulation.change([&] {
    for (Constraint* loss : idle) {
      loss->enabled = false;
      loss->reopen();
    }
  });
}

std::shared_ptr<Machine::Run> runTo(const Json& document, double time) {
  std::shared_ptr<Machine::Run> run = startedRun(document);
  const System& system = run->simulation().system();
  const auto isState = [](const Variable& one) { return one.role == Variable::Role::State; };
  const std::size_t count =
      2 * run->simulation().reading().at().gearing->dofCount() + std::ranges::count_if(system.variables, isState);
  if (count > kMostStates) {
    refuse("elements", "this machine has " + std::to_string(count) + " states, and a linear analysis takes up to " +
                           std::to_string(kMostStates) + ". Each free shaft has two, and each spring one.");
  }
  run->advanceTo(time);
  freeIdleMeshes(run->simulation());
  return run;
}

// A formula stays one, so that the same parameters are live. `min` and `max` bound a slider, not the physics.
Json documentWith(Json document, const Parameter& parameter, double by) {
  Json& entry = document["parameters"][parameter.name];
  const Json written = entry.is_object() ? entry["value"] : entry;
  const std::string unit = parameter.unit.unit();
  if (parameter.formula) {
    const std::string text = written.get<std::string>();
    entry = "=(" + text.substr(text.find('=') + 1) + ") + " + Json(by).dump() + (unit.empty() ? "" : " [" + unit + "]");
  } else {
    entry = unit.empty() ? Json(parameter.value + by) : Json(Json(parameter.value + by).dump() + " " + unit);
  }
  return document;
}

// An arm keeps its own positions and speeds among the variables.
Role roleOf(const Variable& variable) {
  if (variable.name.starts_with("angle")) return Role::Position;
  return variable.name.starts_with("speed") || variable.name == "spin" ? Role::Speed : Role::Variable;
}

}  // namespace

OperatingPoint::OperatingPoint(const Json& document, double time) : OperatingPoint(document, runTo(document, time)) {}

OperatingPoint::OperatingPoint(Json document, std::shared_ptr<Machine::Run> run)
    : document_(std::move(document)),
      run_(std::move(run)),
      equations_(run_->simulation().openForAnalysis()),
      time_(run_->simulation().time()),
      exact_(run_->simulation().saveExact()),
      state_(run_->simulation().reading().state()) {
  if (equations_.dynamics.isStepping()) {
    refuse("at", "at " + formatNumber(time_) +
                     " s time steps carry its contacts, so they have no small motions. Choose a calmer time.");
  }
  listStates();
  for (Element* element : equations_.system.loads) {
    if (const std::string remark = element->holdForAnalysis({&equations_.gearing, time_, state_.data()});
        !remark.empty())
      remarks_.push_back("elements." + element->name() + ": " + remark);
  }
  for (const Constraint* loss : equations_.system.constraints) {
    if (loss->law != Constraint::Law::Loss || !loss->parent->enabled) continue;
    if (!loss->enabled && loss->efficiency * loss->backEfficiency < 1)
      remarks_.push_back("elements." + loss->name + ": it is at rest with no load, so it counts as having no loss.");
    if (loss->enabled && loss->mode == Constraint::Mode::Stuck)
      remarks_.push_back("elements." + loss->name + ": its friction holds it at rest, so it counts as locked.");
  }
  for (const HeldValue& held : equations_.system.heldValues)
    remarks_.push_back("elements." + held.element +
                       ": it counts as a lag of half its period, which holds well below its rate.");
}

void OperatingPoint::listStates() {
  const System& system = equations_.system;
  for (const Role role : {Role::Position, Role::Speed}) {
    for (int dof = 0; dof < dofCount(); ++dof) {
      const Coordinate& coordinate = system.coordinates[equations_.gearing.coordinateOf(dof)];
      states_.push_back(
          {coordinate.name + "." + (role == Role::Position ? coordinate.positionName : coordinate.speedName), role,
           static_cast<int>(states_.size()), std::string_view(coordinate.positionName) == "angle"});
    }
  }
  for (int i = 0; i < std::ssize(system.variables); ++i) {
    const Variable& variable = system.variables[i];
    if (variable.role == Variable::Role::State)
      states_.push_back({variable.element + "." + variable.name, roleOf(variable), 2 * dofCount() + i,
                         roleOf(variable) != Role::Variable});
  }
  for (int index = static_cast<int>(state_.size()); const HeldValue& held : system.heldValues)
    states_.push_back({held.element + ".value", Role::Variable, index++});
}

void OperatingPoint::setPaths(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs) {
  for (const std::string& path : inputs) {
    Input& input = inputs_.emplace_back(Input{path});
    const std::optional<std::string> name = parameterNamedBy(path, assembly());
    if (!name) {
      input.signal = &signalNamedBy(path, assembly());
      continue;
    }
    input.parameter = assembly().scope.formulas->parameters.find(*name);
    if (input.parameter == nullptr) LiveParameters::find(*name, path, assembly());
  }
  outputPaths_ = outputs;
  for (const std::string& path : outputs) outputs_.push_back(findInState(path, assembly()).output.read);
}

// What a position does to the forces has nothing to do with how far it has come.
double OperatingPoint::scaleOf(Of of, int which) const {
  if (of == Of::State) {
    const auto index = static_cast<std::size_t>(states_[which].index);
    if (states_[which].role == Role::Position) return 1;
    return std::max(1.0, std::abs(index < state_.size() ? state_[index]
                                                        : *equations_.system.heldValues[index - state_.size()].value));
  }
  const Input& input = inputs_[which];
  if (input.signal != nullptr)
    return std::max(1.0, std::abs(input.signal->value({&equations_.gearing, time_, state_.data()})));
  return input.parameter->value == 0 ? 1 : std::abs(input.parameter->value);
}

void OperatingPoint::addSlips(const Instant& at, std::vector<double>& values) {
  const System& system = equations_.system;
  isHolonomic_.clear();
  const auto add = [&](double slip, bool isHolonomic) {
    values.push_back(slip);
    isHolonomic_.push_back(isHolonomic);
  };
  for (const Constraint* constraint : system.constraints) {
    if (holdsFast(*constraint))
      add(constraint->speed(at) - (constraint->target != nullptr ? constraint->target->value(at) : 0), false);
  }
  // A curve's jump holds the motion as friction does.
  for (const PiecewiseFunction* signal : system.signals) {
    if (const auto jump = signal->discontinuity(); jump && signal->pinned())
      add(at.speed(jump->coordinate), !jump->inSpeed);
  }
  for (Joint* joint : system.joints) {
    joint->update(at);
    for (const JointEquation& equation : joint->equations) {
      double slip = 0;
      for (const Term& term : equation.jacobian) slip += term.coefficient * at.speed(term.index);
      add(slip, true);
    }
  }
  for (Contact* contact : system.contacts) {
    if (contact->manifold.empty()) continue;
    contact->updateJacobians(at);
    const auto speedAlong = [&](const ContactPoint::Axis& axis) {
      double speed = 0;
      for (std::size_t i = 0; i < axis.jacobian.size(); ++i)
        speed += axis.jacobian[i] * at.speed(contact->coordinates[i]);
      return speed;
    };
    for (const ContactPoint* point : contact->manifold) {
      if (point->mode != Constraint::Mode::Open) add(speedAlong(point->normal), true);
      if (point->mode == Constraint::Mode::Stuck && contact->friction > 0) add(speedAlong(point->tangent), true);
    }
  }
}

// The evaluation projects the speeds, so the slips are measured before it.
std::vector<double> OperatingPoint::evaluateAt(std::vector<double> state) {
  moved_ = std::move(state);
  const Instant at{&equations_.gearing, time_, moved_.data()};
  std::vector<double> slips;
  addSlips(at, slips);
  std::vector<double> rates(moved_.size());
  equations_.dynamics.evaluate(time_, moved_.data(), rates.data());
  std::vector<double> values;
  values.reserve(states_.size() + outputs_.size() + slips.size());
  for (const State& each : std::span(states_).first(integratedCount())) values.push_back(rates[each.index]);
  for (const HeldValue& held : equations_.system.heldValues)
    values.push_back((held.input->value(at) - *held.value) / (held.period / 2));
  for (const Reader& output : outputs_) values.push_back(equations_.reading.readAt(at, rates.data(), output));
  values.insert(values.end(), slips.begin(), slips.end());
  return values;
}

void OperatingPoint::setLive(Parameter& parameter, double value) {
  assembly().liveParameters->set({{&parameter, value}}, run_->simulation());
  for (const Part& part : assembly().parts()) {
    for (const auto& [name, signals] : part.signals) {
      for (Signal* signal : signals) {
        if (signal->remake) signal->choosePiece({&equations_.gearing, time_, state_.data()});
      }
    }
  }
  resume();
}

// A parameter that no command can change needs a machine of its own, which is put into the same state.
std::vector<double> OperatingPoint::rebuiltWith(const Parameter& parameter, double by) {
  Json changed = documentWith(document_, parameter, by);
  std::shared_ptr<Machine::Run> run;
  try {
    run = std::make_shared<Machine::Run>(changed, Machine::Models());
    run->skipScriptTo(time_);
    const std::vector<Constraint*>& own = equations_.system.constraints;
    const std::vector<Constraint*>& others = run->simulation().openForAnalysis().system.constraints;
    for (std::size_t i = 0; i < std::min(own.size(), others.size()); ++i) {
      if (own[i]->law == Constraint::Law::Loss) others[i]->enabled = own[i]->enabled;
    }
    run->simulation().loadExact(exact_);
  } catch (const InputError& error) {
    refuse("parameters." + parameter.name,
           std::string("it cannot swing both ways about its value. Give it a value a little way inside its range. "
                       "Just beside the present one, the machine is refused: ") +
               error.what());
  }
  OperatingPoint other(std::move(changed), std::move(run));
  other.setPaths({}, outputPaths_);
  return other.evaluateAt(state_);
}

// A formula knows no rate of a parameter. So that rate is given to the prescribed speeds, by how much each follows it.
std::vector<double> OperatingPoint::withParameter(const Input& input, const Change& change) {
  Parameter& parameter = *input.parameter;
  const double value = parameter.value;
  if (!parameter.isLive()) return change.of == Of::Input ? rebuiltWith(parameter, change.by) : evaluateAt(state_);
  const Instant at{&equations_.gearing, time_, state_.data()};
  std::vector<std::pair<PiecewiseFunction*, double>> targets;
  for (PiecewiseFunction* signal : equations_.system.signals) {
    if (change.of == Of::InputRate &&
        std::ranges::count(equations_.system.constraints, signal, &Constraint::target) > 0)
      targets.emplace_back(signal, signal->value(at));
  }
  setLive(parameter, value + change.by);
  std::vector<double> values = evaluateAt(state_);
  for (auto& [signal, before] : targets) before = signal->value(at) - before;
  setLive(parameter, value);
  if (change.of == Of::Input) return values;
  for (const auto& [signal, rate] : targets) signal->nudge = {0, rate};
  resume();
  values = evaluateAt(state_);
  for (const auto& [signal, rate] : targets) signal->nudge.reset();
  resume();
  return values;
}

std::vector<double> OperatingPoint::evaluate(const Change& change) {
  std::vector<double> state = state_;
  if (change.of == Of::Nothing) return evaluateAt(state);
  const bool isState = change.of == Of::State;
  const auto index = static_cast<std::size_t>(isState ? states_[change.which].index : 0);
  if (isState && index < state.size()) {
    state[index] += change.by;
    return evaluateAt(state);
  }
  if (!isState && inputs_[change.which].parameter != nullptr) return withParameter(inputs_[change.which], change);

  // Formulas and constraints keep what is steady between events, so they must read these anew.
  double* held = isState ? equations_.system.heldValues[index - state.size()].value : nullptr;
  const double before = isState ? *held : 0;
  if (isState) *held += change.by;
  if (!isState)
    inputs_[change.which].signal->nudge = {change.of == Of::Input ? change.by : 0,
                                           change.of == Of::Input ? 0 : change.by};
  resume();
  std::vector<double> values = evaluateAt(state);
  if (isState) *held = before;
  if (!isState) inputs_[change.which].signal->nudge.reset();
  resume();
  return values;
}

std::vector<double> OperatingPoint::evaluateAlong(const std::vector<double>& direction, double distance) {
  std::vector<double> state = state_;
  for (int i = 0; i < std::ssize(direction); ++i) state[states_[i].index] += distance * direction[i];
  return evaluateAt(std::move(state));
}

std::vector<double> OperatingPoint::guardsWith(int which, double by) {
  moved_ = state_;
  moved_[states_[which].index] += by;
  std::vector<double> rates(moved_.size());
  equations_.dynamics.evaluate(time_, moved_.data(), rates.data());
  std::vector<double> guards;
  equations_.dynamics.guards(guards);
  return guards;
}

std::string OperatingPoint::guardOwner(std::size_t guard) {
  guardsWith(0, 0);
  return equations_.dynamics.guardOwner(guard);
}

}  // namespace wheelwork
