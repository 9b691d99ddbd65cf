#pragma once

#include <vector>

#include "solver/time_steps/steppable_contact.hpp"

namespace wheelwork {

// Decides whether an island's contacts are advanced by exact events or by time steps. Exact events run up a debt of
// work, which simulated time pays off. The work is counted from the sizes of the problems that are solved, in units of
// about a microsecond, and never by a clock, so every computer decides alike.
class Crowding {
 public:
  Crowding() = default;
  explicit Crowding(const std::vector<Contact*>& contacts);

  // Lists those of the island's contacts that can be stepped.
  const std::vector<SteppableContact*>& contacts() const { return contacts_; }
  bool empty() const { return contacts_.empty(); }
  bool isStepping() const { return !empty() && contacts_.front()->isStepped; }

  // Call it first at each event. Time steps begin if the debt is too large, and end if the contacts have calmed.
  void review(double time);
  void beginSteps(double time);
  void noteImpact(double time);

  // Returns whether the debt is now too large.
  bool charge(double time, double work);
  // Makes it so.
  void giveUp(double time);
  // Gives the work that would make it so.
  double workLeft() const;

 private:
  using History = SteppableContact::History;

  History historyAt(double time) const;
  void store(const History& history) const;
  void stepAll(double time) const;
  void endSteps(double time, History history);
  double weight() const;

  std::vector<SteppableContact*> contacts_;
};

}  // namespace wheelwork
