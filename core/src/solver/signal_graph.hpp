#pragma once

#include <functional>
#include <optional>
#include <string>

#include "solver/instant.hpp"

namespace wheelwork {

class Reading;
struct System;

// What the solver needs of the signals that read each other and the machine's outputs. The graph itself is in
// signals/formula, a layer above.
class SignalGraph {
 public:
  // Gives a number that all coordinates of one island share, or -1 for one that cannot move.
  using IslandOf = std::function<int(int coordinate)>;

  virtual ~SignalGraph() = default;

  // `reading` is the graph's own.
  virtual void attach(const System& system, Reading& reading) = 0;
  // Finds the order in which the signals are evaluated, and refuses an instant loop. Call it again when the islands
  // have changed, or when a command has given or replaced a formula. Returns false if there is nothing to order.
  virtual bool order(const Instant& at, const IslandOf& islandOf) = 0;

  // Lets the signals choose their pieces while the machine is still being built, and has no outputs to read.
  virtual void preview(const System& system, const Instant& at) = 0;

  // A signal may read forces that it does not act on. So an evaluation solves the machine this many times before the
  // pass that counts, and measures after each what has become known.
  virtual int earlyPasses() const = 0;
  // A prescribed speed may follow another, so the speeds are projected this many times.
  virtual int projections() const = 0;
  virtual void beginPasses() = 0;
  virtual void measure(int pass, const Instant& at, const double* rates) = 0;
  // Whether any signal reads an output that a slow model or an impact's report could change.
  virtual bool readsOutputs() const = 0;

  // An event calls these three in this order, and the last two again until the graph has settled.
  virtual void beginEvent() = 0;
  virtual void choosePieces(const Instant& at) = 0;
  // Call it after an evaluation in the new modes. If it returns false, values have changed that the modes were chosen
  // by.
  virtual bool settle(const Instant& at) = 0;
  // Takes up the pieces that were loaded.
  virtual void resume(const Instant& at) = 0;

  // Whether a jump holds the motion on its ramp, in the present pieces.
  virtual bool hasRamp() const = 0;
  // Gives a step's length over the longest in which the signals' waves can be followed, or 0 if there are none.
  virtual double sweep(const Instant& start, const Instant& end) = 0;
  // Gives a message if a signal has no value there.
  virtual std::optional<std::string> fault(const Instant& at) = 0;
};

}  // namespace wheelwork
