#include "solids/linkage/layers.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "planar/shapes/piece_geometry.hpp"
#include "solids/parts/ordering.hpp"

namespace wheelwork {
namespace {

constexpr double kCostOfBlockedPin = 10;

// The test for a clash looks this many half widths around a pin, for what passes between two samples.
constexpr double kPinMargin = 0.75;

class Sweeps {
 public:
  explicit Sweeps(const MemberSet& set) : set_(set) {
    for (const Member& member : set.members) {
      const AxisBox box = boxOf(member.shape);
      circles_.push_back(
          member.shape.loops.empty() ? Capsule{} : roundAt(0.5 * (box.low + box.high), length(box.high - box.low) / 2));
    }
  }

  bool meet(int a, int b) const {
    const Member& first = set_.members[a];
    const Member& second = set_.members[b];
    if (first.isFree || second.isFree) return true;
    for (std::size_t sample = 0; sample < set_.samples; ++sample) {
      if (gapBetween(boundsAt(a, sample), boundsAt(b, sample)) > 0.3 * set_.halfWidth) continue;
      if (first.shape.loops.empty() || second.shape.loops.empty() || comeNear(a, b, sample) || comeNear(b, a, sample))
        return true;
    }
    return false;
  }

  bool sweepsOver(int member, const Hinge& hinge) const {
    const Member& one = set_.members[member];
    const double margin = hinge.radius + (kPinMargin - kPinShare) * set_.halfWidth;
    for (std::size_t sample = 0; sample < set_.samples; ++sample) {
      const Vec2 place = placeOf(hinge, set_, sample);
      if (gapBetween(boundsAt(member, sample), roundAt(place, margin)) > 0) continue;
      if (one.shape.loops.empty() || depthIn(one.shape, one.poseAt(sample).toOwn(place)) > -margin) return true;
    }
    return false;
  }

 private:
  Capsule boundsAt(int member, std::size_t sample) const {
    const Member& one = set_.members[member];
    const PlanarPose& pose = one.poseAt(sample);
    if (one.joint >= 0) return {pose.origin, pose.toWorld({one.lengths[sample], 0}), 0.9 * set_.halfWidth};
    return roundAt(pose.toWorld(circles_[member].from), circles_[member].radius);
  }

  // Plates that overlap, or whose corners come near, since they may touch between two samples.
  bool comeNear(int a, int b, std::size_t sample) const {
    const Member& first = set_.members[a];
    const Member& second = set_.members[b];
    const PlanarPose seen{first.poseAt(sample).toOwn(second.poseAt(sample).origin),
                          second.poseAt(sample).angle - first.poseAt(sample).angle};
    if (a < b && overlapOf(first.shape, second.shape, seen.origin, seen.angle, 1e-3 * set_.halfWidth)) return true;
    const PieceLoop& loop = second.shape.loops[0];
    const Rotation turn(seen.angle);
    for (std::size_t i = 0; i < loop.size(); i += 1 + loop.size() / 24) {
      const Vec2 corner = seen.origin + turn(loop[i].from());
      const double margin = 0.3 * set_.halfWidth;
      if (length(corner - circles_[a].from) < circles_[a].radius + margin && depthIn(first.shape, corner) > -margin)
        return true;
    }
    return false;
  }

  const MemberSet& set_;
  std::vector<Capsule> circles_;
};

// Something that must reach through the layers of some units, and that others must not cross: a pin, or a fixed body.
struct Post {
  std::set<int> ends;
  std::set<int> crossers;
  bool isGrounded = false;
  bool isDriven = false;
};

// A unit is a set of members that share a layer, since they meet each other.
class Layerer {
 public:
  explicit Layerer(const MemberSet& set) : set_(set), sweeps_(set) {
    findUnits();
    for (const Hinge& hinge : set.hinges) {
      Post& post = posts_.emplace_back(Post{.isGrounded = hinge.isGrounded, .isDriven = hinge.isDriven});
      for (const int member : hinge.members) post.ends.insert(unitOf_[member]);
      addCrossers(post, [&](int member) { return sweeps_.sweepsOver(member, hinge); });
    }
    for (int member = 0; member < std::ssize(set.members); ++member) {
      if (unitOf_[member] >= 0) continue;
      Post& post = posts_.emplace_back(Post{partnersOf(member)});
      addCrossers(post, [&](int other) { return !set.members[other].isFree && sweeps_.meet(member, other); });
    }
  }

