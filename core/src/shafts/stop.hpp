#pragma once

#include "solver/system.hpp"

namespace wheelwork {

// The two hard ends of an axis's travel. Each is a contact point without friction.
class Stop final : public Element, public Contact {
 public:
  struct Settings {
    int on = kGround;
    std::array<double, 2> limits{};
    double restitution = 0;
  };

  Stop(System& system, std::string name, const Settings& settings);

  // Names the drives that prescribe the axis's speed, if any. No force can hold those, so passing a limit ends the run.
  void setDrives(std::string names) { drives_ = std::move(names); }

  const std::string& elementName() const override { return name(); }
  void updateManifold(const Instant& at) override;
  void updateJacobians(const Instant& /*at*/) override {}
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void reportMode(double time, EventQueue* events) override;
  void persistMode(const Archive& archive) override;

 private:
  struct End {
    double limit = 0;
    int inward = 0;  // the way in which it pushes
    bool touching = false;
    double penetration = 0;  // at the last event
    ContactPoint point;
  };

  double gapAt(const End& end, const Instant& at) const { return end.inward * (at.position(on_) - end.limit); }
  void listManifold();

  int on_;
  std::array<End, 2> ends_;
  std::string drives_;
};

}  // namespace wheelwork
