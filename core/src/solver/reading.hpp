#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "solver/scheduler.hpp"
#include "solver/start/gear_sets.hpp"

namespace wheelwork {

// The machine at the present time. Each layer of detail is worked out when it is first asked for, and reading has no
// effect on the run.
class Reading {
 public:
  Reading(const System& system, const Gearing& gearing, Dynamics& dynamics, const Integrator& integrator,
          Scheduler& scheduler);

  void moveTo(double time) {
    at_.time = time;
    known_ = Known::Nothing;
    serial_ += 2;
  }

  double time() const { return at_.time; }
  // Changes whenever the instant does, so that an element can tell whether what it has worked out still holds.
  std::uint64_t serial() const { return serial_; }
  const Instant& at() {
    if (known_ == Known::Nothing) interpolate();
    return at_;
  }
  const std::vector<double>& state() {
    at();
    return state_;
  }

  double mass(int coordinate) const { return system_.coordinates[coordinate].mass; }
  double acceleration(int coordinate);
  double force(const Constraint& constraint);
  double force(const Contact& contact, int coordinate);
  double normalForce(const Contact& contact);
  // Gives every contact point its forces. The caller goes on to read those on these coordinates.
  void publishContactForces(const Terms& coordinates);
  double force(const JointEquation& equation);
  double gearForce(int gear);
  const GearSets& gearSets() const { return *gearSets_; }

  // Gives a Lost variable, without the rounding that may leave it just below 0.
  double lost(int account) { return std::max(at().variable(account), 0.0); }
  double totalInput();
  double totalLost();
  double stored();
  // Gives the error of the energy ledger: input - lost - (stored - stored at the start).
  double residual();

  // Writes each reader's value, with -0 as 0.
  void readAll(std::span<const std::function<double(Reading&)>> readers, double* values);

  // These two are for the copy that formulas have to themselves, which looks at instants within a step.
  // `rates` are those of the last evaluation, which was at that instant. Without them, no force can be read.
  double readAt(const Instant& at, const double* rates, const std::function<double(Reading&)>& read);
  // Lists the coordinates whose acceleration or constraint forces the reader needs.
  std::vector<int> solvedFor(const Instant& at, const std::function<double(Reading&)>& read);

 private:
  enum class Known { Nothing, State, Rates, GearForces };

  void interpolate();
  void evaluate();
  double noteSolved(const Terms& coordinates);

  const System& system_;
  Dynamics& dynamics_;
  const Integrator& integrator_;
  Scheduler& scheduler_;
  std::shared_ptr<const GearSets> gearSets_;
  std::shared_ptr<const GearForces> gearBalance_;

  Known known_ = Known::Nothing;
  std::vector<double> state_;
  std::vector<double> rates_;
  std::vector<double> gearForces_;
  Instant at_;
  const double* presentRates_;
  std::vector<int>* solved_ = nullptr;  // set within solvedFor()
  std::uint64_t published_ = -1;        // the serial at which the contact points were last given their forces
  std::uint64_t serial_ = 0;            // even for the machine's own reading, and odd for that of the formulas
};

// The readers of the numbers that stand in the state vector. They have types of their own, by which a formula knows
// them.
struct PositionReader {
  int coordinate;
  double operator()(Reading& reading) const;
};

struct SpeedReader {
  int coordinate;
  double operator()(Reading& reading) const;
};

struct VariableReader {
  int variable;
  double operator()(Reading& reading) const;
};

inline std::function<double(Reading&)> positionReader(int coordinate) { return PositionReader{coordinate}; }
inline std::function<double(Reading&)> speedReader(int coordinate) { return SpeedReader{coordinate}; }

}  // namespace wheelwork
