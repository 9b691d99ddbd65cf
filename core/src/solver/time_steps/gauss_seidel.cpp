#include "solver/time_steps/gauss_seidel.hpp"

#include <algorithm>
#include <cmath>

namespace wheelwork {
namespace {

// A problem that takes more sweeps than this converges slowly, and its tolerance widens by this factor.
constexpr int kStrictSweeps = 20;
constexpr double kLooseFactor = 100;

}  // namespace

void GaussSeidel::clear() {
  rows_.clear();
  spans_.clear();
  terms_.clear();
}

void GaussSeidel::addRow(std::span<const Term> jacobian, std::span<const Term> response, double leastMobility) {
  Span span{.jacobian = static_cast<int>(terms_.size())};
  terms_.insert(terms_.end(), jacobian.begin(), jacobian.end());
  span.response = static_cast<int>(terms_.size());
  terms_.insert(terms_.end(), response.begin(), response.end());
  span.end = static_cast<int>(terms_.size());
  for (const Term& term : jacobian) {
    for (const Term& moved : response)
      span.mobility += term.index == moved.index ? term.coefficient * moved.coefficient : 0;
  }
  span.mass = span.mobility > leastMobility ? 1 / span.mobility : 0;
  spans_.push_back(span);
  rows_.emplace_back();
}

inline double GaussSeidel::speed(int row, const double* speeds) const {
  double sum = 0;
  for (const Term& term : jacobian(row)) sum += term.coefficient * speeds[term.index];
  return sum;
}

double GaussSeidel::speed(int row, const std::vector<double>& speeds) const { return speed(row, speeds.data()); }

inline void GaussSeidel::push(int row, double impulse, double* speeds) const {
  const Term* const end = terms_.data() + spans_[row].end;
  for (const Term* term = terms_.data() + spans_[row].response; term != end; ++term)
    speeds[term->index] += impulse * term->coefficient;
}

GaussSeidel::Change GaussSeidel::sweep(double* speeds) {
  Change change;
  double* changed = impulseChanges_.data();
  for (const int index : active_) {
    Row& row = rows_[index];
    const Span& span = spans_[index];
    const double grip = row.friction > 0 ? row.friction * rows_[index - 1].impulse : 0;
    const double wanted = row.impulse + span.mass * (row.target - speed(index, speeds));
    const double allowed = std::min(std::max(wanted, row.least - grip), row.most + grip);
    const double step = *changed++ = allowed - row.impulse;
    if (step == 0) continue;
    row.impulse = allowed;
    push(index, step, speeds);
    change.largest = std::max(change.largest, std::abs(step) * span.mobility);
    change.energy += step * step * span.mobility;
  }
  return change;
}

void GaussSeidel::solve(const std::vector<double>& before, std::vector<double>& speeds, double tolerance,
                        int mostSweeps) {
  speeds = before;
  active_.clear();
  for (int row = 0; row < count(); ++row) {
    if (rows_[row].takesPart && spans_[row].mass > 0) {
      active_.push_back(row);
      push(row, rows_[row].impulse, speeds.data());
    } else {
      rows_[row].impulse = 0;
    }
  }
  impulseChanges_.resize(active_.size());
  impulseDirection_.assign(active_.size(), 0);
  speedDirection_.assign(speeds.size(), 0);
  double lastEnergy = 0;
  for (int round = 1;; ++round) {
    speedsBeforeSweep_ = speeds;
    const Change change = sweep(speeds.data());
    if (change.largest <= (round < kStrictSweeps ? 1 : kLooseFactor) * tolerance || round == mostSweeps) return;
    // The directions start afresh where a sweep has changed more than the one before.
    const double ratio = change.energy < lastEnergy ? change.energy / lastEnergy : 0;
    lastEnergy = change.energy;
    for (std::size_t i = 0; i < active_.size(); ++i) {
      const double ahead = ratio * impulseDirection_[i];
      rows_[active_[i]].impulse += ahead;
      impulseDirection_[i] = ahead + impulseChanges_[i];
    }
    for (std::size_t i = 0; i < speeds.size(); ++i) {
      const double ahead = ratio * speedDirection_[i];
      speedDirection_[i] = ahead + (speeds[i] - speedsBeforeSweep_[i]);
      speeds[i] += ahead;
    }
  }
}

GaussSeidel::Work GaussSeidel::work(const std::vector<double>& before, const std::vector<double>& speeds) const {
  Work work;
  for (const int row : active_) {
    const double first = speed(row, before);
    work.linear += rows_[row].impulse * first;
    work.quadratic += rows_[row].impulse * (speed(row, speeds) - first);
  }
  return work;
}

void GaussSeidel::scale(double share, const std::vector<double>& before, std::vector<double>& speeds) {
  for (Row& row : rows_) row.impulse *= share;
  for (std::size_t i = 0; i < speeds.size(); ++i) speeds[i] = before[i] + share * (speeds[i] - before[i]);
}

}  // namespace wheelwork