  Layers finish() {
    Ordering order{std::vector<int>(unitCount_), std::vector<int>(unitCount_)};
    std::iota(order.row.begin(), order.row.end(), 0);
    const int trials =
        posts_.empty() ? 0 : std::min(100 * unitCount_ * unitCount_, 3'000'000 / static_cast<int>(10 + posts_.size()));
    order = improved(order, std::vector(unitCount_, 1), [&](const Ordering& one) { return costOf(one); }, trials, 6);
    const std::vector<int> ranks = ranksOf(order);
    stackUnits(order);

    Layers layers;
    const double thickness = 0.7 * set_.halfWidth;
    layers.frames = {Layer{-gap() - thickness, -gap()}, Layer{depth_ + gap(), depth_ + gap() + thickness}};
    for (std::size_t i = 0; i < set_.hinges.size(); ++i) {
      Layers::Pin& pin = layers.pins.emplace_back();
      pin.isHeldInFront = posts_[i].isGrounded && prefersFront(posts_[i], ranks);
      Layer span = spanOf(posts_[i]);
      if (posts_[i].isGrounded)
        span = pin.isHeldInFront ? Layer{span.back, layers.frames[1].front} : Layer{layers.frames[0].back, span.front};
      pin.pieces = piecesOf(posts_[i], span.widened(0.4 * gap()), pin.inTheWay);
    }
    for (std::size_t member = 0, fixed = set_.hinges.size(); member < set_.members.size(); ++member) {
      const Layer room = unitOf_[member] < 0 ? spanOf(posts_[fixed++]) : units_[unitOf_[member]];
      const Member& one = set_.members[member];
      layers.members.push_back(unitOf_[member] < 0 ? room.widened(0.4 * gap())
                                                   : Layer{room.middle(), room.middle()}.widened(one.thickness / 2));
    }
    return layers;
  }

 private:
  double gap() const { return 0.22 * set_.halfWidth; }

  // A fixed body that something meets is in no unit, and is as deep as all that meets it.
  void findUnits() {
    IndexGroups together(set_.members.size());
    std::vector<bool> isMet(set_.members.size());
    for (const std::vector<int>& contact : set_.contacts) {
      const auto moving = std::ranges::find_if(contact, [&](int member) { return !set_.members[member].isFixed; });
      for (const int member : contact) {
        if (moving == contact.end()) break;
        isMet[member] = true;
        if (!set_.members[member].isFixed) together.join(member, *moving);
      }
    }
    for (int member = 0; member < std::ssize(set_.members); ++member) {
      const int root = together.rootOf(member);
      unitOf_.push_back(set_.members[member].isFixed && isMet[member] ? -1
                        : root == member                              ? unitCount_++
                                                                      : unitOf_[root]);
    }
  }

  std::set<int> partnersOf(int fixed) const {
    std::set<int> units;
    for (const std::vector<int>& contact : set_.contacts) {
      if (std::ranges::count(contact, fixed) == 0) continue;
      for (const int member : contact) units.insert(unitOf_[member]);
    }
    units.erase(-1);
    return units;
  }

  template <class Test>
  void addCrossers(Post& post, Test crosses) const {
    for (int member = 0; member < std::ssize(set_.members); ++member) {
      const int unit = unitOf_[member];
      if (unit >= 0 && !post.ends.contains(unit) && !post.crossers.contains(unit) && crosses(member))
        post.crossers.insert(unit);
    }
  }

  static std::vector<int> ranksOf(const Ordering& order) {
    std::vector<int> ranks(order.row.size());
    for (int rank = 0; rank < std::ssize(order.row); ++rank) ranks[order.row[rank]] = rank;
    return ranks;
  }

  struct Crossings {
    int behind = 0;
    int within = 0;
    int inFront = 0;
    int first = 0;  // the ranks of its ends
    int last = 0;
  };

  static Crossings crossingsOf(const Post& post, const std::vector<int>& ranks) {
    Crossings count{.first = static_cast<int>(ranks.size())};
    for (const int unit : post.ends) {
      count.first = std::min(count.first, ranks[unit]);
      count.last = std::max(count.last, ranks[unit]);
    }
    for (const int unit : post.crossers)
      ++(ranks[unit] < count.first ? count.behind : ranks[unit] > count.last ? count.inFront : count.within);
    return count;
  }

