#pragma once

#include <memory>
#include <string>
#include <vector>

#include "solver/constraints/filippov_solver.hpp"
#include "solver/event.hpp"
#include "solver/stepping/ode.hpp"
#include "solver/system.hpp"
#include "solver/time_steps/fallback.hpp"

namespace wheelwork {

// A system's equations of motion, in the form that the integrator takes.
class Dynamics final : public Ode {
 public:
  // `impulseWork` is the variable to which the work of impulses is booked.
  Dynamics(System& system, const Gearing& gearing, int impulseWork);
  Dynamics(const Dynamics&) = delete;
  Dynamics& operator=(const Dynamics&) = delete;
  ~Dynamics() override;

  const std::vector<double>& errorFloors() const override { return errorFloors_; }
  const std::vector<int>& coupledComponents() const override { return coupled_; }
  void project(double time, double* state) override;
  bool removeDrift(double time, double* state) override;
  bool needsEvent() const override { return fallback_.isOverdue(); }
  bool relieveStall(double time) override { return fallback_.relieveStall(time); }
  void evaluate(double time, double* state, double* rates) override;
  std::size_t evaluations() const { return evaluations_; }
  void guards(std::vector<double>& values) override { listGuards(values, nullptr); }
  double nextBreakpoint() const override { return nextBreakpoint_; }
  double longestStep(const double* state) const override;
  double sweep(double start, const double* startState, double end, const double* endState) override;
  // If it throws, state and modes are as before.
  void handleEvent(double time, double* state) override;

  // Call it when a formula is given or replaced. The signals are ordered again at the next event.
  void noteNewFormulas() { signalsAreOrdered_ = false; }
  // Does that now, at that state. It refuses an instant loop.
  void orderSignals(double time, const double* state);
  // Null while no signal reads another.
  SignalGraph* signalGraph() const { return graph_; }

  // Call it when the system's contacts or absent degrees of freedom have changed. Then handle an event, or resume.
  void noteNewContacts() { hasNewContacts_ = true; }
  bool isStepping() const { return fallback_.isStepping(); }

  // The impulse takes effect in the next handleEvent().
  void addImpulse(int coordinate, double impulse);
  // From now on, changes of mode are reported.
  void reportTo(EventQueue* events) { events_ = events; }
  EventQueue* events() const { return events_; }

  // Sums the forces of elements, constraints, joints and contacts on each coordinate, at the last evaluation.
  std::vector<double> coordinateForces();
  // Gives those of one contact alone.
  std::vector<double> contactForces(const Contact& contact) const;
  double normalForce(const Contact& contact) const;
  // Gives every contact point its forces.
  void publishContactForces();
  // Names the element that a guard of the present mode belongs to.
  std::string guardOwner(std::size_t guard);

  // Call resume() after loading.
  void persistModes(const Archive& archive);
  void persistTimeSteps(const Archive& archive);
  void resume(double time, const double* state);

 private:
  void projectSpeeds(double time, double* state);
  bool projectIslands(double time, double* state);
  void evaluateAtGivenSignals(double* rates);
  void evaluateOnce(double time, double* state, double* rates);
  void evaluateInPasses(double time, double* state, double* rates);
  void allowForRamps();
  void listGuards(std::vector<double>& values, std::vector<std::string>* owners);
  void resolveEventOrStep(double* state);
  void resolveEvent(double* state);
  void resolveModes(double* state);
  bool signalsHaveSettled(double* state);
  Island* chooseIslandModes();
  bool chooseHolds(double* state);
  void refuseOverflow(const double* state) const;
  void updateIslands();
  void listCoupledComponents();
  void listFreeMasses();
  void updateStepLimits();
  Loads applyLoads(double* variableRates, double* byCoordinate = nullptr);

  System& system_;
  const Gearing& gearing_;
  int impulseWork_;
  EventQueue* events_ = nullptr;

  std::vector<std::unique_ptr<Island>> islands_;
  // Most shafts between springs are islands of one mass, which nothing constrains. Each has a term here, with the
  // inverse of its mass, and only an impulse needs its island. The other islands are listed.
  Terms freeMasses_;
  std::vector<Island*> solvedIslands_;
  bool driftsOff_ = false;  // there are joints, or contacts that keep their gaps
  bool hasNewContacts_ = true;
  Island* solving_ = nullptr;  // within an event: the island to blame for a failure
  SignalGraph* graph_ = nullptr;
  bool signalsAreOrdered_ = false;
  bool needsPasses_ = false;
  std::vector<int> feedbackCoordinates_;
  std::vector<int> guardedSignals_;
  std::vector<const Element*> guardedLoads_;  // those that may have guards in the present mode
  double nextBreakpoint_ = 0;
  double longestStep_ = 0;
  std::vector<double> errorFloors_;
  std::vector<int> coupled_;

  Instant at_;
  std::vector<double> forces_;
  std::vector<double> forceMagnitudes_;
  std::vector<double> impulses_;
  std::vector<double> unusedRates_;
  std::vector<double> beforeEvent_;
  FilippovSolver filippov_;
  Fallback fallback_;
  std::size_t evaluations_ = 0;
};

}  // namespace wheelwork
