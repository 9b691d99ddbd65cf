#include "solver/stall.hpp"

#include <algorithm>
#include <cmath>

#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

bool allFinite(const std::vector<double>& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

// Finds the component that has grown most, or whose rate changes most over the step. If the step's end has overflowed,
// only the rates at its start are used.
int fastestComponent(const Stall& stall, const Step& step, const Ode& ode) {
  const bool hasEnd = allFinite(step.endState) && allFinite(step.endRates);
  return std::ranges::max(ode.coupledComponents(), {}, [&](int i) {
    if (stall.cause == Stall::Cause::Unbounded) return std::abs(step.endState[i]);
    return std::abs((hasEnd ? step.endRates[i] : 0) - step.rates[i]) / (ode.errorFloors()[i] + std::abs(step.state[i]));
  });
}

// Gives each load's force on one degree of freedom.
std::vector<double> forcesOn(int dof, const Instant& at, const System& system) {
  std::vector<double> forces(at.gearing->dofCount(), 0);
  std::vector<double> magnitudes = forces;
  std::vector<double> rates(system.variables.size(), 0);
  std::vector<double> byLoad;
  byLoad.reserve(system.loads.size());
  for (const Element* load : system.loads) {
    forces[dof] = 0;
    load->apply(at, {at.gearing, forces.data(), magnitudes.data(), rates.data()});
    byLoad.push_back(forces[dof]);
  }
  return byLoad;
}

// Names the loads whose force on the degree of freedom changes most over the step or, if none changes, is largest. If
// there are no such loads, it names the drives on it.
std::vector<std::string> loadsBehind(int dof, const Step& step, const System& system, const Gearing& gearing) {
  std::vector<double> sizes = forcesOn(dof, {&gearing, step.start, step.state.data()}, system);
  if (allFinite(step.endState)) {
    const std::vector<double> after = forcesOn(dof, {&gearing, step.end, step.endState.data()}, system);
    if (after != sizes && allFinite(after)) std::ranges::transform(after, sizes, sizes.begin(), std::minus());
  }
  double largest = 0;
  for (const double size : sizes) largest = std::max(largest, std::abs(size));
  std::vector<std::string> names;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (largest > 0 && std::abs(sizes[i]) >= largest / 10) names.push_back(system.loads[i]->name());
  }
  if (!names.empty()) return names;
  for (const Constraint* drive : system.constraints) {
    if (drive->target == nullptr || !drive->enabled) continue;
    const Terms moved = gearing.reduce(drive->jacobian);
    if (std::ranges::find(moved, dof, &Term::index) != moved.end()) names.push_back(drive->name);
  }
  return names;
}

// Gives a phrase such as "the motion of wheel, under spring,".
std::string describeFastestMotion(const Stall& stall, const Step& step, const System& system, const Gearing& gearing,
                                  const Ode& ode) {
  if (ode.coupledComponents().empty()) return "the motion";
  const int component = fastestComponent(stall, step, ode);
  const int dofCount = gearing.dofCount();
  if (component >= 2 * dofCount) return "the motion of " + system.variables[component - 2 * dofCount].element;
  const int dof = component % dofCount;
  const std::string& moved = system.coordinates[gearing.coordinateOf(dof)].name;
  std::vector<std::string> movers = loadsBehind(dof, step, system, gearing);
  std::erase(movers, moved);
  return "the motion of " + moved + (movers.empty() ? "" : ", under " + listNames(movers) + ",");
}

// Speeds grow without bound as a drive nears the limit of a linkage's reach, which can stall a run before it is there.
std::string suggestOverreach(const System& system) {
  std::vector<std::string> drives;
  for (const Constraint* drive : system.constraints) {
    if (drive->target != nullptr && drive->enabled) drives.push_back(drive->name);
  }
  if (system.joints.empty() || drives.empty()) return "";
  return ". Or the linkage may be at the limit of its reach, under " + listNames(drives);
}

}  // namespace

std::string explainStall(const Stall& stall, const Step& step, const System& system, const Gearing& gearing,
                         Dynamics& dynamics) {
  if (SignalGraph* graph = dynamics.signalGraph(); graph != nullptr && allFinite(step.endState)) {
    if (const auto fault = graph->fault({&gearing, step.end, step.endState.data()})) return *fault;
  }
  if (stall.guard) {
    if (const std::string owner = dynamics.guardOwner(*stall.guard); owner != kWholeMachine) {
      return owner +
             " switches too fast to get on, more than a million times a second. Look for a tiny inertia "
             "beside it, a steep curve that feeds back on it, or rules whose thresholds meet" +
             suggestOverreach(system);
    }
  }
  const std::string motion = describeFastestMotion(stall, step, system, gearing, dynamics);
  if (stall.cause == Stall::Cause::Unbounded) return motion + " grows without bound";
  return motion + " is too fast to follow. Look for a tiny inertia with a large stiffness, damping or torque" +
         suggestOverreach(system);
}

}  // namespace wheelwork
