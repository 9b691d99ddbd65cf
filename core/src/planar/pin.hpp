#pragma once

#include <optional>

#include "planar/point_pair.hpp"

namespace wheelwork {

// Keeps a point of one body on a point of another: φ = d, in the world's axes. So its forces are those on a.
// Its axis is one more coordinate, of no mass, which a gear ties to the difference of the bodies' angles.
class Pin final : public Element, public Joint {
 public:
  Pin(System& system, std::string name, const PointPair& points, std::optional<double> speed);

  const std::string& elementName() const override { return name(); }
  void update(const Instant& at) override;

  // Starts its axis at the angle between the bodies, after they have been assembled.
  void readStart(System& system) const;

  const int axis;

 private:
  PointPair points_;
};

// These two are shared with the slider, whose first two equations are a pin's with one more term.
std::vector<JointEquation> pinEquations(const PointPair& points);
void setPinEquations(std::vector<JointEquation>& equations, const PointPair::Motion& motion);

}  // namespace wheelwork
