#include "solver/start/find_islands.hpp"

#include "solver/constraints/disjoint_sets.hpp"

namespace wheelwork {
namespace {

// The sets of coupled degrees of freedom, and for each constraint, contact and joint one of those that it acts on.
class Couplings {
 public:
  Couplings(const System& system, const Gearing& gearing);

  // Joins the coordinates' degrees of freedom and returns one of them. Coordinates that the gears hold still have none,
  // and what acts only on those may go to any island.
  int join(const Terms& coordinates) {
    Terms dofs;
    for (const Term& term : coordinates) {
      if (!gearing_.terms(term.index).empty()) dofs.push_back(gearing_.terms(term.index).front());
    }
    sets.join(dofs);
    return dofs.empty() ? 0 : dofs.front().index;
  }

  DisjointSets sets;
  std::vector<int> constraintDofs;
  std::vector<int> contactDofs;
  std::vector<int> jointDofs;

 private:
  const Gearing& gearing_;
};

Couplings::Couplings(const System& system, const Gearing& gearing) : sets(gearing.dofCount()), gearing_(gearing) {
  for (int coordinate = 0; coordinate < std::ssize(system.coordinates); ++coordinate) {
    sets.join(gearing.terms(coordinate));
  }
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
  for (const Contact* contact : system.contacts) {
    Terms coordinates;
    for (const int coordinate : contact->coordinates) coordinates.push_back({coordinate, 1});
    contactDofs.push_back(join(coordinates));
  }
  for (const Joint* joint : system.joints) {
    Terms coordinates;
    for (const JointEquation& equation : joint->equations)
      coordinates.insert(coordinates.end(), equation.jacobian.begin(), equation.jacobian.end());
    jointDofs.push_back(join(coordinates));
  }
}

}  // namespace

std::vector<std::unique_ptr<Island>> findIslands(const System& system, const Gearing& gearing,
                                                 std::vector<std::unique_ptr<Island>> earlier) {
  Couplings couplings(system, gearing);
  DisjointSets& sets = couplings.sets;
  struct Members {
    std::vector<int> dofs;
    std::vector<Constraint*> constraints;
    std::vector<Contact*> contacts;
    std::vector<Joint*> joints;
    std::unique_ptr<Island> island;
  };
  std::vector<Members> byRoot(gearing.dofCount());
  for (int dof = 0; dof < gearing.dofCount(); ++dof) byRoot[sets.find(dof)].dofs.push_back(dof);
  for (std::size_t i = 0; i < system.constraints.size(); ++i)
    byRoot[sets.find(couplings.constraintDofs[i])].constraints.push_back(system.constraints[i]);
  for (std::size_t i = 0; i < system.contacts.size(); ++i)
    byRoot[sets.find(couplings.contactDofs[i])].contacts.push_back(system.contacts[i]);
  for (std::size_t i = 0; i < system.joints.size(); ++i)
    byRoot[sets.find(couplings.jointDofs[i])].joints.push_back(system.joints[i]);
  for (const int dof : system.absentDofs) {
    if (Members& members = byRoot[sets.find(dof)]; members.constraints.empty()) members.dofs.clear();
  }
  for (std::unique_ptr<Island>& island : earlier) {
    Members& members = byRoot[sets.find(island->dofs().globals().front())];
    if (members.dofs == island->dofs().globals()) members.island = std::move(island);
  }

  std::vector<std::unique_ptr<Island>> islands;
  for (auto& [dofs, constraints, contacts, joints, island] : byRoot) {
    if (island) {
      islands.emplace_back(std::move(island))->setContacts(contacts);
    } else if (!dofs.empty()) {
      islands.push_back(std::make_unique<Island>(system, gearing, std::move(dofs), constraints, contacts, joints));
    }
  }
  return islands;
}

std::vector<int> numberLargestIslands(const System& system, const Gearing& gearing) {
  Couplings couplings(system, gearing);
  for (const Terms& coordinates : system.possibleContacts) couplings.join(coordinates);
  std::vector<int> numbers(gearing.dofCount());
  int count = 0;
  for (int dof = 0; dof < gearing.dofCount(); ++dof) {
    if (couplings.sets.find(dof) == dof) numbers[dof] = count++;
  }
  for (int dof = 0; dof < gearing.dofCount(); ++dof) numbers[dof] = numbers[couplings.sets.find(dof)];
  return numbers;
}

}  // namespace wheelwork
