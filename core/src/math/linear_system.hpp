#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "math/terms.hpp"

namespace wheelwork {

// Entries at the same place add up.
struct MatrixEntry {
  int row = 0;
  int column = 0;
  double value = 0;

  bool operator==(const MatrixEntry&) const = default;
};

// A square, possibly unsymmetric system that is factored once and solved often. It keeps Eigen out of the headers.
class LinearSystem {
 public:
  LinearSystem();
  LinearSystem(LinearSystem&&) noexcept;
  LinearSystem& operator=(LinearSystem&&) noexcept;
  ~LinearSystem();

  // Returns false if the matrix is singular. Auxiliary unknowns come after the first `size`. Their equations have 0 on
  // the right side, and solutions leave them out.
  [[nodiscard]] bool factor(int size, std::vector<MatrixEntry> entries, int auxiliaries = 0);

  // Gives the length of the array that solveSparse needs for `size` unknowns.
  static std::size_t paddedSize(std::size_t size) { return (size + kLanes - 1) / kLanes * kLanes; }

  void solve(const double* rightSide, double* solution) const;
  // Terms with the same index add up.
  void solveSparse(std::span<const Term> rightSide, double* solution) const {
    if (large_) return solveLarge(rightSide, solution);
    const std::size_t stride = stride_;
    for (std::size_t i = 0; i < stride; i += kLanes) {
      std::array<double, kLanes> sums{};
      for (const Term& term : rightSide) {
        const double* column = inverse_.data() + term.index * stride + i;
        for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += term.coefficient * column[lane];
      }
      for (std::size_t lane = 0; lane < kLanes; ++lane) solution[i + lane] = sums[lane];
    }
  }
  bool isLarge() const { return large_ != nullptr; }

 private:
  struct Large;
  // So many unknowns are summed at once, which compilers turn into SIMD.
  static constexpr std::size_t kLanes = 4;

  void solveLarge(std::span<const Term> rightSide, double* solution) const;

  int size_ = 0;
  std::size_t stride_ = 0;
  std::vector<double> inverse_;  // the inverse of a small system, by columns
  std::unique_ptr<Large> large_;
  mutable Terms denseRightSide_;
  mutable std::vector<double> paddedSolution_;
};

// A small system that is new at every use. It allocates only when its size changes.
class DenseSystem {
 public:
  DenseSystem();
  DenseSystem(DenseSystem&&) noexcept;
  DenseSystem& operator=(DenseSystem&&) noexcept;
  ~DenseSystem();

  // Gives the matrix to fill in, by columns.
  double* entries(int size);
  void factor();
  void solve(const double* rightSide, double* solution) const;

 private:
  struct Factors;
  std::unique_ptr<Factors> factors_;
};

}  // namespace wheelwork
