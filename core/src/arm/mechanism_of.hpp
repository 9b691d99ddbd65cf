#pragma once

#include <limits>
#include <type_traits>

#include "arm/articulated.hpp"
#include "arm/mechanism.hpp"

namespace wheelwork {

// The mechanism over double or Dual. Its events are in mechanism_events.hpp, and its outputs in mechanism_readout.hpp.
template <class S>
class MechanismOf final : public Mechanism {
 public:
  MechanismOf(System& system, ArmTree bodies)
      : Mechanism(std::move(bodies)), motion_(tree), observed_(tree), firstVariable_(system.variables.size()) {
    for (std::size_t i = 0; i < tree.bodies.size(); ++i) {
      if (tree.bodies[i].joint.drive != Drive::Welded) addJoint(system, i);
    }
    for (const TreeFrame& frame : tree.frames) framePoses_.push_back(narrowed<S>(frame.pose));
    for (FrameLoadSpec& load : tree.loads) {
      loads_.push_back({&load, tree.frameIndex(load.frame), addVariable(system, load.name, "work", Role::Input)});
      for (Signal& signal : load.force) signals_.push_back(&signal);
      for (Signal& signal : load.torque) signals_.push_back(&signal);
    }
    endVariable_ = system.variables.size();
    for (Signal* signal : signals_) system.addSignal(*signal);
    system.addLoad(*this);
  }

  void apply(const Instant& at, const Loads& loads) const override { addRates(at, loads.variableRates); }

  double storedEnergy(const Instant& at) const override {
    updateKinematics(observed_, at, true);
    return reported(observed_.energy());
  }

  void jumpVariables(const Instant& at, double* variables) override;
  double nextBreakpoint(const Instant& at) const override;
  const ArmReadout& readout(Reading& reading) override;
  const ArmReadout& kinematics(Reading& reading) override;

 private:
  using Drive = JointSpec::Drive;
  using Role = Variable::Role;
  using Body = typename Articulated<S>::Body;
  using SpatialVector = typename Articulated<S>::SpatialVector;
  using Vector = Vector3<S>;
  static constexpr bool kIsDual = std::is_same_v<S, Dual>;

  // Each int is the index of a variable. A prescribed motion is integrated too, so that an event knows what it jumps
  // from.
  struct Joint {
    const JointSpec* spec = nullptr;
    std::size_t body = 0;
    int angle = 0;
    int speed = 0;
    int work = 0;
    int lost = 0;
    int held = 0;
  };

  struct Load {
    const FrameLoadSpec* spec = nullptr;
    int frame = 0;
    int work = 0;
  };

  static int addVariable(System& system, const std::string& element, const std::string& name, Role role,
                         Dual start = 0) {
    const int variable = system.addVariable({element, name, role, start.value});
    if (kIsDual) system.addVariable({element, name + "_tangent", role, start.tangent});
    return variable;
  }

  void addJoint(System& system, std::size_t index) {
    TreeBody& body = tree.bodies[index];
    JointSpec& spec = body.joint;
    const std::string suffix = body.link == 0 ? "" : "_" + std::to_string(body.link);
    Joint joint{&spec, index};
    joint.angle = addVariable(system, body.element, "angle" + suffix, Role::State, spec.angle);
    joint.speed = addVariable(system, body.element, spec.drive == Drive::Spin ? "spin" : "speed" + suffix, Role::State,
                              spec.speed);
    joint.work = body.link > 1 ? joints_.back().work : addVariable(system, body.element, "work", Role::Input);
    joint.lost = body.link > 1 ? joints_.back().lost : addVariable(system, body.element, "lost", Role::Lost);
    if (spec.rate) joint.held = addVariable(system, body.element, "held", Role::State);
    joints_.push_back(joint);
    ++system.ownFreedoms;
    signals_.insert(signals_.end(), {&spec.command, &spec.target, &spec.gain, &spec.speedGain});
  }

  static S read(const Instant& at, int variable) {
    return narrowed<S>(Dual{at.variable(variable), kIsDual ? at.variable(variable + 1) : 0});
  }

  static void write(double* variables, int variable, Dual number) {
    variables[variable] = number.value;
    if (kIsDual) variables[variable + 1] = number.tangent;
  }

  static void add(double* variables, int variable, Dual number) {
    variables[variable] += number.value;
    if (kIsDual) variables[variable + 1] += number.tangent;
  }

  static ArmReadout::Triple triple(const Vector& a) { return {reported(a.x), reported(a.y), reported(a.z)}; }

  // A run for a gradient reports derivatives in place of values.
  static double reported(Dual number) { return kIsDual ? number.tangent : number.value; }

  static S valueOf(const Signal& signal, const Instant& at) {
    return kIsDual ? signal.derivatives<S>(at, at.time)[0] : signal.value(at);
  }

