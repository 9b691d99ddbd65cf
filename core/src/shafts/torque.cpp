#include "shafts/torque.hpp"

namespace wheelwork {

void Torque::apply(const Instant& at, const Loads& loads) const {
  const double value = torque.value(at);
  const auto applyTo = [&](auto shaft) {
    loads.addRate(work, value * at.speed(shaft));
    loads.apply(shaft, value);
  };
  const Term* sole = loads.shortcut(on);
  sole != nullptr ? applyTo(*sole) : applyTo(on);
}

}  // namespace wheelwork
