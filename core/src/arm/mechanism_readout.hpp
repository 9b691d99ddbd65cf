#pragma once

#include <algorithm>

#include "arm/mechanism_of.hpp"

namespace wheelwork {

template <class S>
const ArmReadout& MechanismOf<S>::kinematics(Reading& reading) {
  const Instant at = reading.at();
  const std::uint64_t serial = reading.serial();
  if (kinematicsSerial_ == serial) return kinematics_;
  updateKinematics(observed_, at, true);

  kinematics_.joints.resize(observed_.bodies.size());
  for (const Joint& joint : joints_) {
    const Body& body = observed_.bodies[joint.body];
    const S spin = body.speedIsAbsolute ? read(at, joint.speed) : body.spin();
    const Vector momentum = body.mass.inertia.z.z * spin * body.axis();
    const double lost = reported(read(at, joint.lost));
    kinematics_.joints[joint.body] = {
        .angle = reported(body.angle),
        .speed = reported(body.speed),
        .spin = reported(spin),
        .work = reported(read(at, joint.work)),
        .lost = kIsDual ? lost : std::max(lost, 0.0),
        .momentum = triple(momentum),
        .gyroscopicTorque = triple(cross(momentum, observed_.bodies[body.parent].velocity.angular))};
  }

  kinematics_.frames.clear();
  for (std::size_t i = 0; i < framePoses_.size(); ++i) {
    const Body& body = observed_.bodies[tree.frames[i].body];
    const Pose3<S> pose = body.pose * framePoses_[i];
    const auto [w, x, y, z] = quaternionOf(pose.axes);
    kinematics_.frames.push_back(
        {triple(pose.origin), {reported(w), reported(x), reported(y), reported(z)}, triple(body.velocity.angular)});
  }
  kinematicsSerial_ = serial;
  return kinematics_;
}

template <class S>
const ArmReadout& MechanismOf<S>::readout(Reading& reading) {
  const Instant at = reading.at();
  const std::uint64_t serial = reading.serial();
  if (readoutSerial_ == serial) return readout_;
  readout_ = kinematics(reading);
  addRates(at, nullptr);

  for (const Joint& joint : joints_) {
    const Body& body = motion_.bodies[joint.body];
    const Body& carrier = motion_.bodies[body.parent];
    const SpatialVector reaction = -1 * carrier.wrench();
    ArmReadout::Joint& own = readout_.joints[joint.body];
    own.acceleration = reported(body.acceleration);
    own.torque = reported(drivingTorque(joint, at));
    own.reactionForce = triple(carrier.pose.axes.transposedTimes(reaction.linear));
    own.reactionTorque = triple(carrier.pose.axes.transposedTimes(reaction.angular));
  }
  for (const Load& load : loads_) {
    readout_.loads.push_back(
        {triple(valueOf(load.spec->force, at)), triple(valueOf(load.spec->torque, at)), reported(read(at, load.work))});
  }
  readoutSerial_ = serial;
  return readout_;
}

}  // namespace wheelwork
