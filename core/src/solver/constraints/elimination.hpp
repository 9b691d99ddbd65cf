#pragma once

#include <memory>
#include <vector>

#include "math/linear_system.hpp"
#include "math/terms.hpp"

namespace wheelwork {

// This stands in for a mass of 0, where some mass must decide.
constexpr double kLeastMass = 1e-100;

// Sparse Gauss-Jordan elimination of relations Σ c·x = 0, one at a time. Each variable ends up either free or a
// combination of free ones. Indexes past the last variable are parameters, such as a prescribed speed: they are
// carried along and never solved for.
class Elimination {
 public:
  // A relation is solved for the variable that it moves most easily, so the heavy or fast ones stay free.
  explicit Elimination(const std::vector<double>& masses);

  // Returns false, and changes nothing, if the earlier relations already decide this one's variables.
  bool add(const Terms& relation);

  // Writes the same combination in free variables and parameters.
  Terms reduce(const Terms& terms) const;
  bool hasVariables(const Terms& reduced) const;
  bool isFree(int variable) const { return free_[variable]; }
  const Terms& expression(int variable) const { return expressions_[variable]; }
  // Gives the relation that was solved for the variable, without its parameters. A free variable has none.
  Terms relationFor(int variable) const;

  // For terms that are a combination of the relations, gives that combination. Relations are numbered in the order of
  // the calls to add().
  Terms dependency(const Terms& terms) const;

 private:
  std::vector<double> masses_;
  std::vector<bool> free_;
  std::vector<Terms> expressions_;
  std::vector<std::vector<int>> users_;  // by free variable: those whose expressions may contain it

  int calls_ = 0;
  std::vector<Terms> basis_;
  std::vector<int> basisCalls_;
  std::vector<int> pivotRows_;  // by variable: the basis relation that was solved for it, or -1
  mutable std::shared_ptr<LinearSystem> transposed_;
};

}  // namespace wheelwork
