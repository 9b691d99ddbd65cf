#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "solver/constraints/contact.hpp"

namespace wheelwork {

// The time for which any part of one element's contacts has been advanced by time steps.
struct SteppedTime {
  std::string element;
  double total = 0;
  double until = 0;

  // Islands step side by side, and a span that two of them share counts once.
  void add(double from, double to) {
    total += std::max(to - std::max(from, until), 0.0);
    until = std::max(until, to);
  }
};

// How far a time step looks ahead.
struct Lookahead {
  double time = 0;
  double distance = 0;  // no gap closes by more than this
};

// Bounds on the speeds of two bodies' shapes.
struct SurfaceSpeeds {
  double closing = 0;  // of one against the other
  double fastest = 0;  // of either against the ground
};

// A contact that time steps can advance where exact events cannot get on. While it is stepped it has no guards, and its
// manifold lists the points that may touch within the step.
class SteppableContact : public Contact {
 public:
  // All contacts of an island hold the same values, so these last while islands merge and part.
  struct History {
    double debt = 0;  // the work that exact events have taken beyond their allowance
    double debtTime = 0;
    double switchedAt = 0;  // when time steps last began or ended
    double patience = 0;    // the least time for which they go on
    double lastImpact = 0;
  };

  struct TimeStep {
    double start = 0;
    double length = 0;              // 0 before the first
    double dissipated = 0;          // the energy that the contact is expected to lose in it
    std::array<double, 6> loads{};  // on its coordinates, constant through the step
  };

  SteppableContact* steppable() final { return this; }

  virtual SurfaceSpeeds surfaceSpeeds(const Instant& at) const = 0;
  // Lists the points that may touch in `manifold`, with their gaps. A point that was listed keeps its held forces.
  virtual void listNearPoints(const Instant& at, Lookahead lookahead) = 0;

  // Call it after the manifold has been visited.
  void persistTimeSteps(const Archive& archive);

  double size = 0;  // the thickness of the thinner body, against which a step's travel must be small
  SteppedTime* steppedTime = nullptr;
  History history;
  TimeStep step;
};

}  // namespace wheelwork
