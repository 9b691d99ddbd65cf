#include "solver/stepping/event_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wheelwork {
namespace {

bool anyNegative(const std::vector<double>& guards) {
  return std::ranges::any_of(guards, [](double guard) { return guard < 0; });
}

using Values = std::array<double, 5>;

Values valuesOf(const std::array<std::vector<double>, 5>& samples, std::size_t guard) {
  return {samples[0][guard], samples[1][guard], samples[2][guard], samples[3][guard], samples[4][guard]};
}

double leastOf(const Values& v) { return std::min(std::min(std::min(v[0], v[1]), std::min(v[2], v[3])), v[4]); }
double spreadOf(const Values& v) {
  return std::max(std::max(std::max(v[0], v[1]), std::max(v[2], v[3])), v[4]) - leastOf(v);
}

// The quartic through five values at x = 0, 1, 2, 3, 4, in powers of x - 2.
class Quartic {
 public:
  explicit Quartic(const Values& v)
      : c_{v[2], (v[0] - 8 * v[1] + 8 * v[3] - v[4]) / 12, (16 * (v[1] + v[3]) - v[0] - v[4] - 30 * v[2]) / 24,
           (v[4] - v[0] + 2 * (v[1] - v[3])) / 12, (v[0] + v[4] - 4 * (v[1] + v[3]) + 6 * v[2]) / 24} {}

  double value(double x) const {
    const double s = x - 2;
    return c_[0] + s * (c_[1] + s * (c_[2] + s * (c_[3] + s * c_[4])));
  }

  double slope(double x) const {
    const double s = x - 2;
    return c_[1] + s * (2 * c_[2] + s * (3 * c_[3] + s * 4 * c_[4]));
  }

  // Finds the place between the two at which it turns negative: by Newton's method, or by bisection where that would
  // leave the bracket.
  double crossing(double low, double high) const {
    double x = (low + high) / 2;
    for (int round = 0; round < 22; ++round) {
      const double here = value(x);
      (here < 0 ? high : low) = x;
      const double rate = slope(x);
      const double next = x - here / rate;
      const bool isSafe = rate < 0 && next >= low && next <= high;
      if (isSafe && std::abs(next - x) < 1e-8) return next;
      x = isSafe ? next : (low + high) / 2;
    }
    return x;
  }

  // It has none if the linear term's slope outweighs those of all other terms. If the square's curvature outweighs the
  // others', the slopes at the ends decide.
  bool mayHaveMinimum() const {
    if (std::abs(c_[1]) > 4 * std::abs(c_[2]) + 12 * std::abs(c_[3]) + 32 * std::abs(c_[4])) return false;
    return std::abs(c_[2]) <= 6 * std::abs(c_[3]) + 24 * std::abs(c_[4]) || (slope(0) < 0 && slope(4) >= 0);
  }

 private:
  std::array<double, 5> c_;
};

double timeAt(const Step& step, double quarters) {
  return quarters >= 4 ? step.end : step.start + std::max(quarters, 0.0) / 4 * (step.end - step.start);
}

}  // namespace

void EventSearch::beginMode(Ode& ode) {
  std::vector<double>& guards = samples_.front();
  ode.guards(guards);
  offsets_.resize(guards.size());
  for (std::size_t i = 0; i < guards.size(); ++i) guards[i] += offsets_[i] = guards[i] < 0 ? -2 * guards[i] : 0;
}

void EventSearch::resumeMode(Ode& ode) {
  ode.guards(probe_);
  offsets_.resize(probe_.size(), 0);
  read(ode, samples_.front());
}

bool EventSearch::startsPastEvent() const { return anyNegative(samples_.front()); }

void EventSearch::persist(const Archive& archive) {
  int count = static_cast<int>(offsets_.size());
  archive.whole("guards", count, 0, 1 << 22);
  offsets_.resize(count);
  for (double& offset : offsets_) archive.number("offset", offset);
}

void EventSearch::read(Ode& ode, std::vector<double>& guards) const {
  ode.guards(guards);
  for (std::size_t i = 0; i < guards.size(); ++i) guards[i] += offsets_[i];
}

void EventSearch::sample(Ode& ode, const Step& step, double time, std::vector<double>& guards) {
  state_.resize(step.state.size());
  rates_.resize(step.state.size());
  step.interpolate(time, state_.data());
  ode.evaluate(time, state_.data(), rates_.data());
  read(ode, guards);
}

std::optional<double> EventSearch::find(Ode& ode, const Step& step) {
  if (offsets_.empty()) return std::nullopt;
  for (int k = 1; k < 4; ++k) sample(ode, step, timeAt(step, k), samples_[k]);

  std::optional<double> event;
  if (const auto* negative = std::find_if(&samples_[1], samples_.data() + 5, anyNegative);
      negative != samples_.data() + 5) {
    lateGuards_ = *negative;
    event = locate(ode, step, timeAt(step, static_cast<double>(negative - samples_.data())));
  }
  for (std::size_t guard = 0; guard < offsets_.size(); ++guard) {
    if (const Values values = valuesOf(samples_, guard); leastOf(values) >= spreadOf(values)) continue;
    if (const auto dip = findDip(ode, step, guard, event.value_or(step.end))) {
      sample(ode, step, *dip, lateGuards_);
      event = locate(ode, step, *dip);
    }
  }
  return event;
}

