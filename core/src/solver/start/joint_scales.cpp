#include "solver/start/joint_scales.hpp"

#include <algorithm>
#include <limits>
#include <string_view>

#include "solver/constraints/disjoint_sets.hpp"

namespace wheelwork {
namespace {

struct LinkageSize {
  double leastInverseMass = std::numeric_limits<double>::infinity();
  double mostInverseMass = 0;
  double reach = 1e-3;
};

// Estimates G·M⁻¹·Gᵀ from the diagonal of M. It is 0 if G moves no mass.
double inverseMassOf(const Terms& jacobian, const Gearing& gearing) {
  double sum = 0;
  for (const auto& [dof, coefficient] : jacobian) {
    if (const double mass = gearing.mass().diagonal(dof); mass > 0) sum += coefficient * coefficient / mass;
  }
  return sum;
}

// Gives the inverse of the largest mass that the equation moves. An inertia counts as a mass at that reach.
double leastInverseMassOf(const JointEquation& equation, double reach, const System& system, const Gearing& gearing) {
  double least = std::numeric_limits<double>::infinity();
  for (const Term& term : equation.jacobian) {
    const double inverse = inverseMassOf(gearing.terms(term.index), gearing);
    if (inverse == 0) continue;
    const bool turns = std::string_view(system.coordinates[term.index].positionName) == "angle";
    least = std::min(least, turns ? reach * reach * inverse : inverse);
  }
  return least;
}

// The compliance is a share of this. It must be far below that of the heaviest body, for refinement to converge. Within
// that bound it follows the lightest, or the zone round a flat position would be narrower than the rounding of a gap.
double typicalInverseMass(const LinkageSize& size) {
  const double least = size.leastInverseMass;
  const double most = size.mostInverseMass;
  return most > 0 ? std::max(std::sqrt(least * most), std::min(0.1 * most, 1e6 * least)) : 1;
}

}  // namespace

void scaleJoints(const System& system, const Gearing& gearing) {
  if (system.joints.empty()) return;
  const std::vector<double> start(2 * gearing.dofCount() + system.variables.size(), 0);
  DisjointSets linkages(gearing.dofCount());
  std::vector<int> dofs;  // one of each joint's
  for (Joint* joint : system.joints) {
    joint->update({&gearing, 0, start.data()});
    Terms joined;
    for (JointEquation& equation : joint->equations) {
      equation.startingJacobian = gearing.reduce(equation.jacobian);
      joined.insert(joined.end(), equation.startingJacobian.begin(), equation.startingJacobian.end());
    }
    linkages.join(joined);
    dofs.push_back(joined.empty() ? 0 : joined.front().index);
  }

  std::vector<LinkageSize> sizes(gearing.dofCount());
  for (std::size_t i = 0; i < dofs.size(); ++i) {
    LinkageSize& size = sizes[linkages.find(dofs[i])];
    size.reach = std::max(size.reach, system.joints[i]->reach);
  }
  for (std::size_t i = 0; i < dofs.size(); ++i) {
    LinkageSize& size = sizes[linkages.find(dofs[i])];
    for (const JointEquation& equation : system.joints[i]->equations) {
      if (equation.isAngle) continue;
      size.leastInverseMass =
          std::min(size.leastInverseMass, leastInverseMassOf(equation, size.reach, system, gearing));
      size.mostInverseMass = std::max(size.mostInverseMass, inverseMassOf(equation.startingJacobian, gearing));
    }
  }

  for (std::size_t i = 0; i < dofs.size(); ++i) {
    const LinkageSize& size = sizes[linkages.find(dofs[i])];
    const double typical = typicalInverseMass(size);
    const double reach = size.reach;
    for (JointEquation& equation : system.joints[i]->equations) {
      const double own = inverseMassOf(equation.startingJacobian, gearing);
      const bool standsAlone = size.mostInverseMass == 0 && own > 0;
      equation.scale = equation.isAngle ? 1 : reach;
      equation.inverseMass = standsAlone ? own : std::max(typical / (equation.isAngle ? reach * reach : 1), 1e-4 * own);
    }
  }
}

}  // namespace wheelwork
