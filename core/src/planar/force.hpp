#pragma once

#include "planar/body.hpp"
#include "signals/signal.hpp"

namespace wheelwork {

// A force from outside at a point of a body, in the world's axes. Its work is input.
class Force final : public Element {
 public:
  Force(System& system, std::string name, const Body& body, Vec2 point, Signal alongX, Signal alongY)
      : Element(std::move(name)),
        x(std::move(alongX)),
        y(std::move(alongY)),
        work(system.addWork(this->name())),
        body_(body),
        point_(point) {
    system.addSignal(x);
    system.addSignal(y);
    system.addLoad(*this);
  }

  void apply(const Instant& at, const Loads& loads) const override;

  Signal x;
  Signal y;
  const int work;

 private:
  const Body& body_;
  Vec2 point_;  // in the body's frame
};

}  // namespace wheelwork
