#pragma once

#include <algorithm>

#include "arm/angle_jump.hpp"
#include "arm/mechanism_of.hpp"
#include "math/text/wording.hpp"
#include "solver/clock.hpp"
#include "wheelwork/error.hpp"

// What a mechanism does at an event: it samples commands, and takes up the jumps of its prescribed motions.
namespace wheelwork {

// Gives the time of the sample nearest to `time`, or of one that many after it. Its tangent follows the rate's.
inline Dual sampleTime(Dual rate, double time, int later = 0) {
  const Dual exact = (std::floor(time * rate.value + 0.5) + later) / rate;
  return {roundedTime(exact.value), exact.tangent};
}

template <class S>
double MechanismOf<S>::nextBreakpoint(const Instant& at) const {
  double next = std::numeric_limits<double>::infinity();
  for (const Joint& joint : joints_) {
    const JointSpec& spec = *joint.spec;
    if (!spec.rate) continue;
    const std::array<S, 3> steady{read(at, joint.held), 0, 0};
    if (spec.command.isConstant() && spec.command.derivatives<S>(at, at.time) == steady) continue;
    const double nearest = sampleTime(*spec.rate, at.time).value;
    next = std::min(next, nearest > at.time ? nearest : sampleTime(*spec.rate, at.time, 1).value);
  }
  return next;
}

template <class S>
void MechanismOf<S>::jumpVariables(const Instant& at, double* variables) {
  const bool isNewTime = std::exchange(lastEvent_, at.time) != at.time;
  if constexpr (kIsDual) {
    if (isNewTime && jumpAtMovingTime(at, variables)) return;
  }
  sample(at, variables, true);
  if (!started_) return start(at, variables);
  followCommands(at, variables, at.time);
}

template <class S>
void MechanismOf<S>::sample(const Instant& at, double* variables, bool withMovingSamples) const {
  for (const Joint& joint : joints_) {
    if (!joint.spec->rate) continue;
    const Dual time = sampleTime(*joint.spec->rate, at.time);
    if (time.value != at.time || (time.tangent != 0 && !withMovingSamples)) continue;
    write(variables, joint.held, joint.spec->command.derivatives(at, narrowed<S>(time))[0]);
  }
}

// The machine starts in the prescribed motion, with no impulse. Rotors' speeds are given relative to their stators.
template <class S>
void MechanismOf<S>::start(const Instant& at, double* variables) {
  updateKinematics(at, true);
  motion_.solve(true);
  for (auto joint = joints_.rbegin(); joint != joints_.rend(); ++joint) {
    const Body& body = motion_.bodies[joint->body];
    write(variables, joint->angle, body.angle);
    write(variables, joint->speed, joint->spec->drive == Drive::Spin ? body.spin() : body.speed);
    if (!body.free || plain(body.jointInertia) > 1e-13 * std::abs(plain(body.a.trace()))) continue;
    const TreeBody& idle = tree.bodies[joint->body];
    if (idle.link > 0 && plain(body.armature + body.mass.inertia.z.z) > 1e-26 * plain(body.mass.inertia.trace())) {
      throw InputError("elements." + idle.element + ".links." + std::to_string(idle.link - 1) +
                       ": its inertia about its joint is under 1e-13 of what it carries, and is lost in rounding. "
                       "Check the units of the lengths and masses from here outwards.");
    }
    throw InputError("elements." + idle.element +
                     (idle.link == 0 ? ".inertia: the rotor has no inertia about its axis, so its acceleration is "
                                       "undecided. Give it one, or mount a part on " +
                                           idle.element + ".rotor."
                                     : ".links." + std::to_string(idle.link - 1) +
                                           ": its joint moves no inertia of its own, so its acceleration is undecided. "
                                           "Give the link a mass, an inertia or an armature."));
  }
  started_ = true;
}

template <class S>
void MechanismOf<S>::followAngles(const Instant& at, double* variables, S time) const {
  const auto jumpOf = [&](const Joint& joint) -> S {
    return joint.spec->drive == Drive::Angle ? prescribed(joint, at, time)[0] - read(at, joint.angle) : 0;
  };
  if (std::ranges::all_of(joints_, [&](const Joint& joint) { return jumpOf(joint) == 0; })) return;

  updateKinematics(at, false);
  std::vector<S> jumps(motion_.bodies.size());
  std::vector<std::string> jumping;
  for (const Joint& joint : joints_) {
    Body& body = motion_.bodies[joint.body];
    if (body.free) body.torque = commandedTorque(joint, body, at);
    jumps[joint.body] = jumpOf(joint);
    if (std::abs(plain(jumps[joint.body])) > 1) jumping.push_back(tree.bodies[joint.body].element);
  }
  std::vector<typename AngleJump<S>::Load> loads;
  loads.reserve(loads_.size());
  for (const Load& load : loads_)
    loads.push_back(
        {static_cast<std::size_t>(tree.frames[load.frame].body), framePoses_[load.frame].origin, wrenchOf(load, at)});

  AngleJump<S> jump(motion_, std::move(jumps), std::move(loads));
  if (!jump.make())
    throw RunError("the angle of " + listNames(jumping) +
                   " jumps by more than 1000 rad, which only a round, balanced and evenly loaded rotor can do");
  for (std::size_t i = 0; i < loads_.size(); ++i) add(variables, loads_[i].work, jump.loadWork(i));
  for (const Joint& joint : joints_) {
    const Body& body = motion_.bodies[joint.body];
    add(variables, joint.work, jump.jointWork(joint.body));
    write(variables, joint.angle, body.free ? body.angle : prescribed(joint, at, time)[0]);
    if (body.free) write(variables, joint.speed, joint.spec->drive == Drive::Spin ? body.spin() : body.speed);
  }
}

// A jump in speed is an impulse, whose work is that times the mean of the speeds before and after.
template <class S>
void MechanismOf<S>::followCommands(const Instant& at, double* variables, S time) const {
  followAngles(at, variables, time);
  const auto keepsSpeed = [&](const Joint& joint) {
    return !joint.spec->isPrescribed() || prescribed(joint, at, time)[1] == read(at, joint.speed);
  };
  if (std::ranges::all_of(joints_, keepsSpeed)) return;

  updateKinematics(at, false);
  for (const Joint& joint : joints_) {
    Body& body = motion_.bodies[joint.body];
    body.torque = 0;
    if (!body.free) body.acceleration = prescribed(joint, at, time)[1] - body.speed;
  }
  motion_.solve(true);
  for (const Joint& joint : joints_) {
    const Body& body = motion_.bodies[joint.body];
    if (body.free) {
      add(variables, joint.speed, body.speedIsAbsolute ? dot(body.axis(), body.motion.angular) : body.acceleration);
    } else {
      add(variables, joint.work, body.effort() * (body.speed + body.acceleration / 2));
      write(variables, joint.speed, prescribed(joint, at, time)[1]);
    }
  }
}

// This is the saltation of the tangents. If the event's time τ depends on the setting, they gain the rates before the
// event times dτ, and lose the rates after it times dτ. Whatever else happens at this time comes first.
template <class S>
bool MechanismOf<S>::jumpAtMovingTime(const Instant& at, double* variables) {
  const auto marked =
      std::ranges::find_if(signals_, [&](const Signal* one) { return one->hasMarkedBreakpointAt(at.time); });
  double shift = marked != signals_.end() ? 1 : 0;
  for (const Joint& joint : joints_) {
    const Dual time = joint.spec->rate ? sampleTime(*joint.spec->rate, at.time) : 0;
    if (time.value == at.time) shift += time.tangent;
  }
  if (shift == 0) return false;

  const auto choosePieceAt = [&](double time) {
    if (marked != signals_.end()) (*marked)->choosePiece({at.gearing, time, at.state});
  };
  const auto shiftTangents = [&](double by) {
    std::vector<double> rates(endVariable_);
    addRates(at, rates.data());
    for (std::size_t i = firstVariable_; i < endVariable_; i += 2) variables[i + 1] += by * rates[i];
  };
  choosePieceAt(std::nextafter(at.time, 0.0));
  sample(at, variables, false);
  followCommands(at, variables, at.time);
  shiftTangents(shift);
  choosePieceAt(at.time);
  sample(at, variables, true);
  followCommands(at, variables, {at.time, shift});
  shiftTangents(-shift);
  return true;
}

}  // namespace wheelwork
