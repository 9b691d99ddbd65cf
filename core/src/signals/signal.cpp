#include "signals/signal.hpp"

#include <algorithm>
#include <limits>

#include "math/dual.hpp"
#include "math/portable.hpp"
#include "signals/formula/formula.hpp"
#include "solver/clock.hpp"

namespace wheelwork {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

double rampWidth(double x) { return 1e-8 * (1 + std::abs(x)); }

// A true jump in a curve could switch to and fro without end where FilippovSolver cannot hold it, as in a drive's
// speed. So each jump becomes a narrow ramp that ends at the jump.
void widenJumps(Signal::Points& points) {
  for (std::size_t i = points.size() - 1; i > 0; --i) {
    const double latest = points[i][0] - rampWidth(points[i][0]);
    points[i - 1][0] = std::min(points[i - 1][0], latest);
  }
}

}  // namespace

Signal Signal::sine(double amplitude, double frequency, double phase, double offset) {
  Signal signal(offset);
  signal.amplitude_ = amplitude;
  signal.frequency_ = frequency;
  signal.phase_ = phase;
  return signal;
}

Signal Signal::table(Points points, Over over, int coordinate) {
  if (over != Over::Time) widenJumps(points);
  Signal signal;
  signal.points_ = std::make_shared<const Points>(std::move(points));
  signal.over_ = over;
  signal.coordinate_ = coordinate;
  signal.enter(0);
  return signal;
}

// The rows around the period's two ends are repeated beyond them, so that a jump at the seam is like any other.
Signal Signal::periodicTable(Points points, double period, Over over, int coordinate) {
  const double start = points.front()[0] >= 0 && points.back()[0] <= period ? 0 : points.front()[0];
  points.insert(points.begin(), {start, points.front()[1]});
  points.push_back({std::max(start + period, points.back()[0]), points.back()[1]});
  points.erase(std::unique(points.begin(), points.end()), points.end());
  const auto repeated = static_cast<std::ptrdiff_t>(std::min<std::size_t>(points.size(), 3));
  Points unrolled;
  for (auto point = points.end() - repeated; point != points.end(); ++point)
    unrolled.push_back({point->front() == points.back()[0] ? start : point->front() - period, point->back()});
  unrolled.insert(unrolled.end(), points.begin(), points.end());
  for (auto point = points.begin(); point != points.begin() + repeated; ++point)
    unrolled.push_back({std::max(point->front() + period, points.back()[0]), point->back()});
  unrolled.erase(std::unique(unrolled.begin(), unrolled.end()), unrolled.end());
  Signal signal = table(std::move(unrolled), over, coordinate);
  signal.period_ = period;
  signal.periodStart_ = start;
  return signal;
}

Signal Signal::of(std::shared_ptr<Formula> formula) {
  Signal signal;
  signal.formula_ = std::move(formula);
  return signal;
}

Variation Signal::variation() const {
  if (nudge) return Variation::WithState;
  if (formula_) return formula_->program().variation();
  return isConstant() ? Variation::Steady : isCurve() ? Variation::WithState : Variation::WithTime;
}

bool Signal::readsState() const { return formula_ ? formula_->readsState : isCurve(); }

bool Signal::hasGuards() const { return formula_ ? formula_->program().hasGuards() : isCurve() && !pinned(); }

// Gives where a point's first value lies in the present period.
double Signal::placeOf(double x) const {
  if (period_ == 0) return x;
  return isCurve() ? x + cycle_ * period_ : roundedTime(x + cycle_ * period_);
}

double Signal::argument(const Instant& at) const {
  if (over_ == Over::Time) return at.time;
  return over_ == Over::Speed ? at.speed(coordinate_) : at.position(coordinate_);
}

double Signal::cycleAngle(double time) const {
  const double cycles = frequency_ * time;
  return 2 * math::kPi * (cycles - std::floor(cycles)) + phase_;
}

