#include "kinds/arm/arm_draft.hpp"

#include <algorithm>

#include "format/json.hpp"

namespace wheelwork {
namespace {

// A derivative that is all rounding never meets the tolerance. The integrator's own guard would take minutes to see it.
class GradientGuard final : public Element {
 public:
  GradientGuard(System& system, std::string setting)
      : Element("ground"),
        setting_(std::move(setting)),
        window_(std::max<std::size_t>(200000, 2000 * system.variables.size())) {
    for (const Variable& variable : system.variables) owners_.push_back(variable.element);
    system.addLoad(*this);
  }

  // It comes after the mechanism, so the rates are known.
  void apply(const Instant& at, const Loads& loads) const override {
    if (++evaluations_ % window_ != 0 || at.time - std::exchange(since_, at.time) > kLeastProgress) return;
    const auto pace = [&](int variable) {
      return std::abs(loads.variableRates[variable]) / (1 + std::abs(at.variable(variable)));
    };
    int fastest = 0;
    for (int i = 1; i < std::ssize(owners_); ++i) fastest = pace(i) > pace(fastest) ? i : fastest;
    throw RunError("the gradient of " + owners_[fastest] + " by " + setting_ +
                   " changes too fast to follow. Look for an extreme setting there, or loosen the tolerance");
  }

 private:
  static constexpr double kLeastProgress = 0.01;

  std::string setting_;
  std::vector<std::string> owners_;  // by variable
  std::size_t window_;
  mutable std::size_t evaluations_ = 0;
  mutable double since_ = 0;
};

void checkMounts(const ArmDraft& draft) {
  std::vector<std::string> frames{"ground"};
  for (const ArmSpec& arm : draft.spec.arms) {
    for (std::size_t link = 1; link <= arm.links.size(); ++link) frames.push_back(linkFrameName(arm.name, link));
  }
  for (const MotorSpec& motor : draft.spec.motors)
    frames.insert(frames.end(), {motor.name + ".base", motor.name + ".rotor"});
  std::ranges::sort(frames);
  for (const auto& [path, frame] : draft.mounts) {
    if (!std::ranges::binary_search(frames, frame))
      refuse(path, "there is no frame named " + quote(frame) + ". " + suggest(frame, frames));
  }
}

void finish(Assembly& assembly) {
  ArmDraft& draft = assembly.shared<ArmDraft>();
  checkMounts(draft);
  draft.spec.gravity = {assembly.gravity, offerForGradient(assembly, "gravity") ? 1.0 : 0.0};
  ArmTree tree(draft.spec);
  for (const MotorSpec& motor : draft.spec.motors)
    draft.rotors[motor.name] = admitRotor(tree, motor, assembly.scope.warnings);
  Mechanism& mechanism =
      (assembly.gradientBy.empty() ? addMechanism : addGradientMechanism)(assembly.system, std::move(tree));
  if (!assembly.gradientBy.empty()) assembly.system.add<GradientGuard>(assembly.gradientBy);
  for (const auto& finisher : std::exchange(draft.finishers, {})) finisher(mechanism);
}

}  // namespace

ArmDraft& armDraft(Assembly& assembly) {
  if (assembly.findShared<ArmDraft>() == nullptr) assembly.whenBuilt([&assembly] { finish(assembly); });
  return assembly.shared<ArmDraft>();
}

bool offerForGradient(Assembly& assembly, const std::string& path) {
  if (assembly.gradientBy.empty()) return false;
  armDraft(assembly).numbers.push_back(path);
  return path == assembly.gradientBy;
}

std::string readMount(const Fields& fields, const char* name, Assembly& assembly) {
  return armDraft(assembly).mounts.emplace_back(fields.pathOf(name), fields.text(name)).second;
}

OutputRows withFramesAndEnergy(OutputRows own) {
  using enum OutputRow::Form;
  own.insert(own.end(),
             {{"frame_poses", "m", "By frame: its `position` and `orientation` [w, x, y, z] in the world.", Group},
              {"frame_poses.*.position", "m", "", List},
              {"frame_poses.*.orientation", "", "", List},
              {"frame_angular_velocities", "rad/s", "By frame, in the world's axes.", Group},
              {"frame_angular_velocities.*", "rad/s", "", List},
              workRow(),
              lostRow()});
  return own;
}

ArmOutputs ArmOutputs::kinematic() const {
  ArmOutputs outputs = *this;
  outputs.readout_ = &Mechanism::kinematics;
  return outputs;
}

void ArmOutputs::number(const std::string& path, const Place& place) const {
  part_.outputs.push_back({path, [&mechanism = mechanism_, readout = readout_, place](Reading& r) {
                             return *place((mechanism.*readout)(r));
                           }});
}

void ArmOutputs::list(const std::string& path, int size, const Place& first) const {
  for (int i = 0; i < size; ++i) {
    const auto item = [first, i](const ArmReadout& readout) { return first(readout) + i; };
    number(path + "." + std::to_string(i), item);
  }
}

void ArmOutputs::ofJoint(const std::string& path, int body, double ArmReadout::Joint::* field) const {
  const bool needsForces = field == &ArmReadout::Joint::acceleration || field == &ArmReadout::Joint::torque;
  (needsForces ? *this : kinematic()).number(path, [body, field](const ArmReadout& readout) {
    return &(readout.joints[body].*field);
  });
}

void ArmOutputs::pose(const std::string& prefix, const std::string& frame) const {
  const int index = mechanism_.tree.frameIndex(frame);
  kinematic().list(prefix + "position", 3,
                   [index](const ArmReadout& readout) { return readout.frames[index].position.data(); });
  kinematic().list(prefix + "orientation", 4,
                   [index](const ArmReadout& readout) { return readout.frames[index].orientation.data(); });
}

void ArmOutputs::frames(const std::vector<std::string>& names) const {
  for (const std::string& name : names) {
    pose("frame_poses." + name + ".", part_.name + "." + name);
    kinematic().list("frame_angular_velocities." + name, 3,
                     [index = mechanism_.tree.frameIndex(part_.name + "." + name)](const ArmReadout& readout) {
                       return readout.frames[index].angularVelocity.data();
                     });
  }
}

}  // namespace wheelwork
