#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "signals/formula/jet.hpp"
#include "solver/piecewise_function.hpp"

namespace wheelwork {

class Formula;
enum class Variation;

// A value that may vary with time or with the state. A table, curve or formula stays on one piece between two events,
// so the integrator only ever sees a smooth function.
class Signal final : public PiecewiseFunction {
 public:
  using Points = std::vector<std::array<double, 2>>;
  enum class Over { Time, Position, Speed };
  // One of a signal's own numbers, by which a gradient is taken. The level is a constant, or a sine's offset.
  struct Mark {
    enum class On { Nothing, Level, Amplitude, Frequency, Phase, RowTime, RowValue };
    On on = On::Nothing;
    int row = 0;
  };

  explicit Signal(double constant = 0) : base_(constant) {}
  static Signal sine(double amplitude, double frequency, double phase, double offset);
  // Makes a signal that is linear between the points, which are in order, and constant outside them.
  static Signal table(Points points, Over over = Over::Time, int coordinate = kGround);
  // Makes such a table repeat. Its points span at most one period, which starts at 0 if they fit from there.
  static Signal periodicTable(Points points, double period, Over over = Over::Time, int coordinate = kGround);
  // Copies of the signal share the formula. A FormulaGraph chooses its pieces.
  static Signal of(std::shared_ptr<Formula> formula);

  double value(const Instant& at) const override { return isConstant() ? base_ : varyingValue(at); }
  bool isConstant() const override { return amplitude_ == 0 && slope_ == 0 && !pinned() && !formula_ && !nudge; }
  // Whether it is that plain number, and not just equal to it for now.
  bool isNumber(double number) const { return base_ == number && amplitude_ == 0 && !points_ && !formula_ && !remake; }
  Variation variation() const;
  bool readsState() const;
  bool mayFollowSpeeds() const override { return formula_ ? readsState() : over_ == Over::Speed; }
  Formula* formula() const { return formula_.get(); }
  // Gives the coordinate that a curve is over, or kGround.
  int followedCoordinate() const { return coordinate_; }
  // Only a curve over a speed has feedback.
  Terms feedback() const override;
  double intercept(const Instant& at) const override;
  double interceptRate(const Instant& at) const override;

  void choosePiece(const Instant& at) override;
  double valueOnAnyPiece(const Instant& at) const override;
  bool hasGuards() const override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  double nextBreakpoint() const override;
  double longestStep() const override;
  // Two rows of a curve at one speed or angle make a discontinuity.
  std::optional<Discontinuity> discontinuity() const override;
  void persist(const Archive& archive) override;
  std::function<void()> checkpoint() override;

  // Gives the value and its first two derivatives in time, as double or Dual. `time` is at.time with its own tangent. A
  // curve gives what it can without its shaft's acceleration, and 0 for the rest.
  template <class Scalar>
  std::array<Scalar, 3> derivatives(const Instant& at, Scalar time) const;
  // Gives the same from the rates of the state, which may be null.
  Jet jet(const Instant& at, const double* rates) const;
  void mark(Mark number) { mark_ = number; }
  // Whether the time of the marked row is `time`.
  bool hasMarkedBreakpointAt(double time) const;

  // For a sine or a table whose numbers come from live parameters: makes it again from their present values.
  std::shared_ptr<const std::function<Signal()>> remake;
  // What gave it by a command, if that needs to know whether it still holds.
  const void* giver = nullptr;

 private:
  bool isCurve() const { return over_ != Over::Time; }
  double varyingValue(const Instant& at) const;
  // These three leave out the nudge.
  double ownValue(const Instant& at) const;
  double ownRate(const Instant& at) const;
  template <class Scalar>
  std::array<Scalar, 3> ownDerivatives(const Instant& at, Scalar time) const;
  double argument(const Instant& at) const;
  double cycleAngle(double time) const;
  double placeOf(double x) const;
  void enter(int piece);
  int nearestJump(double x) const;

  double base_ = 0;  // the constant, the sine's offset, or the value where the piece starts
  double amplitude_ = 0;
  double frequency_ = 0;
  double phase_ = 0;

  std::shared_ptr<const Points> points_;
  Over over_ = Over::Time;
  int coordinate_ = kGround;
  int piece_ = 0;  // lies between points piece_ - 1 and piece_
  double from_ = 0;
  double slope_ = 0;
  int jumpPiece_ = 0;  // the piece that crosses the nearest jump, or 0 for none
  double period_ = 0;  // or 0 if it does not repeat
  double periodStart_ = 0;
  double cycle_ = 0;  // the whole periods by which the points are shifted
  std::shared_ptr<Formula> formula_;
  Mark mark_;
};

}  // namespace wheelwork
