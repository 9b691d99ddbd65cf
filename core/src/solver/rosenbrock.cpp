#include "solver/rosenbrock.hpp"

#include <algorithm>
#include <limits>

namespace wheelwork {
namespace {

using Weights = std::array<double, 5>;

constexpr double kGamma = 0.25;
constexpr std::array<double, 6> kTimes{0, 0.386, 0.21, 0.63, 1, 1};
constexpr std::array<double, 6> kTimeWeights{0.25, -0.1043, 0.1035, -0.0362, 0, 0};
constexpr std::array<Weights, 6> kStateWeights{{
    {},
    {1.544},
    {0.9466785280815826, 0.2557011698983284},
    {3.314825187068521, 2.896124015972201, 0.9986419139977817},
    {1.221224509226641, 6.019134481288629, 12.53708332932087, -0.6878860361058950},
    {1.221224509226641, 6.019134481288629, 12.53708332932087, -0.6878860361058950, 1},
}};
constexpr std::array<Weights, 6> kRateWeights{{
    {},
    {-5.6688},
    {-2.430093356833875, -0.2063599157091915},
    {-0.1073529058151375, -9.594562251023355, -20.47028614809616},
    {7.496443313967647, -10.24680431464352, -33.99990352819905, 11.70890893206160},
    {8.083246795921522, -7.981132988064893, -31.52159432874371, 16.31930543123136, -6.058818238834054},
}};
constexpr std::array<Weights, 2> kDenseWeights{{
    {10.12623508344586, -7.487995877610167, -34.80091861555747, -7.992771707568823, 1.025137723295662},
    {-0.6762803392801253, 6.087714651680015, 16.43084320892478, 24.76722511418386, -6.594389125716872},
}};

}  // namespace

// Central differences: within a mode most forces are at most quadratic, and for those they are exact.
void Rosenbrock::linearise(Ode& ode, const Step& step) {
  const int size = static_cast<int>(step.state.size());
  for (auto& stage : stages_) stage.resize(size);
  std::vector<double>& above = stages_[0];
  std::vector<double>& below = stages_[1];
  rates_.resize(size);
  timeRates_.resize(size);

  jacobian_.clear();
  for (const int j : ode.feedingComponents()) {
    const double nudge = 1e-6 * ode.errorFloors()[j] + 1e-6 * std::abs(step.state[j]);
    const double high = step.state[j] + nudge;
    const double low = step.state[j] - nudge;
    (trial_ = step.state)[j] = high;
    ode.evaluate(step.start, trial_.data(), above.data());
    (trial_ = step.state)[j] = low;
    ode.evaluate(step.start, trial_.data(), below.data());
    for (int i = 0; i < size; ++i) {
      if (above[i] != below[i]) jacobian_.push_back({i, j, (above[i] - below[i]) / (high - low)});
    }
  }

  const double moment = 1e-3 * (step.end - step.start) + 1e-12 * step.start;
  const double later = step.start + moment;
  const double earlier = step.start - moment;
  trial_ = step.state;
  ode.evaluate(later, trial_.data(), above.data());
  ode.evaluate(earlier, trial_.data(), below.data());
  for (int i = 0; i < size; ++i) timeRates_[i] = (above[i] - below[i]) / (later - earlier);
  fastestRate_ = estimateFastestRate();
}

// Power iteration. The growth over two products is steady for an oscillation too.
double Rosenbrock::estimateFastestRate() {
  for (std::size_t i = 0; i < trial_.size(); ++i) trial_[i] = 1 / (1 + static_cast<double>(i % 7));
  double growth = 0;
  double previous = 0;
  for (int pass = 0; pass < 8; ++pass) {
    rates_.assign(rates_.size(), 0);
    for (const MatrixEntry& entry : jacobian_) rates_[entry.row] += entry.value * trial_[entry.column];
    previous = growth;
    growth = 0;
    for (const double rate : rates_) growth = std::max(growth, std::abs(rate));
    if (growth == 0) return 0;
    for (std::size_t i = 0; i < trial_.size(); ++i) trial_[i] = rates_[i] / growth;
  }
  return std::sqrt(growth * previous);
}

double Rosenbrock::attempt(Ode& ode, Step& step) {
  const int size = static_cast<int>(step.state.size());
  const double h = step.end - step.start;
  step.stiffness = h * fastestRate_;

  std::vector<MatrixEntry> entries = jacobian_;
  for (MatrixEntry& entry : entries) entry.value = -entry.value;
  for (int i = 0; i < size; ++i) entries.push_back({i, i, 1 / (kGamma * h)});
  if (!system_.factor(size, std::move(entries))) return std::numeric_limits<double>::infinity();

  const auto combine = [&](const Weights& weights, std::size_t count, int i) {
    double sum = 0;
    for (std::size_t k = 0; k < count; ++k) sum += weights[k] * stages_[k][i];
    return sum;
  };
  rates_ = step.rates;
  for (std::size_t s = 0; s < stages_.size(); ++s) {
    if (s > 0) {
      for (int i = 0; i < size; ++i) trial_[i] = step.state[i] + combine(kStateWeights[s], s, i);
      ode.evaluate(step.start + kTimes[s] * h, trial_.data(), rates_.data());
    }
    for (int i = 0; i < size; ++i)
      rates_[i] += combine(kRateWeights[s], s, i) / h + h * kTimeWeights[s] * timeRates_[i];
    system_.solve(rates_.data(), stages_[s].data());
  }
  step.terms = Step::kFewTerms;
  for (int i = 0; i < size; ++i) {
    step.term(0)[i] = combine(kStateWeights[5], 5, i) + stages_[5][i];
    step.term(1)[i] = combine(kDenseWeights[0], 5, i);
    step.term(2)[i] = combine(kDenseWeights[1], 5, i);
    step.term(3)[i] = 0;
  }
  step.fillEndState();
  ode.evaluate(step.end, step.endState.data(), step.endRates.data());
  return step.relativeError(stages_[5].data(), ode.errorFloors());
}

}  // namespace wheelwork
