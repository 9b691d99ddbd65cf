#include "solver/reading.hpp"

namespace wheelwork {

Reading::Reading(const System& system, const Gearing& gearing, Dynamics& dynamics, const Integrator& integrator,
                 Scheduler& scheduler)
    : system_(system),
      dynamics_(dynamics),
      integrator_(integrator),
      scheduler_(scheduler),
      gearSets_(std::make_shared<const GearSets>(system)),
      state_(dynamics.errorFloors().size()),
      rates_(state_.size()),
      at_{&gearing, 0, state_.data()},
      presentRates_(rates_.data()) {}

void Reading::interpolate() {
  integrator_.stateAt(at_.time, state_.data());
  dynamics_.project(at_.time, state_.data());
  scheduler_.completeState(at_.time, state_.data());
  known_ = Known::State;
}

void Reading::evaluate() {
  if (known_ >= Known::Rates) return;
  if (presentRates_ == nullptr)
    throw RunError("a formula reads a force before the solver has found it. Read it through a lag");
  at();
  dynamics_.evaluate(at_.time, state_.data(), rates_.data());
  scheduler_.completeRates(at_.time, rates_.data());
  known_ = Known::Rates;
}

double Reading::readAt(const Instant& at, const double* rates, const std::function<double(Reading&)>& read) {
  // The reader may evaluate another formula, which then calls this in turn.
  const auto outer = std::tuple(at_, presentRates_, known_);
  at_ = at;
  presentRates_ = rates;
  known_ = rates == nullptr ? Known::State : Known::Rates;
  serial_ = (serial_ | 1U) + 2;
  const double value = read(*this);
  std::tie(at_, presentRates_, known_) = outer;
  return value;
}

std::vector<int> Reading::solvedFor(const Instant& at, const std::function<double(Reading&)>& read) {
  std::vector<int> coordinates;
  solved_ = &coordinates;
  readAt(at, nullptr, read);
  solved_ = nullptr;
  return coordinates;
}

// Stands in for a force while the coordinates are only being listed.
double Reading::noteSolved(const Terms& coordinates) {
  for (const Term& term : coordinates) solved_->push_back(term.index);
  return 0;
}

double Reading::acceleration(int coordinate) {
  if (solved_ != nullptr) return noteSolved({{coordinate, 1}});
  evaluate();
  return dot(at_.gearing->terms(coordinate), presentRates_ + at_.gearing->dofCount());
}

double Reading::force(const Constraint& constraint) {
  // A constraint that the system lacks, such as the dry friction of a viscous drag, never has a force.
  if (solved_ != nullptr)
    return std::ranges::count(system_.constraints, &constraint) > 0 ? noteSolved(constraint.jacobian) : 0;
  evaluate();
  return constraint.force;
}

double Reading::force(const Contact& contact, int coordinate) {
  if (solved_ != nullptr) return noteSolved({{coordinate, 1}});
  evaluate();
  return dynamics_.contactForces(contact)[coordinate];
}

double Reading::normalForce(const Contact& contact) {
  if (solved_ != nullptr) {
    solved_->insert(solved_->end(), contact.coordinates.begin(), contact.coordinates.end());
    return 0;
  }
  evaluate();
  return dynamics_.normalForce(contact);
}

void Reading::publishContactForces(const Terms& coordinates) {
  if (solved_ != nullptr) {
    noteSolved(coordinates);
    return;
  }
  evaluate();
  if (std::exchange(published_, serial_) != serial_) dynamics_.publishContactForces();
}

double Reading::force(const JointEquation& equation) {
  if (solved_ != nullptr) return noteSolved(equation.jacobian);
  evaluate();
  return equation.force;
}

double Reading::gearForce(int gear) {
  if (solved_ != nullptr) return noteSolved(system_.gears[gear].relation);
  if (known_ < Known::GearForces) {
    evaluate();
    std::vector<double> unbalanced = dynamics_.coordinateForces();
    for (int i = 0; i < std::ssize(unbalanced); ++i)
      unbalanced[i] = system_.coordinates[i].mass * acceleration(i) - unbalanced[i];
    if (!gearBalance_) gearBalance_ = std::make_shared<const GearForces>(system_);
    gearForces_ = gearBalance_->solve(unbalanced);
    known_ = Known::GearForces;
  }
  return gearForces_[gear];
}

double Reading::totalInput() {
  double sum = 0;
  for (const Element* element : system_.loads) sum += element->suddenWork();
  for (int i = 0; i < std::ssize(system_.variables); ++i) {
    if (system_.variables[i].role == Variable::Role::Input) sum += at().variable(i);
  }
  return sum;
}

double Reading::totalLost() {
  double sum = 0;
  for (int i = 0; i < std::ssize(system_.variables); ++i) {
    if (system_.variables[i].role == Variable::Role::Lost) sum += lost(i);
  }
  return sum;
}

double Reading::stored() {
  double sum = at().gearing->mass().kineticEnergy(at().speeds());
  for (const Element* element : system_.loads) sum += element->storedEnergy(at_);
  return sum;
}

double Reading::residual() {
  return system_.storedAtStart ? totalInput() - totalLost() - (stored() - *system_.storedAtStart) : 0;
}

void Reading::readAll(std::span<const std::function<double(Reading&)>> readers, double* values) {
  for (const auto& read : readers) *values++ = read(*this) + 0.0;
}

double PositionReader::operator()(Reading& reading) const { return reading.at().position(coordinate); }

double SpeedReader::operator()(Reading& reading) const { return reading.at().speed(coordinate); }

double VariableReader::operator()(Reading& reading) const { return reading.at().variable(variable); }

}  // namespace wheelwork
