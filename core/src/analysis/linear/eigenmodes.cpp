#include "analysis/linear/eigenmodes.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <ranges>

#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

using Eigen::MatrixXd;
using Complex = std::complex<double>;

// A pivot that is this much smaller than the largest is 0, as far as the differences can tell.
constexpr double kNoPivot = 1e-11;

// Rounding splits a free motion's double eigenvalue at 0 into a false slow mode, so those are taken out first. Each
// null vector takes the place of one state, and what is left has all the other eigenvalues.
struct Deflation {
  MatrixXd columns;  // those of the matrix before, for the states that are left
  int nullity = 0;
};

std::optional<Deflation> deflate(MatrixXd& a) {
  if (a.rows() == 0) return {};
  Eigen::FullPivLU<MatrixXd> factors(a);
  factors.setThreshold(kNoPivot);
  if (factors.dimensionOfKernel() == 0) return {};
  MatrixXd kernel = factors.kernel();
  MatrixXd rest = a;
  std::vector<bool> isGone(a.rows());
  for (Eigen::Index k = 0; k < kernel.cols(); ++k) {
    Eigen::Index pivot = 0;
    kernel.col(k).cwiseAbs().maxCoeff(&pivot);
    const Eigen::VectorXd vector = kernel.col(k) / kernel(pivot, k);
    kernel -= (vector * kernel.row(pivot)).eval();
    rest -= (vector * rest.row(pivot)).eval();
    isGone[pivot] = true;
  }
  std::vector<int> kept;
  for (int state = 0; state < a.rows(); ++state) {
    if (!isGone[state]) kept.push_back(state);
  }
  Deflation deflation{a(Eigen::placeholders::all, kept), static_cast<int>(kernel.cols())};
  // What is left may be nothing but the rounding of what is gone.
  const double noise = kNoPivot * factors.maxPivot();
  a = rest(kept, kept);
  if (a.size() > 0 && a.cwiseAbs().maxCoeff() < noise) a.setZero();
  return deflation;
}

}  // namespace

// A null vector adds nothing to A·x. So the eigenvector of the matrix before is its columns times the new one, over λ,
// and the shape does not care for that factor.
Eigenmodes eigenmodesOf(StateSpace system) {
  balance(system);
  Eigenmodes result;
  std::vector<MatrixXd> stages;
  while (std::optional<Deflation> deflation = deflate(system.a)) {
    if (stages.empty()) result.rigid = deflation->nullity;
    stages.push_back(std::move(deflation->columns));
  }
  if (system.a.rows() == 0) return result;
  const Eigen::EigenSolver<MatrixXd> solver(system.a);
  if (solver.info() != Eigen::Success) throw RunError("the eigenvalues of the machine could not be found");

  // A complex pair has its real and its imaginary part in two columns.
  MatrixXd shapes = solver.pseudoEigenvectors();
  for (const MatrixXd& columns : std::views::reverse(stages)) shapes = columns * shapes;
  shapes = system.c * shapes;
  for (Eigen::Index i = 0; i < shapes.cols(); ++i) {
    const Complex value = solver.eigenvalues()[i];
    Eigen::VectorXcd shape = shapes.col(i).cast<Complex>();
    if (value.imag() != 0) shape.imag() = shapes.col(++i);
    result.modes.emplace_back(value, std::move(shape));
  }
  return result;
}

TransferFunction::TransferFunction(StateSpace system) : system_(std::move(system)) {
  balance(system_);
  if (system_.a.rows() < 3) return;
  const Eigen::HessenbergDecomposition<MatrixXd> form(system_.a);
  system_.a = form.matrixH();
  system_.b = form.matrixQ().transpose() * system_.b;
  system_.c = system_.c * form.matrixQ();
}

// Each row of sI - A has one entry below the diagonal, so elimination takes one row from the next.
Complex TransferFunction::at(double omega) const {
  const Eigen::Index n = system_.a.rows();
  const Complex s(0, omega);
  Eigen::Matrix<Complex, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> rows(n, n + 1);
  rows << -system_.a.cast<Complex>(), system_.b.col(0).cast<Complex>();
  rows.diagonal().array() += s;
  const auto over = [](Complex a, Complex b) { return a * std::conj(b) / (b.real() * b.real() + b.imag() * b.imag()); };
  const auto sizeOf = [](Complex a) { return std::abs(a.real()) + std::abs(a.imag()); };
  for (Eigen::Index i = 0; i + 1 < n; ++i) {
    if (sizeOf(rows(i + 1, i)) > sizeOf(rows(i, i))) rows.row(i).swap(rows.row(i + 1));
    rows.row(i + 1).tail(n + 1 - i) -= over(rows(i + 1, i), rows(i, i)) * rows.row(i).tail(n + 1 - i);
  }
  std::vector<Complex> x(n);
  Complex y = system_.d(0, 0) + s * system_.e(0, 0);
  for (Eigen::Index i = n - 1; i >= 0; --i) {
    Complex rest = rows(i, n);
    for (Eigen::Index j = i + 1; j < n; ++j) rest -= rows(i, j) * x[j];
    x[i] = over(rest, rows(i, i));
    y += system_.c(0, i) * x[i];
  }
  return y;
}

}  // namespace wheelwork
