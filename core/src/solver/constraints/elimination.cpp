#include "solver/constraints/elimination.hpp"

#include <algorithm>

#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

auto findTerm(Terms& terms, int index) { return std::ranges::find(terms, index, &Term::index); }

}  // namespace

Elimination::Elimination(const std::vector<double>& masses)
    : free_(masses.size(), true), users_(masses.size()), pivotRows_(masses.size(), -1) {
  for (int i = 0; i < std::ssize(masses); ++i) {
    masses_.push_back(std::max(masses[i], kLeastMass));
    expressions_.push_back({{i, 1}});
    users_[i] = {i};
  }
}

Terms Elimination::reduce(const Terms& terms) const {
  Terms reduced;
  for (const Term& term : terms) {
    if (term.index == kGround) continue;
    if (term.index < std::ssize(masses_)) {
      addScaled(reduced, expressions_[term.index], term.coefficient);
    } else {
      addScaled(reduced, {term}, 1);
    }
  }
  return reduced;
}

bool Elimination::hasVariables(const Terms& reduced) const {
  return std::ranges::any_of(reduced, [&](const Term& term) { return term.index < std::ssize(masses_); });
}

bool Elimination::add(const Terms& relation) {
  const int call = calls_++;
  Terms solved = reduce(relation);
  if (!hasVariables(solved)) return false;

  const auto mobility = [&](const Term& term) {
    return term.index < std::ssize(masses_) ? std::abs(term.coefficient) / std::sqrt(masses_[term.index]) : -1;
  };
  const auto easiest = std::ranges::max_element(solved, {}, mobility);
  const Term pivot = *easiest;
  solved.erase(easiest);
  for (Term& term : solved) term.coefficient /= -pivot.coefficient;

  for (const int user : users_[pivot.index]) {
    Terms& expression = expressions_[user];
    const auto held = findTerm(expression, pivot.index);
    if (held == expression.end()) continue;
    const double share = held->coefficient;
    expression.erase(held);
    for (const Term& term : solved) {
      if (term.index < std::ssize(masses_) && findTerm(expression, term.index) == expression.end()) {
        users_[term.index].push_back(user);
      }
    }
    addScaled(expression, solved, share);
  }
  for (const Term& term : solved) {
    if (term.index < std::ssize(masses_))
      masses_[term.index] += masses_[pivot.index] * term.coefficient * term.coefficient;
  }
  users_[pivot.index] = {};
  free_[pivot.index] = false;
  pivotRows_[pivot.index] = static_cast<int>(basis_.size());
  basis_.push_back(relation);
  basisCalls_.push_back(call);
  transposed_.reset();
  return true;
}

Terms Elimination::relationFor(int variable) const {
  if (free_[variable]) return {};
  Terms relation = basis_[pivotRows_[variable]];
  std::erase_if(relation, [&](const Term& term) { return term.index == kGround || term.index >= std::ssize(masses_); });
  return relation;
}

// The basis is square and regular on its pivot variables, so those columns alone decide the weights.
Terms Elimination::dependency(const Terms& terms) const {
  const int size = static_cast<int>(basis_.size());
  const auto pivotRowOf = [&](const Term& term) {
    return term.index == kGround || term.index >= std::ssize(masses_) ? -1 : pivotRows_[term.index];
  };
  if (!transposed_) {
    std::vector<MatrixEntry> entries;
    for (int k = 0; k < size; ++k) {
      for (const Term& term : basis_[k]) {
        if (pivotRowOf(term) >= 0) entries.push_back({pivotRowOf(term), k, term.coefficient});
      }
    }
    auto system = std::make_shared<LinearSystem>();
    if (!system->factor(size, std::move(entries))) throw RunError("the gear ratios span too wide a range to solve");
    transposed_ = std::move(system);
  }
  std::vector<double> wanted(size, 0);
  std::vector<double> weights(size);
  for (const Term& term : terms) {
    if (pivotRowOf(term) >= 0) wanted[pivotRowOf(term)] += term.coefficient;
  }
  transposed_->solve(wanted.data(), weights.data());

  double largest = 0;
  for (const double weight : weights) largest = std::max(largest, std::abs(weight));
  Terms result;
  for (int k = 0; k < size; ++k) {
    if (std::abs(weights[k]) > 1e-13 * largest) result.push_back({basisCalls_[k], weights[k]});
  }
  return result;
}

}  // namespace wheelwork
