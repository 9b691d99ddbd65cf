#include "analysis/fit/least_squares.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

namespace wheelwork {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int kMostSteps = 100;
// A difference changes the residuals by about this, which is far above the solver's noise and small enough to be
// linear.
constexpr double kDifferenceEffect = 1e-4;
// A combination of values whose effect is this much below that of each by itself is not decided by the data.
constexpr double kNoEffect = 1e-4;

// A value may end on a bound, but only nears one that it must stay above.
double within(double value, double from, const Range& range) {
  return std::clamp(value, range.aboveLeast ? range.least + (from - range.least) / 10 : range.least, range.most);
}

class Solver {
 public:
  Solver(const LeastSquaresProblem& problem, const VectorXd& start, VectorXd residuals)
      : problem_(problem), fit_{start, std::move(residuals)}, steps_(start.size()) {
    for (Eigen::Index i = 0; i < start.size(); ++i) steps_[i] = start[i] == 0 ? 1e-6 : 1e-4 * std::abs(start[i]);
    fit_.jacobian = MatrixXd::Zero(fit_.residuals.size(), start.size());
  }

  LeastSquaresFit solve() {
    for (int step = 0; step < kMostSteps && !fit_.hasConverged; ++step) {
      for (Eigen::Index i = 0; i < fit_.values.size(); ++i) differentiate(i);
      fit_.hasConverged = !improve();
      problem_.afterStep(fit_.values, fit_.residuals);
    }
    return fit_;
  }

 private:
  // The difference is central where the bounds and the runs allow. Its step is adjusted until its effect is right.
  void differentiate(Eigen::Index i) {
    const double value = fit_.values[i];
    const double longest = value == 0 ? 1e6 : std::max(0.03 * std::abs(value), steps_[i]);
    for (int attempt = 0; attempt < 6; ++attempt) {
      std::array<double, 2> ends{};
      std::array<VectorXd, 2> residuals;
      for (const int side : {0, 1}) {
        VectorXd moved = fit_.values;
        moved[i] = within(value + (2 * side - 1) * steps_[i], value, problem_.ranges[i]);
        const std::optional<VectorXd> found = moved[i] == value ? std::nullopt : problem_.residuals(moved);
        ends[side] = found ? moved[i] : value;
        residuals[side] = found.value_or(fit_.residuals);
      }
      if (ends[0] == ends[1]) {
        fit_.jacobian.col(i).setZero();
        steps_[i] /= 100;
        continue;
      }
      fit_.jacobian.col(i) = (residuals[1] - residuals[0]) / (ends[1] - ends[0]);
      const double effect = steps_[i] * fit_.jacobian.col(i).norm() / std::sqrt(fit_.residuals.size());
      const double better = std::min(steps_[i] * std::clamp(kDifferenceEffect / effect, 1e-3, 1e3), longest);
      const bool fits = better < 20 * steps_[i] && steps_[i] < 20 * better;
      // An effect that even the longest step cannot raise above the solver's noise is none.
      if (fits && effect < 1e-9) fit_.jacobian.col(i).setZero();
      steps_[i] = better;
      if (fits) return;
    }
  }

  // Returns false once no step gains anything worth another.
  bool improve() {
    MatrixXd jacobian = fit_.jacobian;
    const VectorXd slope = jacobian.transpose() * fit_.residuals;
    VectorXd sizes(slope.size());
    for (Eigen::Index i = 0; i < slope.size(); ++i) {
      const Range& range = problem_.ranges[i];
      if (fit_.values[i] == (slope[i] > 0 ? range.least : range.most)) jacobian.col(i).setZero();
      sizes[i] = jacobian.col(i).norm() > 0 ? jacobian.col(i).norm() : 1;
      jacobian.col(i) /= sizes[i];
    }
    const MatrixXd normal = jacobian.transpose() * jacobian;
    const VectorXd pull = -jacobian.transpose() * fit_.residuals;
    const double cost = fit_.residuals.squaredNorm();
    for (; damping_ < 1e8; damping_ *= 6) {
      const VectorXd step = (normal + damping_ * MatrixXd::Identity(slope.size(), slope.size())).ldlt().solve(pull);
      if (step.dot(pull) < 1e-13 * cost + 1e-22 * fit_.residuals.size()) return false;
      VectorXd values = fit_.values;
      for (Eigen::Index i = 0; i < slope.size(); ++i)
        values[i] = within(values[i] + step[i] / sizes[i], values[i], problem_.ranges[i]);
      std::optional<VectorXd> residuals = problem_.residuals(values);
      if (!residuals || residuals->squaredNorm() >= cost) continue;
      fit_.values = values;
      fit_.residuals = std::move(*residuals);
      const bool wasDamped = damping_ > 1e-7;
      damping_ = std::max(damping_ / 12, 1e-10);
      return wasDamped || fit_.residuals.squaredNorm() < (1 - 1e-9) * cost;
    }
    return false;
  }

  const LeastSquaresProblem& problem_;
  LeastSquaresFit fit_;
  VectorXd steps_;
  double damping_ = 1e-3;
};

}  // namespace

std::optional<LeastSquaresFit> leastSquares(const LeastSquaresProblem& problem, const VectorXd& start) {
  std::optional<VectorXd> residuals = problem.residuals(start);
  if (!residuals) return {};
  return Solver(problem, start, std::move(*residuals)).solve();
}

// The covariance is s²·(JᵀJ)⁻¹, with s² the residuals' variance. Each column of J is scaled to the length 1 first.
Uncertainty uncertaintyOf(const LeastSquaresFit& fit) {
  const Eigen::Index count = fit.values.size();
  VectorXd sizes = fit.jacobian.colwise().norm();
  for (double& size : sizes) size = size > 0 ? size : 1;
  const MatrixXd scaled = fit.jacobian * sizes.cwiseInverse().asDiagonal();
  const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(scaled.transpose() * scaled);
  const double variance =
      fit.residuals.squaredNorm() / static_cast<double>(std::max<Eigen::Index>(fit.residuals.size() - count, 1));

  VectorXd spread = VectorXd::Zero(count);
  MatrixXd free = MatrixXd::Zero(count, count);  // it projects onto the combinations that have no effect
  for (Eigen::Index k = 0; k < count; ++k) {
    const auto vector = solver.eigenvectors().col(k);
    if (solver.eigenvalues()[k] < kNoEffect * kNoEffect) {
      free += vector * vector.transpose();
    } else {
      spread += vector.cwiseAbs2() / solver.eigenvalues()[k];
    }
  }
  Uncertainty uncertainty;
  std::vector<bool> isListed(count);
  for (Eigen::Index i = 0; i < count; ++i) {
    const bool isFree = free(i, i) > 1e-4;
    uncertainty.errors.push_back(isFree ? std::numeric_limits<double>::infinity()
                                        : std::sqrt(variance * spread[i]) / sizes[i]);
    if (!isFree || isListed[i]) continue;
    std::vector<int>& set = uncertainty.undecided.emplace_back();
    for (int other = 0; other < count; ++other) {
      if (free(other, other) <= 1e-4 || std::abs(free(i, other)) < 1e-2 * std::sqrt(free(i, i) * free(other, other)))
        continue;
      set.push_back(other);
      isListed[other] = true;
    }
  }
  return uncertainty;
}

}  // namespace wheelwork
