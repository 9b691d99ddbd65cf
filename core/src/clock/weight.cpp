#include "clock/weight.hpp"

namespace wheelwork {

void Weight::apply(const Instant& /*at*/, const Loads& loads) const { loads.apply(settings_.on, torque()); }

void Weight::addGuards(const Instant& at, std::vector<double>& guards) const {
  guards.push_back((landed_ ? 1 : -1) * (paidOut(at) - settings_.drop) + 1e-14 * settings_.drop);
}

}  // namespace wheelwork
