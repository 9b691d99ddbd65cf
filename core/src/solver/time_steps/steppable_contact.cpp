#include "solver/time_steps/steppable_contact.hpp"

namespace wheelwork {

void SteppableContact::persistTimeSteps(const Archive& archive) {
  for (double* value : {&history.debt, &history.debtTime, &history.switchedAt, &history.patience, &history.lastImpact})
    archive.number("crowding", *value);
  archive.flag("stepped", isStepped);
  if (!isStepped) return;
  for (double* value : {&step.start, &step.length, &step.dissipated}) archive.number("time_step", *value, 0, 1e100);
  for (double& load : step.loads) archive.number("load", load);
  for (ContactPoint* point : manifold) {
    for (double* value : {&point->held.normal, &point->held.tangent, &point->held.expectedGap})
      archive.number("held", *value);
  }
}

}  // namespace wheelwork
