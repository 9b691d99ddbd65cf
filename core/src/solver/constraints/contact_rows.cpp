#include "solver/constraints/contact_rows.hpp"

#include <algorithm>

#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

using Mode = Constraint::Mode;

// This is ε over a row's inverse mass. The shares of redundant points carry a rounding of 1e-16 over this number.
constexpr double kRegularisation = 1e-8;
// A single row needs no regularisation if the constraints leave it at least this share of its inverse mass.
constexpr double kLeastMobility = 1e-5;
// Baumgarte's stabilisation: a closed point loses the speed that the integrator's error gives it at this rate, in 1/s.
constexpr double kBaumgarteRate = 5;

// Each row takes a solution of the island's system, and their complement takes a dense factorisation.
double workOf(std::size_t rows, std::size_t unknowns) {
  const auto count = static_cast<double>(rows);
  return 0.5 + (1 + count) * (0.1 + 0.03 * static_cast<double>(unknowns)) + count * count * count / 5000;
}

}  // namespace

void ContactRows::setContacts(const IslandDofs& dofs, const std::vector<Contact*>& contacts) {
  members_.clear();
  accounts_.clear();
  points_.clear();
  for (Contact* contact : contacts) {
    Member& member = members_.emplace_back(Member{contact});
    if (std::ranges::count(accounts_, contact->account) == 0) accounts_.push_back(contact->account);
    for (int i = 0; i < std::ssize(contact->coordinates); ++i) {
      for (const Term& term : dofs.gearing().terms(contact->coordinates[i])) {
        const int local = dofs.toLocal(term.index);
        const double mass = dofs.diagonalMasses()[local];
        member.terms.push_back({i, term.index, local, term.coefficient, mass > 0 ? 1 / mass : 0});
      }
    }
    forceDirection_.resize(std::max(forceDirection_.size(), member.terms.size()));
  }
}

void ContactRows::collectPoints() {
  std::size_t count = 0;
  for (const Member& member : members_) {
    if (member.contact->isStepped) continue;
    for (ContactPoint* state : member.contact->manifold) {
      if (count == points_.size()) points_.emplace_back();
      Point& point = points_[count++];
      // The Jacobians keep their memory, so that an event allocates nothing.
      point = {.state = state,
               .contact = member.contact,
               .terms = &member.terms,
               .normal = {{std::move(point.normal.jacobian)}},
               .tangent = {{std::move(point.tangent.jacobian)}},
               .friction = member.contact->friction};
      point.normal.jacobian.resize(member.terms.size());
      point.tangent.jacobian.resize(member.terms.size());
    }
  }
  points_.resize(count);
}

void ContactRows::openAll() {
  for (Point& point : points_) point.state->mode = Mode::Open;
}

// Carries a point's two Jacobians from its contact's coordinates over to the island's degrees of freedom.
void ContactRows::reduceJacobians(const double* speeds, Point& point) {
  const std::array<const ContactPoint::Axis*, 2> axes{&point.state->normal, &point.state->tangent};
  const std::array<Term*, 2> jacobians{point.normal.jacobian.data(), point.tangent.jacobian.data()};
  std::array<double, 2> speed{};
  std::array<double, 2> inverseMass{};
  std::size_t next = 0;
  for (const CoordinateTerm term : *point.terms) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const double coefficient = term.coefficient * axes[axis]->jacobian[term.coordinate];
      jacobians[axis][next] = {term.localDof, coefficient};
      speed[axis] += coefficient * speeds[term.globalDof];
      inverseMass[axis] += coefficient * coefficient * term.inverseMass;
    }
    ++next;
  }
  point.normal.speed = speed[0];
  point.tangent.speed = speed[1];
  // A hinged body may be unable to move along one of the two axes, so both take the larger value.
  point.normal.inverseMass = point.tangent.inverseMass = std::max(std::max(inverseMass[0], inverseMass[1]), 1e-30);
}

void ContactRows::updateJacobians(const Instant& at) {
  if (points_.empty()) return;
  for (const Member& member : members_) {
    if (!member.contact->isStepped) member.contact->updateJacobians(at);
  }
  for (Point& point : points_) reduceJacobians(at.speeds(), point);
}

void ContactRows::updateAccelerationRows(const Instant& at) {
  updateJacobians(at);
  for (Point& point : points_) {
    point.normal.acceleration = -point.state->normal.bias - kBaumgarteRate * point.normal.speed;
    point.tangent.acceleration = -point.state->tangent.bias - kBaumgarteRate * point.tangent.speed;
  }
}

