#pragma once

#include <string>
#include <vector>

#include "signals/formula/formula.hpp"
#include "solver/signal_graph.hpp"

namespace wheelwork {

// Where a signal is used. A command may put a formula there at any time.
struct SignalUse {
  const Signal* signal = nullptr;
  std::string element;
  std::vector<int> loaded;  // the coordinates on which it acts at once
  bool mayReadState = true;
};

// The order in which a machine's formulas can be evaluated.
struct Dependencies {
  // One number that is taken from a pass of the solver: an input, or else the rate of a prescribed speed.
  struct Measurement {
    int pass = 0;
    Formula* formula = nullptr;
    FormulaInput* input = nullptr;
  };

  struct Entry {
    Formula* formula = nullptr;
    std::vector<int> reads;  // the entries that it reads, all of which come before it
  };

  std::vector<Entry> formulas;
  std::vector<Measurement> measurements;
  int earlyPasses = 0;
  int projections = 1;
  bool readsOutputs = false;
};

// Refuses an instant loop with its names. It also tells each formula which inputs are solved, and whether it reads the
// state.
Dependencies findDependencies(const System& system, const std::vector<SignalUse>& uses, FormulaContext& context,
                              const Instant& at, const SignalGraph::IslandOf& islandOf);

}  // namespace wheelwork
