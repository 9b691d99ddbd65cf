#include "solids/linkage/members.hpp"

#include <algorithm>
#include <cmath>

#include "planar/shapes/piece_geometry.hpp"
#include "solids/linkage/body_shapes.hpp"

namespace wheelwork {
namespace {

using Type = PlanarJoint::Type;

constexpr int kGround = -1;

bool isSpan(const PlanarJoint& joint) { return joint.type != Type::Pin && joint.type != Type::Slider; }

// The points of a body's frame at which something holds it. A slider holds its second body along a slot instead.
std::vector<Vec2> jointPointsOf(const PlanarMachine& machine, int body) {
  std::vector<Vec2> points;
  for (const PlanarJoint& joint : machine.joints) {
    for (const int i : {0, 1}) {
      if (joint.bodies[i] == body && (i == 0 || joint.type != Type::Slider)) points.push_back(joint.points[i]);
    }
  }
  return points;
}

double spanOf(const AxisBox& box) { return box.low.u <= box.high.u ? length(box.high - box.low) : 0; }

// Bars are slim for the machine, and slimmer if two eyes on one of them would touch.
double halfWidthOf(const PlanarMachine& machine) {
  AxisBox moving;
  AxisBox walls;
  double shortest = AxisBox::kFar;
  const auto include = [&](AxisBox& box, int body, Vec2 point) {
    const Vec2 at = machine.poseOf(body, 0).toWorld(point);
    box.include({at, at});
  };
  for (const PlanarJoint& joint : machine.joints) {
    include(moving, joint.bodies[0], joint.points[0]);
    if (joint.type != Type::Slider) include(moving, joint.bodies[1], joint.points[1]);
  }
  for (int index = 0; index < std::ssize(machine.bodies); ++index) {
    const PlanarBody& body = machine.bodies[index];
    for (const WallPiece& wall : body.walls) include(walls, index, wall.to());
    if (body.isFixed) continue;
    for (const auto* points : {&body.tips, &body.points}) {
      for (const Vec2 point : *points) include(moving, index, point);
    }
    for (const PieceLoop& loop : body.outline.loops) {
      for (const WallPiece& piece : loop) include(moving, index, piece.from());
    }
    for (const double side : {-1, 1}) include(moving, index, body.centre + Vec2{side * body.gyration, 0});
    for (const auto [a, b] : spanningLinks(body.tips))
      shortest = std::min(shortest, 0.25 * length(body.tips[a] - body.tips[b]));
    const std::vector<Vec2> points = jointPointsOf(machine, index);
    for (const auto [a, b] : spanningLinks(points)) {
      if (const double apart = length(points[a] - points[b]); apart > 1e-6 * spanOf(moving))
        shortest = std::min(shortest, apart);
    }
  }
  const double size = std::max(spanOf(moving), 0.8 * spanOf(walls));
  return size == 0 ? 0.01 : std::clamp(0.36 * shortest, 0.008 * size, (machine.joints.empty() ? 0.03 : 0.042) * size);
}

class MemberMaker {
 public:
  MemberMaker(const PlanarMachine& machine, const Drawing& drawing) : machine_(machine), drawing_(drawing) {
    set_.halfWidth = machine.halfWidth ? *machine.halfWidth : halfWidthOf(machine);
    for (const PlanarBody& body : machine.bodies) set_.samples = std::max(set_.samples, body.poses.size());
  }

  MemberSet finish() {
    for (int body = 0; body < std::ssize(machine_.bodies); ++body) addBody(body);
    for (int joint = 0; joint < std::ssize(machine_.joints); ++joint) addJoint(joint);
    for (const std::vector<int>& bodies : machine_.contacts) {
      std::vector<int>& members = set_.contacts.emplace_back();
      for (const int body : bodies) members.push_back(faces_[body]);
    }
    return std::move(set_);
  }

 private:
  double pinRadius() const { return kPinShare * set_.halfWidth; }
  double near() const { return 1e-3 * set_.halfWidth; }

