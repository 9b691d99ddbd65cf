#include "solver/start.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "math/wording.hpp"
#include "solver/constraints/elimination.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

// Relations among the coordinates' speeds that remember who stated them. One parameter stands for the number 1.
class Relations {
 public:
  explicit Relations(const System& system)
      : elimination_(massesOf(system.coordinates)), one_(static_cast<int>(system.coordinates.size())) {
    for (const Gear& gear : system.gears) add(gear.name, gear.relation);
    for (const Constraint* constraint : system.constraints) {
      if (constraint->permanent && constraint->target == nullptr) add(constraint->name, constraint->jacobian);
    }
  }

  // Requires combination·speeds = value. Returns false if earlier relations already decide the combination.
  bool add(const std::string& name, Terms combination, double value = 0) {
    names_.push_back(name);
    combination.push_back({one_, -value});
    return elimination_.add(combination);
  }

  // Evaluates a combination with every free speed at 0.
  double valueOf(const Terms& combination) const {
    const Terms reduced = elimination_.reduce(combination);
    const auto constant = std::ranges::find(reduced, one_, &Term::index);
    return constant == reduced.end() ? 0 : constant->coefficient;
  }

  std::string deciders(const Terms& combination) const {
    std::vector<std::string> names;
    for (const Term& part : elimination_.dependency(combination)) names.push_back(names_[part.index]);
    return listNames(names);
  }

  const Elimination& elimination() const { return elimination_; }

 private:
  Elimination elimination_;
  int one_;
  std::vector<std::string> names_;
};

bool isStraight(const Coordinate& coordinate) { return std::string_view(coordinate.positionName) == "position"; }

// Gives a speed with the unit of the combination's coordinates.
std::string speedText(double speed, const System& system, const Terms& combination, int digits = 6) {
  const bool straight = std::ranges::any_of(combination, [&](const Term& term) {
    return term.index != kGround && isStraight(system.coordinates[term.index]);
  });
  return formatNumber(speed, digits) + (straight ? " m/s" : " rad/s");
}

void require(const System& system, Relations& relations, const std::string& name, const Terms& combination,
             double value) {
  if (relations.add(name, combination, value)) return;
  const double decided = relations.valueOf(combination);
  if (std::abs(decided - value) <= 1e-9 * std::max(std::abs(decided), std::abs(value))) return;
  throw InputError("elements." + name + ".speed: " + speedText(value, system, combination, 10) + " contradicts " +
                   relations.deciders(combination) + ", by which it is " + speedText(decided, system, combination, 10) +
                   ". Give one speed and leave the others out.");
}

std::vector<double> speedsOfLeastEnergy(const System& system, const Relations& relations) {
  const Elimination& elimination = relations.elimination();
  const int count = static_cast<int>(system.coordinates.size());
  std::vector<int> unknowns(count);
  int size = 0;
  for (int i = 0; i < count; ++i) unknowns[i] = elimination.isFree(i) ? size++ : -1;

  // Each speed is Σ c·free + constant; set the energy's derivative by each free speed to 0.
  std::vector<MatrixEntry> entries;
  std::vector<double> rightSide(size, 0);
  for (int i = 0; i < count; ++i) {
    const double mass = std::max(system.coordinates[i].mass, 1e-100);
    for (const Term& row : elimination.expression(i)) {
      if (row.index == count) continue;
      for (const Term& column : elimination.expression(i)) {
        const double value = mass * row.coefficient * column.coefficient;
        if (column.index == count) {
          rightSide[unknowns[row.index]] -= value;
        } else {
          entries.push_back({unknowns[row.index], unknowns[column.index], value});
        }
      }
    }
  }
  std::vector<double> solved(size, 0);
  LinearSystem equations;
  if (equations.factor(size, std::move(entries))) equations.solve(rightSide.data(), solved.data());

  std::vector<double> speeds(count, 0);
  for (int i = 0; i < count; ++i) {
    for (const Term& term : elimination.expression(i)) {
      speeds[i] += term.coefficient * (term.index == count ? 1 : solved[unknowns[term.index]]);
    }
  }
  return speeds;
}

// Speeds spread through gears but not through springs, which is easily forgotten and gives a violent start.
void warnOfShocks(const System& system, const Relations& relations, const Instant& at,
                  std::vector<std::string>& warnings) {
  const Elimination& elimination = relations.elimination();
  for (const ElasticRelation& stated : system.elasticRelations) {
    const auto turning =
        std::ranges::find_if(stated.relation, [&](const Term& end) { return at.speed(end.index) != 0; });
    const auto leftOut = std::ranges::find_if(stated.relation, [&](const Term& end) {
      return at.speed(end.index) == 0 && elimination.hasVariables(elimination.reduce({end}));
    });
    if (turning == stated.relation.end() || leftOut == stated.relation.end()) continue;
    const std::string& resting = system.coordinates[leftOut->index].name;
    std::string& warning =
        warnings.emplace_back("elements." + stated.name + ": " + system.coordinates[turning->index].name);
    warning += " starts at " + speedText(at.speed(turning->index), system, stated.relation) + " and " + resting;
    warning += " at rest, since a speed does not spread through a spring. Give " + resting;
    warning += " a speed, which may be 0 if the jolt is meant.";
  }
}

}  // namespace

