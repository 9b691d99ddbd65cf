#include "solver/start/close_joints.hpp"

#include <algorithm>
#include <cstdint>
#include <random>

#include "math/portable.hpp"
#include "math/saddle_system.hpp"

namespace wheelwork {
namespace {

// The positions and then the speeds of all coordinates, from their starting values. The speeds stay 0.
using Offsets = std::vector<double>;

class JointCloser {
 public:
  JointCloser(const System& system, const std::vector<Joint*>& joints, const std::vector<Guess>& guesses)
      : gearing_(system.coordinates, {}), joints_(joints), guesses_(guesses) {
    for (Joint* joint : joints) {
      reach_ = std::max(reach_, joint->reach);
      for (const JointEquation& equation : joint->equations) equations_.push_back(&equation);
    }
    for (const Guess& guess : guesses) furthest_ = std::max(furthest_, std::abs(system.startOf(guess.coordinate)));
  }

  // Updates the joints, and gives the root of the sum of their squared gaps.
  double gapAt(const Offsets& offsets) const {
    for (Joint* joint : joints_) joint->update({&gearing_, 0, offsets.data()});
    double squares = 0;
    for (const JointEquation* equation : equations_) {
      const double gap = equation->gap * lengthOf(*equation);
      squares += gap * gap;
    }
    return std::sqrt(squares);
  }

  bool isClosed(double gap) const { return gap <= 1e-10 * reach_ + 1e3 * rounding(); }

  double distanceOf(const Offsets& offsets) const {
    double squares = 0;
    for (const Guess& guess : guesses_) {
      const double moved = guess.isLeftOut ? 0 : guess.lever * offsets[guess.coordinate];
      squares += moved * moved;
    }
    return squares;
  }

  double descend(Offsets& offsets, bool onlyLeftOut) const;
  Offsets shaken(Offsets offsets, double strength);

 private:
  double lengthOf(const JointEquation& equation) const { return equation.isAngle ? reach_ : 1; }
  double rounding() const { return 1e-15 * (reach_ + furthest_); }
  SaddleSystem systemFor(const std::vector<Guess>& moving, std::vector<const double*>& coefficients) const;

