#include "solids/linkage/planar_machine.hpp"

#include <algorithm>

#include "solids/linkage/body_shapes.hpp"
#include "solids/linkage/layers.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostBodies = 2000;
constexpr std::size_t kMostJoints = 300;

// Of a rope, and of a coil's wire, in half widths.
constexpr double kCordRadius = 0.14;

class PlanarDrawer {
 public:
  PlanarDrawer(const PlanarMachine& machine, Drawing& drawing)
      : machine_(machine), drawing_(drawing), set_(membersOf(machine, drawing)), layers_(layersOf(set_)) {}

  PlanarFit draw() {
    const std::size_t first = drawing_.nodes.size();
    for (const PlanarBody& body : machine_.bodies) {
      const auto [origin, angle] = body.poses[0];
      bodyNodes_.push_back(drawing_.addNode({.name = body.node,
                                             .origin = {origin.u, origin.v, 0},
                                             .axis = {0, 0, 1},
                                             .orientation = turnAbout({0, 0, 1}, angle),
                                             .moves = body.moves}));
    }
    for (std::size_t member = 0; member < set_.members.size(); ++member)
      drawMember(set_.members[member], layers_.members[member]);
    for (const bool inFront : {false, true}) drawFrame(inFront);
    for (std::size_t hinge = 0; hinge < set_.hinges.size(); ++hinge) drawPin(set_.hinges[hinge], layers_.pins[hinge]);
    drawing_.explode(first);
    return {layers_.frames[0].back - 0.1 * set_.halfWidth, kPinShare * set_.halfWidth};
  }

 private:
  // It rides on its first body, and a rope or a coil stretches from there.
  std::size_t addSpanNode(const Member& member, double length) {
    const PlanarJoint& joint = machine_.joints[member.joint];
    ModelNode node{.name = joint.node,
                   .origin = {joint.points[0].u, joint.points[0].v, 0},
                   .axis = {0, 0, 1},
                   .moves = joint.swing};
    if (const int body = joint.bodies[0]; body >= 0) {
      node.parent = machine_.bodies[body].node;
      const std::vector<NodeMove> carried = turnBetween({}, machine_.bodies[body].moves);
      node.moves.insert(node.moves.end(), carried.begin(), carried.end());
    }
    node.orientation = turnAbout({0, 0, 1}, member.poses[0].angle - machine_.poseOf(joint.bodies[0], 0).angle);
    for (const NodeMove& each : joint.lengthening) {
      const double from =
          each.from + (&each == joint.lengthening.data() ? (length - member.lengths[0]) / each.turn : 0);
      node.moves.push_back({.output = each.output, .from = from, .stretch = {each.turn / length, 0, 0}});
    }
    return drawing_.addNode(std::move(node));
  }

  // It reaches through a gap in each pin. A coil's turns end so far short of them that they are clear at its shortest.
  void drawStretching(const Member& member, Layer layer, std::size_t node, double length) {
    const Workshop& shop = drawing_.shop;
    const double w = set_.halfWidth;
    const double cord = kCordRadius * w;
    const auto add = [&](Workpiece piece) {
      drawing_.add(node, shifted(laidAlong(std::move(piece), {1, 0}), {0, 0, layer.middle()}), member.element);
    };
    if (member.form == Member::Form::Rope) return add(shop.tube("rope", "lining", 0, cord, {0, length}));
    const double shortest = std::ranges::min(member.lengths);
    const double end = std::min(1.4 * kPinShare * w * length / std::max(shortest, 1e-9), 0.3 * length);
    const double cap = std::min(cord, length / 20);
    const int turns = std::clamp(static_cast<int>(shortest / (0.55 * w)), 4, 24);
    add(shop.helix("coil", "steel", kCoilShare * w - cord, cap, turns, {end + cap, length - end - cap}));
    for (const bool isFar : {false, true}) {
      const auto z = [&](double distance) { return isFar ? length - distance : distance; };
      add(shop.turned("end", "forged",
                      {{0, z(0)},
                       {cord, z(0)},
                       {cord, z(end)},
                       {kCoilShare * w, z(end)},
                       {kCoilShare * w, z(end + cap)},
                       {0, z(end + cap)}}));
    }
  }

