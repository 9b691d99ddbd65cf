#include "run.hpp"

#include <algorithm>
#include <iostream>
#include <optional>

#include "csv.hpp"
#include "document/arguments.hpp"
#include "files.hpp"
#include "progress.hpp"

namespace wheelwork::cli {
namespace {

constexpr double kMostRows = 1e9;

// In short legs for the sake of the progress shown; they do not change the result.
void advance(Machine& machine, double time, double until, Progress& progress) {
  const double leg = std::max(until / 1000, 1e-3);
  while (machine.time() + 2 * leg < time) {
    machine.advanceTo(machine.time() + leg);
    progress.show(machine.time() / until);
  }
  machine.advanceTo(time);
  progress.show(time / until);
}

// A row at 0, at each multiple of `every`, and at the end.
void tabulate(Machine& machine, const RunOptions& options, double until, Progress& progress) {
  const double every = options.every.empty() ? until : parseTime(options.every, "--every");
  if (until > 0 && until > kMostRows * every) {
    throw InputError("--every: " + options.every + " makes more than 1e9 rows. Give a longer time.");
  }
  std::vector<std::string> paths{"time"};
  for (const std::string& given : options.watch) {
    const std::size_t first = given.find_first_not_of(' ');
    if (first == std::string::npos) continue;
    const std::string path = given.substr(first, given.find_last_not_of(' ') + 1 - first);
    if (path != "time") paths.push_back(path);
  }
  const Machine::Watch read = machine.watch(paths);

  std::optional<OutputFile> file;
  std::ostream& out = options.csv == "-" ? std::cout : file.emplace(options.csv).stream();
  writeCsvHeader(out, paths);
  for (long long row = 0; static_cast<double>(row) * every < until * (1 - 1e-12); ++row) {
    advance(machine, static_cast<double>(row) * every, until, progress);
    writeCsvRow(out, read());
  }
  advance(machine, until, until, progress);
  writeCsvRow(out, read());
  if (file) file->commit();
}

}  // namespace

Json run(Machine& machine, const RunOptions& options) {
  const double until = parseTime(options.until, "--until");
  // A wrong path is refused before the run.
  if (options.wrt) machine.gradient(*options.wrt);
  Progress progress;
  if (options.csv.empty()) {
    // With no table to write, the two are still checked.
    if (!options.every.empty()) parseTime(options.every, "--every");
    machine.watch(options.watch);
    advance(machine, until, until, progress);
  } else {
    tabulate(machine, options, until, progress);
  }
  Json state = machine.state();
  if (options.wrt) state["gradient"] = machine.gradient(*options.wrt);
  state["events"] = machine.drainEvents();
  state["events_dropped"] = machine.droppedEvents();
  return state;
}

}  // namespace wheelwork::cli
