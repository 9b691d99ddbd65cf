#include "solver/start/speed_relations.hpp"

#include <algorithm>
#include <numeric>

#include "math/text/wording.hpp"

namespace wheelwork {

SpeedRelations::SpeedRelations(const System& system)
    : system_(&system), elimination_(massesOf(system.coordinates)), one_(static_cast<int>(system.coordinates.size())) {
  for (const Gear& gear : system.gears) add(gear.name, gear.relation);
  for (const Constraint* constraint : system.constraints) {
    if (constraint->permanent && constraint->target == nullptr) add(constraint->name, constraint->jacobian);
  }
}

bool SpeedRelations::add(const std::string& name, Terms combination, double value) {
  names_.push_back(name);
  combination.push_back({one_, -value});
  return elimination_.add(combination);
}

double SpeedRelations::valueOf(const Terms& combination) const {
  const Terms reduced = elimination_.reduce(combination);
  const auto constant = std::ranges::find(reduced, one_, &Term::index);
  return constant == reduced.end() ? 0 : constant->coefficient;
}

std::string SpeedRelations::deciders(const Terms& combination) const {
  std::vector<std::string> names;
  for (const Term& part : elimination_.dependency(combination)) names.push_back(names_[part.index]);
  return listNames(names);
}

// Each speed is Σ c·free + constant. The energy's derivative by each free speed is set to 0.
SpeedRelations::LeastEnergy SpeedRelations::energyEquations() const {
  LeastEnergy equations;
  int size = 0;
  for (int i = 0; i < one_; ++i) equations.unknowns.push_back(elimination_.isFree(i) ? size++ : -1);
  equations.rightSide.resize(size);
  std::vector<double> masses = massesOf(system_->coordinates);
  for (int i = 0; i < one_; ++i) {
    masses[i] = std::max(masses[i], kLeastMass);
    const Terms& speed = elimination_.expression(i);
    const auto constant = std::ranges::find(speed, one_, &Term::index);
    if (constant == speed.end()) continue;
    for (const auto& [free, coefficient] : speed) {
      if (free != one_)
        equations.rightSide[equations.unknowns[free]] -= masses[i] * coefficient * constant->coefficient;
    }
  }
  const MassMatrix matrix(elimination_, masses);
  std::vector<int> all(size);
  std::iota(all.begin(), all.end(), 0);
  for (const int unknown : all) equations.masses.push_back(matrix.diagonal(unknown));
  equations.auxiliaries =
      matrix.addBlock(all, system_->joints.empty() ? std::optional(size) : std::nullopt, equations.entries);
  return equations;
}

void SpeedRelations::addJointRows(LeastEnergy& equations) const {
  for (const Joint* joint : system_->joints) {
    for (const JointEquation& equation : joint->equations) {
      const int row = static_cast<int>(equations.rightSide.size());
      equations.rightSide.push_back(0);
      equations.inverseMasses.push_back(equation.inverseMass);
      for (const auto& [coordinate, coefficient] : elimination_.reduce(equation.jacobian)) {
        if (coordinate == one_) {
          equations.rightSide.back() = -coefficient;
          continue;
        }
        const int unknown = equations.unknowns[coordinate];
        equations.entries.insert(equations.entries.end(), {{row, unknown, coefficient}, {unknown, row, -coefficient}});
        // The floor keeps a lever arm that is rounding alone from seeming to hold a body that has no inertia.
        const double lever = std::max(std::abs(coefficient), 1e-3 * std::min(equation.scale, 1.0));
        equations.masses[unknown] = std::max(equations.masses[unknown], lever * lever / equation.inverseMass);
      }
    }
  }
}

int SpeedRelations::freedoms() const {
  if (system_->joints.empty()) {
    int count = 0;
    for (int i = 0; i < one_; ++i) count += elimination_.isFree(i) ? 1 : 0;
    return count;
  }
  // Only the rank of G matters, so every motion is given its typical mass.
  LeastEnergy equations = energyEquations();
  equations.entries.clear();
  addJointRows(equations);
  const int size = static_cast<int>(equations.masses.size());
  for (int i = 0; i < size; ++i) equations.entries.push_back({i, i, equations.masses[i]});
  SaddleSystem system;
  system.setMatrix(std::move(equations.entries), equations.masses, equations.inverseMasses);
  return size - static_cast<int>(equations.inverseMasses.size()) + system.countRedundantRows();
}

std::vector<double> SpeedRelations::speedsOfLeastEnergy() const {
  LeastEnergy equations = energyEquations();
  addJointRows(equations);
  const int size = static_cast<int>(equations.rightSide.size());
  std::vector<double> solved(size, 0);
  if (system_->joints.empty()) {
    LinearSystem system;
    if (system.factor(size, std::move(equations.entries), equations.auxiliaries))
      system.solve(equations.rightSide.data(), solved.data());
  } else {
    Terms rightSide;
    for (int i = 0; i < size; ++i) rightSide.push_back({i, equations.rightSide[i]});
    SaddleSystem system;
    system.setMatrix(std::move(equations.entries), equations.masses, equations.inverseMasses);
    if (system.factor()) system.solve(rightSide, solved.data());
  }

  std::vector<double> speeds(one_, 0);
  for (int i = 0; i < one_; ++i) {
    for (const Term& term : elimination_.expression(i))
      speeds[i] += term.coefficient * (term.index == one_ ? 1 : solved[equations.unknowns[term.index]]);
  }
  return speeds;
}

std::vector<std::string> SpeedRelations::contradictedJoints() const {
  if (system_->joints.empty()) return {};
  const std::vector<double> speeds = speedsOfLeastEnergy();
  std::vector<std::pair<const Joint*, double>> rates;
  double fastest = 0;
  double largest = 0;
  for (const Joint* joint : system_->joints) {
    for (const JointEquation& equation : joint->equations) {
      double rate = 0;
      for (const auto& [coordinate, coefficient] : equation.jacobian) {
        const double part = coordinate == kGround ? 0 : coefficient * speeds[coordinate] / equation.scale;
        rate += part;
        fastest = std::max(fastest, std::abs(part));
      }
      largest = std::max(largest, rates.emplace_back(joint, std::abs(rate)).second);
    }
  }
  std::vector<std::string> names;
  for (const auto& [joint, rate] : rates) {
    if (largest > 1e-8 * fastest + 1e-13 && rate > largest / 100) names.push_back(joint->elementName());
  }
  return names;
}

}  // namespace wheelwork
