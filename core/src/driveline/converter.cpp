#include "driveline/converter.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

using Row = Converter::Row;

// A table that goes beyond this speed ratio is followed up to it.
constexpr double kLatestFade = 0.999;
// Slower than this, a side counts as at rest.
constexpr double kRestingSpeed = 1e-9;
// With no load the ratio settles right on 1, where the integrator's error must not switch it to and fro.
constexpr double kRatioSlack = 1e-9;

Row rowAt(const Row& low, const Row& high, double speedRatio) {
  const double share = (speedRatio - low.speedRatio) / (high.speedRatio - low.speedRatio);
  return {speedRatio, low.capacityFactor + share * (high.capacityFactor - low.capacityFactor),
          low.torqueRatio + share * (high.torqueRatio - low.torqueRatio)};
}

std::vector<Row> fromCounterRotationToFade(std::vector<Row> rows) {
  for (const double speedRatio : {0.0, -1.0}) {
    const Row stall{speedRatio, rows.front().capacityFactor, rows.front().torqueRatio};
    if (rows.front().speedRatio > speedRatio) rows.insert(rows.begin(), stall);
  }
  const auto beyond = std::ranges::lower_bound(rows, kLatestFade, {}, &Row::speedRatio);
  if (beyond != rows.end()) {
    *beyond = rowAt(beyond[-1], *beyond, kLatestFade);
    rows.erase(beyond + 1, rows.end());
  }
  rows.push_back({1, rows.back().capacityFactor, 1});
  return rows;
}

}  // namespace

Converter::Converter(System& system, std::string name, int pump, int turbine, std::vector<Row> table)
    : Element(std::move(name)),
      lost(system.addLoss(this->name())),
      pump_(pump),
      turbine_(turbine),
      rows_(fromCounterRotationToFade(std::move(table))) {
  system.addLoad(*this);
}

// The efficiency is a parabola in s, whose top lies halfway to where the line of R reaches 0.
Row Converter::mostEfficient(const Row& low, const Row& high) {
  const double slope = (high.torqueRatio - low.torqueRatio) / (high.speedRatio - low.speedRatio);
  if (slope >= 0) return high;
  return rowAt(low, high, std::clamp((low.speedRatio - low.torqueRatio / slope) / 2, low.speedRatio, high.speedRatio));
}

// The bounds here and in torques() lie outside the mode. They keep a step that overshoots its end finite.
double Converter::followingRatio(const Instant& at) const {
  return leadingSpeed(at) == 0 ? 0 : std::clamp(followingSpeed(at) / leadingSpeed(at), -2.0, 2.0);
}

Converter::Torques Converter::torques(const Instant& at) const {
  const Row& low = rows_[piece_];
  const Row& high = rows_[piece_ + 1];
  const double ratio = followingRatio(at);
  Row row = rowAt(low, high, ratio);
  const double root =
      leadingSpeed(at) / std::max(row.capacityFactor, std::min(low.capacityFactor, high.capacityFactor) / 2);
  double taken = way_ * root * root;
  if (piece_ + 2 == std::ssize(rows_)) {
    const double left = (1 - ratio) / (1 - low.speedRatio);
    taken *= left;
    // With 1/R linear in s, the efficiency cannot pass 1 on its way there.
    row.torqueRatio = 1 / std::max(1 + left * (1 / low.torqueRatio - 1), std::min(1 / low.torqueRatio, 1.0) / 2);
  }
  if (!overruns_) return {taken, taken * row.torqueRatio};
  // In counter-rotation the stator holds again, fully so where the pump takes the lead.
  return {-taken, -taken * (piece_ == 0 ? 1 - ratio * (row.torqueRatio - 1) : 1)};
}

double Converter::speedRatio(const Instant& at) const {
  return std::abs(at.speed(pump_)) < kRestingSpeed ? 0 : at.speed(turbine_) / at.speed(pump_);
}

void Converter::apply(const Instant& at, const Loads& loads) const {
  const auto [pump, turbine] = torques(at);
  loads.apply(pump_, -pump);
  loads.apply(turbine_, turbine);
  loads.addRate(lost, pump * at.speed(pump_) - turbine * at.speed(turbine_));
}

void Converter::chooseMode(const Instant& at) {
  overruns_ = std::abs(at.speed(turbine_)) > std::abs(at.speed(pump_));
  way_ = at.speed(overruns_ ? turbine_ : pump_) < 0 ? -1 : 1;
  const auto next =
      std::ranges::upper_bound(rows_.begin() + 1, rows_.end() - 1, followingRatio(at), {}, &Row::speedRatio);
  piece_ = static_cast<int>(next - rows_.begin()) - 1;
}

void Converter::addGuards(const Instant& at, std::vector<double>& guards) const {
  const double leading = leadingSpeed(at);
  const double following = followingSpeed(at);
  const double slack = kRestingSpeed + kRatioSlack * leading;
  guards.push_back(following - rows_[piece_].speedRatio * leading + slack);
  guards.push_back(rows_[piece_ + 1].speedRatio * leading - following + slack);
}

void Converter::persistMode(const Archive& archive) {
  archive.flag("overruns", overruns_);
  archive.whole("way", way_, -1, 1);
  archive.whole("piece", piece_, 0, static_cast<int>(rows_.size()) - 2);
}

}  // namespace wheelwork
