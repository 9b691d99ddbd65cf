#pragma once

#include <memory>

#include "gears/force_table.hpp"
#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// Two shafts joined by elastic teeth, through their force table. The table's energy gives both torques, so the teeth
// alone neither gain nor lose any. Damping acts on the penetration and is never larger than the elastic force, so it
// cannot pull. Friction acts across the line of action, at the centres of the load before and after the pitch point.
class ToothCoupling final : public Element {
 public:
  struct Settings {
    int a = kGround;
    int b = kGround;
    double friction = 0;
    std::array<Signal, 4> misalignment{Signal(), Signal(), Signal(), Signal()};
  };

  ToothCoupling(System& system, std::string name, std::shared_ptr<const ForceTable> table, const Settings& settings);

  // Gives the effective mass on the working circle, which vibrates on the teeth's stiffness. It needs the whole system.
  double vibratingMass(const System& system) const;
  // The damping is a force on the working circle over the rate of penetration.
  void setDamping(double damping) { damping_ = damping; }

  void apply(const Instant& at, const Loads& loads) const override;
  double storedEnergy(const Instant& at) const override;
  double suddenWork() const override { return suddenWork_; }
  void chooseMode(const Instant& at) override;
  std::string holdForAnalysis(const Instant& at) override;
  void persist(const Archive& archive) override;

  Signal& misalignment(int index) { return settings_.misalignment[index]; }
  // The angle is not reduced to a pitch.
  MeshPose pose(const Instant& at) const;
  // The wrench includes damping and friction.
  Wrench wrench(const Instant& at) const;
  // Gives the torques on a and on b.
  std::array<double, 2> shaftTorques(const Instant& at) const;

  const int lost;
  const int work;

 private:
  // The damping and the friction on one pair of flanks, in their own frame.
  struct Dissipation {
    double damping = 0;                      // on the working circle
    double friction = 0;                     // on the second gear, across the line of action
    std::array<double, 2> frictionTorque{};  // on each gear
    double power = 0;
  };

  // The linear spring that stands for the teeth in an analysis, on the working circle.
  struct MeanSpring {
    double penetration = 0;
    double push = 0;
    double stiffness = 0;
  };

  double pushAt(const MeshPose& pose) const;
  double meanStiffness(MeshPose pose, double push) const;

  // Passes each flank's torques on a and on b, and the power that it loses.
  template <class Take>
  void forEachLoadedFlank(const MeshPose& now, std::array<double, 2> speeds, Take take) const;
  Dissipation dissipation(const FlankSample& flank, std::array<double, 2> speeds) const;
  ForceTable::Flanks sample(const MeshPose& pose, FlankExtras extras) const;
  double energy(const MeshPose& pose) const;
  double followed(int index, const Instant& at) const { return at.variable(drifts_[index]) + jumps_[index]; }
  bool lags(int index) const { return settings_.misalignment[index].mayFollowSpeeds(); }
  void applyMisalignment(const Instant& at, const MeshPose& now, const Loads& loads) const;

  std::shared_ptr<const ForceTable> table_;
  const MeshKinematics& mesh_;
  Settings settings_;
  double damping_ = 0;
  std::optional<MeanSpring> mean_;
  // The penetration is a variable, since the difference of two angles that grow for hours would lose its digits.
  int penetration_;
  // Each misalignment is also kept as the integral of its rate plus the sum of its jumps. At an event, that gives its
  // value before the jump, from which the jump's work follows.
  std::array<int, 4> drifts_{};
  Misalignment jumps_{};
  bool started_ = false;
  double suddenWork_ = 0;
};

}  // namespace wheelwork
