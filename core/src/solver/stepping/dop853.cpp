#include "solver/stepping/dop853.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace wheelwork {

// The weights of `count` stages, from `first` on. The weight of stage 0 follows from the others.
struct Dop853::Weights {
  int first = 0;
  int count = 0;
  std::array<double, 11> values{};
};

namespace {

using Weights = Dop853::Weights;

// Stage 12 is the step's end, and those after it serve the dense output.
constexpr int kEnd = 12;
constexpr int kStages = 16;
constexpr std::array<double, kStages> kTimes{0,
                                             0.05260015195876773,
                                             0.0789002279381516,
                                             0.1183503419072274,
                                             0.2816496580927726,
                                             0.3333333333333333,
                                             0.25,
                                             0.3076923076923077,
                                             0.6512820512820513,
                                             0.6,
                                             0.8571428571428571,
                                             1,
                                             1,
                                             0.1,
                                             0.2,
                                             0.7777777777777778};
constexpr std::array<Weights, kStages> kStageWeights{{
    {},
    {},
    {1, 1, {0.0591751709536137}},
    {2, 1, {0.08876275643042054}},
    {2, 2, {-0.8845494793282861, 0.924834003261792}},
    {3, 2, {0.17082860872947386, 0.12546768756682242}},
    {3, 3, {0.17025221101954405, 0.06021653898045596, -0.017578125}},
    {3, 4, {0.17038392571223998, 0.10726203044637328, -0.015319437748624402, 0.008273789163814023}},
    {3, 5, {-3.3608926294469414, -0.868219346841726, 27.59209969944671, 20.154067550477894, -43.48988418106996}},
    {3,
     6,
     {-2.4881146199716677, -0.590290826836843, 21.230051448181193, 15.279233632882423, -33.28821096898486,
      -0.020331201708508627}},
    {3,
     7,
     {5.186372428844064, 1.0914373489967295, -8.149787010746927, -18.52006565999696, 22.739487099350505,
      2.4936055526796523, -3.0467644718982196}},
    {3,
     8,
     {-10.53449546673725, -2.0008720582248625, -17.9589318631188, 27.94888452941996, -2.8589982771350235,
      -8.87285693353063, 12.360567175794303, 0.6433927460157636}},
    {5,
     7,
     {4.450312892752409, 1.8915178993145003, -5.801203960010585, 0.3111643669578199, -0.1521609496625161,
      0.20136540080403034, 0.04471061572777259}},
    {6,
     7,
     {0.25350021021662483, -0.2462390374708025, -0.12419142326381637, 0.15329179827876568, 0.00820105229563469,
      0.007567897660545699, -0.008298}},
    {5,
     9,
     {0.028300909672366776, 0.053541988307438566, -0.05492374857139099, 0, 0, -0.00010834732869724932,
      0.0003825710908356584, -0.00034046500868740456, 0.1413124436746325}},
    {5,
     10,
     {-4.697621415361164, 7.683421196062599, 4.06898981839711, 0.3567271874552811, 0, 0, 0, -0.0013990241651590145,
      2.9475147891527724, -9.15095847217987}},
}};
// These two give the solution less the embedded solutions of orders 5 and 3.
constexpr Weights kAgainstFifth{5,
                                7,
                                {-1.2251564463762044, -0.4957589496572502, 1.6643771824549864, -0.35032884874997366,
                                 0.3341791187130175, 0.08192320648511571, -0.022355307863886294}};
constexpr Weights kAgainstThird{5,
                                7,
                                {4.450312892752409, 1.8915178993145003, -5.801203960010585, -0.4226823213237919,
                                 -0.1521609496625161, 0.20136540080403034, 0.02265179219836082}};
constexpr std::array<Weights, 4> kDenseWeights{{
    {5,
     11,
     {0.5667149535193777, -3.0689499459498917, 2.38466765651207, 2.117034582445028, -0.871391583777973,
      2.2404374302607883, 0.6315787787694688, -0.08899033645133331, 18.148505520854727, -9.194632392478356,
      -4.436036387594894}},
    {5,
     11,
     {242.28349177525817, 165.20045171727028, -374.5467547226902, -22.113666853125306, 7.733432668472264,
      -30.674084731089398, -9.332130526430229, 15.697238121770845, -31.139403219565178, -9.35292435884448,
      35.81684148639408}},
    {5,
     11,
     {-387.0373087493518, -189.17813819516758, 527.8081592054236, -11.57390253995963, 6.8812326946963,
      -1.0006050966910838, 0.7777137798053443, -2.778205752353508, -60.19669523126412, 84.32040550667716,
      11.99229113618279}},
    {5,
     11,
     {-154.18974869023643, -231.5293791760455, 357.6391179106141, 93.40532418362432, -37.45832313645163,
      104.0996495089623, 29.8402934266605, -43.53345659001114, 96.32455395918828, -39.17726167561544,
      -149.72683625798564}},
}};

// Both factors were measured on y' = iy and y' = -y. The dense output's error is at most the first times the published
// estimate. The estimate of the pair of order 5(4) is the second times the geometric mean of the two differences.
constexpr double kDenseOverEstimate = 3;
constexpr double kFifthOverMean = 3.5;

// So many components are summed at once, which compilers turn into SIMD.
constexpr std::size_t kLanes = 4;
using Lanes = std::array<double, kLanes>;

template <class Use>
void sumStages(const Weights& weights, const double* stages, std::size_t stride, Use use) {
  for (std::size_t i = 0; i < stride; i += kLanes) {
    Lanes sums{};
    const double* stage = stages + weights.first * stride + i;
    for (int k = 0; k < weights.count; ++k, stage += stride) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += weights.values[k] * stage[lane];
    }
    use(i, sums);
  }
}

}  // namespace

