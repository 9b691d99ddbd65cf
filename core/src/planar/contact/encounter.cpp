#include "planar/contact/encounter.hpp"

#include <algorithm>
#include <limits>

namespace wheelwork {
namespace {

constexpr double kFarAway = std::numeric_limits<double>::infinity();
// A pin with less play than this fits its hole exactly.
constexpr double kLeastPlay = 1e-6;
// A convex feature keeps its contact this far past its end, in radians, if the next piece lies flat on the partner.
// That gives a line on a line its two points.
constexpr double kFlatSlack = 0.2;

bool canTouch(const Feature& one, const Feature& other, double travel) {
  if (one.form == Feature::Form::Stud || other.form == Feature::Form::Stud) {
    const double radius = one.radius + other.radius;
    return radius > 0 && std::abs(radius - one.hollowRadius - other.hollowRadius) <= kLeastPlay + travel;
  }
  if (!one.isConvex() && !other.isConvex()) return false;
  if (one.radius < 0 || other.radius < 0) return one.radius + other.radius < -kLeastPlay;
  return !one.isPoint() || !other.isPoint();
}

// Gives the distance from a point to the feature, or less.
double distanceTo(const Feature& feature, Vec2 point) {
  const Vec2 offset = point - feature.middle;
  if (feature.form != Feature::Form::Line) return length(offset) - feature.reach;
  return length(Vec2{dot(offset, feature.axis), std::max(std::abs(cross(offset, feature.axis)) - feature.reach, 0.0)});
}

}  // namespace

Encounter::Encounter(const std::array<const Boundary*, 2>& boundaries, const std::array<Body::Pose, 2>& poses)
    : boundaries_(boundaries), poses_(poses) {
  for (int side = 0; side < 2; ++side) {
    const Body::Pose& own = poses[side];
    const Body::Pose& other = poses[1 - side];
    turns_[side] = other.rotation.back(own.rotation({1, 0}));
    shifts_[side] = other.toLocal(own.anchor) - turned(own.localAnchor, turns_[side]);
  }
}

double Encounter::listNear(double within, double travel, std::vector<FeaturePair>& pairs) const {
  struct Near {
    int index;
    Vec2 middle;  // in the other's frame
  };
  static thread_local std::array<std::vector<Near>, 2> near;
  double beyond = kFarAway;
  for (int side = 0; side < 2; ++side) {
    const Boundary& other = *boundaries_[1 - side];
    const Vec2 anchor = anchorInOther(1 - side);
    const Vec2 boxMiddle = 0.5 * (other.box.low + other.box.high);
    const Vec2 half = other.box.high - boxMiddle;
    near[side].clear();
    for (int index = 0; const Feature& one : boundaries_[side]->features) {
      const Vec2 middle = toOther(side, one.middle);
      const double fromBox =
          std::max(std::abs(middle.u - boxMiddle.u) - half.u, std::abs(middle.v - boxMiddle.v) - half.v);
      const double distance = std::max(fromBox - one.reach, distanceTo(one, anchor) - other.radius);
      if (distance < within) near[side].push_back({index, middle});
      if (distance >= within) beyond = std::min(beyond, distance);
      ++index;
    }
  }
  pairs.clear();
  for (const Near& first : near[0]) {
    for (const Near& second : near[1]) {
      const Feature& one = boundaries_[0]->features[first.index];
      const Feature& other = boundaries_[1]->features[second.index];
      if (!canTouch(one, other, travel)) continue;
      const double distance = one.form == Feature::Form::Line ? distanceTo(one, second.middle) - other.reach
                                                              : distanceTo(other, first.middle) - one.reach;
      if (distance < within) pairs.push_back({first.index, second.index});
      if (distance >= within) beyond = std::min(beyond, distance);
    }
  }
  return beyond;
}

Encounter::Separation Encounter::separation(FeaturePair pair) const {
  const Feature& first = feature(pair, 0);
  const Feature& second = feature(pair, 1);
  const int side = first.isConvex() && (!second.isConvex() || first.radius <= second.radius) ? 0 : 1;
  const Feature& round = side == 0 ? first : second;
  const Feature& other = side == 0 ? second : first;
  const Vec2 centre = toOther(side, round.centre);
  const Vec2 offset = centre - other.centre;
  if (other.form == Feature::Form::Line) {
    const double thickness = std::max(boundaries_[0]->thickness, boundaries_[1]->thickness);
    return {pair, side, dot(other.axis, offset) - round.radius, thickness, centre, other.axis};
  }
  const double distance = length(offset);
  const double sign = other.radius < 0 ? -1 : 1;
  const Vec2 normal = distance > 0 ? sign / distance * offset : Vec2{0, 1};
  return {pair, side, sign * distance - (round.radius + other.radius), distance, centre, normal};
}

double Encounter::smoothGap(const Separation& separation) const {
  const Feature& other = feature(separation.pair, 1 - separation.round);
  if (other.form == Feature::Form::Line) return separation.gap;
  const double touching = std::abs(feature(separation.pair, separation.round).radius + other.radius);
  return separation.gap * (separation.distance + touching) / (2 * touching);
}

// A feature hands its contact over exactly at its end, if its neighbour can take it. Otherwise it reaches further.
double Encounter::reachPast(int side, const Separation& separation, int end, Tolerances tolerances) const {
  const Feature& own = feature(separation.pair, side);
  const Feature::End& at = own.ends[end];
  if (at.neighbour == Feature::kNone) return 2 * tolerances.tie + at.hollowness * tolerances.travel;
  const Feature& neighbour = boundaries_[side]->features[at.neighbour];
  if (canTouch(neighbour, feature(separation.pair, 1 - side), 0)) return 0;
  if (neighbour.isPoint() || !own.isConvex()) return tolerances.tie + (neighbour.isPoint() ? tolerances.travel : 0);
  return separation.distance * (kFlatSlack * own.radius > neighbour.reach ? neighbour.reach / own.radius : kFlatSlack);
}

Encounter::Margins Encounter::margins(const Separation& separation, Tolerances tolerances) const {
  Margins margins;
  double* margin = margins.data();
  for (int side = 0; side < 2; ++side) {
    const Feature& own = feature(separation.pair, side);
    const Feature& partner = feature(separation.pair, 1 - side);
    const bool isRound = side == separation.round;
    const Vec2 outward = isRound ? -1 * turnToOther(1 - side, separation.normal) : separation.normal;
    const Vec2 centre = isRound ? toOther(1 - side, partner.centre) : separation.centre;
    for (int end = 0; end < 2; ++end) {
      const Feature::End& at = own.ends[end];
      const Vec2 towards = partner.form == Feature::Form::Line ? separation.distance * outward
                           : partner.radius < 0                ? at.point - centre
                                                               : centre - at.point;
      const double inside = (end == 0 ? 1 : -1) * dot(at.tangent, towards);
      *margin++ = own.hasEnds ? inside + reachPast(side, separation, end, tolerances) : kFarAway;
    }
    // The two ends of a narrow feature would also let the opposite direction through.
    const bool facesOneWay = own.form != Feature::Form::Line && own.axis != Vec2{};
    *margin++ = facesOneWay ? separation.distance * (dot(own.axis, outward) + kFlatSlack) : kFarAway;
  }
  return margins;
}

double Encounter::normalSpeed(const Separation& separation) const {
  const Body::Pose& round = poses_[separation.round];
  const Body::Pose& other = poses_[1 - separation.round];
  const Vec2 arm = round.arm(feature(separation.pair, separation.round).centre);
  const Vec2 velocity = round.velocityAt(arm) - other.velocityAt((round.anchor - other.anchor) + arm);
  return dot(other.rotation(separation.normal), velocity);
}

// Along an axis e, the Jacobian is [e, r₁ × e, -e, -r₂ × e], with r the arms from the anchors to the point. The point
// moves over both bodies and e turns, so with w the velocity of one body against the other there, the bias is
// e·(ω₁ × r₁' - ω₂ × r₂') + e'·w.
Encounter::Touch Encounter::setJacobians(const Separation& separation, ContactPoint& point) const {
  const int side = separation.round;
  const Body::Pose& round = poses_[side];
  const Body::Pose& other = poses_[1 - side];
  const Feature& roundFeature = feature(separation.pair, side);
  const Feature& otherFeature = feature(separation.pair, 1 - side);
  const Vec2 normal = other.rotation(separation.normal);
  const Vec2 centreArm = round.arm(roundFeature.centre);
  const Vec2 centreVelocity = round.velocityAt(centreArm);
  double turnRate = other.speed;
  if (otherFeature.form != Feature::Form::Line && separation.distance > 0) {
    const Vec2 apart = centreVelocity - other.velocityAt(other.arm(otherFeature.centre));
    turnRate = (otherFeature.radius < 0 ? -1 : 1) * cross(normal, apart) / separation.distance;
  }
  const Vec2 roundArm = centreArm - roundFeature.radius * normal;
  const Vec2 otherArm = (round.anchor - other.anchor) + roundArm;
  const Vec2 pointVelocity = centreVelocity - roundFeature.radius * turnRate * leftOf(normal);
  const Vec2 slip = round.velocityAt(roundArm) - other.velocityAt(otherArm);
  const Vec2 swing = round.speed * leftOf(pointVelocity - round.anchorVelocity) -
                     other.speed * leftOf(pointVelocity - other.anchorVelocity);
  const auto along = [&](Vec2 way) {
    ContactPoint::Axis axis{{way.u, way.v, cross(roundArm, way), -way.u, -way.v, -cross(otherArm, way)},
                            dot(way, swing) + turnRate * cross(way, slip)};
    if (side == 1) std::rotate(axis.jacobian.begin(), axis.jacobian.begin() + 3, axis.jacobian.end());
    return axis;
  };
  point.normal = along(normal);
  point.tangent = along(leftOf(normal));
  return {round.anchor + roundArm, side == 0 ? normal : -1 * normal};
}

double Encounter::distanceBetween(FeaturePair corners) const {
  return length(toOther(0, feature(corners, 0).centre) - feature(corners, 1).centre);
}

// A piece keeps two corners apart only if the other corner's own pieces lead away from it. These are the separating
// axes of two wedges.
int Encounter::listRivals(FeaturePair corners, Tolerances tolerances, std::array<Rival, 4>& rivals) const {
  const double lever = 4 * distanceBetween(corners) + 10 * tolerances.tie;
  int count = 0;
  for (int side = 0; side < 2; ++side) {
    const Feature& corner = feature(corners, side);
    for (const Feature::End& end : feature(corners, 1 - side).ends) {
      if (end.neighbour == Feature::kNone) continue;
      FeaturePair pair = corners;
      pair[1 - side] = end.neighbour;
      const Separation rival = separation(pair);
      const Vec2 normal = turnToOther(1 - side, rival.normal);
      const double dip = std::min({-dot(normal, corner.ends[0].tangent), dot(normal, corner.ends[1].tangent), 0.0});
      rivals[count++] = {rival, rival.gap + lever * dip};
    }
  }
  return count;
}

double Encounter::rivalGap(FeaturePair corners, FeaturePair except, Tolerances tolerances) const {
  std::array<Rival, 4> rivals;
  double largest = -kFarAway;
  for (const Rival& rival : std::span(rivals.data(), listRivals(corners, tolerances, rivals))) {
    if (rival.separation.pair != except) largest = std::max(largest, rival.gap);
  }
  return largest;
}

// Of the pairs that keep the corners apart now, the one that will do so best is chosen. So a block slides over a flush
// joint in its floor. At rest, the most upright normal is.
std::optional<FeaturePair> Encounter::outranked(const Separation& separation, Tolerances tolerances,
                                                const std::function<bool(FeaturePair)>& isFavoured) const {
  const int side = separation.round;
  const Feature& corner = feature(separation.pair, side);
  const Feature& piece = feature(separation.pair, 1 - side);
  if (corner.form != Feature::Form::Corner || !piece.hasEnds) return std::nullopt;
  for (int end = 0; end < 2; ++end) {
    const Feature::End& at = piece.ends[end];
    if (at.neighbour == Feature::kNone || !boundaries_[1 - side]->features[at.neighbour].isPoint()) continue;
    // A corner that is plainly on the piece stays there. A tip does so at the very end too, as walls have no cracks.
    const double inside = (end == 0 ? 1 : -1) * dot(at.tangent, separation.centre - at.point);
    if (inside > (corner.hasEnds ? tolerances.tie : -kWallReach) && separation.gap > -tolerances.tie) continue;
    FeaturePair corners = separation.pair;
    corners[1 - side] = at.neighbour;
    const double near = 4 * tolerances.tie + 2 * tolerances.travel + 20 * std::max(-separation.gap, 0.0);
    if (distanceBetween(corners) > near) continue;

    std::array<Rival, 4> all;
    const std::span<const Rival> rivals(all.data(), listRivals(corners, tolerances, all));
    const double leastGap = std::min(std::ranges::max(rivals, {}, &Rival::gap).gap, 0.0) - tolerances.tie;
    const auto score = [&](const Rival& rival) {
      if (rival.gap < leastGap) return -kFarAway;
      const Vec2 normal = poses_[1 - rival.separation.round].rotation(rival.separation.normal);
      const double favour = std::abs(normal.v) + (isFavoured(rival.separation.pair) ? 2 : 0);
      return rival.gap + tolerances.time * normalSpeed(rival.separation) + 0.01 * tolerances.tie * favour;
    };
    if (std::ranges::max(rivals, {}, score).separation.pair != separation.pair) return corners;
  }
  return std::nullopt;
}

SurfaceSpeeds Encounter::surfaceSpeeds(const std::array<const Boundary*, 2>& boundaries,
                                       const std::array<Body::Pose, 2>& poses) {
  const auto turning = [&](int side) { return std::abs(poses[side].speed) * boundaries[side]->swing; };
  return {length(poses[0].anchorVelocity - poses[1].anchorVelocity) + turning(0) + turning(1),
          std::max(length(poses[0].anchorVelocity) + turning(0), length(poses[1].anchorVelocity) + turning(1))};
}

}  // namespace wheelwork
