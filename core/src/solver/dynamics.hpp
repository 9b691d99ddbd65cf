#pragma once

#include <vector>

#include "solver/event.hpp"
#include "solver/group.hpp"
#include "solver/ode.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A system's equations of motion, in the form that the integrator takes.
class Dynamics final : public Ode {
 public:
  // `impulseWork` is the variable to which the work of impulses is booked.
  Dynamics(System& system, const Gearing& gearing, int impulseWork);

  const std::vector<double>& errorFloors() const override { return errorFloors_; }
  const std::vector<int>& feedingComponents() const override { return feeding_; }
  void project(double time, double* state) override;
  void evaluate(double time, double* state, double* rates) override;
  void guards(std::vector<double>& values) override;
  double nextCorner() const override { return nextCorner_; }
  double longestStep(const double* state) const override;
  // If it throws, state and modes are as before.
  void settle(double time, double* state) override;

  // Takes effect in the next settle().
  void addImpulse(int coordinate, double impulse);
  // From now on, changes of mode are reported.
  void reportTo(EventQueue* events) { events_ = events; }

  // Elements' and constraints' forces on each coordinate, at the last evaluation.
  std::vector<double> coordinateForces();

  // Call resume() after loading.
  void persistModes(const Archive& archive);
  void resume(double time, const double* state);

 private:
  void chooseModes(double* state);
  void regroup();
  void surveySignals();
  Loads applyLoads(double* variableRates, double* byCoordinate = nullptr);

  System& system_;
  const Gearing& gearing_;
  int impulseWork_;
  EventQueue* events_ = nullptr;

  std::vector<Group> groups_;

  std::vector<int> places_;
  std::vector<int> feedbackCoordinates_;
  std::vector<const Signal*> curves_;
  double nextCorner_ = 0;
  double longestStep_ = 0;
  std::vector<double> errorFloors_;
  std::vector<int> feeding_;

  Instant at_;
  std::vector<double> forces_;
  std::vector<double> grossForces_;
  std::vector<double> impulses_;
  std::vector<double> unusedRates_;
  std::vector<double> beforeEvent_;
};

}  // namespace wheelwork
