// The motion is smooth within each of the solver's steps, so it is integrated and searched there, step by step.
#include <algorithm>
#include <cmath>

#include "analysis/options.hpp"
#include "format/json.hpp"
#include "model/run.hpp"
#include "model/state.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork {
namespace {

constexpr int kIntervals = 8;
// Newton and Cotes's rule on nine points, and Boole's on the same in two halves, whose difference bounds the error.
constexpr std::array<double, kIntervals + 1> kNinePoints{989, 5888, -928, 10496, -4540, 10496, -928, 5888, 989};
constexpr std::array<double, kIntervals + 1> kBooleTwice{7, 32, 12, 32, 14, 32, 12, 32, 7};
constexpr double kNinePointsSum = 28350;
constexpr double kBooleTwiceSum = 180;

constexpr double kRelativeError = 1e-7;
// Below this an output is mostly rounding, as a joint's gap is.
constexpr double kAbsoluteError = 1e-9;
constexpr double kShortestShare = 1e-4;  // of a step

const Settings& statisticsOptions() {
  static const Settings table{{"watch", pathList(1), kRequired, "The paths of the state to sum up."},
                              timeOption("until", kRequired),
                              timeOption("from", "0")};
  return table;
}

using Samples = std::array<double, kIntervals + 1>;

struct Extreme {
  double value = -std::numeric_limits<double>::infinity();  // negated for a minimum
  double time = 0;

  void note(double candidate, double at) {
    if (candidate > value) *this = {candidate, at};
  }
};

struct Tally {
  Reader read;
  double sum = 0;
  double squares = 0;
  std::array<Extreme, 2> extremes;  // the greatest, and then the least

  double scale() const { return std::max({extremes[0].value, extremes[1].value, 0.0}); }
};

class Summary {
 public:
  Summary(Reading& reading, std::vector<Reader> readers) : reading_(reading) {
    for (Reader& read : readers) tallies_.push_back({std::move(read)});
  }

  const std::vector<Tally>& tallies() const { return tallies_; }

  void noteInstant(double time) {
    for (Tally& tally : tallies_) {
      const double value = valueAt(tally, time);
      for (const int side : {0, 1}) tally.extremes[side].note(side == 0 ? value : -value, time);
    }
  }

  // An exact step may hold many turns of a crank, so it is cut into pieces that grow from the last one's length.
  void addStep(double start, double end) {
    std::vector<Samples> samples(tallies_.size());
    for (double from = start; from < end;) {
      const double to = end - from < 1.2 * piece_ ? end : std::max(from + piece_, std::nextafter(from, end));
      for (int i = 0; i <= kIntervals; ++i) {
        reading_.moveTo(std::lerp(from, to, 1.0 * i / kIntervals));
        for (std::size_t k = 0; k < tallies_.size(); ++k) samples[k][i] = tallies_[k].read(reading_);
      }
      double error = 0;
      for (std::size_t k = 0; k < tallies_.size(); ++k) error = std::max(error, errorOf(samples[k], tallies_[k]));
      if (error > 1 && to - from > std::max(kShortestShare * std::min(end - start, 1.0), 1e-14 * end)) {
        piece_ = (to - from) / 2.3;
        continue;
      }
      if (error < 0.02) piece_ = std::max(piece_, 1.7 * (to - from));
      for (std::size_t k = 0; k < tallies_.size(); ++k) addPiece(tallies_[k], samples[k], from, to);
      from = to;
    }
  }

 private:
  double valueAt(const Tally& tally, double time) const {
    reading_.moveTo(time);
    return tally.read(reading_);
  }

  static double errorOf(const Samples& samples, const Tally& tally) {
    double difference = 0;
    double scale = tally.scale();
    for (int i = 0; i <= kIntervals; ++i) {
      difference += (kNinePoints[i] / kNinePointsSum - kBooleTwice[i] / kBooleTwiceSum) * samples[i];
      scale = std::max(scale, std::abs(samples[i]));
    }
    // The two rules agree on whatever is odd about the middle, so the seventh difference is asked too.
    double odd = 0;
    constexpr std::array<double, kIntervals> kSeventh{1, -7, 21, -35, 35, -21, 7, -1};
    for (int i = 0; i < kIntervals; ++i) odd += kSeventh[i] * samples[i];
    return std::max(std::abs(difference), 1e-3 * std::abs(odd)) / (kRelativeError * scale + kAbsoluteError);
  }

