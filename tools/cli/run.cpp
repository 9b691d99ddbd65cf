#include "run.hpp"

#include <iostream>

#include "csv.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "timeline.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork::cli {

Json run(Machine& machine, const RunOptions& options) {
  // Whatever is wrong is refused before the run, also where there is no table to write.
  const Timeline rows(options.until, options.every);
  std::vector<std::string> paths = watchedPaths(options.watch);
  paths.insert(paths.begin(), "time");
  const Machine::Watch read = machine.watch(paths);
  if (options.wrt) machine.gradient(*options.wrt);

  Progress progress;
  Json summary;
  if (options.statistics) {
    summary = statistics(machine.document(),
                         Timeline(options.until, "", options.from).statisticsOf(watchedPaths(options.watch)),
                         [&](double share) { progress.show(share); });
  }
  if (!options.csv && !options.watch.empty() && !options.statistics)
    std::cerr << "warning: --watch makes a table only with --csv FILE, or --csv - to print it.\n";
  std::optional<Output> table;
  if (options.csv) table.emplace(*options.csv).write(csvHeader(paths));
  const auto writeRow = [&] {
    if (!table) return;
    std::vector<std::string> cells;
    for (const double value : read()) cells.push_back(csvNumber(value));
    table->write(csvLine(cells));
  };
  (table ? rows : Timeline(options.until, "")).walk(machine, writeRow, [&](double share) { progress.show(share); });
  if (table) table->commit();

  Json state = machine.state();
  if (options.wrt) state["gradient"] = machine.gradient(*options.wrt);
  if (options.statistics) state["statistics"] = summary;
  state["events"] = machine.drainEvents();
  state["events_dropped"] = machine.droppedEvents();
  return state;
}

}  // namespace wheelwork::cli
