#pragma once

#include <optional>
#include <span>

#include "solver/constraints/island.hpp"

namespace wheelwork {

// Makes an island's velocities jump: M·Δv = P + Hᵀ·Λ, with P the applied impulses and Λ those of the rows.
//
// An impact is the limit of a large force over a short time. Within one mode the velocities change in proportion to the
// impulse so far. Where a slip passes through 0, a new stage begins and the modes are chosen again, so that no lossy
// mesh gains energy when its motion reverses. Contact points follow Newton's restitution and Coulomb's friction.
class ImpactSolver {
 public:
  // `state` is the vector that `at` shows. `impulses` has one entry for each of the machine's degrees of freedom, and
  // their work is booked to the variable `workAccount`.
  ImpactSolver(Island& island, const Instant& at, std::span<double> state, const double* impulses, int workAccount)
      : island_(island),
        rows_(island.rows()),
        contacts_(island.contacts()),
        at_(at),
        state_(state),
        impulses_(impulses),
        workAccount_(workAccount) {}

  // Resolves the impact that an applied impulse, a rigid constraint's slip or an approaching point calls for, and
  // returns whether there was one. An open point counts if it approaches faster than `leastApproach`.
  bool resolve(double leastApproach);
  // Applies an impact without collision, for an island in which ModeSolver has just found no mode under these loads.
  void resolvePainleve(const Loads& loads);

 private:
  bool setRigidRowJumps();
  bool anyPointApproaches(double leastApproach);
  bool hasAppliedImpulse() const;
  void setReboundSpeeds(double restitutionShare);
  void setContactJumps(double remaining, bool simultaneous);
  double shareUntilPointReturns() const;

  bool selectStrikingPoints();
  void travel();
  void applyWithRestitution();
  // These three return the energy that the contact points lose. The first returns nothing if a stage has no mode.
  std::optional<double> applyInStages();
  double applyShare(double share, const double* impulses);
  double bookWork(double share, const double* impulses);
  void redistributeLoss(const double* variablesBefore);

  void reportImpulses();
  void finish();
  bool closeSlowPoints();
  void releaseSlippingLosses();

  double* speeds() const { return state_.data() + at_.gearing->dofCount(); }
  double* variables() const { return speeds() + at_.gearing->dofCount(); }

  Island& island_;
  ConstraintRows& rows_;
  ContactRows& contacts_;
  const Instant& at_;
  std::span<double> state_;
  const double* impulses_;
  int workAccount_;
  std::vector<double> noImpulses_;
};

}  // namespace wheelwork