  // In the second body's frame. A slider that is still on its way gets a slot as long as the fixed bodies beside it.
  Capsule slotOf(const PlanarJoint& joint) const {
    const Vec2 way = unit(joint.direction);
    Vec2 range{AxisBox::kFar, -AxisBox::kFar};
    const auto alongAt = [&](Vec2 at, std::size_t sample) {
      return dot(machine_.poseOf(joint.bodies[1], sample).toOwn(at) - joint.points[1], way);
    };
    std::vector<double> travel;
    for (std::size_t sample = 0; sample < set_.samples; ++sample) {
      const double along = alongAt(machine_.poseOf(joint.bodies[0], sample).toWorld(joint.points[0]), sample);
      travel.push_back(sample == 0
                           ? along
                           : std::clamp(along, travel[0] - 1000 * set_.halfWidth, travel[0] + 1000 * set_.halfWidth));
      range = {std::min(range.u, travel.back()), std::max(range.v, travel.back())};
    }
    const double net = travel.back() - travel.front();
    const bool runsOn =
        joint.bodies[1] == kGround && std::abs(net) > std::max(0.9 * (range.v - range.u), 3 * set_.halfWidth);
    for (const PlanarBody& body : machine_.bodies) {
      if (!runsOn || !body.isFixed || body.outline.loops.empty()) continue;
      for (const WallPiece& piece : body.outline.loops[0]) {
        const double along = alongAt(body.poses[0].toWorld(piece.from()), 0);
        range = net > 0 ? Vec2{range.u, std::max(range.v, along)} : Vec2{std::min(range.u, along), range.v};
      }
    }
    const double spare = 0.5 * set_.halfWidth + (runsOn ? 0 : 0.02 * (range.v - range.u));
    return {joint.points[1] + (range.u - spare) * way, joint.points[1] + (range.v + spare) * way,
            drawing_.holeFor(pinRadius())};
  }

  int addMember(Member member, int body) {
    const PlanarBody& about = machine_.bodies[body];
    member.element = about.name;
    member.body = body;
    member.isFixed = about.isFixed;
    member.poses = about.poses;
    member.isFree = !about.isFixed && about.poses.size() == 1;
    set_.members.push_back(std::move(member));
    return static_cast<int>(set_.members.size()) - 1;
  }

  void addOnce(std::vector<Vec2>& points, Vec2 point, double within) const {
    if (std::ranges::none_of(points, [&](Vec2 other) { return length(other - point) < within; }))
      points.push_back(point);
  }

  // The bars through a body's pins and slots, and through the other points that are given.
  std::vector<Region> skeletonOf(int body, std::vector<Vec2> eyes) const {
    const double w = set_.halfWidth;
    std::vector<Region> shapes;
    for (const PlanarJoint& joint : machine_.joints) {
      if (joint.type != Type::Slider) continue;
      if (joint.bodies[1] == body) {
        const Capsule slot = slotOf(joint);
        shapes.push_back(regionOf({slot.from, slot.to, 1.02 * w}));
        const auto away = [&](Vec2 end) { return eyes.empty() ? 0 : length(end - eyes[0]); };
        eyes.push_back(away(slot.from) < away(slot.to) ? slot.from : slot.to);
      } else if (joint.bodies[0] == body && !joint.turns && machine_.bodies[body].outline.loops.empty()) {
        const Vec2 way =
            Rotation(machine_.poseOf(joint.bodies[1], 0).angle - machine_.poseOf(body, 0).angle)(unit(joint.direction));
        shapes.push_back(barBetween(joint.points[0] - 2.2 * w * way, joint.points[0] + 2.2 * w * way, 1.5 * w));
      }
    }
    std::ranges::move(barsThrough(eyes, w), std::back_inserter(shapes));
    return shapes;
  }

