#include "solver/constraints/factored_mode.hpp"

#include <cmath>

#include "solver/constraints/elimination.hpp"

namespace wheelwork {
namespace {

using Law = Constraint::Law;
using Mode = Constraint::Mode;

double normOrOne(const Terms& terms) {
  double squares = 0;
  for (const Term& term : terms) squares += term.coefficient * term.coefficient;
  return squares > 0 ? std::sqrt(squares) : 1;
}

}  // namespace

FactoredMode::FactoredMode(const IslandDofs& dofs, const ConstraintRows& rows, SolveLevel level, bool hasJoints)
    : roles(rows.count()), dofs_(&dofs), rows_(&rows), hasJoints_(hasJoints) {
  listActiveRows(level);
  findDependencies(level);
  factor();
}

void FactoredMode::listActiveRows(SolveLevel level) {
  const ConstraintRows& rows = *rows_;
  for (int r = 0; r < rows.count(); ++r) {
    Constraint& constraint = *rows[r].constraint;
    if (constraint.mode == Mode::Open) continue;
    roles[r].unknown = dofs_->count() + static_cast<int>(byUnknown.size());
    byUnknown.push_back(&constraint);
    if (constraint.target != nullptr) withTarget.push_back(r);
    if (constraint.mode == Mode::Stuck ? rows[r].isDriven(level) : constraint.law != Law::Loss)
      withRightSide.push_back(r);
    if (constraint.account >= 0) withAccount.push_back(r);
  }
  for (const Law law : {Law::Rigid, Law::OneWay, Law::Friction, Law::Loss}) {
    for (int r = 0; r < rows.count(); ++r) {
      if (roles[r].unknown >= 0 && rows[r].constraint->law == law) active.push_back(r);
    }
  }
}

// Gauss-Jordan elimination of the stuck rows, stiffer laws first, finds the rows and the speeds that they decide.
// The target of row r is carried along as the parameter with the index size + r.
void FactoredMode::findDependencies(SolveLevel level) {
  const ConstraintRows& rows = *rows_;
  const int size = dofs_->count();
  Elimination elimination(dofs_->diagonalMasses());
  const auto relationOf = [&](int r) {
    Terms relation = rows[r].jacobian;
    if (rows[r].isDriven(level)) relation.push_back({size + r, -1});
    return relation;
  };
  std::vector<int> stuck;
  for (const int r : active) {
    if (rows[r].constraint->mode != Mode::Stuck) continue;
    stuck.push_back(r);
    roles[r].dependent = !elimination.add(relationOf(r));
  }
  for (const int r : active) {
    RowRole& role = roles[r];
    const bool isStuck = rows[r].constraint->mode == Mode::Stuck;
    if (isStuck && !role.dependent) continue;
    const Terms reduced = elimination.reduce(relationOf(r));
    role.dependent = isStuck || !elimination.hasVariables(reduced);
    if (!role.dependent) continue;
    for (const Term& term : reduced) {
      if (term.index >= size) role.slipFromTargets.push_back({term.index - size, term.coefficient});
    }
    if (isStuck) role.basis = elimination.dependency(relationOf(r));
    for (Term& term : role.basis) term.index = stuck[term.index];
  }

  for (int i = 0; i < size; ++i) {
    if (elimination.isFree(i)) continue;
    DependentSpeed& speed = dependentSpeeds.emplace_back(DependentSpeed{dofs_->globals()[i]});
    for (const Term& term : elimination.expression(i)) {
      if (term.index < size) {
        speed.fromSpeeds.push_back({dofs_->globals()[term.index], term.coefficient});
      } else {
        speed.fromTargets.push_back({term.index - size, term.coefficient});
      }
    }
  }
}

// Redundant rows satisfy Σ w·G = 0. If each were a spring, their deflections would satisfy the same relation, so the
// redundant row's equation becomes Σ w·|G|·λ/stiffness = 0. Only rows of its own law count: stiffer laws do not
// deflect.
void FactoredMode::addLoadSharing(int row, std::vector<MatrixEntry>& entries) {
  const ConstraintRows& rows = *rows_;
  const Law law = rows[row].constraint->law;
  Terms sharers{{row, -1}};
  for (const Term& term : roles[row].basis) {
    if (rows[term.index].constraint->law == law) sharers.push_back(term);
  }
  const bool byCapacity = law == Law::Friction && sharers.size() > 1;
  const auto staticCapacity = [&](const Term& term) {
    return rows[term.index].capacity * rows[term.index].constraint->breakaway;
  };
  const double strongest = std::max(staticCapacity(std::ranges::max(sharers, {}, staticCapacity)), 1e-100);
  for (const Term& term : sharers) {
    const ConstraintRow& sharer = rows[term.index];
    const double stiffness = byCapacity ? std::max(staticCapacity(term) / strongest, 1e-12) : 1;
    entries.push_back(
        {roles[row].unknown, roles[term.index].unknown, term.coefficient * normOrOne(sharer.jacobian) / stiffness});
    if (byCapacity) sharedCapacities_.push_back({term.index, sharer.capacity});
  }
}

void FactoredMode::factor() {
  std::vector<MatrixEntry> entries;
  const int size = dofs_->count() + static_cast<int>(active.size());
  const int auxiliaries =
      dofs_->gearing().mass().addBlock(dofs_->globals(), hasJoints_ ? std::nullopt : std::optional(size), entries);
  sharedCapacities_.clear();
  for (const int r : active) {
    const ConstraintRow& row = (*rows_)[r];
    const Constraint& constraint = *row.constraint;
    const int unknown = roles[r].unknown;
    for (const Term& term : row.forceDirection) entries.push_back({term.index, unknown, -term.coefficient});
    if (constraint.mode != Mode::Stuck) {
      entries.push_back({unknown, unknown, 1});
      if (constraint.law == Law::Loss && roles[row.parent].unknown >= 0) {
        entries.push_back({unknown, roles[row.parent].unknown, -constraint.lossShare(slideSign(constraint.mode))});
      }
    } else if (roles[r].dependent) {
      addLoadSharing(r, entries);
    } else {
      for (const Term& term : row.jacobian) entries.push_back({unknown, term.index, term.coefficient});
    }
  }
  if (hasJoints_) {
    matrix = std::move(entries);
    regular_ = true;
    return;
  }
  regular_ = system.factor(size, std::move(entries), auxiliaries);
}

}  // namespace wheelwork
