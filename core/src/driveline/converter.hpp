#pragma once

#include <vector>

#include "solver/system.hpp"

namespace wheelwork {

// A hydrodynamic torque converter by its steady characteristic. With s the turbine's speed over the pump's:
//
//   the pump takes (ω_pump/K(s))²        the turbine gets that times the torque ratio R(s)
//
// The table covers s from 0 to 1. The rest of the plane of the two speeds follows from it, without a jump:
//
// - The torque fades to 0 at s = 1, as it must where the power changes direction.
// - The faster side leads. A leading turbine acts as the pump, with R = 1, since the stator then runs free.
// - Counter-rotation has the values of stall, and turning backward mirrors turning forward.
//
// Each piece of the table is a sector of that plane, and a mode.
class Converter final : public Element {
 public:
  struct Row {
    double speedRatio = 0;
    double capacityFactor = 0;  // K
    double torqueRatio = 0;
  };
  struct Torques {
    double pump = 0;  // what it takes from the pump
    double turbine = 0;
  };

  // The speed ratios rise within 0 to 1, and the efficiency never passes 1.
  Converter(System& system, std::string name, int pump, int turbine, std::vector<Row> table);

  // Gives the row, on the line between these two, at which the efficiency s·R is greatest.
  static Row mostEfficient(const Row& low, const Row& high);

  void apply(const Instant& at, const Loads& loads) const override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void chooseMode(const Instant& at) override;
  void persistMode(const Archive& archive) override;

  Torques torques(const Instant& at) const;
  double speedRatio(const Instant& at) const;

  const int lost;

 private:
  // Both are signed so that the leader's is positive.
  double leadingSpeed(const Instant& at) const { return way_ * at.speed(overruns_ ? turbine_ : pump_); }
  double followingSpeed(const Instant& at) const { return way_ * at.speed(overruns_ ? pump_ : turbine_); }
  double followingRatio(const Instant& at) const;

  int pump_;
  int turbine_;
  std::vector<Row> rows_;  // from s = -1 to 1; the torque fades between the last two
  bool overruns_ = false;  // the turbine leads
  int way_ = 1;            // the sign of the leader's speed
  int piece_ = 1;          // lies between rows piece_ and piece_ + 1
};

}  // namespace wheelwork
