#include "planar/shapes/cam.hpp"

#include <algorithm>

#include "planar/shapes/biarc.hpp"
#include "planar/shapes/undercut.hpp"

// With the cam at the angle θ, a point W of the world is at Rot(-θ)·W in the cam's frame.
//
// A roller's centre is at (e, y), with y = y0 + s. Its path, the pitch curve, has the tangent (y, s' - e) in the
// world's axes, and the curvature (y² + (s' - e)(2s' - e) - y·s'') / (y² + (s' - e)²)^(3/2).
//
// A flat face at the height y touches at (s', y), where the cam's radius of curvature is y + s''.
namespace wheelwork {
namespace {

// Of the height of a rise or a return. It keeps the follower's jump speed within 1% of the law's.
constexpr double kUsualTolerance = 4e-6;

// Gives the pitch curve, on which a flat face counts as a roller that stands `reach` above its point of contact.
CurvePoint pitchPoint(const CamSpec& cam, const CamSegment& segment, double share, double reach) {
  const CamLift s = segment.at(share);
  const double y = followerStartOf(cam).v + s.lift;
  const Rotation turn(segment.startAngle + share * segment.span);
  if (!cam.rollerRadius) return {turn.back({s.slope, y + reach}), turn.back({1, 0})};
  return {turn.back({cam.offset, y}), turn.back(unit(Vec2{y, s.slope - cam.offset}))};
}

}  // namespace

Vec2 followerStartOf(const CamSpec& cam) {
  if (!cam.rollerRadius) return {0, cam.baseRadius};
  const double prime = cam.baseRadius + *cam.rollerRadius;
  return {cam.offset, std::sqrt(prime * prime - cam.offset * cam.offset)};
}

CamFigures figuresOf(const CamSpec& cam) {
  CamFigures figures;
  double steepest = 0;
  for (const CamSegment& segment : cam.segments) {
    const int samples = segment.rise == 0 ? 1 : 720;
    for (int sample = 0; sample <= samples; ++sample) {
      const CamLift s = segment.at(static_cast<double>(sample) / samples);
      const double y = followerStartOf(cam).v + s.lift;
      figures.face = {std::min(figures.face[0], s.slope), std::max(figures.face[1], s.slope)};
      if (!cam.rollerRadius) {
        figures.leastRadius = std::min(figures.leastRadius, y + s.bend);
        continue;
      }
      const double sideways = s.slope - cam.offset;
      const double speed = length(Vec2{y, sideways});
      const double turning = y * y + sideways * (sideways + s.slope) - y * s.bend;
      steepest = std::max(steepest, std::abs(sideways) / y);
      if (turning > 0)
        figures.leastRadius = std::min(figures.leastRadius, speed * speed * speed / turning - *cam.rollerRadius);
    }
  }
  figures.pressureAngle = math::atan(steepest);
  return figures;
}

// The pitch curve is smooth even where the profile has cusps, so that is what is fitted. Arcs offset exactly.
CamProfile profileOf(const CamSpec& cam, const CamFigures& figures, std::size_t mostPieces) {
  const double reach = cam.rollerRadius.value_or(cam.baseRadius + 2 * std::max(0.0, -figures.leastRadius));
  CamProfile profile;
  PieceLoop pitchCurve;
  std::vector<double> angles;
  for (const CamSegment& segment : cam.segments) {
    const double tolerance = std::max(cam.tolerance.value_or(kUsualTolerance * std::abs(segment.rise)), 1e-9);
    const BiarcFit fit = fitBiarcs([&](double share) { return pitchPoint(cam, segment, share, reach); },
                                   segment.rise == 0 ? 1 : 4, tolerance, mostPieces - pitchCurve.size());
    if (fit.arcs.empty()) return {.fault = CamProfile::Fault::TooManyPieces};
    profile.fitError = std::max(profile.fitError, fit.error);
    pitchCurve.insert(pitchCurve.end(), fit.arcs.begin(), fit.arcs.end());
    for (std::size_t i = 0; i < fit.arcs.size(); ++i)
      angles.push_back(segment.startAngle + segment.span * i / fit.arcs.size());
  }
  angles.push_back(2 * math::kPi);

  const CutLoop cut = cutInside(pitchCurve, reach);
  if (cut.loop.empty()) return {.fault = CamProfile::Fault::Unresolved};
  profile.region = {{reversed(cut.loop)}};
  const auto angleAt = [&](double place) {
    const std::size_t arc = std::min(static_cast<std::size_t>(place), pitchCurve.size() - 1);
    return angles[arc] + (place - arc) * (angles[arc + 1] - angles[arc]);
  };
  for (const auto& [from, to] : cut.undercuts) profile.undercuts.push_back({angleAt(from), angleAt(to)});
  return profile;
}

}  // namespace wheelwork
