#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "math/linear_system.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// Lists the ideal gears, and the lossy ones as if they were ideal.
std::vector<Gear> allGears(const System& system);

// The sets of shafts that the gears alone join, taken as lossless and with no clutch, brake or drive.
class GearSets {
 public:
  // Refuses gears that lock solid.
  explicit GearSets(const System& system);

  // Gives a torque on the coordinate over its acceleration, with the rest of its set free to follow: 1/(nᵀM⁻¹n). A
  // coordinate that the gears hold still has no set, and gives 0.
  double equivalentMass(int coordinate) const;
  // Gives that of the coordinate's set. Calls with the same serial must be for the same instant.
  double kineticEnergy(int coordinate, const Instant& at, std::uint64_t serial) const;

 private:
  struct Set {
    std::vector<int> dofs;  // in order
    std::vector<int> coordinates;
    // The rest is worked out when it is first asked for.
    std::optional<LinearSystem> equations;  // M·a = f
    std::optional<std::uint64_t> serial;
    double energy = 0;
  };

  Set* setOf(int coordinate) const;
  double mobility(Set& set, const Terms& terms) const;

  Gearing gearing_;
  std::vector<double> masses_;
  std::vector<int> roots_;         // by degree of freedom: the root of its set
  mutable std::vector<Set> sets_;  // by root
  mutable std::vector<std::optional<double>> equivalentMasses_;
};

// The forces inside the ideal gears. The solver has eliminated them; they follow from each coordinate's balance.
class GearForces {
 public:
  explicit GearForces(const System& system);

  // Takes each coordinate's mass·acceleration less all its other forces, and returns the gears' forces. Gear k loads
  // the coordinates with relation·force[k]. Gears in a loop share the load so that the sum of the squares is least.
  std::vector<double> solve(const std::vector<double>& unbalanced) const;

 private:
  std::vector<int> balanced_;  // by equation: its coordinate, or -1 for a loop
  LinearSystem equations_;
};

}  // namespace wheelwork
