#include "planar/shapes/cam_motion.hpp"

#include "math/portable.hpp"

namespace wheelwork {
namespace {

// A rise of 1 as x goes from 0 to 1.
CamLift unitRise(CamSegment::Law law, double x) {
  using math::kPi;
  if (law == CamSegment::Law::Harmonic) {
    const auto [sine, cosine] = math::sinCos(kPi * x);
    return {(1 - cosine) / 2, kPi / 2 * sine, kPi * kPi / 2 * cosine};
  }
  if (law == CamSegment::Law::Cycloidal) {
    const auto [sine, cosine] = math::sinCos(2 * kPi * x);
    return {x - sine / (2 * kPi), 1 - cosine, 2 * kPi * sine};
  }
  return {x * x * x * (10 + x * (6 * x - 15)), 30 * x * x * (1 - x) * (1 - x), 60 * x * (1 - x) * (1 - 2 * x)};
}

}  // namespace

CamLift CamSegment::at(double share) const {
  const CamLift one = unitRise(law, share);
  return {startLift + rise * one.lift, rise * one.slope / span, rise * one.bend / (span * span)};
}

}  // namespace wheelwork
