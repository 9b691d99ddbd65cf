#include "shafts/clutch.hpp"

namespace wheelwork {

[[gnu::cold]] Clutch::Clutch(System& system, std::string name, Settings settings)
    : Element(std::move(name)), engagement(std::move(settings.engagement)) {
  plates.name = this->name();
  plates.law = Constraint::Law::Friction;
  plates.direction = {{settings.a, 1}, {settings.b, -1}};
  plates.account = system.addLoss(this->name());
  plates.capacity = settings.capacity;
  plates.breakaway = settings.breakaway;
  plates.engagement = &engagement;
  system.addSignal(engagement);
  system.addConstraint(plates);
}

[[gnu::cold]] void Clutch::noteMode(double time, EventQueue* events) {
  Grip grip = plates.locked ? Grip::Locked : Grip::Sliding;
  if (plates.mode == Constraint::Mode::Open) grip = Grip::Open;
  if (events != nullptr && grip_ != Grip::NotStarted && grip != grip_ && grip != Grip::Open) {
    events->raise({"machine:slip", time, name(), {{"slipping", grip == Grip::Sliding}}});
  }
  grip_ = grip;
}

}  // namespace wheelwork
