#include "solver/constraints/gearing.hpp"

#include <algorithm>

#include "math/text/wording.hpp"
#include "solver/constraints/elimination.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

// A gear among three shafts may hold one of them still, as long as another turns.
void refuseIfLocked(const Elimination& elimination, const std::vector<Gear>& gears, const Gear& gear) {
  std::vector<Terms> motions{gear.motion};
  if (gear.motion.empty()) {
    for (const Term& term : gear.relation) motions.push_back({{term.index, 1}});
  }
  if (std::ranges::any_of(motions, [&](const Terms& motion) { return !elimination.reduce(motion).empty(); })) return;
  std::vector<std::string> names;
  for (const Terms& motion : motions) {
    for (const Term& part : elimination.dependency(motion)) names.push_back(gears[part.index].name);
  }
  names.push_back(gear.name);
  std::ranges::sort(names);
  throw InputError("elements." + gear.name + ": it cannot turn, since the gearing of " + listNames(names) +
                   " locks solid. Around a loop, the ratios must multiply to 1, signs included.");
}

}  // namespace

std::vector<double> massesOf(const std::vector<Coordinate>& coordinates) {
  std::vector<double> masses;
  masses.reserve(coordinates.size());
  for (const Coordinate& coordinate : coordinates) masses.push_back(coordinate.mass);
  return masses;
}

Gearing::Gearing(const std::vector<Coordinate>& coordinates, const std::vector<Gear>& gears)
    : terms_(1), shortcuts_(1) {
  const std::vector<double> masses = massesOf(coordinates);
  Elimination elimination(masses);
  // The first check blames the gear that closes a loop. The second finds a lock that reaches across a differential.
  for (const Gear& gear : gears) {
    elimination.add(gear.relation);
    refuseIfLocked(elimination, gears, gear);
  }
  for (const Gear& gear : gears) refuseIfLocked(elimination, gears, gear);

  std::vector<int> dofOf(coordinates.size());
  for (int i = 0; i < std::ssize(coordinates); ++i) {
    if (!elimination.isFree(i)) continue;
    dofOf[i] = dofCount_++;
    independent_.push_back(i);
  }
  mass_ = MassMatrix(elimination, masses);
  for (int i = 0; i < std::ssize(coordinates); ++i) {
    Terms& combination = terms_.emplace_back(elimination.expression(i));
    for (Term& term : combination) term.index = dofOf[term.index];
    shortcuts_.push_back({combination.size() == 1 ? combination.front() : Term{-1}, coordinates[i].start});
  }
}

double Gearing::combineAll(int coordinate, const double* values) const { return dot(terms(coordinate), values); }

Terms Gearing::reduce(const Terms& combination) const {
  Terms reduced;
  for (const Term& term : combination) addScaled(reduced, terms(term.index), term.coefficient);
  return reduced;
}

}  // namespace wheelwork
