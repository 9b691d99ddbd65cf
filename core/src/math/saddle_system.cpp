#include "math/saddle_system.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

// Where refinement does not converge it always takes this many passes, so that the result is smooth in G.
constexpr int kMostPasses = 8;

}  // namespace

void SaddleSystem::setMatrix(std::vector<MatrixEntry> entries, std::span<const double> masses,
                             std::span<const double> inverseMasses) {
  entries_ = std::move(entries);
  motions_ = masses.size();
  scales_.assign(masses.begin(), masses.end());
  scales_.insert(scales_.end(), inverseMasses.begin(), inverseMasses.end());
  correction_.resize(size());

  // A motion whose own mass may be no safe pivot waits for the rows that act on it.
  const int motions = static_cast<int>(motions_);
  std::vector<double> diagonal(size(), 0);
  std::vector<char> waits(size(), 0);
  for (const auto& [row, column, value] : entries_) {
    if (row == column) diagonal[row] += value;
    if (row != column && row < motions && column < motions) waits[row] = 1;
  }
  isCompliant_.assign(size(), 0);
  for (std::size_t i = 0; i < size(); ++i) {
    if (i < motions_ && diagonal[i] <= 1e-4 * scales_[i]) waits[i] = 1;
    if (i >= motions_ && diagonal[i] == 0) isCompliant_[i] = 1;
  }
  compliances_.clear();
  if (!factors_.analyse(entries_, waits))
    throw InputError("elements: the joints tie too many bodies to each other to be solved. Use fewer joints.");
}

bool SaddleSystem::factor(double compliance) {
  if (compliances_.empty() || compliance != compliance_) {
    compliance_ = compliance;
    compliances_.resize(size());
    for (std::size_t i = 0; i < size(); ++i) compliances_[i] = isCompliant_[i] != 0 ? compliance * scales_[i] : 0;
  }
  return factors_.factor(entries_, compliances_);
}

double SaddleSystem::squaredNorm(const double* values) const {
  double sum = 0;
  for (std::size_t i = 0; i < size(); ++i) sum += scales_[i] * values[i] * values[i];
  return sum;
}

void SaddleSystem::solve(std::span<const Term> rightSide, double* solution) {
  double* const correction = correction_.data();
  std::fill_n(solution, size(), 0);
  for (const Term& term : rightSide) solution[term.index] += term.coefficient;
  factors_.solve(solution);
  const double first = squaredNorm(solution);
  double last = first;
  for (int pass = 2; pass <= kMostPasses; ++pass) {
    std::fill_n(correction, size(), 0);
    for (const Term& term : rightSide) correction[term.index] += term.coefficient;
    for (const auto& [row, column, value] : entries_) correction[row] -= value * solution[column];
    factors_.solve(correction);
    for (std::size_t i = 0; i < size(); ++i) solution[i] += correction[i];
    // The corrections fall geometrically, so this says that the next would be under 1e-12 of the solution.
    const double change = squaredNorm(correction);
    converged_ = !(change * change > 1e-24 * first * last);
    if (converged_) return;
    if (pass == kMostPasses && change > 0.999 * last) dropSelfStress(solution);
    last = change;
  }
}

// An integrator's small errors make redundant rows disagree. Each pass then adds the same forces, which cancel among
// those rows. They are taken out again with what little they move, unless the rows are truly in conflict.
void SaddleSystem::dropSelfStress(double* solution) const {
  double rest = 0;
  for (std::size_t i = 0; i < size(); ++i) {
    const double value = solution[i] - kMostPasses * correction_[i];
    rest += scales_[i] * value * value;
  }
  if (compliance_ * compliance_ * squaredNorm(correction_.data()) > 1e-12 * rest) return;
  for (std::size_t i = 0; i < size(); ++i) solution[i] -= kMostPasses * correction_[i];
}

// The determinant has one factor of ε for each redundant row, and hardly depends on it otherwise.
int SaddleSystem::countRedundantRows() {
  constexpr double kLeast = 1e-12;
  constexpr double kRatio = 10;
  const double softer = factor(kRatio * kLeast) ? factors_.logDeterminant() : 0;
  const double stiffer = factor(kLeast) ? factors_.logDeterminant() : softer;
  return static_cast<int>(std::lround((softer - stiffer) / math::log(kRatio)));
}

}  // namespace wheelwork
