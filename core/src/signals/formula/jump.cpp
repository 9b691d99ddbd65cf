#include "signals/formula/jump.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace wheelwork {

double Jump::edgeOf(double level) const {
  if (repeats_) return level;
  return level == 1 ? 0 : std::copysign(std::numeric_limits<double>::infinity(), level - 1);
}

void Jump::choose(double x, double width, bool mayBePressed) {
  const double bounded = std::isnan(x) ? 0 : std::clamp(x, -1e300, 1e300);
  const double before = std::exchange(level_, repeats_ ? std::floor(bounded) : static_cast<double>(bounded >= 0));
  if (!mayBePressed || phase_ == Phase::Unchosen) {
    phase_ = Phase::Clear;
    return;
  }
  if (phase_ < Phase::Pressed) {
    const bool crosses = level_ != before;
    if (crosses) crossed_ = edgeOf(level_ > before ? level_ : level_ + 1);
    if (std::abs(x - crossed_) > width / 2) {
      phase_ = Phase::Clear;
    } else if (crosses) {
      phase_ = phase_ == Phase::JustCrossed ? Phase::Pressed : Phase::JustCrossed;
    }
  }
  if (phase_ >= Phase::Pressed) phase_ = x > edgeOf(level_ + 1) - width ? Phase::OnRamp : Phase::Pressed;
}

void Jump::addGuards(double x, double width, double slack, std::vector<double>& guards) const {
  const double next = edgeOf(level_ + 1);
  const double from = isOnRamp() ? next - width : edgeOf(level_);
  const double to = phase_ == Phase::Pressed ? next - width : next;
  if (std::isfinite(from)) guards.push_back(x - from + slack);
  if (std::isfinite(to)) guards.push_back(to - x + slack);
  if (phase_ == Phase::JustCrossed) guards.push_back(width - (crossed_ == next ? crossed_ - x : x - crossed_));
}

void Jump::persist(const Archive& archive) {
  archive.whole("phase", phase_, Phase::Unchosen, Phase::OnRamp);
  archive.number("level", level_);
  archive.number("crossed", crossed_);
}

}  // namespace wheelwork