void ContactRows::solve(SolveLevel level, const LinearSystem& system, JointRows& joints,
                        std::vector<double>& solution) {
  const std::size_t size = solution.size();
  if (workLeft_ < std::numeric_limits<double>::infinity()) {
    workLeft_ -= workOfSolving(size);
    if (workLeft_ < 0) throw RunError("the contacts are too crowded for exact events");
  }
  if (responses_.size() < 2 * points_.size() * size) responses_.resize(2 * points_.size() * size);
  active_.clear();
  // A unit force on the row comes with a force of `share` on the row `across` it.
  const auto activate = [&](ContactRow& row, const ContactRow& across, double share) {
    Term* end = forceDirection_.data();
    const Term* other = across.jacobian.data();
    for (const Term& term : row.jacobian) *end++ = {term.index, term.coefficient + share * other++->coefficient};
    const std::span<const Term> unitForce(forceDirection_.data(), end);
    double* response = &responses_[active_.size() * size];
    joints.empty() ? system.solveSparse(unitForce, response) : joints.solveSparse(unitForce, response);
    active_.push_back(&row);
  };
  for (Point& point : points_) {
    point.normal.force = point.tangent.force = 0;
    if (point.state->mode == Mode::Open) continue;
    activate(point.normal, point.tangent, -slideSign(point.state->mode) * point.friction);
    if (point.state->mode == Mode::Stuck) activate(point.tangent, point.normal, 0);
  }
  largestForce_ = 0;
  converged_ = true;
  const std::size_t count = active_.size();
  if (count == 0) return;

  ContactRow& first = *active_.front();
  if (const double mobility = dot(first.jacobian, responses_.data());
      count == 1 && std::abs(mobility) > kLeastMobility * first.inverseMass) {
    first.force = (first.rightSide(level) - dot(first.jacobian, solution.data())) / mobility;
  } else {
    solveComplement(level, solution);
  }
  for (std::size_t j = 0; j < count; ++j) {
    const double force = active_[j]->force;
    double* __restrict sum = solution.data();
    const double* __restrict response = &responses_[j * size];
    for (std::size_t i = 0; i < size; ++i) sum[i] += force * response[i];
    largestForce_ = std::max(largestForce_, std::abs(force));
  }
  for (Point& point : points_)
    point.tangent.force -= slideSign(point.state->mode) * point.friction * point.normal.force;
}

double ContactRows::workOfSolving(std::size_t unknowns) const {
  std::size_t rows = 0;
  for (const Point& point : points_)
    rows += point.state->mode == Mode::Open ? 0 : point.state->mode == Mode::Stuck ? 2 : 1;
  return workOf(rows, unknowns);
}

void ContactRows::solveComplement(SolveLevel level, const std::vector<double>& solution) {
  const std::size_t count = active_.size();
  double* matrix = complement_.entries(static_cast<int>(count));
  for (std::size_t j = 0; j < count; ++j) {
    const double* response = &responses_[j * solution.size()];
    for (std::size_t i = 0; i < count; ++i) matrix[j * count + i] = dot(active_[i]->jacobian, response);
    matrix[j * count + j] += kRegularisation * active_[j]->inverseMass;
  }
  complement_.factor();
  corrections_.resize(count);
  residuals_.resize(count);
  double largestAtStart = 0;
  for (std::size_t i = 0; i < count; ++i) {
    residuals_[i] = active_[i]->rightSide(level) - dot(active_[i]->jacobian, solution.data());
    largestAtStart = std::max(largestAtStart, std::abs(residuals_[i]));
  }
  // Each pass solves for the residual ε·λ of the one before. Two passes are enough, unless a light body is wedged
  // against a heavy one.
  double largest = largestAtStart;
  for (int pass = 0; pass < 16 && largest > 1e-14 * largestAtStart; ++pass) {
    complement_.solve(residuals_.data(), corrections_.data());
    largest = 0;
    for (std::size_t i = 0; i < count; ++i) {
      active_[i]->force += corrections_[i];
      residuals_[i] = kRegularisation * active_[i]->inverseMass * corrections_[i];
      largest = std::max(largest, std::abs(residuals_[i]));
    }
  }
  converged_ = largest <= 1e-7 * largestAtStart;
}

// A point's mode ends when it is crushed, when its friction reaches μ times its normal force, when that force comes to
// 0, or when its sliding stops. An open point's gap is guarded by its contact.
void ContactRows::addGuards(std::vector<double>& guards, std::vector<std::string>* owners) const {
  const double tolerance = forceTolerance();
  for (const Point& point : points_) {
    const Mode mode = point.state->mode;
    if (mode != Mode::Open) guards.push_back(point.normal.speed + kCrushSpeed);
    if (mode == Mode::Stuck) {
      const double limit = point.friction * point.normal.force + tolerance;
      guards.push_back(limit - point.tangent.force);
      guards.push_back(limit + point.tangent.force);
    } else if (mode != Mode::Open) {
      guards.push_back(point.normal.force + tolerance);
      if (point.friction > 0) guards.push_back(slideSign(mode) * point.tangent.speed + kStillSpeed / 10);
    }
    if (owners != nullptr) owners->resize(guards.size(), point.contact->elementName());
  }
}

void ContactRows::addForces(double* byCoordinate, const Contact* only) const {
  for (const Point& point : points_) {
    if (point.state->mode == Mode::Open || (only != nullptr && point.contact != only)) continue;
    for (std::size_t i = 0; i < point.contact->coordinates.size(); ++i) {
      if (point.contact->coordinates[i] == kGround) continue;
      byCoordinate[point.contact->coordinates[i]] +=
          point.normal.force * point.state->normal.jacobian[i] + point.tangent.force * point.state->tangent.jacobian[i];
    }
  }
}

double ContactRows::normalForce(const Contact& contact) const {
  double sum = 0;
  for (const Point& point : points_) {
    if (point.contact == &contact && point.state->mode != Mode::Open) sum += point.normal.force;
  }
  return sum;
}

void ContactRows::publishForces() const {
  for (const Point& point : points_) {
    const bool isClosed = point.state->mode != Mode::Open;
    point.state->normalForce = isClosed ? point.normal.force : 0;
    point.state->tangentForce = isClosed ? point.tangent.force : 0;
  }
}

std::vector<std::string> ContactRows::names() const {
  std::vector<std::string> names;
  names.reserve(points_.size());
  for (const Point& point : points_) names.push_back(point.contact->elementName());
  return names;
}

void ContactRows::bookPower(const Loads& loads) const {
  for (const Point& point : points_) {
    if (slideSign(point.state->mode) != 0)
      loads.addRate(point.contact->account, -point.tangent.force * point.tangent.speed);
  }
}

}  // namespace wheelwork
