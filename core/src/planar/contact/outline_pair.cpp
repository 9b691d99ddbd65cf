#include "planar/contact/outline_pair.hpp"

#include <algorithm>

#include "planar/contact/near_points.hpp"

namespace wheelwork {
namespace {

// Features this near to each other take part in the same impact.
constexpr double kOutlineTouch = 1e-9;
// Where a corner meets a corner, their speeds count over this time.
constexpr double kCornerTime = 1e-3;
// A feature that has come behind another from the side is looked at again when it is this near to the surface.
constexpr double kBehindGap = 2 * kLeastTie;

bool isClosed(const ContactPoint& point) { return point.mode != Constraint::Mode::Open; }

}  // namespace

OutlinePair::OutlinePair(OutlineContact& owner, Side first, Side second)
    : owner_(owner),
      boundaries_{first.boundary, second.boundary},
      places_{first.place, second.place},
      smaller_(first.boundary->radius <= second.boundary->radius ? 0 : 1) {
  restitution = owner.restitution;
  friction = owner.friction;
  keepsGap = impactsTravel = true;
  size = std::min(first.boundary->thickness, second.boundary->thickness);
  steppedTime = &owner.steppedTime;
}

void OutlinePair::bind(const Body& first, const Body& second, int lossAccount) {
  bodies_ = {&first, &second};
  std::ranges::copy(second.coordinates(), std::ranges::copy(first.coordinates(), coordinates.begin()).out);
  account = lossAccount;
}

std::string OutlinePair::description() const {
  return elementName() + " (" + bodies_[0]->name() + " on " + bodies_[1]->name() + ")";
}

Encounter OutlinePair::encounterAt(const Instant& at) const {
  return {boundaries_, {bodies_[0]->pose(at), bodies_[1]->pose(at)}};
}

SurfaceSpeeds OutlinePair::surfaceSpeeds(const Instant& at) const {
  return Encounter::surfaceSpeeds(boundaries_, {bodies_[0]->pose(at), bodies_[1]->pose(at)});
}

Encounter::Tolerances OutlinePair::tolerances() const { return {kLeastTie + 2 * sunk_, 0, kCornerTime}; }

const OutlinePair::Point* OutlinePair::findEarlier(FeaturePair pair) const {
  const auto found = std::ranges::find(earlier_, pair, &Point::pair);
  return found == earlier_.end() ? nullptr : &*found;
}

void OutlinePair::listManifold() {
  manifold.clear();
  for (Point& point : points_) manifold.push_back(&point.state);
}

void OutlinePair::beginList(const Encounter& encounter) {
  earlier_.swap(points_);
  points_.clear();
  watched_.clear();
  sunk_ = 0;
  for (Point& point : earlier_) {
    const Encounter::Separation separation = encounter.separation(point.pair);
    point.touch = encounter.setJacobians(separation, point.state);
    sunk_ = std::max(sunk_, std::min(-separation.gap, kDeepestShare * size));
  }
}

// A contact that passes from one feature to the next stays closed.
void OutlinePair::inheritMode(const Encounter& encounter, const Encounter::Separation& separation, Point& point) const {
  point.touch = encounter.setJacobians(separation, point.state);
  for (const Point& earlier : earlier_) {
    const bool isSame = length(earlier.touch.position - point.touch.position) < 1e-3 * size &&
                        length(earlier.touch.normal - point.touch.normal) < 1e-6;
    if (isSame && isClosed(earlier.state)) point.state.mode = earlier.state.mode;
  }
}

// The witness with the most room is chosen, since it is likely to hold longest.
void OutlinePair::classify(const Encounter& encounter, FeaturePair pair) {
  const Encounter::Separation separation = encounter.separation(pair);
  const double gap = separation.gap;
  const Encounter::Margins margins = encounter.margins(separation, tolerances());
  const auto* const worst = std::ranges::min_element(margins);
  const Point* earlier = findEarlier(pair);
  const bool isFarBehind = gap < -kDeepestShare * size && gap < -2 * kBehindGap;
  if (*worst < -kMarginSlack) {
    if (gap - kOutlineTouch > -*worst) return watched_.push_back({pair, Witness::InFront});
    if (isFarBehind && gap < *worst) return watched_.push_back({pair, Witness::Behind});
    return watched_.push_back({pair, static_cast<Witness>(worst - margins.data())});
  }
  if (isFarBehind && earlier == nullptr) return watched_.push_back({pair, Witness::Behind});

  Point point{pair, std::max(-gap, 0.0)};
  if (earlier != nullptr) point.state.mode = earlier->state.mode;
  if (earlier == nullptr && gap < 100 * kOutlineTouch) inheritMode(encounter, separation, point);
  if (gap > kOutlineTouch && !isClosed(point.state)) return watched_.push_back({pair, Witness::InFront});

  const auto wasLoaded = [&](FeaturePair rival) {
    const Point* known = findEarlier(rival);
    return known != nullptr && isClosed(known->state);
  };
  const std::optional<FeaturePair> corners = encounter.outranked(separation, tolerances(), wasLoaded);
  if (!corners) return points_.push_back(point);
  if (gap < -2 * kBehindGap - 2 * tolerances().tie) return watched_.push_back({pair, Witness::Behind});
  const double near = 2 * encounter.distanceBetween(*corners) + 100 * tolerances().tie;
  watched_.push_back({pair, Witness::Outranked, *corners, near});
}

void OutlinePair::updateManifold(const Instant& at) {
  const Encounter encounter = encounterAt(at);
  beginList(encounter);
  const double within =
      std::min({boundaries_[smaller_]->radius / 2, 2 * boundaries_[0]->fineness, 2 * boundaries_[1]->fineness});
  static thread_local std::vector<FeaturePair> near;
  skin_ = std::min(encounter.listNear(within, 0, near), 1e30);
  anchor_ = encounter.anchorInOther(smaller_);
  turn_ = turnAt(at);
  for (const FeaturePair pair : near) classify(encounter, pair);
  listManifold();
}

void OutlinePair::listNearPoints(const Instant& at, Lookahead lookahead) {
  const Encounter encounter = encounterAt(at);
  earlier_.swap(points_);
  points_.clear();
  watched_.clear();
  sunk_ = 0;
  for (const Point& point : earlier_) sunk_ = std::max(sunk_, -point.state.held.gap);
  const auto wasListed = [&](FeaturePair pair) { return findEarlier(pair) != nullptr; };
  for (const Encounter::Separation& separation : findNearPoints(encounter, lookahead, size, sunk_, wasListed)) {
    const Point* earlier = findEarlier(separation.pair);
    Point& point = points_.emplace_back(earlier != nullptr ? *earlier : Point{separation.pair});
    point.penetration = 0;
    point.state.mode = Constraint::Mode::Open;
    point.state.held.gap = separation.gap;
  }
  listManifold();
}

// A point that time steps have left sunk is lifted a little at each event, since lifting it takes energy.
void OutlinePair::updateJacobians(const Instant& at) {
  if (points_.empty()) return;
  const Encounter encounter = encounterAt(at);
  for (Point& point : points_) {
    const Encounter::Separation separation = encounter.separation(point.pair);
    point.touch = encounter.setJacobians(separation, point.state);
    point.state.gap = separation.gap + (isStepped ? 0 : std::max(point.penetration - kOutlineTouch, 0.0));
  }
}

double OutlinePair::guardOf(const Encounter& encounter, const Watched& watched) const {
  const double tie = tolerances().tie;
  if (watched.witness == Witness::Outranked) {
    return std::min(encounter.rivalGap(watched.corners, watched.pair, tolerances()) + 1.5 * tie,
                    watched.near - encounter.distanceBetween(watched.corners));
  }
  const Encounter::Separation separation = encounter.separation(watched.pair);
  if (watched.witness == Witness::InFront) return encounter.smoothGap(separation);
  if (watched.witness == Witness::Behind) return -kBehindGap - encounter.smoothGap(separation);
  return 2 * kMarginSlack - encounter.margins(separation, tolerances())[static_cast<int>(watched.witness)];
}

void OutlinePair::addGuards(const Instant& at, std::vector<double>& guards) const {
  if (isStepped) return;
  const Encounter encounter = encounterAt(at);
  guards.push_back(0.9 * skin_ - length(encounter.anchorInOther(smaller_) - anchor_) -
                   boundaries_[smaller_]->swing * std::abs(turnAt(at) - turn_));
  for (const Watched& watched : watched_) guards.push_back(guardOf(encounter, watched));
  for (const Point& point : points_) {
    const Encounter::Separation separation = encounter.separation(point.pair);
    for (const double margin : encounter.margins(separation, tolerances())) {
      if (std::isfinite(margin)) guards.push_back(margin + 2 * kMarginSlack);
    }
    if (isClosed(point.state)) continue;
    guards.push_back(
        gapGuard(separation.gap, encounter.normalSpeed(separation), point.penetration + kOutlineTouch / 10));
  }
}

void OutlinePair::reportImpacts(double time, EventQueue* events) {
  for (const Point& point : points_) {
    if (!point.state.hadImpact()) continue;
    ++owner_.impacts;
    if (events == nullptr) continue;
    const Vec2 impulse = point.inWorld(point.state.normalImpulse, point.state.tangentImpulse);
    events->raise({"machine:impact",
                   time,
                   elementName(),
                   {{"a", bodies_[0]->name()},
                    {"b", bodies_[1]->name()},
                    {"tip", places_[0]},
                    {"wall", places_[1]},
                    {"impulse", point.state.normalImpulse},
                    {"speed", point.state.approachSpeed},
                    {"point", std::array{point.touch.position.u, point.touch.position.v}},
                    {"vector", std::array{impulse.u, impulse.v}}}});
  }
}

void OutlinePair::persistPair(const Archive& archive, FeaturePair& pair) const {
  for (int side = 0; side < 2; ++side)
    archive.whole("feature", pair[side], 0, static_cast<int>(boundaries_[side]->features.size()) - 1);
}

void OutlinePair::persistMode(const Archive& archive) {
  for (double* value : {&sunk_, &skin_, &anchor_.u, &anchor_.v, &turn_}) archive.number("near", *value);
  archive.count("points", points_);
  for (Point& point : points_) {
    persistPair(archive, point.pair);
    archive.number("sunk", point.penetration);
    archive.whole("mode", point.state.mode, Constraint::Mode::Open, Constraint::Mode::Backward);
  }
  archive.count("watched", watched_);
  for (Watched& watched : watched_) {
    persistPair(archive, watched.pair);
    archive.whole("witness", watched.witness, Witness{}, Witness::Outranked);
    if (watched.witness != Witness::Outranked) continue;
    persistPair(archive, watched.corners);
    archive.number("near", watched.near);
  }
  listManifold();
}

}  // namespace wheelwork
