#include "driveline/mass.hpp"

#include "math/portable.hpp"

namespace wheelwork {

Mass::Mass(System& system, std::string name, const Settings& settings)
    : Element(std::move(name)),
      axis(system.addCoordinate({this->name(), settings.mass, settings.position, settings.speed, "position"})),
      weight_(settings.mass * settings.gravity),
      height_(system.addVariable({this->name(), "height"})) {
  system.addSignal(slope);
  system.addLoad(*this);
}

void Mass::apply(const Instant& at, const Loads& loads) const {
  const double angle = slope.value(at);
  if (angle == 0) return;
  const double rise = math::sin(angle);
  loads.apply(axis, -weight_ * rise);
  loads.addRate(height_, rise * at.speed(axis));
}

// A slope may depend on the state, so it has no value before the first event.
void Mass::jumpVariables(const Instant& at, double* variables) {
  if (!std::exchange(placed_, true)) variables[height_] = at.position(axis) * math::sin(slope.value(at));
}

}  // namespace wheelwork