void checkDeterminate(const System& system) {
  Relations relations(system);
  for (const Constraint* constraint : system.constraints) {
    if (!constraint->permanent || constraint->target == nullptr) continue;
    if (relations.add(constraint->name, constraint->jacobian)) continue;
    throw InputError("elements." + constraint->name + ": its speed is already prescribed through " +
                     relations.deciders(constraint->jacobian) + ". Remove one drive, or put a clutch between them.");
  }
  for (int i = 0; i < std::ssize(system.coordinates); ++i) {
    if (system.coordinates[i].mass > 0) relations.add({}, {{i, 1}});
  }
  for (int i = 0; i < std::ssize(system.coordinates); ++i) {
    if (!relations.elimination().isFree(i)) continue;
    if (isStraight(system.coordinates[i])) {
      throw InputError("elements." + system.coordinates[i].name +
                       ".mass: it is 0, and no rack ties this axis to a shaft that has inertia, so its acceleration is "
                       "undecided. Give it a mass.");
    }
    throw InputError("elements." + system.coordinates[i].name +
                     ".inertia: it is 0, and no gear ties this shaft to one that has inertia, so its acceleration is "
                     "undecided. Give it an inertia.");
  }
}

std::vector<std::string> drivesOf(const System& system, const std::vector<int>& coordinates) {
  Relations relations(system);
  for (const Constraint* constraint : system.constraints) {
    if (constraint->permanent && constraint->target != nullptr) relations.add(constraint->name, constraint->jacobian);
  }
  const Elimination& elimination = relations.elimination();
  std::vector<std::string> drives;
  drives.reserve(coordinates.size());
  for (const int coordinate : coordinates) {
    const Terms speed{{coordinate, 1}};
    drives.push_back(elimination.hasVariables(elimination.reduce(speed)) ? "" : relations.deciders(speed));
  }
  return drives;
}

std::vector<double> startingState(const System& system, const Gearing& gearing, std::vector<std::string>& warnings) {
  const int dofCount = gearing.dofCount();
  std::vector<double> state(2 * dofCount, 0);
  for (const Variable& variable : system.variables) state.push_back(variable.start);
  const Instant at{&gearing, 0, state.data()};

  Relations relations(system);
  const auto spread = [&] {
    const std::vector<double> speeds = speedsOfLeastEnergy(system, relations);
    for (int dof = 0; dof < dofCount; ++dof) state[dofCount + dof] = speeds[gearing.coordinateOf(dof)];
  };
  const auto requireTargets = [&](bool withFeedback) {
    for (const Constraint* constraint : system.constraints) {
      if (!constraint->enabled || constraint->target == nullptr) continue;
      if (constraint->target->mayFollowSpeeds() != withFeedback) continue;
      if (withFeedback) spread();
      require(system, relations, constraint->name, constraint->jacobian, constraint->target->valueOnAnyPiece(at));
    }
  };
  const auto addStartRelations = [&](bool loose) {
    for (const StartRelation& stated : system.startRelations) {
      if (stated.loose == loose) relations.add(stated.name, stated.relation);
    }
  };

  addStartRelations(false);
  for (int i = 0; i < std::ssize(system.coordinates); ++i) {
    const Coordinate& coordinate = system.coordinates[i];
    if (coordinate.speed) require(system, relations, coordinate.name, {{i, 1}}, *coordinate.speed);
  }
  requireTargets(false);
  requireTargets(true);
  std::optional<Relations> firm;
  if (std::ranges::any_of(system.startRelations, &StartRelation::loose)) firm = relations;
  addStartRelations(true);

  // A one-way constraint that would be overtaken takes its other side along.
  for (;;) {
    spread();
    const Constraint* worst = nullptr;
    double worstSlip = 0;
    for (const Constraint* constraint : system.constraints) {
      if (constraint->law != Constraint::Law::OneWay) continue;
      const double slip =
          constraint->speed(at) - 1e-14 * absoluteDot(gearing.reduce(constraint->jacobian), at.speeds());
      if (slip <= worstSlip) continue;
      worst = constraint;
      worstSlip = slip;
    }
    if (worst == nullptr) break;
    if (relations.add(worst->name, worst->jacobian)) continue;
    if (relations.valueOf(worst->jacobian) <= 0) break;
    // Where only a loose relation stands against that, it gives way.
    if (firm && firm->add(worst->name, worst->jacobian)) {
      relations = *firm;
      addStartRelations(true);
      continue;
    }
    throw InputError("elements." + worst->name + ": a cannot overtake b, but by " +
                     relations.deciders(worst->jacobian) + " it starts at a speed " +
                     speedText(worstSlip, system, worst->jacobian) + " higher.");
  }
  warnOfShocks(system, relations, at, warnings);
  return state;
}

}  // namespace wheelwork
