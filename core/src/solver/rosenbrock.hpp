#pragma once

#include <array>
#include <vector>

#include "solver/linear_system.hpp"
#include "solver/ode.hpp"
#include "solver/step.hpp"

namespace wheelwork {

// RODAS, a linearly implicit, L-stable pair of order 4(3), for stiff machines
// (Hairer and Wanner, Solving Ordinary Differential Equations II, IV.7 and VI.4).
class Rosenbrock {
 public:
  // Takes the Jacobian at the step's start. It serves every attempt from there.
  void linearise(Ode& ode, const Step& step);
  // As DormandPrince::attempt.
  double attempt(Ode& ode, Step& step);

 private:
  double estimateFastestRate();

  std::vector<MatrixEntry> jacobian_;
  std::vector<double> timeRates_;  // ∂f/∂t
  double fastestRate_ = 0;
  LinearSystem system_;
  std::array<std::vector<double>, 6> stages_;
  std::vector<double> trial_;
  std::vector<double> rates_;
};

}  // namespace wheelwork
