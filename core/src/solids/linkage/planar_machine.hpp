#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solids/parts/drawing.hpp"

// Bodies in a plane and their joints, with the poses that they pass through. They are drawn as plates in layers along
// z, in an order in which no plate strikes another or sweeps through a pin.
namespace wheelwork {

struct PlanarPose {
  Vec2 origin;
  double angle = 0;

  Vec2 toWorld(Vec2 point) const { return origin + Rotation(angle)(point); }
  Vec2 toOwn(Vec2 point) const { return Rotation(angle).back(point - origin); }
};

struct PlanarBody {
  std::string name;
  std::string node;  // its name, unless something else shows the element too
  bool isFixed = false;
  Region outline;
  double thickness = 0;  // 0 if it is open
  std::vector<Vec2> tips;
  std::vector<WallPiece> walls;
  std::vector<Vec2> points;
  Vec2 centre;
  double gyration = 0;            // its radius of gyration
  std::vector<PlanarPose> poses;  // through its motion, from the start
  std::vector<NodeMove> moves;
};

struct PlanarJoint {
  enum class Type { Pin, Slider, Rod, Rope, Coil };

  std::string element;
  std::string node;
  Type type = Type::Pin;
  std::array<int, 2> bodies{};  // -1 is the ground
  std::array<Vec2, 2> points;   // each in its body's frame
  Vec2 direction;               // of a slider, in the second body's frame
  bool turns = false;           // a slider's first body may turn
  bool isDriven = false;        // a pin that goes on into a train behind the frame
  // Of a rod, a rope or a coil: what changes its angle in the world, and its length, each with `turn` as the gain.
  std::vector<NodeMove> swing;
  std::vector<NodeMove> lengthening;
};

struct PlanarMachine {
  std::vector<PlanarBody> bodies;
  std::vector<PlanarJoint> joints;
  std::vector<std::vector<int>> contacts;  // each a set of bodies that meet each other
  std::optional<double> halfWidth;         // of its bars, if that is not to follow from its size

  PlanarPose poseOf(int body, std::size_t sample) const {
    return body < 0 ? PlanarPose{} : bodies[body].poses[std::min(sample, bodies[body].poses.size() - 1)];
  }
};

// What a train behind the machine must fit.
struct PlanarFit {
  double back = 0;  // the z at which the frame's pins end
  double pinRadius = 0;
};

// Call this before the poses are found, which takes time.
void checkPlanarSize(const PlanarMachine& machine);

PlanarFit drawPlanar(const PlanarMachine& machine, Drawing& drawing);

}  // namespace wheelwork