  static Vector valueOf(const std::vector<Signal>& signals, const Instant& at) {
    return {valueOf(signals[0], at), valueOf(signals[1], at), valueOf(signals[2], at)};
  }

  static SpatialVector wrenchOf(const Load& load, const Instant& at) {
    return {valueOf(load.spec->torque, at), valueOf(load.spec->force, at)};
  }

  // Gives a prescribed joint's angle, speed and acceleration.
  static std::array<S, 3> prescribed(const Joint& joint, const Instant& at, S time) {
    const std::array<S, 3> derivatives =
        joint.spec->rate ? std::array<S, 3>{read(at, joint.held), 0, 0} : joint.spec->command.derivatives(at, time);
    return joint.spec->drive == Drive::Angle ? derivatives
                                             : std::array{read(at, joint.angle), derivatives[0], derivatives[1]};
  }

  // Gives the torque on a free joint: its command plus its PD controller's.
  static S commandedTorque(const Joint& joint, const Body& body, const Instant& at) {
    const JointSpec& spec = *joint.spec;
    const S torque = spec.rate ? read(at, joint.held) : valueOf(spec.command, at);
    const S gain = valueOf(spec.gain, at);
    const S speedGain = valueOf(spec.speedGain, at);
    if (gain == 0 && speedGain == 0) return torque;
    const std::array<S, 3> target = spec.target.derivatives<S>(at, at.time);
    return torque + gain * (target[0] - body.angle) + speedGain * (target[1] - body.speed);
  }

  // Prescribed joints take their motion from their commands or, within an event, from their variables.
  void updateKinematics(const Instant& at, bool byCommands) const { updateKinematics(motion_, at, byCommands); }

  void updateKinematics(Articulated<S>& motion, const Instant& at, bool byCommands) const {
    for (const Joint& joint : joints_) {
      Body& body = motion.bodies[joint.body];
      const std::array<S, 3> state = byCommands && !body.free
                                         ? prescribed(joint, at, at.time)
                                         : std::array<S, 3>{read(at, joint.angle), read(at, joint.speed), 0};
      body.angle = state[0];
      body.speed = state[1];
      body.acceleration = state[2];
      body.speedIsAbsolute = started_ && joint.spec->drive == Drive::Spin;
    }
    motion.updateKinematics();
  }

  // Leaves the whole solution in motion_. `rates` are by variable, and may be null.
  void addRates(const Instant& at, double* rates) const {
    updateKinematics(at, true);
    for (const Load& load : loads_) {
      Body& body = motion_.bodies[tree.frames[load.frame].body];
      const SpatialVector wrench = body.addLoad(framePoses_[load.frame].origin, wrenchOf(load, at));
      if (rates != nullptr) add(rates, load.work, dot(wrench, body.velocity));
    }
    for (const Joint& joint : joints_) {
      Body& body = motion_.bodies[joint.body];
      if (body.free) body.torque = commandedTorque(joint, body, at) - friction(joint, body);
    }
    motion_.solve();
    if (rates == nullptr) return;
    for (const Joint& joint : joints_) {
      const Body& body = motion_.bodies[joint.body];
      add(rates, joint.angle, body.speed);
      add(rates, joint.speed, body.speedIsAbsolute ? dot(body.axis(), body.motion.angular) : body.acceleration);
      add(rates, joint.work, drivingTorque(joint, at) * body.speed);
      add(rates, joint.lost, friction(joint, body) * body.speed);
    }
  }

  static S friction(const Joint& joint, const Body& body) { return narrowed<S>(joint.spec->damping) * body.speed; }

  S drivingTorque(const Joint& joint, const Instant& at) const {
    const Body& body = motion_.bodies[joint.body];
    return body.free ? commandedTorque(joint, body, at) : body.effort() + friction(joint, body);
  }

  void start(const Instant& at, double* variables);
  void sample(const Instant& at, double* variables, bool withMovingSamples) const;
  void followCommands(const Instant& at, double* variables, S time) const;
  void followAngles(const Instant& at, double* variables, S time) const;
  bool jumpAtMovingTime(const Instant& at, double* variables);

  mutable Articulated<S> motion_;
  mutable Articulated<S> observed_;  // for what a formula may read while motion_ is being solved
  std::vector<Joint> joints_;
  std::vector<Load> loads_;
  std::vector<Pose3<S>> framePoses_;
  std::vector<Signal*> signals_;
  std::size_t firstVariable_;
  std::size_t endVariable_ = 0;

  bool started_ = false;
  double lastEvent_ = 0;
  // Each is kept with the serial of the reading that it is for.
  ArmReadout readout_;
  std::optional<std::uint64_t> readoutSerial_;
  ArmReadout kinematics_;
  std::optional<std::uint64_t> kinematicsSerial_;
};

}  // namespace wheelwork
