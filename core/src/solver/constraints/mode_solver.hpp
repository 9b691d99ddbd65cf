#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "solver/constraints/island.hpp"

namespace wheelwork {

// Solves an island's complementarity problem at an event. Each constraint or contact point that is at rest either
// stays stuck with its force within its bounds, or has its force at a bound and gains slip against that force.
// The method is principal pivoting: solve a trial mode, change the rows that break those conditions, and repeat.
class ModeSolver {
 public:
  // What becomes of a slide whose slip is as small as rounding. Where a jump's ramp acts, even that slip sets a force.
  // Taking it as rest would remove the force that has slowed it, and the slide would start again without end.
  enum class Creep { IsRest, GoesOn };

  ModeSolver(Island& island, SolveLevel level)
      : island_(island), rows_(island.rows()), contacts_(island.contacts()), level_(level) {}

  // Chooses the mode in which the island goes on under the loads, at the acceleration level.
  // Returns false if no mode was found.
  [[nodiscard]] static bool chooseMode(Island& island, const Instant& at, const Loads& loads, Creep creep);
  // Throws the error that says why an island has no mode.
  [[noreturn]] static void refuse(Island& island);

  // Opens the constraints that are off, lets those with slip slide, and gives those at rest a first trial mode.
  void classifyConstraints(const Instant& at, Creep creep = Creep::IsRest);
  // Pivots from the present trial mode, under the applied forces or impulses and their sizes before they cancel.
  // If it returns true, the island holds the mode that was found, and its solution.
  [[nodiscard]] bool pivot(const double* applied, const double* magnitudes);
  // Gives a row's rate of slip in the last solution or, at the impulse level, its jump in slip. Rounding gives 0.
  double slipChange(int row) const;

 private:
  struct RowPivot {
    int row = 0;
    Constraint::Mode mode = Constraint::Mode::Open;
    int parentSign = 1;
  };

  struct PointPivot {
    int point = 0;
    Constraint::Mode mode = Constraint::Mode::Open;
  };

  void classifyContacts(const Instant& at);
  bool pivotFromHere(const double* applied, const double* magnitudes);
  std::vector<RowPivot> violatedRows() const;
  std::vector<PointPivot> violatedPoints() const;
  RowPivot resolveConflict(int row) const;
  bool breakAway();
  void randomiseModes(bool allStuck);
  // The generator's low bits have short periods, and the standard's distributions differ between libraries.
  std::size_t randomBelow(std::size_t count) { return static_cast<std::size_t>((random_() >> 33U) % count); }

  Island& island_;
  ConstraintRows& rows_;
  ContactRows& contacts_;
  SolveLevel level_;
  // This is Knuth's MMIX generator. It always starts from the same seed, so that a run can be repeated.
  std::linear_congruential_engine<std::uint64_t, 6364136223846793005ULL, 1442695040888963407ULL, 0> random_;
};

}  // namespace wheelwork
