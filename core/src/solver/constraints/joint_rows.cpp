#include "solver/constraints/joint_rows.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

double rateOf(const JointEquation& equation, const Instant& at) {
  double rate = 0;
  for (const Term& term : equation.jacobian) rate += term.coefficient * at.speed(term.index);
  return rate;
}

// Positions have only so many digits, which shows in a crank that has turned for hours.
double gapRounding(const JointEquation& equation, const Instant& at) {
  double size = 0;
  for (const Term& term : equation.jacobian) {
    size += std::abs(term.coefficient) * (std::abs(at.gearing->start(term.index)) + std::abs(at.position(term.index)));
  }
  return 1e-14 * equation.scale + 4e-16 * size;
}

}  // namespace

JointRows::JointRows(const IslandDofs& dofs, std::vector<Joint*> joints) : joints_(std::move(joints)) {
  if (joints_.empty()) return;
  masses_ = dofs.diagonalMasses();
  for (Joint* joint : joints_) {
    for (JointEquation& equation : joint->equations) {
      for (const Term& term : equation.jacobian) {
        for (const Term& dof : dofs.gearing().terms(term.index))
          sources_.push_back({&term.coefficient, dof.coefficient, count(), dofs.toLocal(dof.index)});
      }
      for (const auto& [dof, coefficient] : dofs.toLocal(equation.startingJacobian))
        masses_[dof] = std::max(masses_[dof], coefficient * coefficient / equation.inverseMass);
      rows_.push_back({&equation, joint});
    }
  }
}

std::vector<int> JointRows::dofs() const {
  std::vector<int> dofs;
  dofs.reserve(sources_.size());
  for (const Source& source : sources_) dofs.push_back(source.localDof);
  return dofs;
}

void JointRows::update(const Instant& at) {
  for (Joint* joint : joints_) joint->update(at);
  isFactored_ = false;
}

// A constraint's inverse mass follows from the directions of its force. One that moves no mass takes the least. A weak
// row that shares its load with a strong one brings that one's force along, and counts as that much more mobile.
std::vector<double> JointRows::inverseMassesOfConstraints() const {
  const int dofCount = static_cast<int>(masses_.size());
  std::vector<double> inverseMasses(modeSize_ - dofCount, 0);
  std::vector<double> diagonal(modeSize_, 0);
  for (const auto& [row, column, value] : mode_) {
    if (row == column) diagonal[row] += value;
    if (row < dofCount && column >= dofCount && masses_[row] > 0)
      inverseMasses[column - dofCount] += value * value / masses_[row];
  }
  std::ranges::replace(inverseMasses, 0.0, 1 / std::ranges::max(masses_));
  const std::vector<double> alone = inverseMasses;
  for (const auto& [row, column, value] : mode_) {
    if (row >= dofCount && column >= dofCount && row != column)
      inverseMasses[column - dofCount] += alone[column - dofCount] * std::abs(value / diagonal[row]);
  }
  return inverseMasses;
}

void JointRows::setMode(const std::vector<MatrixEntry>& mode, int modeSize) {
  mode_ = mode;
  modeSize_ = modeSize;
  isFactored_ = false;
  std::vector<double> inverseMasses = inverseMassesOfConstraints();
  for (const Row& row : rows_) inverseMasses.push_back(row.equation->inverseMass);

  std::vector<MatrixEntry> entries = mode;
  for (const Source& source : sources_) {
    entries.push_back({modeSize + source.row, source.localDof});
    entries.push_back({source.localDof, modeSize + source.row});
  }
  system_.setMatrix(std::move(entries), masses_, inverseMasses);
}

bool JointRows::factor(const std::vector<MatrixEntry>& mode, int modeSize) {
  if (modeSize != modeSize_ || mode != mode_) setMode(mode, modeSize);
  if (isFactored_) return isRegular_;
  MatrixEntry* entry = system_.entries().data() + mode_.size();
  for (const Source& source : sources_) {
    const double value = source.share * *source.coefficient;
    entry++->value = value;
    entry++->value = -value;
  }
  isFactored_ = true;
  return isRegular_ = system_.factor();
}