  Gearing gearing_;
  const std::vector<Joint*>& joints_;
  const std::vector<Guess>& guesses_;
  std::vector<const JointEquation*> equations_;
  double reach_ = 1e-6;
  double furthest_ = 0;
  // It always starts from the same seed, so that a document always gives the same machine.
  std::linear_congruential_engine<std::uint64_t, 6364136223846793005ULL, 1442695040888963407ULL, 0> random_;
};

// The entries of G come first, in pairs, each pair with its coefficient.
SaddleSystem JointCloser::systemFor(const std::vector<Guess>& moving, std::vector<const double*>& coefficients) const {
  std::vector<int> unknowns(gearing_.dofCount(), -1);
  std::vector<double> weights;
  for (const Guess& guess : moving) {
    unknowns[guess.coordinate] = static_cast<int>(weights.size());
    weights.push_back(guess.lever * guess.lever * (guess.isLeftOut ? 1e-2 : 1));
  }
  std::vector<MatrixEntry> entries;
  std::vector<double> rowScales;
  for (const JointEquation* equation : equations_) {
    const int row = static_cast<int>(weights.size() + rowScales.size());
    rowScales.push_back(1 / (lengthOf(*equation) * lengthOf(*equation)));
    for (const Term& term : equation->jacobian) {
      if (term.index == kGround || unknowns[term.index] < 0) continue;
      entries.insert(entries.end(), {{row, unknowns[term.index]}, {unknowns[term.index], row}});
      coefficients.push_back(&term.coefficient);
    }
  }
  for (int i = 0; i < std::ssize(weights); ++i) entries.push_back({i, i, weights[i]});
  SaddleSystem system;
  system.setMatrix(std::move(entries), weights, rowScales);
  return system;
}

// Each step Δ makes |φ + G·Δ|² + damping·|Δ|² least. Returns the gap that is left.
double JointCloser::descend(Offsets& offsets, bool onlyLeftOut) const {
  constexpr int kMostSteps = 200;
  // A longer turn could leap to another branch.
  constexpr double kMostTurn = 0.3;
  std::vector<Guess> moving = guesses_;
  if (onlyLeftOut) std::erase_if(moving, [](const Guess& guess) { return !guess.isLeftOut; });
  std::vector<const double*> coefficients;
  SaddleSystem system = systemFor(moving, coefficients);
  std::vector<double> step(system.size());
  double damping = 0.1;
  double gap = gapAt(offsets);
  for (int count = 0; count < kMostSteps && gap > rounding() && damping < 1e8; ++count) {
    MatrixEntry* entry = system.entries().data();
    for (const double* coefficient : coefficients) {
      entry++->value = *coefficient;
      entry++->value = -*coefficient;
    }
    if (!system.factor(damping)) break;
    std::ranges::fill(step, 0);
    for (std::size_t row = 0; row < equations_.size(); ++row) step[moving.size() + row] = -equations_[row]->gap;
    system.solveDamped(step.data());
    double turn = kMostTurn;
    for (std::size_t i = 0; i < moving.size(); ++i) turn = std::max(turn, moving[i].isAngle ? std::abs(step[i]) : 0);
    Offsets trial = offsets;
    for (std::size_t i = 0; i < moving.size(); ++i) trial[moving[i].coordinate] += step[i] * kMostTurn / turn;
    if (const double left = gapAt(trial); left < gap) {
      offsets.swap(trial);
      if (std::exchange(gap, left) - left < 1e-9 * left) break;
      damping = std::max(damping / 4, 1e-12);
    } else {
      gapAt(offsets);
      damping *= 8;
    }
  }
  return gap;
}

// Moves the coordinates of the joints that are still open at random, by up to `strength` in radians or in reaches.
Offsets JointCloser::shaken(Offsets offsets, double strength) {
  const double gap = gapAt(offsets);
  std::vector<char> isAtFault(offsets.size(), 0);
  for (const Joint* joint : joints_) {
    if (joint->gap() < 1e-4 * gap) continue;
    for (const JointEquation& equation : joint->equations) {
      for (const Term& term : equation.jacobian) {
        if (term.index != kGround) isAtFault[term.index] = 1;
      }
    }
  }
  for (const Guess& guess : guesses_) {
    if (isAtFault[guess.coordinate] == 0) continue;
    const double share = static_cast<double>(random_() >> 11U) / 4503599627370496.0 - 1;
    offsets[guess.coordinate] += share * strength * (guess.isAngle ? 1 : reach_ / math::kPi);
  }
  return offsets;
}

}  // namespace

bool closeJoints(System& system, const std::vector<Joint*>& joints, const std::vector<Guess>& guesses) {
  constexpr int kTriesAtEachStrength = 6;
  JointCloser closer(system, joints, guesses);
  Offsets best(2 * system.coordinates.size(), 0);
  double gap = closer.gapAt(best);
  if (closer.isClosed(1e3 * gap)) return true;
  closer.descend(best, true);
  gap = closer.descend(best, false);
  // A guess that lies between two branches, as one with all bars in line does, is a saddle that no descent leaves.
  for (const double strength : {0.1, 1.0, 2.0, math::kPi, math::kPi}) {
    if (closer.isClosed(gap)) break;
    const Offsets stuck = best;
    for (int attempt = 0; attempt < kTriesAtEachStrength; ++attempt) {
      Offsets trial = closer.shaken(stuck, strength);
      const double left = closer.descend(trial, false);
      const bool isNearer = closer.isClosed(left) && closer.distanceOf(trial) < closer.distanceOf(best);
      if (closer.isClosed(gap) ? !isNearer : left >= 0.999 * gap && !closer.isClosed(left)) continue;
      best = std::move(trial);
      gap = left;
    }
  }
  if (!closer.isClosed(closer.gapAt(best))) return false;
  for (const Guess& guess : guesses) system.coordinates[guess.coordinate].start += best[guess.coordinate];
  return true;
}

}  // namespace wheelwork
