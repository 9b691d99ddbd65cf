#pragma once

#include <optional>
#include <span>
#include <vector>

#include "math/linear_system.hpp"
#include "math/terms.hpp"

namespace wheelwork {

class Elimination;

// The mass matrix M = Nᵀ·diag(masses)·N of the degrees of freedom that an elimination leaves, in their order.
//
// The carrier at the root of a tree of differentials follows every branch, so M is full there although each gear joins
// only three shafts. Such a tree is not multiplied out. With its gears' relations A·x = 0, M·a = f becomes the sparse
//
//   [ diag(masses)  Aᵀ ] [ x ]   [ f ]
//   [ A             0  ] [ μ ] = [ 0 ]
//
// in which x holds a and the accelerations of the eliminated coordinates. Those and μ are the auxiliary unknowns.
class MassMatrix {
 public:
  MassMatrix() = default;
  MassMatrix(const Elimination& elimination, const std::vector<double>& masses);

  double diagonal(int dof) const { return diagonal_[dof]; }
  // Says whether it has a mass that it shares with no other degree of freedom.
  bool isUncoupled(int dof) const { return rows_[dof].size() == 1 && treeOf_[dof] < 0; }
  double kineticEnergy(const double* speeds) const;

  // Appends the block of some degrees of freedom, which are in ascending order and share no mass with the rest. They
  // are numbered from 0, and the auxiliary unknowns from `firstAuxiliary`. Without that, trees are multiplied out.
  // Returns the number of auxiliary unknowns.
  int addBlock(std::span<const int> dofs, std::optional<int> firstAuxiliary, std::vector<MatrixEntry>& entries) const;

 private:
  // An eliminated coordinate of a tree.
  struct Follower {
    double mass = 0;
    Terms expression;  // its row of N
    // This is the relation that was solved for it. The tree's followers are numbered after all degrees of freedom.
    Terms relation;
  };

  std::vector<double> diagonal_;
  std::vector<Terms> rows_;  // M without the followers' masses
  std::vector<std::vector<Follower>> trees_;
  std::vector<int> treeOf_;  // by degree of freedom, or -1
};

}  // namespace wheelwork