  // Bodies take two finishes by turns, so that the eye can tell them apart, but those of one shape are alike.
  const char* finishOf(const Member& member) {
    if (member.isFixed || member.joint >= 0) return member.isFixed ? "iron" : "aluminium";
    const double area = areaOf(std::ranges::find(set_.members, member.body, &Member::body)->shape);
    const auto found = std::ranges::find_if(areas_, [&](double other) { return std::abs(other - area) < 1e-4 * area; });
    const auto index = found - areas_.begin();
    if (found == areas_.end()) areas_.push_back(area);
    return index % 2 == 0 ? "brass" : "steel";
  }

  // A round body gets a stud, without which it would not be seen to turn.
  void markIfRound(const Member& member, Layer layer, std::size_t node) {
    const PieceLoop& rim = member.shape.loops[0];
    const double curvature = rim[0].curvature();
    const auto isAlike = [&](const WallPiece& piece) {
      return std::abs(piece.curvature() - curvature) < 1e-6 * curvature;
    };
    if (member.isFixed || curvature <= 0 || !std::ranges::all_of(rim, isAlike)) return;
    const Vec2 inwards = leftOf(rim[0].startTangent());
    double depth = 0.3 / curvature;
    while (depth > 1e-3 / curvature && depthIn(member.shape, rim[0].from() + depth * inwards) < 0.9 * depth)
      depth *= 0.8;
    drawing_.add(node,
                 drawing_.shop.studs("mark", "rubber", {rim[0].from() + depth * inwards}, 0.5 * depth,
                                     layer.widened(0.03 * set_.halfWidth)),
                 member.element);
  }

  void drawMember(const Member& member, Layer layer) {
    const bool stretches = member.form == Member::Form::Rope || member.form == Member::Form::Coil;
    const double length =
        member.joint < 0 ? 0
                         : std::max({member.lengths[0], 0.2 * std::ranges::max(member.lengths), 1e-3 * set_.halfWidth});
    const std::size_t node = member.joint < 0 ? bodyNodes_[member.body] : addSpanNode(member, length);
    memberNodes_.push_back(node);
    if (stretches) return drawStretching(member, layer, node, length);
    const Region outline = member.holes.empty() ? member.shape : cutOut({member.shape}, member.holes, member.element);
    const bool isOutline = member.form == Member::Form::Outline;
    const char* material = finishOf(member);
    const double chamfer =
        std::min(0.06 * areaOf(outline) / perimeterOf(outline), isOutline ? (layer.front - layer.back) / 12 : 1.0);
    drawing_.add(
        node,
        drawing_.shop.plate(isOutline ? "outline" : "bar", material, outline, layer, (isOutline ? 1 : 2.5) * chamfer),
        member.element);
    if (isOutline && member.holes.empty()) markIfRound(member, layer, node);
  }

  void drawFrame(bool inFront) {
    const double w = set_.halfWidth;
    std::vector<Vec2> points;
    std::vector<Region> shapes;
    std::vector<Region> holes;
    std::vector<Capsule> slots;
    for (std::size_t i = 0; i < set_.hinges.size(); ++i) {
      const Capsule& seat = set_.hinges[i].seat;
      if (!set_.hinges[i].isGrounded || layers_.pins[i].isHeldInFront != inFront) continue;
      holes.push_back(regionOf(seat));
      shapes.push_back(regionOf({seat.from, seat.to, 1.25 * w}));
      if (seat.from == seat.to) {
        points.push_back(seat.from);
      } else {
        slots.push_back(seat);
      }
    }
    if (shapes.empty()) return;
    for (const Capsule& slot : slots) {
      const auto away = [&](Vec2 end) { return points.empty() ? 0 : length(end - points[0]); };
      points.push_back(away(slot.from) < away(slot.to) ? slot.from : slot.to);
    }
    std::ranges::move(barsThrough(points, 1.15 * w), std::back_inserter(shapes));
    const std::size_t node =
        drawing_.addNode({.name = drawing_.freeName(inFront ? "front_plate" : "frame"), .axis = {0, 0, 1}});
    drawing_.add(
        node,
        drawing_.shop.plate("plate", "iron", cutOut(shapes, holes, ""), layers_.frames[inFront ? 1 : 0], 0.06 * w), "");
  }

