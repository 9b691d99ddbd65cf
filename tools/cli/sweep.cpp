#include "sweep.hpp"

#include <algorithm>
#include <atomic>
#include <iostream>
#include <limits>
#include <thread>
#include <utility>

#include "csv.hpp"
#include "format/json.hpp"
#include "in_order.hpp"
#include "model/arguments.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "timeline.hpp"
#include "variation.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork::cli {
namespace {

constexpr std::uint64_t kMostThreads = 4096;

// Runs that follow each other, so that the shards' rows, joined in order, are those of the whole sweep.
struct Shard {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
};

Shard shardOf(const std::string& text, std::uint64_t runs) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) refuse("--shard", quote(text) + " is not I/N, such as 1/4.");
  const std::uint64_t shards = parseCount(text.substr(slash + 1), kMostRuns, "--shard, N");
  const std::uint64_t number = parseCount(text.substr(0, slash), shards, "--shard, I");
  const std::uint64_t first = (number - 1) * runs / shards;
  return {first, number * runs / shards - first};
}

class Sweep {
 public:
  Sweep(const Json& document, CsvInputs& inputs, const SweepOptions& options)
      : document_(document),
        inputs_(inputs),
        timeline_(options.until, options.every, options.from),
        watched_(watchedPaths(options.watch)),
        withStatistics_(options.statistics) {
    if (!options.every.empty()) figures_ = {"min", "max"};
    if (withStatistics_) figures_ = {"min", "max", "mean", "rms"};
    if (figures_.empty() && !options.from.empty()) throw InputError("--from requires --every or --statistics");
    Machine(inputs.embed(document)).watch(watched_);
    for (const std::string& argument : options.vary) {
      Variation variation(argument, document, inputs);
      if (std::ranges::find(variations_, variation.path(), &Variation::path) != variations_.end())
        refuse("--vary", variation.path() + " is varied twice.");
      runs_ *= variation.count();
      if (runs_ > kMostRuns) refuse("--vary", "together they make more than 1e9 runs.");
      variations_.push_back(std::move(variation));
    }
  }

  std::uint64_t runs() const { return runs_; }
  std::uint64_t failures() const { return failures_; }

  std::string header() const {
    std::vector<std::string> names;
    for (const Variation& variation : variations_) {
      const bool isWatchedToo = std::ranges::find(watched_, variation.path()) != watched_.end();
      names.push_back(variation.path() + (isWatchedToo ? " (set)" : ""));
    }
    for (const std::string& path : watched_) {
      names.push_back(path);
      for (const char* figure : figures_) names.push_back(path + " (" + figure + ")");
    }
    names.emplace_back("error");
    return csvHeader(names);
  }

  // The last variation changes fastest.
  std::string row(std::uint64_t run, const std::function<void(double)>& progress) {
    std::vector<std::string> settings;
    std::vector<std::string> cells;
    std::uint64_t stride = runs_;
    for (const Variation& variation : variations_) {
      stride /= variation.count();
      const std::uint64_t index = run / stride % variation.count();
      const std::string value = variation.value(index);
      settings.push_back(variation.setting(index));
      cells.push_back(Json::parse(value, nullptr, false).is_number() ? value : csvText(value));
    }
    std::string reason;
    try {
      for (const double result : results(settings, progress)) cells.push_back(csvNumber(result));
    } catch (const std::runtime_error& error) {
      reason = error.what();
      ++failures_;
    }
    cells.resize(settings.size() + watched_.size() * (1 + figures_.size()));
    cells.push_back(csvText(reason));
    return csvLine(cells);
  }

 private:
  std::vector<double> results(const std::vector<std::string>& settings,
                              const std::function<void(double)>& progress) const {
    Json document = document_;
    for (const std::string& setting : settings) applySetting(document, setting);
    if (withStatistics_) return summaryOf(inputs_.embed(std::move(document)), progress);
    Machine machine(inputs_.embed(std::move(document)));
    const Machine::Watch read = machine.watch(watched_);
    std::vector<double> least(watched_.size(), std::numeric_limits<double>::infinity());
    std::vector<double> most(watched_.size(), -std::numeric_limits<double>::infinity());
    const auto note = [&] {
      const std::span<const double> now = read();
      for (std::size_t i = 0; i < now.size(); ++i) {
        least[i] = std::min(least[i], now[i]);
        most[i] = std::max(most[i], now[i]);
      }
    };
    timeline_.walk(machine, note, progress);

    std::vector<double> results;
    const std::span<const double> last = read();
    for (std::size_t i = 0; i < last.size(); ++i) {
      results.push_back(last[i]);
      if (!figures_.empty()) results.insert(results.end(), {least[i], most[i]});
    }
    return results;
  }

  std::vector<double> summaryOf(const Json& document, const std::function<void(double)>& progress) const {
    const Json summary = statistics(document, timeline_.statisticsOf(watched_), progress);
    std::vector<double> results;
    for (const Json& entry : summary) {
      results.push_back(entry["last"].get<double>());
      for (const char* figure : figures_) results.push_back(entry[figure].get<double>());
    }
    return results;
  }

  const Json& document_;
  CsvInputs& inputs_;
  Timeline timeline_;
  std::vector<std::string> watched_;
  bool withStatistics_;
  std::vector<const char*> figures_;  // of each watched path, after its last value
  std::vector<Variation> variations_;
  std::uint64_t runs_ = 1;
  std::atomic<std::uint64_t> failures_ = 0;
};

}  // namespace

void sweep(const Json& document, CsvInputs& inputs, const SweepOptions& options) {
  const std::uint64_t threads = options.threads.empty() ? std::max(std::thread::hardware_concurrency(), 1U)
                                                        : parseCount(options.threads, kMostThreads, "--threads");
  Sweep all(document, inputs, options);
  const Shard shard = shardOf(options.shard, all.runs());
  Output table(options.csv);
  table.write(all.header());
  {
    Progress progress(static_cast<double>(shard.count));
    const auto makeRow = [&](std::uint64_t index) {
      double done = 0;
      const auto reach = [&](double share) { progress.add(share - std::exchange(done, share)); };
      std::string row = all.row(shard.first + index, reach);
      reach(1);
      return row;
    };
    makeInOrder(shard.count, threads, makeRow, [&](const std::string& row) { table.write(row); });
  }
  table.commit();
  if (all.failures() > 0)
    std::cerr << all.failures() << " of " << shard.count << " runs failed; the column error has the reasons.\n";
}

}  // namespace wheelwork::cli
