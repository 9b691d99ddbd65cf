#include "math/linear_system.hpp"

#include <Eigen/LU>
#include <Eigen/SparseLU>
#include <algorithm>

namespace wheelwork {
namespace {

// Up to here a product with the inverse beats a sparse solve, and allocates nothing.
constexpr int kLargestDense = 40;

struct Scales {
  std::vector<double> rows;
  std::vector<double> columns;
};

// Gives a power of two near 1/√largest, so that scaling is exact.
double equilibratingScale(double largest) {
  int exponent = 0;
  std::frexp(largest, &exponent);
  return std::ldexp(1.0, -exponent / 2);
}

// Ruiz's equilibration. Inertias span many decades, and pivoting only works on rows and columns of like size.
Scales equilibrate(int size, std::vector<MatrixEntry>& entries) {
  Scales scales{std::vector<double>(size, 1), std::vector<double>(size, 1)};
  std::vector<double> rows;
  std::vector<double> columns;
  for (int pass = 0; pass < 6; ++pass) {
    rows.assign(size, 0);
    columns.assign(size, 0);
    for (const MatrixEntry& entry : entries) {
      rows[entry.row] = std::max(rows[entry.row], std::abs(entry.value));
      columns[entry.column] = std::max(columns[entry.column], std::abs(entry.value));
    }
    bool even = true;
    for (int i = 0; i < size; ++i) {
      scales.rows[i] *= rows[i] = equilibratingScale(rows[i]);
      scales.columns[i] *= columns[i] = equilibratingScale(columns[i]);
      even = even && rows[i] == 1 && columns[i] == 1;
    }
    if (even) break;
    for (MatrixEntry& entry : entries) entry.value *= rows[entry.row] * columns[entry.column];
  }
  return scales;
}

// A drive at the root of a tree of differentials has such a row, among many short ones.
bool isLongRow(int entries, Eigen::Index size) { return static_cast<Eigen::Index>(entries) * entries > 4 * size; }

// COLAMD takes every row for a possible pivot, and one long row would then tie all of its columns to each other.
struct OrderingByShortRows {
  using Permutation = Eigen::PermutationMatrix<Eigen::Dynamic, Eigen::Dynamic, int>;

