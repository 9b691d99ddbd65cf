#pragma once

#include <Eigen/Core>
#include <functional>
#include <optional>
#include <vector>

#include "format/setting.hpp"

namespace wheelwork {

struct LeastSquaresProblem {
  // Gives nothing for values that cannot be run.
  std::function<std::optional<Eigen::VectorXd>(const Eigen::VectorXd&)> residuals;
  std::vector<Range> ranges;
  std::function<void(const Eigen::VectorXd& values, const Eigen::VectorXd& residuals)> afterStep;
};

struct LeastSquaresFit {
  Eigen::VectorXd values;
  Eigen::VectorXd residuals;
  Eigen::MatrixXd jacobian;
  bool hasConverged = false;
};

// Levenberg and Marquardt's method within bounds. The residuals should be of the order of 1 where the fit is useless.
std::optional<LeastSquaresFit> leastSquares(const LeastSquaresProblem& problem, const Eigen::VectorXd& start);

struct Uncertainty {
  std::vector<double> errors;               // standard; infinite for a value that the data does not decide
  std::vector<std::vector<int>> undecided;  // each a set of values that can change together without effect
};

Uncertainty uncertaintyOf(const LeastSquaresFit& fit);

}  // namespace wheelwork