  // A mass at the end of a bar is a bob. One that turns on its own centre, with at most a crank pin, is a wheel.
  Region barsOf(int body, std::vector<Vec2> eyes) const {
    const PlanarBody& about = machine_.bodies[body];
    const double w = set_.halfWidth;
    const auto isAtCentre = [&](Vec2 eye) { return length(eye - about.centre) < near(); };
    const auto isOnBars = [&](Vec2 point) {
      return std::ranges::any_of(skeletonOf(body, eyes),
                                 [&](const Region& one) { return depthIn(one, point) > -w / 2; });
    };
    const std::vector<Vec2> pins = eyes;
    for (const Vec2 point : about.points) {
      if (!isOnBars(point)) eyes.push_back(point);
    }
    if (eyes.size() < 3 && !isOnBars(about.centre)) eyes.push_back(about.centre);
    std::vector<Region> shapes = skeletonOf(body, eyes);
    const bool slides = std::ranges::any_of(machine_.joints, [&](const PlanarJoint& joint) {
      return joint.type == Type::Slider && std::ranges::count(joint.bodies, body) > 0;
    });
    if (slides || eyes.size() > 2 || std::ranges::none_of(eyes, isAtCentre)) return cutOut(shapes, {}, about.name);

    const double span = length(eyes.back() - eyes.front());
    const double radius = std::sqrt(2.0) * about.gyration;
    const bool isWheel = std::ranges::any_of(pins, isAtCentre) && span < radius;
    if (std::ranges::any_of(pins, isAtCentre) && !isWheel && span > 0) return cutOut(shapes, {}, about.name);
    shapes.push_back(discAt(about.centre, std::max(1.7 * w, isWheel ? radius : std::min(radius, 0.4 * span))));
    Region web;
    if (isWheel && radius > 5 * w) drillWeb(web, 0.36 * radius, 0.8 * radius);
    std::vector<Region> holes;
    for (const PieceLoop& loop : web.loops) {
      const Region hole = placed({{reversed(loop)}}, about.centre, 0);
      if (std::ranges::none_of(eyes, [&](Vec2 eye) { return depthIn(hole, eye) > -w; })) holes.push_back(hole);
    }
    return cutOut(shapes, holes, about.name);
  }

  // An outline holds the pins that fit inside it. Arms in another layer hold the rest, so that the outline stays true.
  void addBody(int body) {
    const PlanarBody& about = machine_.bodies[body];
    const double w = set_.halfWidth;
    std::vector<Vec2> eyes;
    for (const Vec2 point : jointPointsOf(machine_, body)) addOnce(eyes, point, near());
    std::vector<Region> parts = about.walls.empty() ? std::vector<Region>() : bandsBehind(about.walls, w, 1.3 * w);
    if (!about.tips.empty()) std::ranges::move(starTo(about.tips, about.centre, w), std::back_inserter(parts));
    const Region face = !about.outline.loops.empty() || parts.empty() ? about.outline : cutOut(parts, {}, about.name);
    if (face.loops.empty()) {
      const bool isHidden = about.isFixed;
      faces_.push_back(isHidden ? kGround : addMember({.thickness = 0.7 * w, .shape = barsOf(body, eyes)}, body));
      arms_.push_back(faces_.back());
      return;
    }
    const AxisBox box = boxOf(face);
    const double slimmest = std::min(box.high.u - box.low.u, box.high.v - box.low.v);
    const double open = about.outline.loops.empty() ? (about.walls.empty() ? 1.6 : 4) * w
                        : machine_.joints.empty()   ? 0.5 * slimmest
                                                    : std::max(0.7 * w, 0.12 * slimmest);
    faces_.push_back(addMember(
        {.form = Member::Form::Outline, .thickness = about.thickness > 0 ? about.thickness : open, .shape = face},
        body));
    arms_.push_back(faces_.back());

    std::erase_if(eyes, [&](Vec2 eye) { return holds(face, eye); });
    const bool hasSlot = std::ranges::any_of(machine_.joints, [&](const PlanarJoint& joint) {
      return joint.type == Type::Slider && joint.bodies[1] == body;
    });
    const std::vector<Region> plates = platesOf(face);
    if (about.isFixed || (eyes.empty() && !hasSlot && plates.size() == 1)) return;
    std::vector<Region> fingers;
    for (const Region& plate : plates) {
      const auto [heart, depth] = heartOf(plate);
      const int next = static_cast<int>(set_.members.size());
      if (depth > 0)
        set_.hinges.push_back({.members = {faces_.back(), next},
                               .owner = next,
                               .point = heart,
                               .radius = std::min(pinRadius(), 0.7 * depth)});
      // An eye would stick out of a small plate, and strike what that meets. So a finger reaches in.
      const Vec2 from =
          eyes.empty() ? heart : std::ranges::min(eyes, {}, [&](Vec2 eye) { return length(eye - heart); });
      const bool needsFinger = depth > 0 && depth < w && length(from - heart) > 5 * w;
      eyes.push_back(needsFinger ? heart + 3 * w * unit(from - heart) : heart);
      if (needsFinger) fingers.push_back(regionOf({eyes.back(), heart, 0.9 * depth}));
    }
    std::ranges::move(skeletonOf(body, eyes), std::back_inserter(fingers));
    arms_.back() = addMember({.thickness = 0.5 * w, .shape = cutOut(fingers, {}, about.name)}, body);
  }

