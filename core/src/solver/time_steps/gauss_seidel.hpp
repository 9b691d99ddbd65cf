#pragma once

#include <limits>
#include <span>
#include <vector>

#include "math/terms.hpp"

namespace wheelwork {

// Finds bounded impulses Λ by projected Gauss-Seidel. The speeds are v = v₀ + R·Λ, with R the rows' responses. Each row
// either has G·v at its target, or has its impulse at the bound that pushes it towards that target. Fletcher and
// Reeves's conjugate directions speed up the sweeps (Silcowitz-Hansen, Niebe and Erleben, 2010).
class GaussSeidel {
 public:
  struct Row {
    double target = 0;
    double least = 0;
    double most = std::numeric_limits<double>::infinity();
    // Both bounds widen by this share of the impulse of the row before, which is Coulomb's law.
    double friction = 0;
    double impulse = 0;  // the first guess, and then the result
    bool takesPart = true;
  };

  // The work of the impulses when they are scaled by α is α·linear + α²·quadratic/2.
  struct Work {
    double linear = 0;
    double quadratic = 0;
  };

  void clear();
  // A row whose response moves it by less than `leastMobility` gets no impulse.
  void addRow(std::span<const Term> jacobian, std::span<const Term> response, double leastMobility);

  int count() const { return static_cast<int>(rows_.size()); }
  Row& operator[](int row) { return rows_[row]; }
  const Row& operator[](int row) const { return rows_[row]; }
  std::span<const Term> jacobian(int row) const {
    return {terms_.data() + spans_[row].jacobian, terms_.data() + spans_[row].response};
  }
  double speed(int row, const std::vector<double>& speeds) const;

  // Sets `speeds` from `before` and the impulses. It stops when a sweep changes no row's speed by over the tolerance.
  void solve(const std::vector<double>& before, std::vector<double>& speeds, double tolerance, int mostSweeps);
  Work work(const std::vector<double>& before, const std::vector<double>& speeds) const;
  void scale(double share, const std::vector<double>& before, std::vector<double>& speeds);

 private:
  struct Span {
    int jacobian = 0;
    int response = 0;
    int end = 0;
    double mobility = 0;  // G·R
    double mass = 0;      // its inverse, or 0
  };

  struct Change {
    double largest = 0;  // in a row's speed
    double energy = 0;
  };

  double speed(int row, const double* speeds) const;
  void push(int row, double impulse, double* speeds) const;
  Change sweep(double* speeds);

  std::vector<Row> rows_;
  std::vector<Span> spans_;
  Terms terms_;

  std::vector<int> active_;
  // These four hold the last sweep's change and the conjugate direction, in the impulses and in the speeds.
  std::vector<double> impulseChanges_;
  std::vector<double> impulseDirection_;
  std::vector<double> speedsBeforeSweep_;
  std::vector<double> speedDirection_;
};

}  // namespace wheelwork