double Signal::varyingValue(const Instant& at) const {
  if (nudge) return ownValue(at) + nudge->value;
  return formula_ ? formula_->value(at) : ownValue(at);
}

inline double Signal::ownValue(const Instant& at) const {
  if (formula_) return formula_->value(at);
  if (pinned()) return *pinned();
  return base_ + (points_ ? slope_ * (argument(at) - from_) : amplitude_ * math::sin(cycleAngle(at.time)));
}

Terms Signal::feedback() const { return over_ == Over::Speed ? Terms{{coordinate_, slope_}} : Terms{}; }

double Signal::intercept(const Instant& at) const {
  if (over_ != Over::Speed) return value(at);
  return nudge ? base_ - slope_ * from_ + nudge->value : base_ - slope_ * from_;
}

double Signal::interceptRate(const Instant& at) const { return nudge ? ownRate(at) + nudge->rate : ownRate(at); }

inline double Signal::ownRate(const Instant& at) const {
  if (formula_) return formula_->rate(at);
  if (isConstant() || over_ == Over::Speed || pinned()) return 0;
  if (!points_) return amplitude_ * 2 * math::kPi * frequency_ * math::cos(cycleAngle(at.time));
  return over_ == Over::Time ? slope_ : slope_ * at.speed(coordinate_);
}

template <class Scalar>
std::array<Scalar, 3> Signal::derivatives(const Instant& at, Scalar time) const {
  const auto [level, rate, acceleration] = ownDerivatives(at, time);
  if (nudge) return {level + nudge->value, rate + nudge->rate, acceleration};
  return {level, rate, acceleration};
}

template <class Scalar>
std::array<Scalar, 3> Signal::ownDerivatives(const Instant& at, Scalar time) const {
  using On = Mark::On;
  const auto own = [&](double number, On on, int row = 0) {
    return narrowed<Scalar>({number, mark_.on == on && mark_.row == row ? 1.0 : 0.0});
  };
  if (formula_) {
    const auto [level, rate, acceleration] = formula_->derivatives(at, nullptr);
    const Scalar shift = time - at.time;
    return {level + rate * shift, rate + acceleration * shift, acceleration};
  }
  if (over_ != Over::Time) return {ownValue(at), ownRate(at), 0};
  if (points_) {
    const auto timeOf = [&](int row) { return own(placeOf((*points_)[row][0]), On::RowTime, row); };
    const auto valueOf = [&](int row) { return own((*points_)[row][1], On::RowValue, row); };
    const int first = std::max(piece_ - 1, 0);
    if (piece_ == 0 || piece_ == std::ssize(*points_)) return {valueOf(first), 0, 0};
    const Scalar slope = (valueOf(piece_) - valueOf(first)) / (timeOf(piece_) - timeOf(first));
    return {valueOf(first) + slope * (time - timeOf(first)), slope, 0};
  }
  const Scalar level = own(base_, On::Level);
  const Scalar amplitude = own(amplitude_, On::Amplitude);
  if (amplitude == 0) return {level, 0, 0};
  const Scalar frequency = own(frequency_, On::Frequency);
  const Scalar cycles = frequency * time;
  const auto [sine, cosine] = sineCosine(2 * math::kPi * (cycles - std::floor(plain(cycles))) + own(phase_, On::Phase));
  const Scalar pace = 2 * math::kPi * frequency;
  return {level + amplitude * sine, amplitude * pace * cosine, -amplitude * pace * pace * sine};
}

// The template is defined here so that the header needs neither Dual nor the elementary functions.
template std::array<double, 3> Signal::derivatives(const Instant&, double) const;
template std::array<Dual, 3> Signal::derivatives(const Instant&, Dual) const;

Jet Signal::jet(const Instant& at, const double* rates) const {
  if (formula_) {
    const Jet own = formula_->derivatives(at, rates);
    return nudge ? own + Jet{nudge->value, nudge->rate} : own;
  }
  const auto [level, rate, acceleration] = derivatives(at, at.time);
  if (over_ != Over::Speed || rates == nullptr || pinned()) return {level, rate, acceleration};
  return {level, slope_ * at.gearing->combine(coordinate_, rates + at.gearing->dofCount())};
}

