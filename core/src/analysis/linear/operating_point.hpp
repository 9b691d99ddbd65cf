#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/run.hpp"

namespace wheelwork {

// A machine at one moment of its run, with its modes held: what is locked stays locked, and each formula stays on its
// piece. Its equations can then be evaluated near that state.
class OperatingPoint {
 public:
  struct State {
    enum class Role { Position, Speed, Variable };

    std::string name;
    Role role = Role::Variable;
    int index = 0;  // in the solver's state, or among the held values after it
    bool isAngle = false;
  };

  // What is moved away from the operating point.
  struct Change {
    enum class Of { Nothing, State, Input, InputRate };

    Of of = Of::Nothing;
    int which = 0;
    double by = 0;
  };

  OperatingPoint(const Json& document, double time);

  const Assembly& assembly() const { return run_->assembly(); }
  void setPaths(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

  // The positions come first, and then the speeds in the same order.
  const std::vector<State>& states() const { return states_; }
  // How many of them the solver integrates. The others are sampled values.
  int integratedCount() const { return static_cast<int>(states_.size() - equations_.system.heldValues.size()); }
  int dofCount() const { return equations_.gearing.dofCount(); }
  int inputCount() const { return static_cast<int>(inputs_.size()); }
  int outputCount() const { return static_cast<int>(outputs_.size()); }
  // For each slip: whether its constraint holds among the positions too.
  const std::vector<bool>& holonomic() const { return isHolonomic_; }
  // The size of a small change of that number.
  double scaleOf(Change::Of of, int which) const;

  // Gives the rates of the states, then the outputs, and then the slip of each constraint that holds.
  std::vector<double> evaluate(const Change& change);

  // The same, with the first states moved by that multiple of `direction`.
  std::vector<double> evaluateAlong(const std::vector<double>& direction, double distance);

  // The solver's event functions, with one state moved, and the element that each belongs to.
  std::vector<double> guardsWith(int which, double by);
  std::string guardOwner(std::size_t guard);

  // What the user should know of how its parts are counted.
  const std::vector<std::string>& remarks() const { return remarks_; }

 private:
  struct Input {
    std::string path;
    Signal* signal = nullptr;
    Parameter* parameter = nullptr;
  };

  OperatingPoint(Json document, std::shared_ptr<Machine::Run> run);

  void listStates();
  void addSlips(const Instant& at, std::vector<double>& values);
  std::vector<double> evaluateAt(std::vector<double> state);
  void resume() { equations_.dynamics.resume(time_, state_.data()); }
  std::vector<double> withParameter(const Input& input, const Change& change);
  std::vector<double> rebuiltWith(const Parameter& parameter, double by);
  void setLive(Parameter& parameter, double value);

  Json document_;
  std::shared_ptr<Machine::Run> run_;
  Simulation::Equations equations_;
  double time_;
  std::vector<double> exact_;
  std::vector<double> state_;
  std::vector<double> moved_;  // the last state that was evaluated, to which the dynamics keep a pointer
  std::vector<State> states_;
  std::vector<Input> inputs_;
  std::vector<std::string> outputPaths_;
  std::vector<Reader> outputs_;
  std::vector<bool> isHolonomic_;
  std::vector<std::string> remarks_;
};

}  // namespace wheelwork
