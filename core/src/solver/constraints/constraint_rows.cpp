#include "solver/constraints/constraint_rows.hpp"

#include <map>

namespace wheelwork {

ConstraintRows::ConstraintRows(const System& system, const IslandDofs& dofs,
                               const std::vector<Constraint*>& constraints)
    : dofs_(dofs), targetSpeeds_(constraints.size(), 0) {
  std::map<const Constraint*, int> indexes;
  for (Constraint* constraint : constraints) {
    indexes[constraint] = count();
    ConstraintRow& row = rows_.emplace_back();
    row.constraint = constraint;
    if (constraint->parent != nullptr) row.parent = indexes.at(constraint->parent);
    if (constraint->account >= 0) {
      row.ledgerSign = system.variables[constraint->account].role == Variable::Role::Input ? 1 : -1;
    }
  }
}

bool ConstraintRows::updateJacobians() {
  bool changed = false;
  for (ConstraintRow& row : rows_) {
    const Constraint& constraint = *row.constraint;
    const Terms feedback = constraint.target != nullptr ? constraint.target->feedback() : Terms{};
    if (constraint.jacobian == row.lastCoefficients && feedback == row.lastFeedback) continue;
    row.lastCoefficients = constraint.jacobian;
    row.lastFeedback = feedback;
    row.jacobian = row.forceDirection = dofs_.toLocal(dofs_.gearing().reduce(constraint.jacobian));
    addScaled(row.jacobian, dofs_.toLocal(dofs_.gearing().reduce(feedback)), -1);
    changed = true;
  }
  return changed;
}

void ConstraintRows::readSignalsOf(int row, const Instant& at) {
  const Constraint& constraint = *rows_[row].constraint;
  if (constraint.target != nullptr) {
    readTargetSpeed(row, at);
    rows_[row].acceleration = constraint.target->interceptRate(at);
  }
  rows_[row].capacity = constraint.capacity * (constraint.engagement != nullptr ? constraint.engagement->value(at) : 1);
}

void ConstraintRows::readSignals(const Instant& at) {
  const auto varies = [](const PiecewiseFunction* signal) { return signal != nullptr && !signal->isConstant(); };
  varying_.clear();
  for (int row = 0; row < count(); ++row) {
    readSignalsOf(row, at);
    const Constraint& constraint = *rows_[row].constraint;
    rows_[row].engagementVaries = varies(constraint.engagement);
    if (varies(constraint.target) || rows_[row].engagementVaries) varying_.push_back(row);
  }
}

}  // namespace wheelwork
