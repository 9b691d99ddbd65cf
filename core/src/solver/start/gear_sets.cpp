#include "solver/start/gear_sets.hpp"

#include <algorithm>
#include <utility>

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
    : gearing_(system.coordinates, allGears(system)),
      masses_(massesOf(system.coordinates)),
      sets_(gearing_.dofCount()),
      equivalentMasses_(masses_.size()) {
  DisjointSets joined(gearing_.dofCount());
  for (int i = 0; i < std::ssize(masses_); ++i) joined.join(gearing_.terms(i));
  for (int dof = 0; dof < gearing_.dofCount(); ++dof) {
    roots_.push_back(joined.find(dof));
    sets_[roots_.back()].dofs.push_back(dof);
  }
  for (int i = 0; i < std::ssize(masses_); ++i) {
    if (Set* set = setOf(i)) set->coordinates.push_back(i);
  }
}

GearSets::Set* GearSets::setOf(int coordinate) const {
  const Terms& terms = gearing_.terms(coordinate);
  return terms.empty() ? nullptr : &sets_[roots_[terms.front().index]];
}

// Gives nᵀM⁻¹n. A trace of mass on each degree of freedom keeps M regular.
double GearSets::mobility(Set& set, const Terms& terms) const {
  const int size = static_cast<int>(set.dofs.size());
  if (!set.equations) {
    std::vector<MatrixEntry> entries;
    const int auxiliaries = gearing_.mass().addBlock(set.dofs, size, entries);
    for (int i = 0; i < size; ++i) entries.push_back({i, i, kLeastMass});
    LinearSystem equations;
    if (!equations.factor(size, std::move(entries), auxiliaries)) return 1 / kLeastMass;
    set.equations = std::move(equations);
  }
  Terms force = terms;
  for (Term& term : force)
    term.index = static_cast<int>(std::ranges::lower_bound(set.dofs, term.index) - set.dofs.begin());
  std::vector<double> accelerations(LinearSystem::paddedSize(size));
  set.equations->solveSparse(force, accelerations.data());
  return dot(force, accelerations.data());
}

double GearSets::equivalentMass(int coordinate) const {
  if (equivalentMasses_[coordinate]) return *equivalentMasses_[coordinate];
  Set* const set = setOf(coordinate);
  if (set == nullptr) return 0;
  const Terms& terms = gearing_.terms(coordinate);
  const auto [dof, ratio] = terms.front();
  const double mass =
      set->dofs.size() == 1 ? gearing_.mass().diagonal(dof) / (ratio * ratio) : 1 / mobility(*set, terms);
  return equivalentMasses_[coordinate].emplace(mass > 1e-90 ? mass : 0);
}

double GearSets::kineticEnergy(int coordinate, const Instant& at, std::uint64_t serial) const {
  Set* const set = setOf(coordinate);
  if (set == nullptr) return 0;
  if (std::exchange(set->serial, serial) == serial) return set->energy;
  double twice = 0;
  for (const int member : set->coordinates) twice += masses_[member] * at.speed(member) * at.speed(member);
  return set->energy = twice / 2;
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
