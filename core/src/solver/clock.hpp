#pragma once

#include <cmath>

namespace wheelwork {

// Sixty steps of 1/60 s add up to 1 only within rounding. A time that close to a round one is taken as that one, so
// that every frame rate arrives at the same bits. Round times are the multiples of every usual frame time and, while
// a double has the digits, of a microsecond.
inline double roundedTime(double time) {
  const double ticksPerSecond = time < 1e4 ? 512.0 * 9 * 15625 * 7 * 11 : 144000;
  const double round = std::floor(time * ticksPerSecond + 0.5) / ticksPerSecond;
  return std::abs(round - time) <= 5e-16 * time ? round : time;
}

// An event that a formula of the time raises is located within a few units of the last digit.
inline double roundedEventTime(double time) {
  const double round = std::floor(time * 1e9 + 0.5) / 1e9;
  return std::abs(round - time) <= 3e-15 * time ? round : time;
}

// A sum of durations that loses nothing to rounding (Knuth's two-sum).
class Clock {
 public:
  explicit Clock(double time = 0) : high_(time) {}

  Clock after(double duration) const {
    Clock next(high_ + duration);
    const double taken = next.high_ - high_;
    next.low_ = low_ + ((high_ - (next.high_ - taken)) + (duration - taken));
    return next;
  }

  double time() const { return roundedTime(high_ + low_); }

 private:
  double high_;
  double low_ = 0;
};

}  // namespace wheelwork
