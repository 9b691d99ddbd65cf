#pragma once

#include "solids/linkage/planar_machine.hpp"

namespace wheelwork {

// One plate of a planar machine, or a rope or a coil. A body is one, or two if its outline needs arms to reach its
// pins.
struct Member {
  enum class Form { Outline, Bars, Rope, Coil };

  std::string element;
  Form form = Form::Bars;
  int body = -1;   // whose node it is in; or else
  int joint = -1;  // the rod, rope or coil that it is
  bool isFixed = false;
  bool isFree = false;  // it has no joint, so it may go anywhere
  double thickness = 0;
  std::vector<PlanarPose> poses;
  std::vector<double> lengths;  // of a rope or a coil, which lies along its x
  Region shape;                 // without its holes
  std::vector<Region> holes;

  const PlanarPose& poseAt(std::size_t sample) const { return poses[std::min(sample, poses.size() - 1)]; }
};

// A pin through several members. All but those that it slides in keep it at one point.
struct Hinge {
  std::vector<int> joints;  // the first of which has the pin in its node; none for a rivet within a body
  std::vector<int> members;
  int owner = 0;  // the member that it moves with
  Vec2 point;     // in the owner's frame
  double radius = 0;
  bool isGrounded = false;
  bool isDriven = false;
  Capsule seat;  // its hole or slot in the frame, if it is grounded
};

struct MemberSet {
  double halfWidth = 0;  // of a bar at its eyes, from which the other open sizes follow
  std::size_t samples = 1;
  std::vector<Member> members;
  std::vector<Hinge> hinges;
  std::vector<std::vector<int>> contacts;  // of members
};

constexpr double kPinShare = 0.42;   // of the half width
constexpr double kCoilShare = 0.85;  // the same for a coil's outer radius

MemberSet membersOf(const PlanarMachine& machine, const Drawing& drawing);

}  // namespace wheelwork
