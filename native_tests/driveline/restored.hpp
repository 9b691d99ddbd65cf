#pragma once

#include "machines.hpp"

namespace wheelwork::test {

// Runs a machine on to `until`, beside two copies. The one from the exact snapshot must reach the same bits. The one
// from the physical state alone must reach the same value at `path`, with its balance closed.
inline void checkSnapshots(Machine& machine, double until, const std::string& path, double within = 1e-7) {
  Machine exact = Machine::restore(machine.snapshot());
  Json stripped = Json::parse(machine.snapshot());
  stripped.erase("exact");
  Machine physical = Machine::restore(stripped.dump());
  CHECK(exact.report()["warnings"] == machine.report()["warnings"]);
  CHECK_THAT(readAt(physical, until, path), WithinAbs(readAt(machine, until, path), within));
  const double turnover = 1 + std::abs(read(machine, "energy.input")) + read(machine, "energy.lost");
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-7 * turnover));
  CHECK_THAT(read(physical, "energy.residual"), WithinAbs(0, 1e-7 * turnover));
  exact.advanceTo(until);
  CHECK(hashOf(exact) == hashOf(machine));
}

}  // namespace wheelwork::test
