#pragma once

#include <functional>
#include <map>
#include <vector>

#include "kinds/kinds.hpp"
#include "planar/point_pair.hpp"

// What the kinds of bodies and joints have in common.
namespace wheelwork {

ValueShape planarPoint();
Vec2 readPair(const Json& value, const Dimension& dimension, const Range& range, const std::string& path);
Vec2 readPoint(const Json& value, const std::string& path);

// A machine's bodies and joints, which are assembled together once all the joints are built.
class PlanarLinkage {
 public:
  // Which parts of a body's pose the document gives, and whether it must be kept.
  struct Pose {
    bool isHeld = false;
    bool hasPosition = false;
  };

  void addBody(Assembly& assembly, Body& body, Pose pose);
  // Notes that something joins these points, and refuses more joints than the limit.
  void join(Assembly& assembly, const Fields& fields, const PointPair& points);

  // These must be closed at the start.
  std::vector<Joint*> joints;
  // The sliders' travels, which follow from the poses.
  std::vector<int> travels;
  // Each stands for a rope, as a rod that is closed too if the rope would otherwise start overstretched.
  std::vector<std::pair<Joint*, std::function<bool()>>> ropes;
  // These are called once the bodies are in place.
  std::vector<std::function<void()>> whenAssembled;

 private:
  struct Member {
    Body* body = nullptr;
    Pose pose;
    bool hasJoints = false;
    double lever = 0;  // the longest of its joints'
  };

  void assemble(System& system);
  void closeOrRefuse(System& system);

  std::vector<Member> members_;
  std::map<const Body*, std::size_t> places_;
  int jointCount_ = 0;
};

}  // namespace wheelwork
