#pragma once

#include <span>
#include <vector>

#include "math/linear_system.hpp"

namespace wheelwork {

// A sparse LU factorisation for a matrix whose values change at every use, and whose pattern does not. The pivots are
// on the diagonal, in an order of minimum degree that is found once from the pattern. So a factorisation allocates
// nothing and searches for nothing, and its result depends on the values alone. Eigen's SparseLU pivots anew each time.
class StaticLu {
 public:
  // An unknown that `waits` is eliminated only after all of its neighbours that do not, which fill in its diagonal.
  // Returns false if the factors would be too dense.
  [[nodiscard]] bool analyse(std::span<const MatrixEntry> entries, const std::vector<char>& waits);
  // Factors the matrix plus a diagonal, with the entries at the places that were analysed. Returns false if a pivot is
  // 0 or not finite.
  [[nodiscard]] bool factor(std::span<const MatrixEntry> entries, std::span<const double> diagonal);
  // Replaces the right side with the solution.
  void solve(double* values) const;
  // Gives the logarithm of the determinant's size.
  double logDeterminant() const;

 private:
  using Graph = std::vector<std::vector<int>>;

  bool findOrder(Graph graph);
  void listUpdates();
  int linkBetween(int first, int second) const;

  Graph pattern_;  // each unknown's neighbours in the matrix, in ascending order
  std::vector<char> waits_;

  std::vector<int> order_;  // the unknowns, as they are eliminated
  std::vector<int> turns_;  // by unknown: its place in that order
  // A link joins a pivot to an unknown that is eliminated later. Those of each turn follow each other.
  std::vector<int> firstLinks_;  // by turn, and one more
  std::vector<int> linked_;      // by link: the later unknown
  std::vector<int> updates_;     // for each pair of a pivot's links: the link between their unknowns

  // First come the pivots by unknown, as reciprocals once factored. Then each link has its entry of U and that of L.
  std::vector<double> factors_;
  std::vector<int> slots_;  // by entry of the matrix: its place in the factors
};

}  // namespace wheelwork
