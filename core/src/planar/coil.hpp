#pragma once

#include "planar/point_pair.hpp"

namespace wheelwork {

// A massless spring and damper between two points. Its tension is k·(|d| - L) + c·|d|'.
class Coil final : public Element {
 public:
  Coil(System& system, std::string name, const PointPair& points, double stiffness, double damping);

  // This is the length at which it is relaxed.
  void setLength(double length) { length_ = length; }

  void apply(const Instant& at, const Loads& loads) const override;
  double storedEnergy(const Instant& at) const override;
  double tension(const Instant& at) const { return strainOf(points_.motion(at)).tension; }

  const int lost;

 private:
  struct Strain {
    Vec2 way;  // from b to a
    double rate = 0;
    double tension = 0;
  };

  Strain strainOf(const PointPair::Motion& motion) const;

  PointPair points_;
  double stiffness_;
  double damping_;
  double length_ = 0;
};

}  // namespace wheelwork
