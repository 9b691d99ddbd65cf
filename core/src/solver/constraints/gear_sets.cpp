#include "solver/constraints/gear_sets.hpp"

#include <algorithm>

#include "math/text/wording.hpp"
#include "solver/constraints/disjoint_sets.hpp"
#include "solver/constraints/elimination.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {

std::vector<Gear> allGears(const System& system) {
  std::vector<Gear> gears = system.gears;
  for (const Constraint* loss : system.constraints) {
    const Constraint* gear = loss->parent;
    if (gear != nullptr && gear->permanent) gears.push_back({gear->name, gear->jacobian, loss->jacobian});
  }
  return gears;
}

GearSets::GearSets(const System& system)
    : gearing_(system.coordinates, allGears(system)), sets_(gearing_.dofCount()), masses_(system.coordinates.size()) {
  DisjointSets joined(gearing_.dofCount());
  for (int i = 0; i < std::ssize(system.coordinates); ++i) joined.join(gearing_.terms(i));
  for (int dof = 0; dof < gearing_.dofCount(); ++dof) {
    roots_.push_back(joined.find(dof));
    sets_[roots_.back()].push_back(dof);
  }
}

const std::vector<int>& GearSets::setOf(int coordinate) const {
  static const std::vector<int> none;
  const Terms& terms = gearing_.terms(coordinate);
  return terms.empty() ? none : sets_[roots_[terms.front().index]];
}

// The equivalent mass is the least vᵀMv with n·v = 1, and equals that constraint's Lagrange multiplier. In this form M
// may be singular.
double GearSets::equivalentMass(int coordinate) const {
  if (masses_[coordinate]) return *masses_[coordinate];
  const std::vector<int>& set = setOf(coordinate);
  const int size = static_cast<int>(set.size());
  const auto localIndex = [&](const Term& term) {
    return static_cast<int>(std::ranges::lower_bound(set, term.index) - set.begin());
  };
  std::vector<MatrixEntry> entries;
  for (int i = 0; i < size; ++i) {
    entries.push_back({i, i, 1e-100});
    for (const Term& term : gearing_.mass()[set[i]]) entries.push_back({i, localIndex(term), term.coefficient});
  }
  for (const Term& term : gearing_.terms(coordinate)) {
    entries.push_back({localIndex(term), size, -term.coefficient});
    entries.push_back({size, localIndex(term), term.coefficient});
  }
  std::vector<double> unitSpeed(size + 1, 0);
  std::vector<double> solution(size + 1, 0);
  unitSpeed.back() = 1;
  LinearSystem equations;
  if (equations.factor(size + 1, std::move(entries))) equations.solve(unitSpeed.data(), solution.data());
  return masses_[coordinate].emplace(solution.back() > 1e-90 ? solution.back() : 0);
}

double GearSets::kineticEnergy(int coordinate, const Instant& at) const {
  double twice = 0;
  for (const int dof : setOf(coordinate)) {
    for (const Term& term : gearing_.mass()[dof]) {
      twice += at.speed(gearing_.coordinateOf(dof)) * term.coefficient * at.speed(gearing_.coordinateOf(term.index));
    }
  }
  return twice / 2;
}

GearForces::GearForces(const System& system) {
  const int count = static_cast<int>(system.gears.size());
  Elimination elimination(massesOf(system.coordinates));
  std::vector<int> closingLoops;
  for (int k = 0; k < count; ++k) {
    if (!elimination.add(system.gears[k].relation)) closingLoops.push_back(k);
  }

  std::vector<int> equationOf(system.coordinates.size(), -1);
  for (int i = 0; i < std::ssize(system.coordinates); ++i) {
    if (elimination.isFree(i)) continue;
    equationOf[i] = static_cast<int>(balanced_.size());
    balanced_.push_back(i);
  }
  std::vector<MatrixEntry> entries;
  for (int k = 0; k < count; ++k) {
    for (const Term& term : system.gears[k].relation) {
      if (term.index != kGround && equationOf[term.index] >= 0)
        entries.push_back({equationOf[term.index], k, term.coefficient});
    }
  }
  for (const int k : closingLoops) {
    const int equation = static_cast<int>(balanced_.size());
    balanced_.push_back(-1);
    entries.push_back({equation, k, -1});
    for (const Term& part : elimination.dependency(system.gears[k].relation))
      entries.push_back({equation, part.index, part.coefficient});
  }
  if (equations_.factor(count, std::move(entries))) return;
  std::vector<std::string> names;
  names.reserve(system.gears.size());
  for (const Gear& gear : system.gears) names.push_back(gear.name);
  throw RunError("the ratios of " + listNames(names) + " span too wide a range to solve for their torques");
}

std::vector<double> GearForces::solve(const std::vector<double>& unbalanced) const {
  std::vector<double> rightSide;
  rightSide.reserve(balanced_.size());
  for (const int coordinate : balanced_) rightSide.push_back(coordinate < 0 ? 0 : unbalanced[coordinate]);
  std::vector<double> forces(rightSide.size());
  equations_.solve(rightSide.data(), forces.data());
  return forces;
}

}  // namespace wheelwork