  bool holds(const Region& face, Vec2 eye) const { return depthIn(face, eye) > 1.2 * drawing_.holeFor(pinRadius()); }

  int memberAt(int body, Vec2 point) const {
    if (body == kGround || machine_.bodies[body].isFixed) return kGround;
    return holds(set_.members[faces_[body]].shape, point) ? faces_[body] : arms_[body];
  }

  // Gives the hinge that holds that point of the member, which is new if there is none.
  Hinge& hingeAt(int member, Vec2 point) {
    const Vec2 start = member == kGround ? point : set_.members[member].poses[0].toWorld(point);
    for (std::size_t i = 0; i < set_.hinges.size(); ++i) {
      Hinge& hinge = set_.hinges[i];
      const bool isOnIt = std::ranges::count(pinned_, std::pair(i, member)) > 0;
      if (isOnIt && length(set_.members[hinge.owner].poses[0].toWorld(hinge.point) - start) < near()) return hinge;
    }
    Hinge& hinge = set_.hinges.emplace_back(Hinge{.owner = member, .point = point, .radius = pinRadius()});
    pin(hinge, member, point);
    return hinge;
  }

  void pin(Hinge& hinge, int member, Vec2 point) {
    const std::pair<std::size_t, int> entry(&hinge - set_.hinges.data(), member);
    if (std::ranges::count(pinned_, entry) > 0) return;
    pinned_.push_back(entry);
    hold(hinge, member, roundAt(point, drawing_.holeFor(pinRadius())));
  }

  void hold(Hinge& hinge, int member, const Capsule& hole) {
    if (member == kGround) {
      hinge.isGrounded = true;
      hinge.seat = hole;
    } else {
      hinge.members.push_back(member);
      set_.members[member].holes.push_back(regionOf(hole));
    }
  }

  // Two ends that are each on a hinge already make one hinge of the two.
  Hinge& join(std::array<int, 2> members, std::array<Vec2, 2> points) {
    if (members[0] == kGround) {
      std::swap(members[0], members[1]);
      std::swap(points[0], points[1]);
    }
    const std::size_t first = &hingeAt(members[0], points[0]) - set_.hinges.data();
    const std::size_t second = &hingeAt(members[1], points[1]) - set_.hinges.data();
    Hinge& kept = set_.hinges[first];
    if (first == second) return kept;
    const Hinge gone = std::exchange(set_.hinges[second], Hinge{.owner = members[0]});
    for (auto& [hinge, member] : pinned_) hinge = hinge == second ? first : hinge;
    kept.members.insert(kept.members.end(), gone.members.begin(), gone.members.end());
    kept.joints.insert(kept.joints.end(), gone.joints.begin(), gone.joints.end());
    // A rope or a coil stretches, so a body is the better owner.
    if (gone.owner != kGround && set_.members[kept.owner].joint >= 0) {
      kept.owner = gone.owner;
      kept.point = gone.point;
    }
    kept.isDriven = kept.isDriven || gone.isDriven;
    if (gone.isGrounded) hold(kept, kGround, gone.seat);
    return kept;
  }

