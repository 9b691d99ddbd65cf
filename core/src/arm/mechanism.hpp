#pragma once

#include <array>
#include <vector>

#include "arm/arm_tree.hpp"
#include "solver/reading.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// All that can be read of a tree at one time: the values or, in a run for a gradient, their derivatives.
struct ArmReadout {
  using Triple = std::array<double, 3>;

  struct Joint {
    double angle = 0;
    double speed = 0;
    double acceleration = 0;
    double torque = 0;
    double spin = 0;
    // These two are totals over the joint's whole element.
    double work = 0;
    double lost = 0;
    // For a rotor, these two are what its stator passes on, in the stator's frame.
    Triple reactionForce{};
    Triple reactionTorque{};
    // These are the angular momentum about the axis, and the torque on the parent from turning it, in the world's axes.
    Triple momentum{};
    Triple gyroscopicTorque{};
  };

  struct Frame {
    Triple position{};
    std::array<double, 4> orientation{};
    Triple angularVelocity{};
  };

  struct Load {
    Triple force{};
    Triple torque{};
    double work = 0;
  };

  std::vector<Joint> joints;  // by body
  std::vector<Frame> frames;
  std::vector<Load> loads;
};

// A machine's arms and motors as one element. Their mass matrix depends on their pose, so their angles and speeds are
// variables of the system and not coordinates. Arms and rotors advance together: no reaction lags.
class Mechanism : public Element {
 public:
  explicit Mechanism(ArmTree bodies) : Element(kWholeMachine), tree(std::move(bodies)) {}

  virtual const ArmReadout& readout(Reading& reading) = 0;
  // Gives only what needs no force: the angles, speeds, frames and energies. So a formula for a torque can read it.
  virtual const ArmReadout& kinematics(Reading& reading) = 0;

  ArmTree tree;
};

Mechanism& addMechanism(System& system, ArmTree tree);
// Adds the same on dual numbers. Each variable has a second one for its derivative, whose error is controlled too.
Mechanism& addGradientMechanism(System& system, ArmTree tree);

}  // namespace wheelwork
