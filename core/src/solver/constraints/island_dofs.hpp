#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "solver/constraints/gearing.hpp"

namespace wheelwork {

// The degrees of freedom of one island. A global index counts through the whole machine, as
// the state vector does. A local index counts through the island, as its rows and its solution do.
class IslandDofs {
 public:
  // The global indexes are in ascending order.
  IslandDofs(const Gearing& gearing, std::vector<int> globals) : gearing_(gearing), globals_(std::move(globals)) {
    for (const int dof : globals_) diagonalMasses_.push_back(gearing.mass().diagonal(dof));
  }

  const Gearing& gearing() const { return gearing_; }
  int count() const { return static_cast<int>(globals_.size()); }
  const std::vector<int>& globals() const { return globals_; }
  const std::vector<double>& diagonalMasses() const { return diagonalMasses_; }

  int toLocal(int dof) const { return static_cast<int>(std::ranges::lower_bound(globals_, dof) - globals_.begin()); }
  Terms toLocal(Terms terms) const {
    for (Term& term : terms) term.index = toLocal(term.index);
    return terms;
  }

  // These are dot() and absoluteDot() for terms with local indexes and values with global ones.
  double dot(const Terms& terms, const double* values) const {
    double sum = 0;
    for (const Term& term : terms) sum += term.coefficient * values[globals_[term.index]];
    return sum;
  }
  double absoluteDot(const Terms& terms, const double* values) const {
    double sum = 0;
    for (const Term& term : terms) sum += std::abs(term.coefficient * values[globals_[term.index]]);
    return sum;
  }

 private:
  const Gearing& gearing_;
  std::vector<int> globals_;
  std::vector<double> diagonalMasses_;
};

}  // namespace wheelwork