  void operator()(const Eigen::SparseMatrix<double>& matrix, Permutation& order) const {
    std::vector<int> lengths(matrix.rows(), 0);
    for (const int row : std::span(matrix.innerIndexPtr(), matrix.nonZeros())) ++lengths[row];
    Eigen::SparseMatrix<double> pattern = matrix;
    pattern.prune([&](Eigen::Index row, Eigen::Index column, double /*value*/) {
      return row == column || !isLongRow(lengths[row], matrix.rows());
    });
    Eigen::COLAMDOrdering<int>()(pattern, order);
  }
};

// Scales the long rows down, so that pivoting takes them last and they fill in no others.
void deferLongRows(int size, std::vector<MatrixEntry>& entries, Scales& scales) {
  constexpr double kShare = 0x1p-20;
  std::vector<int> lengths(size, 0);
  for (const MatrixEntry& entry : entries) ++lengths[entry.row];
  for (MatrixEntry& entry : entries) entry.value *= isLongRow(lengths[entry.row], size) ? kShare : 1;
  for (int row = 0; row < size; ++row) scales.rows[row] *= isLongRow(lengths[row], size) ? kShare : 1;
}

}  // namespace

struct LinearSystem::Large {
  Scales scales;
  Eigen::SparseLU<Eigen::SparseMatrix<double>, OrderingByShortRows> factors;
  Eigen::VectorXd rightSide;
  Eigen::VectorXd solution;
};

LinearSystem::LinearSystem() = default;
LinearSystem::LinearSystem(LinearSystem&&) noexcept = default;
LinearSystem& LinearSystem::operator=(LinearSystem&&) noexcept = default;
LinearSystem::~LinearSystem() = default;

bool LinearSystem::factor(int size, std::vector<MatrixEntry> entries, int auxiliaries) {
  large_.reset();
  size_ = size;
  size += auxiliaries;
  stride_ = 0;
  if (size == 0) return true;
  if (!std::ranges::all_of(entries, [](const MatrixEntry& entry) { return std::isfinite(entry.value); })) return false;
  Scales scales = equilibrate(size, entries);
  if (auxiliaries > 0) deferLongRows(size, entries, scales);

  if (size > kLargestDense || auxiliaries > 0) {
    std::vector<Eigen::Triplet<double>> triplets;
    triplets.reserve(entries.size() + size);
    // Explicit zeros on the diagonal: Eigen's ordering needs an entry in every column.
    for (int i = 0; i < size; ++i) triplets.emplace_back(i, i, 0);
    for (const MatrixEntry& entry : entries) triplets.emplace_back(entry.row, entry.column, entry.value);
    Eigen::SparseMatrix<double> matrix(size, size);
    matrix.setFromTriplets(triplets.begin(), triplets.end());
    auto large = std::make_unique<Large>();
    large->factors.compute(matrix);
    if (large->factors.info() != Eigen::Success) return false;
    large->scales = std::move(scales);
    large->rightSide.resize(size);
    large_ = std::move(large);
    return true;
  }

  Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(size, size);
  for (const MatrixEntry& entry : entries) matrix(entry.row, entry.column) += entry.value;
  const Eigen::FullPivLU<Eigen::MatrixXd> factors(matrix);
  if (!factors.isInvertible()) return false;
  stride_ = paddedSize(size);
  inverse_.assign(size * stride_, 0);
  Eigen::VectorXd unit = Eigen::VectorXd::Zero(size);
  Eigen::VectorXd column(size);
  for (int j = 0; j < size; ++j) {
    unit[j] = scales.rows[j];
    column = factors.solve(unit);
    unit[j] = 0;
    for (int i = 0; i < size; ++i) inverse_[j * stride_ + i] = scales.columns[i] * column[i];
  }
  return true;
}

void LinearSystem::solve(const double* rightSide, double* solution) const {
  denseRightSide_.resize(size_);
  paddedSolution_.resize(paddedSize(size_));
  for (int i = 0; i < size_; ++i) denseRightSide_[i] = {i, rightSide[i]};
  solveSparse(denseRightSide_, paddedSolution_.data());
  std::copy_n(paddedSolution_.data(), size_, solution);
}

void LinearSystem::solveLarge(std::span<const Term> rightSide, double* solution) const {
  Large& large = *large_;
  large.rightSide.setZero();
  for (const auto& [row, value] : rightSide) large.rightSide[row] += large.scales.rows[row] * value;
  large.solution = large.factors.solve(large.rightSide);
  for (int i = 0; i < size_; ++i) solution[i] = large.scales.columns[i] * large.solution[i];
}

struct DenseSystem::Factors {
  Eigen::MatrixXd matrix;
  Eigen::PartialPivLU<Eigen::MatrixXd> lu;
};

DenseSystem::DenseSystem() = default;
DenseSystem::DenseSystem(DenseSystem&&) noexcept = default;
DenseSystem& DenseSystem::operator=(DenseSystem&&) noexcept = default;
DenseSystem::~DenseSystem() = default;

double* DenseSystem::entries(int size) {
  if (!factors_) factors_ = std::make_unique<Factors>();
  factors_->matrix.resize(size, size);
  return factors_->matrix.data();
}

void DenseSystem::factor() { factors_->lu.compute(factors_->matrix); }

void DenseSystem::solve(const double* rightSide, double* solution) const {
  const Eigen::Index size = factors_->matrix.rows();
  Eigen::Map<Eigen::VectorXd>(solution, size) = factors_->lu.solve(Eigen::Map<const Eigen::VectorXd>(rightSide, size));
}

}  // namespace wheelwork