  // Each joint at the hinge has a node there, and the first holds the pin.
  void drawPin(const Hinge& hinge, const Layers::Pin& pin) {
    const Member& owner = set_.members[hinge.owner];
    const bool isStill = owner.joint >= 0 && hinge.isGrounded;
    std::optional<std::size_t> node;
    std::string element = owner.element;
    for (const int joint : hinge.joints) {
      const std::size_t own = drawing_.addNode({.name = machine_.joints[joint].node,
                                                .origin = {hinge.point.u, hinge.point.v, 0},
                                                .axis = {0, 0, 1},
                                                .parent = drawing_.nodes[memberNodes_[hinge.owner]].name});
      if (node) continue;
      node = own;
      element = machine_.joints[joint].element;
    }
    const Vec2 at = node ? Vec2{} : isStill ? hinge.seat.from : hinge.point;
    if (!node) node = isStill ? stillNode() : memberNodes_[hinge.owner];
    for (const Layer piece : withGapsForCords(pin.pieces, hinge))
      drawing_.add(*node, drawing_.shop.studs("pin", "forged", {at}, hinge.radius, piece), element);
    if (pin.inTheWay >= 0 && noted_.insert(element).second)
      drawing_.note(element, "a pin of it is drawn in pieces, since " + set_.members[pin.inTheWay].element +
                                 " sweeps through its place.");
  }

  std::vector<Layer> withGapsForCords(std::vector<Layer> pieces, const Hinge& hinge) const {
    for (const int member : hinge.members) {
      if (!set_.members[member].shape.loops.empty()) continue;
      const double middle = layers_.members[member].middle();
      const Layer gap = Layer{middle, middle}.widened(kCordRadius * set_.halfWidth);
      const auto cut =
          std::ranges::find_if(pieces, [&](Layer one) { return one.back < gap.back && gap.front < one.front; });
      if (cut != pieces.end()) pieces.push_back({gap.front, std::exchange(cut->front, gap.back)});
    }
    return pieces;
  }

  std::size_t stillNode() {
    if (!still_) still_ = drawing_.addNode({.name = drawing_.freeName("frame_pins"), .axis = {0, 0, 1}});
    return *still_;
  }

  const PlanarMachine& machine_;
  Drawing& drawing_;
  MemberSet set_;
  Layers layers_;
  std::vector<std::size_t> bodyNodes_;
  std::vector<std::size_t> memberNodes_;
  std::optional<std::size_t> still_;
  std::vector<double> areas_;
  std::set<std::string> noted_;
};

}  // namespace

void checkPlanarSize(const PlanarMachine& machine) {
  if (machine.bodies.size() <= kMostBodies && machine.joints.size() <= kMostJoints) return;
  cannotDraw("", "",
             "this machine is too large to draw. A model has up to " + std::to_string(kMostBodies) + " bodies and " +
                 std::to_string(kMostJoints) + " joints, and this one has " + std::to_string(machine.bodies.size()) +
                 " and " + std::to_string(machine.joints.size()) + ".");
}

PlanarFit drawPlanar(const PlanarMachine& machine, Drawing& drawing) { return PlanarDrawer(machine, drawing).draw(); }

}  // namespace wheelwork