// The quartic says where the guard has a minimum near 0; the guard itself says whether it is below.
std::optional<double> EventSearch::findDip(Ode& ode, const Step& step, std::size_t guard, double before) {
  const Values values = valuesOf(samples_, guard);
  const double spread = spreadOf(values);
  const Quartic quartic(values);
  if (!quartic.mayHaveMinimum()) return std::nullopt;
  constexpr int kPieces = 32;
  double slope = quartic.slope(0);
  for (int piece = 0; piece < kPieces; ++piece) {
    double low = 4.0 * piece / kPieces;
    double high = 4.0 * (piece + 1) / kPieces;
    if (std::exchange(slope, quartic.slope(high)) >= 0 || slope < 0) continue;
    for (int halving = 0; halving < 20; ++halving) {
      const double middle = (low + high) / 2;
      (quartic.slope(middle) < 0 ? low : high) = middle;
    }
    if (quartic.value(low) > 0.02 * spread) continue;
    const double from = timeAt(step, low - 0.25);
    const double to = std::min(timeAt(step, low + 0.25), before);
    if (from >= to) break;
    if (const auto dip = minimise(ode, step, guard, from, to)) return dip;
  }
  return std::nullopt;
}

// Searches for the minimum by golden section. It stops at the first negative value, or where the guard varies by much
// less than its height.
std::optional<double> EventSearch::minimise(Ode& ode, const Step& step, std::size_t guard, double low, double high) {
  constexpr double kGolden = 0.3819660112501051;
  struct Point {
    double time;
    double value;
  };
  const auto pointAt = [&](double time) {
    sample(ode, step, time, probe_);
    return Point{time, probe_[guard]};
  };
  Point best = pointAt(low + kGolden * (high - low));
  Point left = pointAt(low);
  Point right = pointAt(high);
  for (int round = 0; round < 26 && best.value >= 0; ++round) {
    const auto [least, most] = std::minmax({left.value, best.value, right.value});
    if (least > 2 * (most - least)) break;
    // Where an end is lowest, as for a guard that has just left 0, a dip can only be close to it.
    if (least < best.value) {
      const bool toLeft = left.value < right.value;
      (toLeft ? right : left) = best;
      best = pointAt(best.time + 0.75 * ((toLeft ? left : right).time - best.time));
      continue;
    }
    const double farEnd = right.time - best.time > best.time - left.time ? right.time : left.time;
    const Point trial = pointAt(best.time + kGolden * (farEnd - best.time));
    if (trial.value < best.value) {
      (trial.time > best.time ? left : right) = best;
      best = trial;
    } else {
      (trial.time > best.time ? right : left) = trial;
    }
  }
  return best.value < 0 && best.time > step.start ? std::optional(best.time) : std::nullopt;
}

// Of the guards that are negative at the bracket's end, finds the one that crosses first by linear interpolation.
std::size_t EventSearch::firstToCross() const {
  std::size_t first = 0;
  double earliest = 2;
  for (std::size_t i = 0; i < lateGuards_.size(); ++i) {
    if (lateGuards_[i] >= 0) continue;
    if (const double share = earlyGuards_[i] / (earlyGuards_[i] - lateGuards_[i]); share < earliest) {
      earliest = share;
      first = i;
    }
  }
  return first;
}

// Applies Dekker's method to whichever guard crosses first: secants through the last two trials, and bisection where
// they leave the bracket or are slow. On entry, lateGuards_ holds the guards at `late`.
double EventSearch::locate(Ode& ode, const Step& step, double late) {
  int quarter = 0;
  while (quarter < 3 && timeAt(step, quarter + 1) < late) ++quarter;
  double early = timeAt(step, quarter);
  earlyGuards_ = samples_[quarter];
  double previous = late;
  previousProbe_ = lateGuards_;

  const double lateQuarters = 4 * (late - step.start) / (step.end - step.start);
  double time = timeAt(step, Quartic(valuesOf(samples_, firstToCross())).crossing(quarter, lateQuarters));
  const auto resolution = [](double near) { return 2.3e-16 * std::max(near, 1e-3); };
  // Where rounding has made a guard flat, the trials must get away from the bracket's end.
  double margin = resolution(time);
  std::array<double, 2> lastMoves{late - early, late - early};
  for (int round = 0; round < 300 && late - early > 2 * resolution(late); ++round) {
    if (const double middle = (early + late) / 2; time < early + margin || time > late - margin) {
      time = time < middle ? std::min(early + margin, middle) : std::max(late - margin, middle);
      margin *= 2;
    }
    sample(ode, step, time, probe_);
    const bool crossed = anyNegative(probe_);
    (crossed ? late : early) = time;
    (crossed ? lateGuards_ : earlyGuards_) = probe_;

    const std::size_t guard = firstToCross();
    const double fall = previousProbe_[guard] - probe_[guard];
    const bool flat = fall == 0 && std::abs(time - previous) <= margin;
    double move = flat ? 0 : probe_[guard] * (time - previous) / fall;
    const bool converges = std::abs(move) < std::max(lastMoves[0] / 2, 4 * margin);
    if (!(converges && time + move >= early && time + move <= late)) move = (early + late) / 2 - time;
    lastMoves = {lastMoves[1], std::abs(move)};
    previous = std::exchange(time, time + move);
    previousProbe_.swap(probe_);
  }
  return late;
}

}  // namespace wheelwork
