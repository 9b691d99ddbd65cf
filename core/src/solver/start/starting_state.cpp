#include "solver/start/starting_state.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "math/text/wording.hpp"
#include "solver/start/speed_relations.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

// Gives a speed with the unit of the combination's coordinates.
std::string speedText(double speed, const System& system, const Terms& combination, int digits = 6) {
  const bool straight = std::ranges::any_of(combination, [&](const Term& term) {
    return term.index != kGround && std::string_view(system.coordinates[term.index].positionName) != "angle";
  });
  return formatNumber(speed, digits) + (straight ? " m/s" : " rad/s");
}

// `cause` lists what the speed contradicts, by which it has the value `decided`.
[[noreturn]] void refuseSpeed(const System& system, const GivenSpeed& given, const std::string& cause, double decided) {
  throw InputError("elements." + given.name + "." + given.setting + ": " +
                   speedText(given.value, system, given.combination, 10) + " contradicts " + cause +
                   ", by which it is " + speedText(decided, system, given.combination, 10) +
                   ". Give one speed and leave the others out.");
}

void require(const System& system, SpeedRelations& relations, const GivenSpeed& given) {
  if (relations.add(given.name, given.combination, given.value)) return;
  const double decided = relations.valueOf(given.combination);
  if (std::abs(decided - given.value) <= 1e-9 * std::max(std::abs(decided), std::abs(given.value))) return;
  refuseSpeed(system, given, relations.deciders(given.combination), decided);
}

// Finds the first of the speeds that the joints cannot follow, by bisection. `before` holds none of them.
[[noreturn]] void refuseSpeedThroughJoints(const System& system, const SpeedRelations& before,
                                           const std::vector<GivenSpeed>& given) {
  const auto withFirst = [&](std::size_t count) {
    SpeedRelations relations = before;
    for (std::size_t i = 0; i < count; ++i) require(system, relations, given[i]);
    return relations;
  };
  std::size_t agreeing = 0;
  std::size_t contradicting = given.size();
  while (agreeing + 1 < contradicting) {
    const std::size_t middle = (agreeing + contradicting) / 2;
    (withFirst(middle).contradictedJoints().empty() ? agreeing : contradicting) = middle;
  }
  std::vector<std::string> names;
  for (std::size_t i = 0; i < agreeing; ++i) {
    if (std::string_view(given[i].setting) == "speed" || given[i].value != 0) names.push_back(given[i].name);
  }
  const std::string joints = "the joints " + listNames(withFirst(contradicting).contradictedJoints());
  std::vector<double> speeds = withFirst(agreeing).speedsOfLeastEnergy();
  double decided = 0;
  for (const Term& term : given[agreeing].combination)
    decided += term.index == kGround ? 0 : term.coefficient * speeds[term.index];
  refuseSpeed(system, given[agreeing], names.empty() ? joints : listNames(names) + " through " + joints,
              std::abs(decided) < 1e-12 * std::abs(given[agreeing].value) ? 0 : decided);
}

[[noreturn]] void refuseOvertaking(const System& system, const Constraint& oneWay, const std::string& cause,
                                   double slip) {
  throw InputError("elements." + oneWay.name + ": a cannot overtake b, but by " + cause + " it starts at a speed " +
                   speedText(slip, system, oneWay.jacobian) + " higher.");
}

// Adds the loose relations that do not contradict the joints.
void addLooseRelations(const System& system, SpeedRelations& relations) {
  for (const StartRelation& stated : system.startRelations) {
    if (!stated.loose) continue;
    const std::optional<SpeedRelations> before = system.joints.empty() ? std::nullopt : std::optional(relations);
    relations.add(stated.name, stated.relation);
    if (before && !relations.contradictedJoints().empty()) relations = *before;
  }
}

// Speeds spread through gears but not through springs, which is easily forgotten and gives a violent start.
void warnOfShocks(const System& system, const SpeedRelations& relations, const Instant& at,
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

std::vector<double> startingState(const System& system, const Gearing& gearing, std::vector<std::string>& warnings) {
  const int dofCount = gearing.dofCount();
  std::vector<double> state(2 * dofCount, 0);
  for (const Variable& variable : system.variables) state.push_back(variable.start);
  const Instant at{&gearing, 0, state.data()};

  SpeedRelations relations(system);
  const auto spread = [&] {
    const std::vector<double> speeds = relations.speedsOfLeastEnergy();
    for (int dof = 0; dof < dofCount; ++dof) state[dofCount + dof] = speeds[gearing.coordinateOf(dof)];
  };
  std::vector<GivenSpeed> given;
  const auto give = [&](GivenSpeed speed) { require(system, relations, given.emplace_back(std::move(speed))); };
  const auto requireTargets = [&](bool withFeedback) {
    for (const Constraint* constraint : system.constraints) {
      if (!constraint->enabled || constraint->target == nullptr) continue;
      if (constraint->target->mayFollowSpeeds() != withFeedback) continue;
      if (withFeedback) spread();
      give({constraint->name, "speed", constraint->jacobian, constraint->target->valueOnAnyPiece(at)});
    }
  };

  for (const StartRelation& stated : system.startRelations) {
    if (!stated.loose) relations.add(stated.name, stated.relation);
  }
  const std::optional<SpeedRelations> before = system.joints.empty() ? std::nullopt : std::optional(relations);
  for (int i = 0; i < std::ssize(system.coordinates); ++i) {
    const Coordinate& coordinate = system.coordinates[i];
    if (coordinate.speed) give({coordinate.name, "speed", {{i, 1}}, *coordinate.speed});
  }
  for (const GivenSpeed& speed : system.givenSpeeds) give(speed);
  requireTargets(false);
  requireTargets(true);
  if (before && !relations.contradictedJoints().empty()) refuseSpeedThroughJoints(system, *before, given);
  std::optional<SpeedRelations> firm;
  if (std::ranges::any_of(system.startRelations, &StartRelation::loose)) firm = relations;
  addLooseRelations(system, relations);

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
    if (relations.add(worst->name, worst->jacobian)) {
      const std::vector<std::string> joints = relations.contradictedJoints();
      if (joints.empty()) continue;
      refuseOvertaking(system, *worst, "the joints " + listNames(joints), worstSlip);
    }
    if (relations.valueOf(worst->jacobian) <= 0) break;
    // Where only a loose relation stands against that, it gives way.
    if (firm && firm->add(worst->name, worst->jacobian)) {
      relations = *firm;
      addLooseRelations(system, relations);
      continue;
    }
    refuseOvertaking(system, *worst, relations.deciders(worst->jacobian), worstSlip);
  }
  warnOfShocks(system, relations, at, warnings);
  return state;
}

}  // namespace wheelwork
