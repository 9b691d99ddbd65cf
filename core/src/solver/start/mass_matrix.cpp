#include "solver/start/mass_matrix.hpp"

#include <algorithm>

#include "solver/constraints/disjoint_sets.hpp"
#include "solver/constraints/elimination.hpp"

namespace wheelwork {
namespace {

// Gives each coordinate the number of its tree, or -1. A tree is a set of coordinates that the relations join, and
// whose block of M would be far larger than they are.
std::vector<int> numberTrees(const Elimination& elimination, const std::vector<double>& masses) {
  constexpr std::size_t kMostEntriesEach = 64;
  const int count = static_cast<int>(masses.size());
  std::vector<int> numbers(count, -1);
  // A set of n coordinates has at most n³ entries.
  if (masses.size() * masses.size() <= kMostEntriesEach) return numbers;
  DisjointSets sets(count);
  for (int i = 0; i < count; ++i) sets.join(elimination.relationFor(i));

  struct Set {
    std::size_t coordinates = 0;
    std::size_t entries = 0;  // the products that their masses add to M
    // Next to the gears' coefficients, rounding would lose the trace of mass that decides such a motion.
    bool hasMasslessMotion = false;
    int tree = -1;
  };
  std::vector<Set> byRoot(count);
  for (int i = 0; i < count; ++i) {
    Set& set = byRoot[sets.find(i)];
    const bool hasMass = masses[i] > kLeastMass;
    ++set.coordinates;
    if (hasMass) set.entries += elimination.expression(i).size() * elimination.expression(i).size();
    if (!hasMass && elimination.isFree(i)) set.hasMasslessMotion = true;
  }
  int trees = 0;
  for (Set& set : byRoot) {
    if (!set.hasMasslessMotion && set.entries > kMostEntriesEach * set.coordinates) set.tree = trees++;
  }
  for (int i = 0; i < count; ++i) numbers[i] = byRoot[sets.find(i)].tree;
  return numbers;
}

// Gives the terms their new indexes. Those that have none are left out.
template <class IndexOf>
Terms renumbered(const Terms& terms, IndexOf indexOf) {
  Terms result;
  for (const Term& term : terms) {
    if (const int index = indexOf(term.index); index >= 0) result.push_back({index, term.coefficient});
  }
  return result;
}

}  // namespace

MassMatrix::MassMatrix(const Elimination& elimination, const std::vector<double>& masses) {
  const int count = static_cast<int>(masses.size());
  const std::vector<int> treeNumbers = numberTrees(elimination, masses);
  std::vector<int> indexes(count, -1);
  for (int i = 0; i < count; ++i) {
    if (!elimination.isFree(i)) continue;
    indexes[i] = static_cast<int>(treeOf_.size());
    treeOf_.push_back(treeNumbers[i]);
    if (treeNumbers[i] >= std::ssize(trees_)) trees_.resize(treeNumbers[i] + 1);
  }
  const int dofCount = static_cast<int>(treeOf_.size());
  const auto isFollower = [&](int i) { return treeNumbers[i] >= 0 && !elimination.isFree(i); };
  std::vector<int> followerCounts(trees_.size(), 0);
  for (int i = 0; i < count; ++i) {
    if (isFollower(i)) indexes[i] = dofCount + followerCounts[treeNumbers[i]]++;
  }

  diagonal_.resize(dofCount);
  rows_.resize(dofCount);
  const auto indexOf = [&](int variable) { return variable < count ? indexes[variable] : -1; };
  for (int i = 0; i < count; ++i) {
    const Terms expression = renumbered(elimination.expression(i), indexOf);
    for (const auto& [dof, coefficient] : expression) {
      diagonal_[dof] += masses[i] * coefficient * coefficient;
      if (!isFollower(i)) addScaled(rows_[dof], expression, masses[i] * coefficient);
    }
    if (isFollower(i))
      trees_[treeNumbers[i]].push_back({masses[i], expression, renumbered(elimination.relationFor(i), indexOf)});
  }
}

double MassMatrix::kineticEnergy(const double* speeds) const {
  double twice = 0;
  for (std::size_t dof = 0; dof < rows_.size(); ++dof) twice += speeds[dof] * dot(rows_[dof], speeds);
  for (const std::vector<Follower>& tree : trees_) {
    for (const Follower& follower : tree) {
      const double speed = dot(follower.expression, speeds);
      twice += follower.mass * speed * speed;
    }
  }
  return twice / 2;
}

int MassMatrix::addBlock(std::span<const int> dofs, std::optional<int> firstAuxiliary,
                         std::vector<MatrixEntry>& entries) const {
  const int dofCount = static_cast<int>(rows_.size());
  int first = firstAuxiliary.value_or(0);  // the unknown of the present tree's first follower
  // A tree may reach past the block, across a shaft that its gears hold still. What lies there counts as at rest.
  const auto unknownOf = [&](int index) {
    if (index >= dofCount) return first + index - dofCount;
    const auto found = std::ranges::lower_bound(dofs, index);
    return found != dofs.end() && *found == index ? static_cast<int>(found - dofs.begin()) : -1;
  };
  std::vector<char> isInBlock(trees_.size(), 0);
  for (int row = 0; row < std::ssize(dofs); ++row) {
    for (const Term& term : rows_[dofs[row]]) entries.push_back({row, unknownOf(term.index), term.coefficient});
    if (treeOf_[dofs[row]] >= 0) isInBlock[treeOf_[dofs[row]]] = 1;
  }

  for (std::size_t tree = 0; tree < trees_.size(); ++tree) {
    if (isInBlock[tree] == 0) continue;
    const int count = static_cast<int>(trees_[tree].size());
    for (int k = 0; k < count; ++k) {
      const Follower& follower = trees_[tree][k];
      const Terms terms = renumbered(firstAuxiliary ? follower.relation : follower.expression, unknownOf);
      if (firstAuxiliary) entries.push_back({first + k, first + k, follower.mass});
      for (const auto& [unknown, coefficient] : terms) {
        if (firstAuxiliary) {
          entries.push_back({first + count + k, unknown, coefficient});
          entries.push_back({unknown, first + count + k, coefficient});
          continue;
        }
        for (const Term& other : terms)
          entries.push_back({unknown, other.index, follower.mass * coefficient * other.coefficient});
      }
    }
    first += 2 * count;
  }
  return firstAuxiliary ? first - *firstAuxiliary : 0;
}

}  // namespace wheelwork
