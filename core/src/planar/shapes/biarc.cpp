#include "planar/shapes/biarc.hpp"

#include <algorithm>

#include "planar/shapes/piece_geometry.hpp"

namespace wheelwork {
namespace {

// The two arcs have equal chords. If the end tangents make the angles a and b with the whole chord, the tangent at the
// joint makes -(a + b)/2. Gives false if an arc would turn by more than a quarter.
bool addBiarc(std::vector<WallPiece>& arcs, const CurvePoint& start, const CurvePoint& end) {
  const Vec2 chord = end.place - start.place;
  const double a = math::atan2(cross(chord, start.tangent), dot(chord, start.tangent));
  const double b = math::atan2(cross(chord, end.tangent), dot(chord, end.tangent));
  const double firstTurn = -(3 * a + b) / 2;
  const double secondTurn = (a + 3 * b) / 2;
  if (!(std::max(std::abs(firstTurn), std::abs(secondTurn)) <= math::kPi / 2)) return false;
  const Vec2 joint = start.place + 0.5 * (chord + math::tan((a - b) / 4) * leftOf(chord));
  const double span = length(joint - start.place);
  arcs.emplace_back(0, start.place, joint, 2 * math::sin(firstTurn / 2) / span);
  arcs.emplace_back(0, joint, end.place, 2 * math::sin(secondTurn / 2) / span);
  return true;
}

BiarcFit fitSpans(const std::function<CurvePoint(double)>& curve, int spans) {
  // The error peaks near the thirds of a span.
  constexpr int kSamples = 12;
  BiarcFit fit;
  for (int span = 0; span < spans; ++span) {
    const auto at = [&](double share) { return curve((span + share) / spans); };
    if (!addBiarc(fit.arcs, at(0), at(1))) return {};
    for (int sample = 1; sample < kSamples; ++sample) {
      const Vec2 point = at(static_cast<double>(sample) / kSamples).place;
      const double miss = std::min(distanceFrom(fit.arcs.end()[-2], point), distanceFrom(fit.arcs.back(), point));
      fit.error = std::max(fit.error, miss);
    }
  }
  return fit;
}

}  // namespace

// Equal spans keep the curvature close to the curve's where that peaks, although the error is least there.
BiarcFit fitBiarcs(const std::function<CurvePoint(double)>& curve, int spans, double tolerance, std::size_t mostArcs) {
  // The margin is for a peak between two samples.
  const double aim = 0.95 * tolerance;
  while (2 * static_cast<std::size_t>(spans) <= mostArcs) {
    BiarcFit fit = fitSpans(curve, spans);
    if (!fit.arcs.empty() && fit.error <= aim) return fit;
    // The error falls with the cube of the span.
    const double factor = fit.arcs.empty() ? 2 : std::min(math::pow(fit.error / aim, 1.0 / 3), 2.0);
    spans = 1 + static_cast<int>(spans * factor);
  }
  return {};
}

}  // namespace wheelwork
