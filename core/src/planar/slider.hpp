#pragma once

#include <optional>

#include "planar/point_pair.hpp"

namespace wheelwork {

// Keeps a point of a on a line of b. Its axis is the travel s along that line, as one more coordinate of no mass. With
// t the line's direction, φ = d - s·t in the world's axes, so its first two forces are the whole force on a.
// Unless it turns, a third equation keeps θ_a - θ_b, and its force is the torque on a.
class Slider final : public Element, public Joint {
 public:
  struct Settings {
    PointPair points;
    Vec2 direction;  // a unit vector of b's frame
    bool turns = false;
    std::optional<double> speed;
  };

  Slider(System& system, std::string name, const Settings& settings);

  const std::string& elementName() const override { return name(); }
  void update(const Instant& at) override;

  const int axis;

 private:
  Settings settings_;
  double angle_;  // between the bodies, as they were given
};

}  // namespace wheelwork
