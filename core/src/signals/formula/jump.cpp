#include "signals/formula/jump.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace wheelwork {

namespace {

// A value that acts on the rate of x turns it back at once, and gets the ramp that a curve's jump has.
constexpr double kAtOnce = 1e-7;
constexpr double kNarrowRamp = 1e-8;
// One that acts on a higher derivative makes x swing about the edge, ever faster. The swing goes on within the ramp,
// where a narrow one would magnify the rounding of x until it kept the swing up for ever.
constexpr int kSwings = 6;
constexpr double kWideRamp = 1e-6;

}  // namespace

double Jump::edgeOf(double level) const {
  if (repeats_) return level;
  return level == 1 ? 0 : std::copysign(std::numeric_limits<double>::infinity(), level - 1);
}

void Jump::noteCrossing(double time) {
  crossings_ = phase_ == Phase::JustCrossed ? crossings_ + 1 : 1;
  const bool atOnce = time - std::exchange(crossedAt_, time) < kAtOnce && crossings_ > 1;
  phase_ = atOnce || crossings_ == kSwings ? Phase::Pressed : Phase::JustCrossed;
  if (phase_ == Phase::Pressed) ramp_ = atOnce ? kNarrowRamp : kWideRamp;
}

void Jump::choose(double x, double scale, double time, bool mayBePressed) {
  const double bounded = std::isnan(x) ? 0 : std::clamp(x, -1e300, 1e300);
  const double before = std::exchange(level_, repeats_ ? std::floor(bounded) : static_cast<double>(bounded >= 0));
  if (!mayBePressed || phase_ == Phase::Unchosen) {
    phase_ = Phase::Clear;
    return;
  }
  if (phase_ < Phase::Pressed) {
    if (level_ != before) crossedEdge_ = edgeOf(level_ > before ? level_ : level_ + 1);
    if (std::abs(x - crossedEdge_) > 0.99 * widthAt(kWideRamp, scale)) {
      phase_ = Phase::Clear;
    } else if (level_ != before) {
      noteCrossing(time);
    }
  }
  if (phase_ >= Phase::Pressed)
    phase_ = x > edgeOf(level_ + 1) - widthAt(ramp_, scale) ? Phase::OnRamp : Phase::Pressed;
}

void Jump::addGuards(double x, double scale, double slack, std::vector<double>& guards) const {
  const double next = edgeOf(level_ + 1);
  const double rampStart = next - widthAt(ramp_, scale);
  const double from = isOnRamp() ? rampStart : edgeOf(level_);
  const double to = phase_ == Phase::Pressed ? rampStart : next;
  if (std::isfinite(from)) guards.push_back(x - from + slack);
  if (std::isfinite(to)) guards.push_back(to - x + slack);
  if (phase_ == Phase::JustCrossed)
    guards.push_back(widthAt(kWideRamp, scale) - (crossedEdge_ == next ? next - x : x - crossedEdge_));
}

void Jump::persist(const Archive& archive) {
  archive.whole("phase", phase_, Phase::Unchosen, Phase::OnRamp);
  archive.number("level", level_);
  archive.number("ramp", ramp_, 0, kWideRamp);
  archive.number("crossed_edge", crossedEdge_);
  archive.number("crossed_at", crossedAt_);
  archive.whole("crossings", crossings_, 0, kSwings);
}

}  // namespace wheelwork