  int addSpan(int index) {
    const PlanarJoint& joint = machine_.joints[index];
    const double w = set_.halfWidth;
    Member member{.element = joint.element, .joint = index};
    for (std::size_t sample = 0; sample < set_.samples; ++sample) {
      const Vec2 from = machine_.poseOf(joint.bodies[0], sample).toWorld(joint.points[0]);
      const Vec2 to = machine_.poseOf(joint.bodies[1], sample).toWorld(joint.points[1]);
      member.poses.push_back({from, angleOf(to - from)});
      member.lengths.push_back(length(to - from));
    }
    member.form = joint.type == Type::Rod    ? Member::Form::Bars
                  : joint.type == Type::Rope ? Member::Form::Rope
                                             : Member::Form::Coil;
    member.thickness = (joint.type == Type::Coil ? 2 * kCoilShare : 0.5) * w;
    const Vec2 end{member.lengths[0], 0};
    if (joint.type == Type::Rod)
      member.shape =
          cutOut({discAt({}, 0.8 * w), discAt(end, 0.8 * w), barBetween({}, end, 0.36 * w)}, {}, joint.element);
    set_.members.push_back(std::move(member));
    return static_cast<int>(set_.members.size()) - 1;
  }

  void addJoint(int index) {
    const PlanarJoint& joint = machine_.joints[index];
    std::array<int, 2> members{};
    std::array<Vec2, 2> points = joint.points;
    for (const int i : {0, 1}) {
      members[i] = memberAt(joint.bodies[i], points[i]);
      if (members[i] == kGround) points[i] = machine_.poseOf(joint.bodies[i], 0).toWorld(points[i]);
    }
    if (members[0] == kGround && (members[1] == kGround || joint.type == Type::Slider) && !isSpan(joint)) return;
    if (isSpan(joint)) {
      const int span = addSpan(index);
      const std::array ends{Vec2{}, Vec2{set_.members[span].lengths[0], 0}};
      for (const int i : {0, 1}) join({members[i], span}, {points[i], ends[i]});
      return;
    }
    Hinge& hinge = joint.type == Type::Pin ? join(members, points) : hingeAt(members[0], points[0]);
    hinge.joints.push_back(index);
    hinge.isDriven = hinge.isDriven || joint.isDriven;
    if (joint.type == Type::Pin) return;
    const Capsule slot = slotOf(joint);
    const PlanarPose frame = members[1] == kGround ? machine_.poseOf(joint.bodies[1], 0) : PlanarPose{};
    hold(hinge, members[1] == kGround ? kGround : arms_[joint.bodies[1]],
         {frame.toWorld(slot.from), frame.toWorld(slot.to), slot.radius});
  }

  const PlanarMachine& machine_;
  const Drawing& drawing_;
  MemberSet set_;
  // By body: the member that meets other bodies, and the one that has its slots.
  std::vector<int> faces_;
  std::vector<int> arms_;
  std::vector<std::pair<std::size_t, int>> pinned_;  // each hinge with each member that keeps it at one point
};

}  // namespace

MemberSet membersOf(const PlanarMachine& machine, const Drawing& drawing) {
  MemberSet set = MemberMaker(machine, drawing).finish();
  std::erase_if(set.hinges, [](const Hinge& hinge) { return hinge.members.empty(); });
  for (std::vector<int>& contact : set.contacts) std::erase(contact, kGround);
  return set;
}

}  // namespace wheelwork