bool Signal::hasMarkedBreakpointAt(double time) const {
  return mark_.on == Mark::On::RowTime && (*points_)[mark_.row][0] == time;
}

void Signal::enter(int piece) {
  const Points& points = *points_;
  const auto& start = points[std::max(piece - 1, 0)];
  const bool between = piece > 0 && piece < std::ssize(points) && points[piece][0] > start[0];
  piece_ = piece;
  from_ = placeOf(start[0]);
  base_ = start[1];
  slope_ = between ? (points[piece][1] - base_) / (points[piece][0] - start[0]) : 0;
}

void Signal::choosePiece(const Instant& at) {
  if (!points_) return;
  const double x = argument(at);
  if (period_ > 0) cycle_ = std::floor((x - periodStart_) / period_);
  const auto next = std::ranges::upper_bound(*points_, x, {}, [&](const auto& point) { return placeOf(point[0]); });
  enter(static_cast<int>(next - points_->begin()));
  if (isCurve()) jumpPiece_ = nearestJump(x - cycle_ * period_);
}

double Signal::valueOnAnyPiece(const Instant& at) const {
  if (formula_) return formula_->valueOnAnyPiece(at);
  Signal moved = *this;
  moved.choosePiece(at);
  return moved.value(at);
}

std::function<void()> Signal::checkpoint() {
  return [this, saved = *this] { *this = saved; };
}

int Signal::nearestJump(double x) const {
  const Points& points = *points_;
  int nearest = 0;
  for (int piece = std::max(piece_ - 1, 1); piece <= piece_ + 1 && piece < std::ssize(points); ++piece) {
    const auto [end, above] = points[piece];
    if (end - points[piece - 1][0] > 1.5 * rampWidth(end) || above == points[piece - 1][1]) continue;
    if (nearest == 0 || piece == piece_ || std::abs(end - x) < std::abs(points[nearest][0] - x)) nearest = piece;
    if (piece == piece_) break;
  }
  return nearest;
}

std::optional<Signal::Discontinuity> Signal::discontinuity() const {
  if (jumpPiece_ == 0) return std::nullopt;
  const auto [end, above] = (*points_)[jumpPiece_];
  return Discontinuity{coordinate_,    over_ == Over::Speed,          placeOf(end),
                       rampWidth(end), (*points_)[jumpPiece_ - 1][1], above};
}

void Signal::addGuards(const Instant& at, std::vector<double>& guards) const {
  if (formula_) return formula_->addGuards(at, guards);
  const double x = argument(at);
  const double slack = 1e-14 * (1 + std::abs(x));
  if (piece_ > 0) guards.push_back(x - from_ + slack);
  if (piece_ < std::ssize(*points_)) guards.push_back(placeOf((*points_)[piece_][0]) - x + slack);
}

double Signal::nextBreakpoint() const {
  return points_ && over_ == Over::Time && piece_ < std::ssize(*points_) ? placeOf((*points_)[piece_][0]) : kInfinity;
}

// While everything is stuck, error control does not see a sine. Eight steps a period let the search for events see it.
double Signal::longestStep() const {
  return amplitude_ != 0 && frequency_ != 0 ? 0.125 / std::abs(frequency_) : kInfinity;
}

void Signal::persist(const Archive& archive) {
  if (formula_) formula_->persist(archive);
  if (!points_) return;
  if (period_ > 0) archive.number("cycle", cycle_);
  int piece = piece_;
  archive.whole("piece", piece, 0, static_cast<int>(points_->size()));
  enter(piece);
  if (isCurve()) archive.whole("jump", jumpPiece_, 0, static_cast<int>(points_->size()) - 1);
}

}  // namespace wheelwork