  static bool prefersFront(const Post& post, const std::vector<int>& ranks) {
    const Crossings count = crossingsOf(post, ranks);
    return !post.isDriven && count.inFront < count.behind;
  }

  // Short pins are a little better than long ones, and the back frame than the front one.
  double costOf(const Ordering& order) const {
    const std::vector<int> ranks = ranksOf(order);
    double cost = 0;
    for (const Post& post : posts_) {
      const Crossings count = crossingsOf(post, ranks);
      double blocked = count.within;
      if (post.isGrounded)
        blocked += post.isDriven ? count.behind : std::min<double>(count.behind, count.inFront + 0.4);
      cost += kCostOfBlockedPin * blocked + (count.last - (post.isGrounded ? 0.0 : count.first)) / unitCount_;
    }
    return cost;
  }

  bool keepOrder(int a, int b) const {
    for (const Post& post : posts_) {
      const bool endsAtA = post.ends.contains(a);
      if ((endsAtA && post.crossers.contains(b)) || (post.ends.contains(b) && (endsAtA || post.crossers.contains(a))))
        return true;
    }
    for (int first = 0; first < std::ssize(unitOf_); ++first) {
      for (int second = 0; second < std::ssize(unitOf_) && unitOf_[first] == a; ++second) {
        if (unitOf_[second] == b && sweeps_.meet(first, second)) return true;
      }
    }
    return false;
  }

  // Each unit goes as far back as those before it allow. The frontmost are asked first, which spares most of the tests.
  void stackUnits(const Ordering& order) {
    units_.resize(unitCount_);
    std::vector<double> thicknesses(unitCount_);
    for (std::size_t member = 0; member < unitOf_.size(); ++member) {
      if (const int unit = unitOf_[member]; unit >= 0)
        thicknesses[unit] = std::max(thicknesses[unit], set_.members[member].thickness);
    }
    std::vector<int> stacked;
    for (const int unit : order.row) {
      const auto behind = std::ranges::find_if(stacked, [&](int other) { return keepOrder(unit, other); });
      const double back = behind == stacked.end() ? 0 : units_[*behind].front + gap();
      units_[unit] = {back, back + thicknesses[unit]};
      depth_ = std::max(depth_, units_[unit].front);
      stacked.push_back(unit);
      std::ranges::stable_sort(stacked, {}, [&](int one) { return -units_[one].front; });
    }
  }

  Layer spanOf(const Post& post) const {
    Layer span{depth_, 0};
    for (const int unit : post.ends)
      span = {std::min(span.back, units_[unit].back), std::max(span.front, units_[unit].front)};
    return span;
  }

  std::vector<Layer> piecesOf(const Post& post, Layer span, int& inTheWay) const {
    std::vector<int> crossers(post.crossers.begin(), post.crossers.end());
    std::ranges::stable_sort(crossers, {}, [&](int unit) { return units_[unit].back; });
    std::vector<Layer> pieces;
    for (const int unit : crossers) {
      const Layer taken = units_[unit].widened(0.5 * gap());
      if (taken.front <= span.back || taken.back >= span.front) continue;
      inTheWay = static_cast<int>(std::ranges::find(unitOf_, unit) - unitOf_.begin());
      if (taken.back > span.back + gap()) pieces.push_back({span.back, taken.back});
      span.back = taken.front;
    }
    if (span.front > span.back) pieces.push_back(span);
    return pieces;
  }

  const MemberSet& set_;
  Sweeps sweeps_;
  std::vector<int> unitOf_;  // by member
  int unitCount_ = 0;
  std::vector<Post> posts_;  // the hinges, and then the fixed bodies that are in no unit
  std::vector<Layer> units_;
  double depth_ = 0;
};

}  // namespace

Vec2 placeOf(const Hinge& hinge, const MemberSet& set, std::size_t sample) {
  if (hinge.isGrounded && hinge.seat.from == hinge.seat.to) return hinge.seat.from;
  return set.members[hinge.owner].poseAt(sample).toWorld(hinge.point);
}

Layers layersOf(const MemberSet& set) { return Layerer(set).finish(); }

}  // namespace wheelwork
