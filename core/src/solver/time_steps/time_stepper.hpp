#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solver/time_steps/step_rows.hpp"

namespace wheelwork {

// Starts a time step of length h for an island's stepped contacts, in two stages. With g a point's gap and γ its normal
// speed:
//
//   impulses   γ⁺ ≥ -g/h, or γ⁺ ≥ -e·γ⁻ for a point that bounces within the step      (Moreau and Jean's law)
//   forces     constant through the step, such that the mean of γ over it is ≥ -g/h
//
// Friction opposes the same speeds. So neither stage can do positive work, and no point sinks in. The integrator then
// takes the step with those forces as loads, and books their power like any other.
class TimeStepper {
 public:
  // Gives the forces of the elements at the present state, by degree of freedom.
  using ForceFunction = std::function<const double*()>;

  // `state` is the vector that `at` shows. `rows` is only scratch memory.
  TimeStepper(Island& island, const Instant& at, std::span<double> state, ForceFunction forces, StepRows& rows)
      : island_(island), at_(at), state_(state), forces_(std::move(forces)), rows_(rows), solver_(rows.solver) {}

  // Both stages stop the run if a drive leaves the bodies no room.

  // Chooses the step's length, lists the points and applies the impulses.
  void applyImpulses();
  void chooseForces();

 private:
  const std::vector<SteppableContact*>& contacts() const { return island_.crowding().contacts(); }
  double* speeds() const { return state_.data() + at_.gearing->dofCount(); }

  void readSpeeds();
  void findFreeAccelerations();
  void buildRows(const Instant& turned);
  Instant middle();
  double longestLength() const;
  void measureSpeeds();
  void shorten();

  bool solve();
  double worstViolation() const;
  void limitWork(double allowed, double quadraticShare);

  bool bounce();
  void stopApproach();
  void boundImpulses(bool withHeldFriction);
  void takeImpulses();
  void releaseSlippingRows() const;

  void setForceRows(double recovery);
  double recoveryShare(double credit) const;
  void holdForces();

  Island& island_;
  const Instant& at_;
  std::span<double> state_;
  ForceFunction forces_;
  StepRows& rows_;
  GaussSeidel& solver_;

  double length_ = 0;
  double elapsed_ = 0;     // since the last step began
  double speed_ = 0;       // no gap closes faster within the step
  double stillSpeed_ = 0;  // the part of that which the other forces add in one step
  // These three are by local index.
  std::vector<double> accelerations_;  // without contacts
  std::vector<double> before_;
  std::vector<double> after_;
  std::vector<double> predicted_;
};

}  // namespace wheelwork
