#pragma once

#include <span>
#include <string>
#include <vector>

#include "math/saddle_system.hpp"
#include "solver/constraints/island_dofs.hpp"
#include "solver/constraints/jacobian_row.hpp"
#include "solver/constraints/joint.hpp"

namespace wheelwork {

// The rows of an island's joints. They border the system K of the present mode, with one more unknown each:
//
//   [ K  -Gᵀ ]
//   [ G   0  ]
//
// G changes with the positions, so the whole is factored at each evaluation, on a sparse pattern that is found once.
class JointRows {
 public:
  JointRows(const IslandDofs& dofs, std::vector<Joint*> joints);

  bool empty() const { return rows_.empty(); }
  int count() const { return static_cast<int>(rows_.size()); }
  // Gives a degree of freedom's own mass or, if that is more, the mass that joints typically tie to it.
  double typicalMass(int local) const { return masses_[local]; }
  // Lists the degrees of freedom that the joints act on, by local index and with repeats.
  std::vector<int> dofs() const;

  // Brings the gaps, Jacobians and biases up to date.
  void update(const Instant& at);
  // Takes the entries and the size of K, and factors the whole if anything has changed. Returns whether it is regular.
  [[nodiscard]] bool factor(const std::vector<MatrixEntry>& mode, int modeSize);
  void solveSparse(std::span<const Term> rightSide, double* solution) { system_.solve(rightSide, solution); }

  // Each of these three appends a term for each row to a right side, and returns its new end.
  Term* addAccelerations(Term* end) const;
  Term* addGapCorrections(Term* end) const;
  Term* addSpeedCorrections(Term* end, const Instant& at) const;
  // Gives the equations their forces or impulses.
  void takeForces(const double* solution) const;
  double largestForce() const;

  // These two give the largest gap, or its rate, over what rounding alone could cause.
  double gapOverRounding(const Instant& at) const;
  double speedOverRounding(const Instant& at) const;
  // Lists the joints that have come apart: by over a millionth of the linkage's size, or of `fastest` in speed.
  std::vector<std::string> partedJoints(const Instant& at, double fastest) const;
  // Says whether the last solution may have left a row unmet, since G has all but lost rank.
  bool isNearlySingular() const { return !system_.converged(); }
  // Gives the largest bias over the linkage's size, in 1/s².
  double largestBias() const;
  // Lists the joints that those accelerations, by local index, tear apart faster than `rate`, which is in 1/s² too.
  std::vector<std::string> tornJoints(const std::vector<double>& accelerations, double rate) const;
  std::vector<std::string> names() const;

 private:
  struct Row {
    JointEquation* equation = nullptr;
    const Joint* joint = nullptr;
  };

  // The part that one of an equation's coefficients has in one entry of G.
  struct Source {
    const double* coefficient = nullptr;
    double share = 0;
    int row = 0;
    int localDof = 0;
  };

  // Lists the joints with a large share of the excesses, which are given by row, if any is over 1.
  std::vector<std::string> jointsWithExcess(const std::vector<double>& excesses) const;
  std::vector<double> inverseMassesOfConstraints() const;
  void setMode(const std::vector<MatrixEntry>& mode, int modeSize);

  std::vector<Joint*> joints_;
  std::vector<Row> rows_;
  std::vector<Source> sources_;
  std::vector<double> masses_;

  std::vector<MatrixEntry> mode_;
  int modeSize_ = -1;
  SaddleSystem system_;
  bool isFactored_ = false;
  bool isRegular_ = false;
};

}  // namespace wheelwork