void Dop853::combine(const Weights& weights, double scale) {
  double* out = sum_.data();
  sumStages(weights, differences_.data(), stride_, [&](std::size_t i, const Lanes& sums) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) out[i + lane] = scale * sums[lane];
  });
}

// Gives the largest component of the last combination, over floor + |value|.
double Dop853::relativeSum() const {
  Lanes largest{};
  for (std::size_t i = 0; i < stride_; i += kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      largest[lane] = std::max(largest[lane], std::abs(sum_[i + lane]) * errorWeights_[i + lane]);
  }
  return std::ranges::max(largest);
}

// Returns false if the rates are so far past the limit of stability that more stages would overflow.
bool Dop853::keep(int stage, const double* rates) {
  double* kept = differences_.data() + stage * stride_;
  const double* first = differences_.data();
  Lanes sizes{};
  for (std::size_t i = 0, stride = stride_; i < stride; i += kLanes) {
    Lanes differences{};
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      differences[lane] = rates[i + lane] - first[i + lane];
      sizes[lane] += std::abs(differences[lane]);
    }
    std::ranges::copy(differences, kept + i);
  }
  return std::accumulate(sizes.begin(), sizes.end(), 0.0) < 1e70;
}

bool Dop853::takeStage(Ode& ode, const Step& step, int stage) {
  const double h = step.end - step.start;
  const double share = kTimes[stage];
  const double* first = differences_.data();
  const double* state = first + kStages * stride_;
  double* trial = trial_.data();
  sumStages(kStageWeights[stage], first, stride_, [&](std::size_t i, Lanes sums) {
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      sums[lane] = state[i + lane] + h * (share * first[i + lane] + sums[lane]);
    std::ranges::copy(sums, trial + i);
  });
  ode.evaluate(share == 1 ? step.end : step.start + share * h, trial, rates_.data());
  return keep(stage, rates_.data());
}

double Dop853::attempt(Ode& ode, Step& step) {
  constexpr double kFailed = std::numeric_limits<double>::infinity();
  const std::size_t size = step.state.size();
  stride_ = (size + kLanes - 1) / kLanes * kLanes;
  for (auto* values : {&sum_, &trial_, &rates_, &errorWeights_}) values->resize(stride_);
  // The first row holds the rates themselves, and one after the last stage the state.
  differences_.resize((kStages + 1) * stride_);
  std::ranges::copy(step.rates, differences_.data());
  std::ranges::copy(step.state, differences_.data() + kStages * stride_);
  for (int stage = 1; stage < kEnd; ++stage) {
    if (!takeStage(ode, step, stage)) return kFailed;
  }

  const double h = step.end - step.start;
  combine(kStageWeights[kEnd], h);
  for (std::size_t i = 0; i < size; ++i) step.dense[i] = h * step.rates[i] + sum_[i];
  step.fillEndState();
  ode.evaluate(step.end, step.endState.data(), step.endRates.data());
  step.estimateStiffness(ode, trial_.data(), rates_.data());
  std::ranges::copy(step.endRates, rates_.data());
  if (!keep(kEnd, rates_.data())) return kFailed;

  const double* floors = ode.errorFloors().data();
  for (std::size_t i = 0; i < size; ++i)
    errorWeights_[i] = 1 / (floors[i] + std::max(std::abs(step.state[i]), std::abs(step.endState[i])));
  combine(kAgainstFifth, h);
  const double fifth = relativeSum();
  combine(kAgainstThird, h);
  const double third = relativeSum();
  fifthOrderError_ = kFifthOverMean * std::sqrt(fifth * third);
  if (fifth == 0) return 0;
  const double ratio = 0.1 * third / fifth;
  return kDenseOverEstimate * fifth / std::sqrt(1 + ratio * ratio);
}

double Dop853::finish(Ode& ode, Step& step) {
  for (int stage = kEnd + 1; stage < kStages; ++stage) {
    if (!takeStage(ode, step, stage)) return std::numeric_limits<double>::infinity();
  }
  step.terms = Step::kMostTerms;
  step.fillHermiteTerms();
  int term = 3;
  for (const Weights& weights : kDenseWeights) {
    combine(weights, step.end - step.start);
    std::copy_n(sum_.data(), step.state.size(), step.term(term++));
  }
  return relativeSum();
}

}  // namespace wheelwork
