#include "clock/train.hpp"

#include <algorithm>

#include "solver/constraints/elimination.hpp"
#include "solver/start/gear_sets.hpp"

namespace wheelwork {
namespace {

// Gives the ratio of two motions, if they are in proportion and not 0.
std::optional<double> proportion(Terms motion, const Terms& other) {
  if (motion.empty() || other.empty()) return std::nullopt;
  const auto same = std::ranges::find(motion, other.front().index, &Term::index);
  if (same == motion.end()) return std::nullopt;
  const double ratio = same->coefficient / other.front().coefficient;
  addScaled(motion, other, -ratio);
  return motion.empty() ? std::optional(ratio) : std::nullopt;
}

Elimination gearsOf(const System& system) {
  Elimination train(massesOf(system.coordinates));
  for (const Gear& gear : allGears(system)) train.add(gear.relation);
  return train;
}

// Springs, and the clutches and freewheels between two shafts that `holds` accepts, count as rigid. One that would lock
// the wheel is left out.
template <class Holds>
Elimination rigidTrain(const System& system, int wheel, Holds holds) {
  Elimination train = gearsOf(system);
  const auto makeRigid = [&](const Terms& relation) {
    if (std::ranges::count(relation, kGround, &Term::index) > 0 || relation.size() < 2) return;
    if (!proportion(train.reduce(relation), train.reduce({{wheel, 1}}))) train.add(relation);
  };
  for (const ElasticRelation& spring : system.elasticRelations) makeRigid(spring.relation);
  for (const StartRelation& teeth : system.startRelations) makeRigid(teeth.relation);
  for (const Constraint* constraint : system.constraints) {
    if (constraint->enabled && constraint->law != Constraint::Law::Loss && holds(*constraint))
      makeRigid(constraint->jacobian);
  }
  return train;
}

// Reduces the forces on the coordinates to a torque at the wheel, by their virtual work. What cancels to rounding gives
// 0.
double torqueAt(int wheel, const Elimination& train, const std::vector<double>& forces) {
  std::vector<double> motion(forces.size(), 0);
  double squares = 0;
  for (const Term& term : train.expression(wheel)) {
    motion[term.index] = term.coefficient;
    squares += term.coefficient * term.coefficient;
  }
  double work = 0;
  double magnitude = 0;
  for (int i = 0; i < std::ssize(forces); ++i) {
    const double part = forces[i] * dot(train.expression(i), motion.data());
    work += part;
    magnitude += std::abs(part);
  }
  return std::abs(work) > 1e-12 * magnitude ? work / squares : 0;
}

// Gives the forces on the machine at rest where it starts. A drive counts as a torque of its speed's sign.
std::vector<double> forcesAtRest(const System& system, const Instant& at) {
  for (PiecewiseFunction* signal : system.signals) signal->choosePiece(at);
  if (system.signalGraph != nullptr) system.signalGraph->preview(system, at);
  std::vector<double> forces(system.coordinates.size(), 0);
  std::vector<double> byDof(at.gearing->dofCount(), 0);
  std::vector<double> magnitudes = byDof;
  std::vector<double> rates(system.variables.size(), 0);
  const Loads loads{at.gearing, byDof.data(), magnitudes.data(), rates.data(), forces.data()};
  for (const Element* element : system.loads) element->apply(at, loads);
  for (const Constraint* drive : system.constraints) {
    if (drive->target != nullptr) loads.apply(drive->jacobian.front().index, drive->target->value(at));
  }
  return forces;
}

}  // namespace

bool isDrivenPositive(const System& system, int wheel) {
  const Gearing gearing(system.coordinates, allGears(system));
  std::vector<double> state(2 * gearing.dofCount(), 0);
  for (const Variable& variable : system.variables) state.push_back(variable.start);
  const Elimination gears = gearsOf(system);

  // A torque may rise from nothing, so later times are tried too.
  for (const double time : {0.0, 0.1, 1.0, 10.0, 1e3, 1e9}) {
    const Instant at{&gearing, time, state.data()};
    const std::vector<double> forces = forcesAtRest(system, at);
    const auto isEngaged = [&](const Constraint& one) {
      return one.engagement == nullptr || one.engagement->value(at) > 0;
    };
    // A wound spring between two shafts drives only what gears join it to, and a relaxed one passes a torque on.
    const double direct = torqueAt(wheel, gears, forces);
    const double passedOn = torqueAt(wheel, rigidTrain(system, wheel, isEngaged), forces);
    if (direct != 0 || passedOn != 0) return (std::abs(direct) >= std::abs(passedOn) ? direct : passedOn) > 0;
  }
  std::vector<double> momenta;
  momenta.reserve(system.coordinates.size());
  for (const Coordinate& shaft : system.coordinates) momenta.push_back(shaft.mass * shaft.speed.value_or(0));
  return torqueAt(wheel, rigidTrain(system, wheel, [](const Constraint&) { return true; }), momenta) > 0;
}

std::optional<double> trainRatio(const System& system, int wheel, int shaft) {
  const Elimination train = rigidTrain(system, wheel, [](const Constraint&) { return true; });
  return proportion(train.expression(wheel), train.expression(shaft));
}

}  // namespace wheelwork
