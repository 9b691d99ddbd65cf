#include "shafts/belt.hpp"

namespace wheelwork {

Belt::Belt(System& system, std::string name, const Settings& settings)
    : Element(std::move(name)), lost(system.addLoss(this->name())), ratio_(settings.ratio) {
  grip_.name = loss_.name = this->name();
  grip_.account = loss_.account = lost;
  grip_.law = Constraint::Law::Friction;
  grip_.jacobian = {{settings.a, 1}, {settings.b, -ratio_}};
  grip_.capacity = settings.capacity;
  system.addConstraint(grip_);
  system.startRelations.push_back({this->name(), grip_.jacobian, true});
  if (settings.efficiency == 1) return;
  loss_.law = Constraint::Law::Loss;
  loss_.jacobian = {{settings.b, -ratio_}};
  loss_.parent = &grip_;
  loss_.efficiency = loss_.backEfficiency = settings.efficiency;
  system.addConstraint(loss_);
}

}  // namespace wheelwork
