#include "planar/contact/tip_contact.hpp"

#include <algorithm>
#include <limits>

#include "planar/contact/near_points.hpp"

namespace wheelwork {
namespace {

using Mode = Constraint::Mode;

// Tips this near to a wall take part in the same impact.
constexpr double kTouchingGap = 1e-9;
// This keeps rounding from moving a tip to and fro between two regions.
constexpr double kSlack = 1e-10;

}  // namespace

TipContact::TipContact(System& system, std::string name, const Body& tips, const Body& walls, double restitutionShare,
                       double frictionShare)
    : Element(std::move(name)),
      tips_(tips),
      walls_(walls),
      boundaries_{Boundary::ofTips(tips.settings().tips, tips.localAnchor()),
                  Boundary::ofWalls(walls.settings().outline.walls(), walls.localAnchor())},
      steppedTime_{this->name()} {
  // A single tip at its body's centre has no size of its own.
  size = boundaries_[0].thickness > 0 ? std::min(boundaries_[0].thickness, boundaries_[1].thickness)
                                      : boundaries_[1].thickness / 10;
  steppedTime = &steppedTime_;
  system.steppedTimes.push_back(steppedTime);
  std::ranges::copy(walls.coordinates(), std::ranges::copy(tips.coordinates(), coordinates.begin()).out);
  restitution = restitutionShare;
  friction = frictionShare;
  account = system.addLoss(this->name());
  pairs_.reserve(tips.settings().tips.size() * walls.settings().outline.walls().size());
  for (int tip = 0; tip < std::ssize(tips.settings().tips); ++tip) {
    for (const WallPiece& wall : walls.settings().outline.walls()) pairs_.push_back({tip, &wall});
  }
  system.addContact(*this);
  system.addLoad(*this);
  system.addGuardedAngle(tips.coordinates()[2]);
  system.addGuardedAngle(walls.coordinates()[2]);
}

TipContact::TipKinematics TipContact::kinematicsOf(const Body::Pose& tips, const Body::Pose& walls, int tip) const {
  const Vec2 tipArm = tips.arm(tips_.settings().tips[tip]);
  const Vec2 wallArm = (tips.anchor - walls.anchor) + tipArm;
  return {tipArm, wallArm, walls.localAnchor + walls.rotation.back(wallArm),
          tips.velocityAt(tipArm) - walls.velocityAt(wallArm)};
}

void TipContact::listManifold() {
  manifold.clear();
  touching_.clear();
  for (Pair& pair : pairs_) {
    if (pair.region != Region::Touching) {
      pair.point.mode = Mode::Open;
      continue;
    }
    manifold.push_back(&pair.point);
    touching_.push_back(&pair);
  }
}

void TipContact::updateManifold(const Instant& at) {
  const Body::Pose tips = tips_.pose(at);
  const Body::Pose walls = walls_.pose(at);
  for (Pair& pair : pairs_) {
    const Vec2 local = kinematicsOf(tips, walls, pair.tip).local;
    const auto [pastStart, shortOfEnd] = pair.wall->margins(local);
    const double gap = pair.wall->gap(local);
    const bool wasInFront = pair.region >= Region::InFront && pair.penetration > 0;
    pair.penetration = std::max(-gap, 0.0);
    pair.point.approachSpeed = pair.point.normalImpulse = pair.point.tangentImpulse = 0;
    if (pastStart < 0 || shortOfEnd < 0) {
      pair.region = pastStart < shortOfEnd ? Region::BeforeStart : Region::PastEnd;
    } else if (pair.point.mode != Mode::Open || (gap <= kTouchingGap && (gap >= -kWallReach || wasInFront))) {
      pair.region = Region::Touching;
    } else {
      pair.region = gap > 0 ? Region::InFront : Region::Behind;
    }
    if (pair.region < Region::InFront) pair.penetration = 0;
  }
  listManifold();
}

SurfaceSpeeds TipContact::surfaceSpeeds(const Instant& at) const {
  return Encounter::surfaceSpeeds({boundaries_.data(), &boundaries_[1]}, {tips_.pose(at), walls_.pose(at)});
}

// The pairs that are listed count as touching, and no other has a region until exact events go on.
void TipContact::listNearPoints(const Instant& at, Lookahead lookahead) {
  const Encounter encounter({boundaries_.data(), &boundaries_[1]}, {tips_.pose(at), walls_.pose(at)});
  const auto pairOf = [&](FeaturePair features) -> Pair& {
    const std::size_t tip = encounter.feature(features, 0).source;
    return pairs_[tip * walls_.settings().outline.walls().size() + encounter.feature(features, 1).source];
  };
  double sunk = 0;
  for (const Pair* pair : touching_) sunk = std::max(sunk, -pair->point.held.gap);
  const auto wasListed = [&](FeaturePair features) { return pairOf(features).region == Region::Touching; };
  const std::vector<Encounter::Separation> near = findNearPoints(encounter, lookahead, size, sunk, wasListed);
  for (const Encounter::Separation& separation : near) {
    if (!wasListed(separation.pair)) pairOf(separation.pair).point = {};
  }
  for (Pair* pair : touching_) std::tie(pair->region, pair->penetration) = std::pair(Region::Behind, 0);
  for (const Encounter::Separation& separation : near) {
    Pair& pair = pairOf(separation.pair);
    pair.region = Region::Touching;
    pair.penetration = std::max(-separation.gap, 0.0);
    pair.point.mode = Mode::Open;
    pair.point.held.gap = separation.gap;
  }
  listManifold();
}

// Along an axis n, the Jacobian is [n, r₁ × n, -n, -r₂ × n], with r the arms from the two anchors. The bias holds the
// centripetal and Coriolis accelerations in the walls' frame and, along the normal, -κ·|v|² from the wall's curvature.
void TipContact::updateJacobians(const Instant& at) {
  if (touching_.empty()) return;
  const Body::Pose tips = tips_.pose(at);
  const Body::Pose walls = walls_.pose(at);
  for (Pair* pair : touching_) {
    const TipKinematics tip = kinematicsOf(tips, walls, pair->tip);
    const Vec2 bias = walls.speed * walls.speed * tip.wallArm - tips.speed * tips.speed * tip.tipArm -
                      2 * walls.speed * leftOf(tip.velocity);
    const auto along = [&](Vec2 way) -> ContactPoint::Axis {
      return {{way.u, way.v, cross(tip.tipArm, way), -way.u, -way.v, -cross(tip.wallArm, way)}, dot(way, bias)};
    };
    pair->position = tips.anchor + tip.tipArm;
    pair->normal = walls.rotation(pair->wall->gapGradient(tip.local));
    pair->point.gap = pair->wall->gap(tip.local);
    pair->point.normal = along(pair->normal);
    pair->point.normal.bias -= pair->wall->curvature() * dot(tip.velocity, tip.velocity);
    pair->point.tangent = along(leftOf(pair->normal));
  }
}

void TipContact::addGuards(const Instant& at, std::vector<double>& guards) const {
  if (isStepped) return;
  const Body::Pose tips = tips_.pose(at);
  const Body::Pose walls = walls_.pose(at);
  TipKinematics tip;
  for (const Pair& pair : pairs_) {
    if (pair.wall == pairs_.front().wall) tip = kinematicsOf(tips, walls, pair.tip);
    const auto [pastStart, shortOfEnd] = pair.wall->margins(tip.local);
    if (pair.region < Region::Behind) {
      guards.push_back(kSlack - (pair.region == Region::BeforeStart ? pastStart : shortOfEnd));
      continue;
    }
    guards.push_back(pastStart + kSlack);
    guards.push_back(shortOfEnd + kSlack);
    if (pair.point.mode != Mode::Open) continue;
    const double gap = pair.wall->gap(tip.local);
    if (pair.region == Region::Behind) {
      guards.push_back(kSlack - kWallReach - gap);
      continue;
    }
    if (pair.region == Region::InFront) {
      guards.push_back(gap);
      continue;
    }
    const double speed = dot(walls.rotation(pair.wall->gapGradient(tip.local)), tip.velocity);
    guards.push_back(gapGuard(gap, speed, pair.penetration + kSlack));
  }
}

void TipContact::reportMode(double time, EventQueue* events) {
  const Pair* last = nullptr;
  for (const Pair* pair : touching_) {
    const ContactPoint& point = pair->point;
    if (!point.hadImpact()) continue;
    // On the seam between two pieces of one arc, both hold the tip.
    if (last != nullptr && last->tip == pair->tip && last->wall->number() == pair->wall->number()) continue;
    last = pair;
    ++impacts_;
    if (events == nullptr) continue;
    double normal = 0;
    Vec2 impulse;
    for (const Pair* piece : touching_) {
      if (piece->tip != pair->tip || piece->wall->number() != pair->wall->number()) continue;
      normal += piece->point.normalImpulse;
      impulse =
          impulse + piece->point.normalImpulse * piece->normal + piece->point.tangentImpulse * leftOf(piece->normal);
    }
    events->raise({"machine:impact",
                   time,
                   name(),
                   {{"tip", pair->tip},
                    {"wall", pair->wall->number()},
                    {"impulse", normal},
                    {"speed", point.approachSpeed},
                    {"point", std::array{pair->position.u, pair->position.v}},
                    {"vector", std::array{impulse.u, impulse.v}}}});
  }
}

void TipContact::persistMode(const Archive& archive) {
  for (Pair& pair : pairs_) {
    archive.whole("place", pair.region, Region::BeforeStart, Region::Touching);
    if (pair.region != Region::Touching) {
      pair.penetration = 0;
      continue;
    }
    archive.number("sunk", pair.penetration);
    archive.whole("mode", pair.point.mode, Mode::Open, Mode::Backward);
  }
  listManifold();
}

double TipContact::leastGap(const Instant& at) const {
  const Body::Pose tips = tips_.pose(at);
  const Body::Pose walls = walls_.pose(at);
  double least = std::numeric_limits<double>::infinity();
  for (int tip = 0; tip < std::ssize(tips_.settings().tips); ++tip) {
    least = std::min(least, walls_.settings().outline.clearance(kinematicsOf(tips, walls, tip).local));
  }
  for (const Pair* pair : touching_)
    least = std::min(least, pair->wall->gap(kinematicsOf(tips, walls, pair->tip).local));
  return least;
}

}  // namespace wheelwork
