#pragma once

#include "planar/point_pair.hpp"

namespace wheelwork {

// A massless link that only pulls. It is one contact point without friction, whose gap is its length less |d|, and
// whose normal force is the tension.
class Rope final : public Element, public Contact {
 public:
  Rope(System& system, std::string name, const PointPair& points, double restitutionShare);

  void setLength(double length) { length_ = length; }

  const std::string& elementName() const override { return name(); }
  void updateManifold(const Instant& at) override;
  void updateJacobians(const Instant& at) override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void reportMode(double time, EventQueue* events) override;
  void persistMode(const Archive& archive) override;

 private:
  void listManifold();

  PointPair points_;
  double length_ = 1;
  bool isTaut_ = false;
  double stretch_ = 0;  // at the last event
  ContactPoint point_;
};

}  // namespace wheelwork
