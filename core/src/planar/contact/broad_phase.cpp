#include "planar/contact/broad_phase.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

// A box has room for this much of a body's motion, and for at most this many of its radii unless nothing is near.
constexpr double kTimeAhead = 0.05;
constexpr double kRadiiAhead = 8;

AxisBox grown(const AxisBox& box, double margin) {
  return {box.low - Vec2{margin, margin}, box.high + Vec2{margin, margin}};
}

// Gives the least distance from the sides of the inner box to those of the outer one.
double roomIn(const AxisBox& outer, const AxisBox& inner) {
  return std::min(
      {inner.low.u - outer.low.u, inner.low.v - outer.low.v, outer.high.u - inner.high.u, outer.high.v - inner.high.v});
}

double girthOf(const AxisBox& box) { return box.high.u - box.low.u + box.high.v - box.low.v; }

// Gives the room that a box has on every side of a body at rest.
double marginOf(const Boundary& boundary) { return std::max(boundary.thickness / 4, boundary.radius / 16); }

}  // namespace

int BroadPhase::addBody(const Boundary& boundary, const Body::Pose& pose, bool isFixed) {
  const int body = static_cast<int>(entries_.size());
  entries_.push_back({&boundary, isFixed});
  boxes_.push_back(isFixed ? tightBox(body, pose) : AxisBox{});
  return body;
}

void BroadPhase::addList(std::vector<int> bodies) {
  for (int place = 0; const int body : bodies) {
    entries_[body].lists.push_back(static_cast<int>(lists_.size()));
    entries_[body].places.push_back(place++);
  }
  lists_.push_back(std::move(bodies));
}

int BroadPhase::placeIn(int list, int body) const {
  const Entry& entry = entries_[body];
  return entry.places[std::ranges::lower_bound(entry.lists, list) - entry.lists.begin()];
}

void BroadPhase::clear(int body) {
  boxes_[body] = {};
  entries_[body].partners.clear();
}

// The body lies both within its own box, turned, and within its circle about the anchor.
AxisBox BroadPhase::tightBox(int body, const Body::Pose& pose) const {
  const Boundary& boundary = *entries_[body].boundary;
  const Vec2 radius{boundary.radius, boundary.radius};
  const AxisBox circle{pose.anchor - radius, pose.anchor + radius};
  if (boundary.swing == 0) return circle;
  const Vec2 half = 0.5 * (boundary.box.high - boundary.box.low);
  const Vec2 middle = pose.toWorld(boundary.box.low + half);
  const Vec2 turn = pose.rotation({1, 0});
  const Vec2 extent{std::abs(turn.u) * half.u + std::abs(turn.v) * half.v,
                    std::abs(turn.v) * half.u + std::abs(turn.u) * half.v};
  return {{std::max(middle.u - extent.u, circle.low.u), std::max(middle.v - extent.v, circle.low.v)},
          {std::min(middle.u + extent.u, circle.high.u), std::min(middle.v + extent.v, circle.high.v)}};
}

AxisBox BroadPhase::boxAhead(int body, const Body::Pose& pose) const {
  const Boundary& boundary = *entries_[body].boundary;
  const AxisBox turned = grown(tightBox(body, pose), std::abs(pose.speed) * kTimeAhead * boundary.swing);
  const Vec2 anchor = pose.anchor;
  const double radius = boundary.radius;
  AxisBox box{{std::max(turned.low.u, anchor.u - radius), std::max(turned.low.v, anchor.v - radius)},
              {std::min(turned.high.u, anchor.u + radius), std::min(turned.high.v, anchor.v + radius)}};
  const double speed = length(pose.anchorVelocity);
  const double time = speed * kTimeAhead > kRadiiAhead * radius ? kRadiiAhead * radius / speed : kTimeAhead;
  box.include({box.low + time * pose.anchorVelocity, box.high + time * pose.anchorVelocity});
  return grown(box, marginOf(boundary));
}

double BroadPhase::distanceToNearest(int body, const AxisBox& tight) const {
  double nearest = 1e30;
  for (const int list : entries_[body].lists) {
    for (const int other : lists_[list]) {
      const AxisBox& box = boxes_[other];
      if (other == body) continue;
      nearest = std::min(nearest, std::max({box.low.u - tight.high.u, box.low.v - tight.high.v,
                                            tight.low.u - box.high.u, tight.low.v - box.high.v}));
    }
  }
  return nearest;
}

bool BroadPhase::update(int body, const Body::Pose& pose) {
  const Entry& entry = entries_[body];
  const AxisBox tight = tightBox(body, pose);
  AxisBox box = boxAhead(body, pose);
  const bool isTooLarge = !entry.partners.empty() && girthOf(boxes_[body]) > 1.5 * girthOf(box);
  if (roomIn(boxes_[body], tight) > marginOf(*entry.boundary) / 3 && !isTooLarge) return false;
  // A body that is far from all others gets room to match, so that one which falls for ever needs few boxes.
  if (const double speed = length(pose.anchorVelocity); speed * kTimeAhead > kRadiiAhead * entry.boundary->radius)
    box.include(grown(tight, std::clamp(distanceToNearest(body, tight) / 4, 0.0, 1e4 * speed)));
  boxes_[body] = box;
  return findPartners(body);
}

bool BroadPhase::findPartners(int body) {
  std::vector<Partner> partners;
  const AxisBox box = boxes_[body];
  for (const int list : entries_[body].lists) {
    for (const int other : lists_[list]) {
      if (box.reaches(boxes_[other], 0) && other != body) partners.push_back({other, list});
    }
  }
  std::ranges::sort(partners, {}, &Partner::body);
  if (partners == entries_[body].partners) return false;
  for (const Partner& old : entries_[body].partners) std::erase(entries_[old.body].partners, Partner{body, old.list});
  for (const auto& [other, list] : partners) {
    std::vector<Partner>& theirs = entries_[other].partners;
    if (!entries_[other].isFixed)
      theirs.insert(std::ranges::lower_bound(theirs, body, {}, &Partner::body), {body, list});
  }
  entries_[body].partners = std::move(partners);
  return true;
}

// The guards leave a little of the margin, for what the search for events may miss where an extent has a kink.
void BroadPhase::addGuards(int body, const Body::Pose& pose, std::vector<double>& guards) const {
  const AxisBox tight = grown(tightBox(body, pose), marginOf(*entries_[body].boundary) / 8);
  const AxisBox& box = boxes_[body];
  guards.insert(guards.end(), {tight.low.u - box.low.u, tight.low.v - box.low.v, box.high.u - tight.high.u,
                               box.high.v - tight.high.v});
}

void BroadPhase::persist(int body, const Archive& archive) {
  AxisBox& box = boxes_[body];
  for (double* side : {&box.low.u, &box.low.v, &box.high.u, &box.high.v}) archive.number("box", *side);
}

}  // namespace wheelwork
