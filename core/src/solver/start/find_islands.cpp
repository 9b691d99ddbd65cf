#include "solver/start/find_islands.hpp"

#include "solver/constraints/disjoint_sets.hpp"

namespace wheelwork {

std::vector<std::unique_ptr<Island>> findIslands(const System& system, const Gearing& gearing) {
  DisjointSets sets(gearing.dofCount());
  for (int coordinate = 0; coordinate < std::ssize(system.coordinates); ++coordinate) {
    sets.join(gearing.terms(coordinate));
  }
  // Joins the coordinates' degrees of freedom and returns one of them. Coordinates that the gears hold still have none,
  // and what acts only on those may go to any island.
  const auto join = [&](const Terms& coordinates) {
    Terms dofs;
    for (const Term& term : coordinates) {
      if (!gearing.terms(term.index).empty()) dofs.push_back(gearing.terms(term.index).front());
    }
    sets.join(dofs);
    return dofs.empty() ? 0 : dofs.front().index;
  };
  std::vector<int> constraintDofs;
  for (const Constraint* constraint : system.constraints) {
    Terms coordinates = constraint->target != nullptr ? constraint->target->feedback() : Terms{};
    coordinates.insert(coordinates.end(), constraint->jacobian.begin(), constraint->jacobian.end());
    // A loss needs its parent's force, and may act on more than its parent does: a ratio of 1 leaves out the housing.
    if (const Constraint* parent = constraint->parent; parent != nullptr)
      coordinates.insert(coordinates.begin(), parent->jacobian.begin(), parent->jacobian.end());
    constraintDofs.push_back(join(coordinates));
    // The parent comes just before its loss.
    if (constraint->parent != nullptr) constraintDofs[constraintDofs.size() - 2] = constraintDofs.back();
  }
  std::vector<int> contactDofs;
  for (const Contact* contact : system.contacts) {
    Terms coordinates;
    for (const int coordinate : contact->coordinates) coordinates.push_back({coordinate, 1});
    contactDofs.push_back(join(coordinates));
  }
  std::vector<int> jointDofs;
  for (const Joint* joint : system.joints) {
    Terms coordinates;
    for (const JointEquation& equation : joint->equations)
      coordinates.insert(coordinates.end(), equation.jacobian.begin(), equation.jacobian.end());
    jointDofs.push_back(join(coordinates));
  }

  struct Members {
    std::vector<int> dofs;
    std::vector<Constraint*> constraints;
    std::vector<Contact*> contacts;
    std::vector<Joint*> joints;
  };
  std::vector<Members> byRoot(gearing.dofCount());
  for (int dof = 0; dof < gearing.dofCount(); ++dof) byRoot[sets.find(dof)].dofs.push_back(dof);
  for (std::size_t i = 0; i < constraintDofs.size(); ++i)
    byRoot[sets.find(constraintDofs[i])].constraints.push_back(system.constraints[i]);
  for (std::size_t i = 0; i < contactDofs.size(); ++i)
    byRoot[sets.find(contactDofs[i])].contacts.push_back(system.contacts[i]);
  for (std::size_t i = 0; i < jointDofs.size(); ++i) byRoot[sets.find(jointDofs[i])].joints.push_back(system.joints[i]);

  std::vector<std::unique_ptr<Island>> islands;
  for (auto& [dofs, constraints, contacts, joints] : byRoot) {
    if (!dofs.empty())
      islands.push_back(std::make_unique<Island>(system, gearing, std::move(dofs), constraints, contacts, joints));
  }
  return islands;
}

}  // namespace wheelwork
