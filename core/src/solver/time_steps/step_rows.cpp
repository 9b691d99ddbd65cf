#include "solver/time_steps/step_rows.hpp"

#include "solver/constraints/mode_solver.hpp"

namespace wheelwork {

StepRows::OpenMode::OpenMode(Island& island, const Instant& at, SolveLevel level)
    : island_(island), wasSelected_(island.cache().isSelected()) {
  for (const ConstraintRow& row : island.rows())
    constraints_.emplace_back(row.constraint->mode, row.constraint->locked);
  for (const ContactRows::Point& point : island.contacts()) points_.push_back(point.state->mode);
  island.contacts().openAll();
  island.updateRows(at);
  ModeSolver(island, SolveLevel::Acceleration).classifyConstraints(at);
  for (const ConstraintRow& row : island.rows()) {
    Constraint& constraint = *row.constraint;
    const bool loses = constraint.law == Constraint::Law::Loss && !row.atRest && level == SolveLevel::Acceleration;
    if (constraint.law != Constraint::Law::Rigid && !loses) constraint.mode = Constraint::Mode::Open;
  }
  // If the system is singular, the first solve says so.
  static_cast<void>(island.selectMode(SolveLevel::Acceleration));
}

StepRows::OpenMode::~OpenMode() {
  auto constraint = constraints_.begin();
  for (const ConstraintRow& row : island_.rows())
    std::tie(row.constraint->mode, row.constraint->locked) = *constraint++;
  auto mode = points_.begin();
  for (const ContactRows::Point& point : island_.contacts()) point.state->mode = *mode++;
  if (island_.rows().empty()) return;
  island_.cache().deselect();
  if (wasSelected_) island_.cache().select(SolveLevel::Acceleration);
}

void StepRows::findLoneDofs(Island& island) {
  const IslandDofs& dofs = island.dofs();
  isLone_.resize(dofs.count());
  for (int dof = 0; dof < dofs.count(); ++dof)
    isLone_[dof] = static_cast<char>(dofs.gearing().mass().isUncoupled(dofs.globals()[dof]));
  for (const ConstraintRow& row : island.rows()) {
    for (const Term& term : row.jacobian) isLone_[term.index] = 0;
    for (const Term& term : row.forceDirection) isLone_[term.index] = 0;
  }
  for (const int dof : island.joints().dofs()) isLone_[dof] = 0;
  columns_.resize(dofs.count());
  hasColumn_.assign(dofs.count(), 0);
  sums_.assign(dofs.count(), 0);
}

const Terms& StepRows::column(Island& island, const Instant& at, int dof) {
  Terms& terms = columns_[dof];
  if (std::exchange(hasColumn_[dof], 1) != 0) return terms;
  terms.clear();
  island.solveCorrection(at, [dof](Term* end) {
    *end = {dof, 1};
    return end + 1;
  });
  for (int other = 0; other < island.dofs().count(); ++other) {
    if (island.solution()[other] != 0) terms.push_back({other, island.solution()[other]});
  }
  return terms;
}

void StepRows::addRow(Island& island, const Instant& at, const Terms& jacobian) {
  // Less than this share of its mobility is rounding, in a row that drives and joints hold still.
  constexpr double kLeastShare = 1e-9;
  response_.clear();
  double unconstrained = 0;
  bool isCoupled = false;
  for (const auto& [dof, coefficient] : jacobian) {
    const double mass = island.dofs().diagonalMasses()[dof];
    if (mass > 0) unconstrained += coefficient * coefficient / mass;
    if (isLone_[dof] != 0) {
      response_.push_back({dof, coefficient / mass});
      continue;
    }
    isCoupled = true;
    for (const Term& term : column(island, at, dof)) sums_[term.index] += coefficient * term.coefficient;
  }
  for (int dof = 0; isCoupled && dof < island.dofs().count(); ++dof) {
    if (sums_[dof] != 0) response_.push_back({dof, std::exchange(sums_[dof], 0)});
  }
  solver.addRow(jacobian, response_, kLeastShare * unconstrained);
}

void StepRows::addPoint(Island& island, const Instant& at, const Point& point) {
  for (const ContactPoint::Axis* axis : {&point.state->normal, &point.state->tangent}) {
    jacobian_.clear();
    for (const ContactRows::CoordinateTerm& term : island.contacts().termsOf(point.member))
      jacobian_.push_back({term.localDof, term.coefficient * axis->jacobian[term.coordinate]});
    addRow(island, at, jacobian_);
  }
  GaussSeidel::Row& tangent = solver[point.row + 1];
  tangent.most = 0;
  tangent.friction = point.contact->friction;
}

void StepRows::build(Island& island, const Instant& at, const Instant& turned) {
  solver.clear();
  points.clear();
  bounds.clear();
  findLoneDofs(island);
  ContactRows& contacts = island.contacts();
  for (int member = 0; member < contacts.memberCount(); ++member) {
    Contact& contact = contacts.member(member);
    contact.updateJacobians(contact.isStepped ? turned : at);
    for (ContactPoint* state : contact.manifold)
      addPoint(island, at, points.emplace_back(Point{&contact, state, member, solver.count()}));
  }
  for (const ConstraintRow& row : island.rows()) {
    const Constraint& constraint = *row.constraint;
    if (!constraint.enabled || constraint.mode != Constraint::Mode::Open) continue;
    if (constraint.law == Constraint::Law::Loss && !constraint.locked) continue;
    const double grip = std::max(row.capacity, 0.0) * (constraint.locked ? constraint.breakaway : 1);
    bounds.push_back({&row, solver.count(), constraint.locked, -grip, grip});
    addRow(island, at, row.jacobian);
  }
}

void StepRows::boundLosses(Island& island, const double* forces) {
  const auto isLoss = [](const Bound& bound) { return bound.constraint->constraint->law == Constraint::Law::Loss; };
  if (std::ranges::none_of(bounds, isLoss)) return;
  std::vector<double> all(forces, forces + island.dofs().gearing().dofCount());
  for (const Point& point : points) {
    for (const auto& [row, force] :
         {std::pair(point.row, point.state->held.normal), std::pair(point.row + 1, point.state->held.tangent)}) {
      for (const Term& term : solver.jacobian(row))
        all[island.dofs().globals()[term.index]] += force * term.coefficient;
    }
  }
  island.solve(SolveLevel::Acceleration, all.data());
  for (Bound& bound : bounds) {
    if (!isLoss(bound)) continue;
    const Constraint& loss = *bound.constraint->constraint;
    std::tie(bound.least, bound.most) =
        std::minmax({(1 / loss.efficiency - 1) * loss.parent->force, (loss.backEfficiency - 1) * loss.parent->force});
  }
}

void StepRows::setBounds(double time, bool withSliding) {
  for (const Bound& bound : bounds) {
    const double acting = bound.isAtRest || withSliding ? time : 0;
    solver[bound.row] = bound.constraint->constraint->law == Constraint::Law::OneWay
                            ? GaussSeidel::Row{.least = -std::numeric_limits<double>::infinity(), .most = 0}
                            : GaussSeidel::Row{.least = acting * bound.least, .most = acting * bound.most};
  }
}

void StepRows::solveReactions(Island& island, const Instant& at) {
  for (int row = 0; row < solver.count(); ++row) {
    for (const Term& term : solver.jacobian(row)) sums_[term.index] += solver[row].impulse * term.coefficient;
  }
  island.solveCorrection(at, [&](Term* end) {
    for (int dof = 0; dof < std::ssize(sums_); ++dof) *end++ = {dof, std::exchange(sums_[dof], 0)};
    return end;
  });
}

}  // namespace wheelwork
