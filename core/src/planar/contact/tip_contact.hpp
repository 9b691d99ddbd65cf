#pragma once

#include <vector>

#include "planar/contact/encounter.hpp"

namespace wheelwork {

// Contact between every tip of one body and every wall of another. A wall stops a tip only between its ends, and only
// from its left. So each pair keeps the region around the wall that the tip is in, and has guards for leaving it.
class TipContact final : public Element, public SteppableContact {
 public:
  TipContact(System& system, std::string name, const Body& tips, const Body& walls, double restitutionShare,
             double frictionShare);

  const std::string& elementName() const override { return name(); }
  void updateManifold(const Instant& at) override;
  void updateJacobians(const Instant& at) override;
  SurfaceSpeeds surfaceSpeeds(const Instant& at) const override;
  void listNearPoints(const Instant& at, Lookahead lookahead) override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void reportMode(double time, EventQueue* events) override;
  void persist(const Archive& archive) override { archive.number("impacts", impacts_, 0, 1e18); }
  void persistMode(const Archive& archive) override;

  double leastGap(const Instant& at) const;
  double impacts() const { return impacts_; }

 private:
  enum class Region { BeforeStart, PastEnd, Behind, InFront, Touching };

  struct Pair {
    int tip = 0;
    const WallPiece* wall = nullptr;
    Region region = Region::InFront;
    double penetration = 0;  // how far it was behind the wall at the last event
    ContactPoint point;
    Vec2 position;  // in the world, at the last update of the Jacobians
    Vec2 normal;
  };

  // A tip's position and velocity relative to the walls' body.
  struct TipKinematics {
    Vec2 tipArm;
    Vec2 wallArm;
    Vec2 local;
    Vec2 velocity;  // against the walls, in the world's axes
  };

  TipKinematics kinematicsOf(const Body::Pose& tips, const Body::Pose& walls, int tip) const;
  void listManifold();

  const Body& tips_;
  const Body& walls_;
  std::array<Boundary, 2> boundaries_;  // of the tips and of the walls, for time steps
  std::vector<Pair> pairs_;             // by tip, then by wall
  std::vector<Pair*> touching_;
  double impacts_ = 0;
  SteppedTime steppedTime_;
};

}  // namespace wheelwork
