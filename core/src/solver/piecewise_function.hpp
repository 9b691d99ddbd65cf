#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "solver/archive.hpp"
#include "solver/instant.hpp"

namespace wheelwork {

// What the solver needs of a signal: a function of time and state that stays on one smooth piece between two events.
// The signals themselves are in signals/, a layer above.
class PiecewiseFunction {
 public:
  // A step of the value at one speed or position of a coordinate. It is crossed on a narrow ramp that ends `at` it.
  struct Discontinuity {
    int coordinate = kGround;
    bool inSpeed = false;
    double at = 0;
    double width = 0;
    double below = 0;  // the value on the lower side
    double above = 0;
  };

  virtual ~PiecewiseFunction() = default;

  // These describe the present piece. They extend it smoothly past its ends.
  virtual double value(const Instant& at) const = 0;
  virtual bool isConstant() const = 0;
  // Whether a speed can change it at once, whether or not feedback() says how.
  virtual bool mayFollowSpeeds() const = 0;
  // The value is intercept + Σ feedback·speed, which lets a constraint follow a speed without lag.
  virtual Terms feedback() const = 0;
  virtual double intercept(const Instant& at) const = 0;
  virtual double interceptRate(const Instant& at) const = 0;

  // Moves to the piece on which `at` lies. It is called at each event.
  virtual void choosePiece(const Instant& at) = 0;
  // Gives the value that choosePiece() would lead to, and stays on the present piece.
  virtual double valueOnAnyPiece(const Instant& at) const = 0;
  // A piece ends where a guard turns negative, or at a time that is known in advance, which is infinite if there is
  // none.
  virtual bool hasGuards() const = 0;
  virtual void addGuards(const Instant& at, std::vector<double>& guards) const = 0;
  virtual double nextBreakpoint() const = 0;
  // Gives the longest step in which the search for events can follow the value.
  virtual double longestStep() const = 0;

  // Gives the discontinuity that the present piece crosses, or else the nearer one at its ends.
  virtual std::optional<Discontinuity> discontinuity() const = 0;
  // While FilippovSolver holds the motion on a discontinuity, it pins the value between the two sides.
  void pin(double value) { pinned_ = value; }
  void unpin() { pinned_.reset(); }
  const std::optional<double>& pinned() const { return pinned_; }

  // A linear analysis adds this to the value and to its rate, to see what follows from each.
  struct Nudge {
    double value = 0;
    double rate = 0;
  };
  std::optional<Nudge> nudge;

  // Visits the numbers that say which piece it is on.
  virtual void persist(const Archive& archive) = 0;
  // Returns a function that makes it again what it is now, even after a command has replaced it.
  virtual std::function<void()> checkpoint() = 0;

 protected:
  PiecewiseFunction() = default;
  PiecewiseFunction(const PiecewiseFunction&) = default;
  PiecewiseFunction& operator=(const PiecewiseFunction&) = default;

 private:
  std::optional<double> pinned_;
};

}  // namespace wheelwork
