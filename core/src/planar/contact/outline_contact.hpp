#pragma once

#include <string>

#include "solver/system.hpp"

namespace wheelwork {

// The law by which a list of bodies meet, and the totals of their contacts. The contacts themselves are OutlinePairs,
// which exist only while two bodies are near each other.
class OutlineContact final : public Element {
 public:
  OutlineContact(System& system, std::string name, double restitutionShare, double frictionShare)
      : Element(std::move(name)),
        restitution(restitutionShare),
        friction(frictionShare),
        account(system.addLoss(this->name())),
        steppedTime{this->name()} {
    system.steppedTimes.push_back(&steppedTime);
  }

  void persist(const Archive& archive) override { archive.number("impacts", impacts, 0, 1e18); }

  const double restitution;
  const double friction;
  const int account;
  double impacts = 0;
  SteppedTime steppedTime;
};

}  // namespace wheelwork