Term* JointRows::addAccelerations(Term* end) const {
  int unknown = modeSize_;
  for (const Row& row : rows_) *end++ = {unknown++, -row.equation->bias};
  return end;
}

Term* JointRows::addGapCorrections(Term* end) const {
  int unknown = modeSize_;
  for (const Row& row : rows_) *end++ = {unknown++, -row.equation->gap};
  return end;
}

Term* JointRows::addSpeedCorrections(Term* end, const Instant& at) const {
  int unknown = modeSize_;
  for (const Row& row : rows_) *end++ = {unknown++, -rateOf(*row.equation, at)};
  return end;
}

void JointRows::takeForces(const double* solution) const {
  const double* force = solution + modeSize_;
  for (const Row& row : rows_) row.equation->force = *force++;
}

double JointRows::largestForce() const {
  double largest = 0;
  for (const Row& row : rows_) largest = std::max(largest, std::abs(row.equation->force));
  return largest;
}

double JointRows::gapOverRounding(const Instant& at) const {
  double largest = 0;
  for (const Row& row : rows_)
    largest = std::max(largest, std::abs(row.equation->gap) / gapRounding(*row.equation, at));
  return largest;
}

double JointRows::speedOverRounding(const Instant& at) const {
  double fastest = 1e-30;
  double largest = 0;
  for (const Row& row : rows_) {
    double rate = 0;
    for (const Term& term : row.equation->jacobian) {
      const double part = term.coefficient * at.speed(term.index) / row.equation->scale;
      rate += part;
      fastest = std::max(fastest, std::abs(part));
    }
    largest = std::max(largest, std::abs(rate));
  }
  return largest / (1e-14 * fastest);
}

std::vector<std::string> JointRows::partedJoints(const Instant& at, double fastest) const {
  constexpr double kParted = 1e-6;
  std::vector<double> excesses;
  excesses.reserve(rows_.size());
  for (const Row& row : rows_) {
    const JointEquation& equation = *row.equation;
    excesses.push_back(
        std::max(std::abs(equation.gap) / (kParted * equation.scale + 100 * gapRounding(equation, at)),
                 std::abs(rateOf(equation, at)) / (kParted * (1 + fastest) * std::max(equation.scale, 1.0))));
  }
  return jointsWithExcess(excesses);
}

double JointRows::largestBias() const {
  double largest = 0;
  for (const Row& row : rows_) largest = std::max(largest, std::abs(row.equation->bias) / row.equation->scale);
  return largest;
}

std::vector<std::string> JointRows::tornJoints(const std::vector<double>& accelerations, double rate) const {
  std::vector<double> excesses;
  excesses.reserve(rows_.size());
  for (const Row& row : rows_) excesses.push_back(row.equation->bias);
  for (const Source& source : sources_)
    excesses[source.row] += source.share * *source.coefficient * accelerations[source.localDof];
  for (std::size_t i = 0; i < rows_.size(); ++i)
    excesses[i] = std::abs(excesses[i]) / (rows_[i].equation->scale * rate);
  return jointsWithExcess(excesses);
}

// Least squares spread an error over the joints of the loop that is at fault.
std::vector<std::string> JointRows::jointsWithExcess(const std::vector<double>& excesses) const {
  std::vector<std::string> names;
  const double largest = excesses.empty() ? 0 : std::ranges::max(excesses);
  for (std::size_t i = 0; i < rows_.size() && largest > 1; ++i) {
    if (excesses[i] > largest / 100) names.push_back(rows_[i].joint->elementName());
  }
  return names;
}

std::vector<std::string> JointRows::names() const {
  std::vector<std::string> names;
  names.reserve(joints_.size());
  for (const Joint* joint : joints_) names.push_back(joint->elementName());
  return names;
}

}  // namespace wheelwork
