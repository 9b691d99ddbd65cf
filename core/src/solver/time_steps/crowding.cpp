#include "solver/time_steps/crowding.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

constexpr double kMostDebt = 40000;
// Each simulated second pays off this much, which is a fifth of real time.
constexpr double kAllowance = 200000;
// A mechanism touches at a few points, and is worth exact events until they take ten times as long as real time.
constexpr std::size_t kFewPoints = 4;
constexpr double kMechanismWeight = 0.02;

// Time steps end after this long with no impact. Each time that exact events fail soon again, they go on twice as long.
constexpr double kCalmTime = 0.01;
constexpr double kLeastPatience = 0.05;
constexpr double kMostPatience = 100;
// Exact events get this much work for a new try.
constexpr double kTrialWork = 8000;

}  // namespace

Crowding::Crowding(const std::vector<Contact*>& contacts) {
  for (Contact* contact : contacts) {
    if (SteppableContact* steppable = contact->steppable()) contacts_.push_back(steppable);
  }
}

Crowding::History Crowding::historyAt(double time) const {
  History merged{.debtTime = time};
  for (const SteppableContact* contact : contacts_) {
    const History& own = contact->history;
    merged.debt = std::max(merged.debt, own.debt - kAllowance * (time - own.debtTime));
    merged.switchedAt = std::max(merged.switchedAt, own.switchedAt);
    merged.patience = std::max(merged.patience, own.patience);
    merged.lastImpact = std::max(merged.lastImpact, own.lastImpact);
  }
  return merged;
}

void Crowding::store(const History& history) const {
  for (SteppableContact* contact : contacts_) contact->history = history;
}

// Tips on walls count as a mechanism however many they are, so that their runs stay exact wherever they can.
double Crowding::weight() const {
  std::size_t points = 0;
  for (const SteppableContact* contact : contacts_) points += contact->impactsTravel ? contact->manifold.size() : 0;
  return points > kFewPoints ? 1 : kMechanismWeight;
}

void Crowding::review(double time) {
  const History history = historyAt(time);
  store(history);
  if (std::ranges::none_of(contacts_, &Contact::isStepped)) {
    if (history.debt > kMostDebt) beginSteps(time);
  } else if (time >= history.switchedAt + history.patience && time >= history.lastImpact + kCalmTime) {
    endSteps(time, history);
  } else {
    stepAll(time);
  }
}

void Crowding::beginSteps(double time) {
  History history = historyAt(time);
  const bool failsAgain = time < history.switchedAt + 4 * history.patience;
  history.patience = failsAgain ? std::min(2 * history.patience, kMostPatience) : kLeastPatience;
  history.switchedAt = time;
  store(history);
  stepAll(time);
}

void Crowding::stepAll(double time) const {
  for (SteppableContact* contact : contacts_) {
    if (std::exchange(contact->isStepped, true)) continue;
    contact->step = {.start = time};
    for (ContactPoint* point : contact->manifold) point->held = {};
  }
}

void Crowding::endSteps(double time, History history) {
  history.switchedAt = time;
  history.debt = kMostDebt - kTrialWork * weight();
  store(history);
  for (SteppableContact* contact : contacts_) {
    if (std::exchange(contact->isStepped, false)) contact->steppedTime->add(contact->step.start, time);
  }
}

void Crowding::noteImpact(double time) {
  for (SteppableContact* contact : contacts_) contact->history.lastImpact = time;
}

bool Crowding::charge(double time, double work) {
  History history = historyAt(time);
  history.debt += weight() * work;
  store(history);
  return history.debt > kMostDebt;
}

void Crowding::giveUp(double time) { charge(time, 2 * kMostDebt / weight()); }

double Crowding::workLeft() const { return (kMostDebt - contacts_.front()->history.debt) / weight(); }

}  // namespace wheelwork
