#include "planar/coil.hpp"

namespace wheelwork {

Coil::Coil(System& system, std::string name, const PointPair& points, double stiffness, double damping)
    : Element(std::move(name)),
      lost(system.addLoss(this->name())),
      points_(points),
      stiffness_(stiffness),
      damping_(damping) {
  system.addLoad(*this);
}

// While its two ends coincide it has no direction, and gives no force.
Coil::Strain Coil::strainOf(const PointPair::Motion& motion) const {
  const double distance = length(motion.offset);
  const Vec2 way = distance > 0 ? (1 / distance) * motion.offset : Vec2{};
  const double rate = dot(way, motion.velocity);
  return {way, rate, stiffness_ * (distance - length_) + damping_ * rate};
}

void Coil::apply(const Instant& at, const Loads& loads) const {
  const PointPair::Motion motion = points_.motion(at);
  const Strain strain = strainOf(motion);
  const std::array<int, 6> coordinates = points_.coordinates();
  const std::array<double, 6> forces = motion.along(-strain.tension * strain.way);
  for (std::size_t i = 0; i < forces.size(); ++i) loads.apply(coordinates[i], forces[i]);
  loads.addRate(lost, damping_ * strain.rate * strain.rate);
}

double Coil::storedEnergy(const Instant& at) const {
  const double stretch = length(points_.motion(at).offset) - length_;
  return stiffness_ * stretch * stretch / 2;
}

}  // namespace wheelwork
