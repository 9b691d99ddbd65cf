#include "planar/force.hpp"

namespace wheelwork {

void Force::apply(const Instant& at, const Loads& loads) const {
  const std::array<double, 3> parts = body_.resolve(at, {x.value(at), y.value(at)}, point_);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    loads.apply(body_.coordinates()[i], parts[i]);
    loads.addRate(work, parts[i] * at.speed(body_.coordinates()[i]));
  }
}

}  // namespace wheelwork
