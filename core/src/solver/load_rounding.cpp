#include "solver/load_rounding.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace wheelwork {
namespace {

std::vector<double> forcesAt(const System& system, const Instant& at) {
  std::vector<double> forces(at.gearing->dofCount(), 0);
  std::vector<double> magnitudes = forces;
  std::vector<double> rates(system.variables.size(), 0);
  for (const Element* load : system.loads)
    load->apply(at, {at.gearing, forces.data(), magnitudes.data(), rates.data()});
  return forces;
}

}  // namespace

// The islands' tolerance is 1e-11 of a magnitude. So it comes to what a few units of the state's last digit would
// change.
void allowForSteepLoads(const System& system, const Instant& at, std::span<double> forceMagnitudes) {
  constexpr double kNudge = 1e-12;
  constexpr double kMagnitudePerChange = 1e8;
  std::vector<double> nudged(at.state, at.state + 2 * forceMagnitudes.size() + system.variables.size());
  // The nudges are uneven, since equal ones would cancel in a difference of two speeds.
  for (std::size_t i = 0; i < nudged.size(); ++i) nudged[i] *= 1 + kNudge * static_cast<double>(1 + i % 7);
  const std::vector<double> changed = forcesAt(system, {at.gearing, at.time, nudged.data()});
  const std::vector<double> forces = forcesAt(system, at);
  for (std::size_t dof = 0; dof < forces.size(); ++dof)
    forceMagnitudes[dof] = std::max(forceMagnitudes[dof], kMagnitudePerChange * std::abs(changed[dof] - forces[dof]));
}

}  // namespace wheelwork
