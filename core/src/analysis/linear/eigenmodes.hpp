#pragma once

#include <complex>

#include "analysis/linear/state_space.hpp"

namespace wheelwork {

struct Eigenmodes {
  int rigid = 0;  // the count of independent motions that meet no force
  // All eigenvalues but 0, each with what the outputs do in its mode. Of a complex pair, only the upper one is here.
  std::vector<std::pair<std::complex<double>, Eigen::VectorXcd>> modes;
};

Eigenmodes eigenmodesOf(StateSpace system);

// Solves for the first output over the first input, at s = iω.
class TransferFunction {
 public:
  explicit TransferFunction(StateSpace system);

  std::complex<double> at(double omega) const;

 private:
  StateSpace system_;  // with A in Hessenberg's form, so that a frequency costs n² and not n³
};

}  // namespace wheelwork
