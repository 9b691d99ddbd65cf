#pragma once

#include <span>
#include <vector>

#include "math/static_lu.hpp"

namespace wheelwork {

// The equations of masses under constraints, whose Jacobian G may change at every use and may lose rank:
//
//   [ M  -Gᵀ ] [ a ]   [ f ]
//   [ G   0  ] [ λ ] = [ c ]
//
// The method is an augmented Lagrangian (Bayo and Ledesma, 1996). A small compliance ε stands in for the zeros, which
// makes every order of diagonal pivots regular, and iterative refinement takes its error out again. Redundant rows then
// share their load as springs would. A motion that G barely resists, as in a four-bar's flat position, is left free.
class SaddleSystem {
 public:
  // This is ε over a row's inverse mass. The shares of redundant rows carry a rounding of 1e-16 over it.
  static constexpr double kCompliance = 1e-9;

  // The first unknowns are motions, each with a typical mass, and the rest are rows, each with a typical inverse mass.
  // A row that has an entry on the diagonal gets no compliance. It refuses a pattern that is too dense.
  void setMatrix(std::vector<MatrixEntry> entries, std::span<const double> masses,
                 std::span<const double> inverseMasses);
  // The values may be changed here before each factorisation.
  std::span<MatrixEntry> entries() { return entries_; }
  std::size_t size() const { return scales_.size(); }

  // Returns false if a motion has no mass and no row decides it.
  [[nodiscard]] bool factor(double compliance = kCompliance);
  // Terms with the same index add up. Rows that contradict each other get forces of the order of 1/ε.
  void solve(std::span<const Term> rightSide, double* solution);
  // Says whether refinement has taken the compliance out of the last solution.
  bool converged() const { return converged_; }
  // Solves once with the compliance left in, which is a step of damped least squares.
  void solveDamped(double* values) const { factors_.solve(values); }

  // Counts the rows that others make redundant. It overwrites the factors.
  int countRedundantRows();

 private:
  double squaredNorm(const double* values) const;
  void dropSelfStress(double* solution) const;

  std::vector<MatrixEntry> entries_;
  std::size_t motions_ = 0;
  std::vector<double> scales_;  // the masses, then the inverse masses
  std::vector<char> isCompliant_;
  std::vector<double> compliances_;
  double compliance_ = 0;
  StaticLu factors_;
  std::vector<double> correction_;
  bool converged_ = true;
};

}  // namespace wheelwork
