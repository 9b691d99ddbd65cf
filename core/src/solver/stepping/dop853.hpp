#pragma once

#include <vector>

#include "solver/stepping/ode.hpp"
#include "solver/stepping/step.hpp"

namespace wheelwork {

// DOP853, the explicit method of order 8 of Dormand and Prince, with dense output of order 7 (Hairer, Nørsett and
// Wanner, Solving Ordinary Differential Equations I, II.10). At the default tolerance its steps are some seven times as
// long as those of order 5, for twice the work.
class Dop853 {
 public:
  // Does what DormandPrince::attempt does, but sets only the first term of the dense output.
  double attempt(Ode& ode, Step& step);
  // Sets the other terms, for a step that was accepted. They take three more evaluations. Returns the size of the last
  // term, in the measure of the error.
  double finish(Ode& ode, Step& step);
  // Estimates the error that DormandPrince would have found in the last attempt.
  double fifthOrderError() const { return fifthOrderError_; }

  struct Weights;

 private:
  bool takeStage(Ode& ode, const Step& step, int stage);
  bool keep(int stage, const double* rates);
  void combine(const Weights& weights, double scale);
  double relativeSum() const;

  std::size_t stride_ = 0;
  // Each stage's rates are kept less those at the start, so that rounding in the weights leaves a constant rate exact.
  std::vector<double> differences_;
  std::vector<double> sum_;
  std::vector<double> trial_;
  std::vector<double> rates_;
  std::vector<double> errorWeights_;  // 1/(floor + |value|)
  double fifthOrderError_ = 0;
};

}  // namespace wheelwork
