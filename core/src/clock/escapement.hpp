#pragma once

#include <array>

#include "clock/escapement_shape.hpp"
#include "clock/pendulum.hpp"
#include "clock/timing.hpp"

namespace wheelwork {

// Contact between the tips of the escape wheel's teeth and the pallets' faces. Nothing else passes between the train
// and the pendulum. Each pallet follows the one tooth that it can reach; a beat is that tooth giving way to the next.
// Rays from the pivot through a pallet's corner and tip part the face on which the tooth would land. A tooth that has
// passed a pallet and comes back meets the pallet's back.
class Escapement final : public Element, public Contact {
 public:
  struct Settings {
    int wheel = kGround;
    double friction = 0;
    double restitution = 0;
  };

  Escapement(System& system, std::string name, const EscapementShape& shape, const Pendulum& pendulum,
             const Settings& settings);

  // Call it before the start. It mirrors the shape for a wheel that turns positive, and sets a tooth against the deeper
  // pallet. `beat` is the time between two beats at which the clock keeps time.
  void setUp(const System& system, bool turnsPositive, double beat);

  const std::string& elementName() const override { return name(); }
  void updateManifold(const Instant& at) override;
  void updateJacobians(const Instant& at) override;
  void chooseMode(const Instant& at) override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void reportMode(double time, EventQueue* events) override;
  void persist(const Archive& archive) override;
  void persistMode(const Archive& archive) override;

  const EscapementShape& shape() const { return shape_; }
  const Timing& timing() const { return timing_; }
  // Gives 1 for the shape as it is, and -1 for its mirror image.
  double handedness() const { return hand_; }
  // Gives the angle at which the wheel's outline is drawn.
  double wheelAngle(const Instant& at) const { return -hand_ * advance(at); }

 private:
  // A far tooth is well outside a deadbeat's locking arc, so that no swing can bring the pallet to it.
  enum class Zone { Lock, Impulse, Back, Clear, Far };

  struct Side {
    double tooth = 0;     // counted along the wheel, without wrapping
    double furthest = 0;  // recoil may bring a tooth back, and it then makes no second beat
    Zone zone = Zone::Clear;
    bool touching = false;
    bool dropping = false;  // its tooth has not struck since the last beat
    double penetration = 0;
    ContactPoint point;
  };

  // Wheel and anchor at one time, in the shape's frame.
  struct Pose {
    double advance;
    double swing;
    Rotation anchor;
    double wheelSpeed;
    double anchorSpeed;
  };

  // The position and velocity of a tooth's tip relative to its pallet, in the shape's frame.
  struct TipKinematics {
    Vec2 tip;
    Vec2 arm;  // from the pivot
    Vec2 local;
    Vec2 velocity;  // against the anchor
  };

  double advance(const Instant& at) const { return phase_ - hand_ * at.position(coordinates[0]); }
  double swing(const Instant& at) const { return hand_ * at.position(coordinates[1]); }
  // Gives the angle that the wheel must turn before that pallet's tooth gives way to the next.
  double untilBeat(const Pose& pose, int side) const;
  Pose poseAt(const Instant& at) const;
  TipKinematics kinematicsOf(const Pose& pose, int side) const;
  double gap(int side, Zone zone, Vec2 local) const;
  Vec2 normal(int side, Zone zone, Vec2 local) const;
  double curvature(int side, Zone zone) const {
    return zone == Zone::Back ? backCurvatures_[side] : lockCurvatures_[side];
  }
  Zone zoneOf(int side, Vec2 local) const;
  bool isBehind(int side, Zone zone, Vec2 local, bool sameTooth) const;
  void watchForBackwardEscape(const Instant& at);
  double bankGap(const Instant& at) const { return arm_ * (banking_ - std::abs(swing(at))); }
  void updateSide(const Instant& at, int side);
  void listManifold();

  EscapementShape shape_;
  double arm_;
  double banking_;
  double dropGap_;  // a tooth's travel in the drop
  // These hold, for each side, the unit vectors along the two rays and out of the straight face.
  std::array<Vec2, 2> cornerRays_;
  std::array<Vec2, 2> tipRays_;
  std::array<Vec2, 2> faceNormals_;
  // A curvature is positive where the face looks away from the pivot.
  std::array<double, 2> lockCurvatures_{};
  std::array<double, 2> backCurvatures_{};
  double hand_ = 1;
  double phase_ = 0;

  std::array<Side, 2> sides_;
  ContactPoint bank_;
  int banked_ = 0;            // the sign of the swing, while a pallet is on the rim
  int direction_ = 0;         // the sign of the swing's speed
  int backwardEscapes_ = 0;   // since the last beat
  bool freedAtRest_ = false;  // a pallet has left the tooth that rested on its back, and nothing has touched it since
  Timing timing_;

  // The guards ask for the same angles as the forces did, and a locked wheel keeps its angle for most of a beat.
  mutable double lastSwing_ = 0;
  mutable Rotation lastAnchor_{0};
  mutable std::array<double, 2> lastTurns_{};
  mutable std::array<Vec2, 2> lastTips_{shape_.toothAt(0), shape_.toothAt(0)};
};

}  // namespace wheelwork
