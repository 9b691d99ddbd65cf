#include "solver/start/joint_scales.hpp"

#include <algorithm>
#include <limits>

#include "solver/constraints/disjoint_sets.hpp"

namespace wheelwork {
namespace {

struct LinkageSize {
  double leastInverseMass = std::numeric_limits<double>::infinity();
  double mostInverseMass = 0;
  double reach = 0;
};

// Estimates G·M⁻¹·Gᵀ from the diagonal of M. It is 0 if the equation moves no mass.
double inverseMassOf(const JointEquation& equation, const Gearing& gearing) {
  double sum = 0;
  for (const auto& [dof, coefficient] : equation.startingJacobian) {
    if (const double mass = gearing.diagonalMass(dof); mass > 0) sum += coefficient * coefficient / mass;
  }
  return sum;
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
    double own = 0;
    for (const JointEquation& equation : system.joints[i]->equations) {
      if (!equation.isAngle) own = std::max(own, inverseMassOf(equation, gearing));
    }
    if (own > 0) size.leastInverseMass = std::min(size.leastInverseMass, own);
    size.mostInverseMass = std::max(size.mostInverseMass, own);
  }

  // The compliance must be far below that of the heaviest body, and far above the rounding in that of the lightest.
  for (std::size_t i = 0; i < dofs.size(); ++i) {
    const LinkageSize& size = sizes[linkages.find(dofs[i])];
    const double middle = size.mostInverseMass > 0 ? std::sqrt(size.leastInverseMass * size.mostInverseMass) : 1;
    const double reach = std::max(size.reach, 1e-3);
    for (JointEquation& equation : system.joints[i]->equations) {
      const double own = inverseMassOf(equation, gearing);
      const bool standsAlone = size.mostInverseMass == 0 && own > 0;
      equation.scale = equation.isAngle ? 1 : reach;
      equation.inverseMass = standsAlone ? own : std::max(middle / (equation.isAngle ? reach * reach : 1), 1e-4 * own);
    }
  }
}

}  // namespace wheelwork