  void addPiece(Tally& tally, const Samples& samples, double from, double to) const {
    const auto timeOf = [&](int i) { return std::lerp(from, to, 1.0 * std::clamp(i, 0, kIntervals) / kIntervals); };
    double bend = 0;
    for (int i = 0; i <= kIntervals; ++i) {
      const double weight = (to - from) * kNinePoints[i] / kNinePointsSum;
      tally.sum += weight * samples[i];
      tally.squares += weight * samples[i] * samples[i];
      if (i >= 2) bend = std::max(bend, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    }
    for (const int side : {0, 1}) {
      const double sign = side == 0 ? 1 : -1;
      const auto best = static_cast<int>(std::ranges::max_element(samples, {}, [&](double one) { return sign * one; }) -
                                         samples.begin());
      Extreme& extreme = tally.extremes[side];
      extreme.note(sign * samples[best], timeOf(best));
      // A peak can rise above the samples by an eighth of their second difference, and only where they level off.
      const double rise = sign * (samples[best] - samples[best == 0 ? 1 : best - 1]);
      if (bend > 0 && rise <= bend && sign * samples[best] + bend / 4 > extreme.value)
        climb(tally, sign, extreme, timeOf(best - 1), timeOf(best + 1));
    }
  }

  // The search by golden sections.
  void climb(const Tally& tally, double sign, Extreme& extreme, double low, double high) const {
    constexpr double kGolden = 0.381966011250105;
    double best = std::lerp(low, high, kGolden);
    double most = sign * valueAt(tally, best);
    for (int round = 0; round < 28; ++round) {
      const bool goesUp = high - best > best - low;
      const double trial = std::lerp(best, goesUp ? high : low, kGolden);
      if (const double value = sign * valueAt(tally, trial); value > most) {
        (goesUp ? low : high) = std::exchange(best, trial);
        most = value;
      } else {
        (goesUp ? high : low) = trial;
      }
    }
    extreme.note(most, best);
  }

  Reading& reading_;
  std::vector<Tally> tallies_;
  double piece_ = 1e-4;
};

}  // namespace

Json statistics(const Json& source, const Json& options, const std::function<void(double)>& progress) {
  const Scope scope;
  const Fields fields(options, "", statisticsOptions(), scope);
  const std::vector<std::string> paths = readPaths(fields, "watch");
  const double from = roundedTime(fields.number("from"));
  const double until = roundedTime(fields.number("until"));
  if (from >= until) fields.refuse("from", "it is not before until, so there is no time to take a mean over.");
  const std::shared_ptr<Machine::Run> run = startedRun(source);
  Simulation& simulation = run->simulation();
  std::vector<Reader> readers;
  readers.reserve(paths.size());
  for (const std::string& path : paths) readers.push_back(findInState(path, run->assembly()).output.read);
  Summary summary(simulation.reading(), readers);

  run->advanceTo(from);
  summary.noteInstant(from);
  for (double time = from, shown = 0; time < until;) {
    // Only a run that has passed a time has the step that starts there.
    const double start = std::nextafter(time, until);
    simulation.advanceTo(start);
    const double pause = std::min(until, run->nextCommandTime());
    time = std::clamp(simulation.smoothUntil(), start, pause);
    summary.addStep(start, time);
    simulation.reading().moveTo(start);
    time == pause ? run->advanceTo(time) : simulation.advanceTo(time);
    summary.noteInstant(time);
    if (progress && time > shown + until / 200) progress((shown = time) / until);
  }
  Json result = objectFor(paths.size());
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const Tally& tally = summary.tallies()[i];
    appendMember(result, paths[i],
                 {{"mean", tally.sum / (until - from)},
                  {"rms", std::sqrt(std::max(tally.squares, 0.0) / (until - from))},
                  {"min", 0 - tally.extremes[1].value},
                  {"max", tally.extremes[0].value + 0.0},
                  {"min_at", tally.extremes[1].time},
                  {"max_at", tally.extremes[0].time},
                  {"last", tally.read(simulation.reading()) + 0.0}});
  }
  return result;
}

}  // namespace wheelwork
