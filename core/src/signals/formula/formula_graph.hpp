#pragma once

#include <vector>

#include "signals/formula/dependencies.hpp"

namespace wheelwork {

class Sample;

// A machine's formulas and samples, in the order in which they read each other.
class FormulaGraph final : public SignalGraph {
 public:
  FormulaGraph();
  FormulaGraph(const FormulaGraph&) = delete;
  FormulaGraph& operator=(const FormulaGraph&) = delete;

  FormulaContext& context() { return context_; }
  void addUse(SignalUse use) { uses_.push_back(std::move(use)); }
  void addSample(Sample& sample) { samples_.push_back({&sample}); }

  void attach(const System& system, Reading& reading) override;
  bool order(const Instant& at, const IslandOf& islandOf) override;
  void preview(const System& system, const Instant& at) override;

  int earlyPasses() const override { return order_.earlyPasses; }
  int projections() const override { return order_.projections; }
  void beginPasses() override;
  void measure(int pass, const Instant& at, const double* rates) override;
  bool readsOutputs() const override { return order_.readsOutputs; }

  void beginEvent() override;
  void choosePieces(const Instant& at) override;
  bool settle(const Instant& at) override;
  void resume(const Instant& at) override;

  bool hasRamp() const override { return hasRamp_; }
  double sweep(const Instant& start, const Instant& end) override;
  std::optional<std::string> fault(const Instant& at) override;

 private:
  struct SampleEntry {
    Sample* sample = nullptr;
    std::vector<std::size_t> reads;  // the samples whose values its input reads at once
    bool readsForces = false;
    bool isDue = false;
  };

  // What a formula gave when its piece was chosen.
  struct Choice {
    double value = 0;
    std::vector<double> modes;
  };

  void chooseAllPieces(const Instant& at);
  void notePieces();
  void orderSamples();
  bool takeSamples(const Instant& at);

  FormulaContext context_;
  const System* system_ = nullptr;
  std::vector<SignalUse> uses_;
  std::vector<SampleEntry> samples_;
  Dependencies order_;

  // These describe the present event.
  bool inEvent_ = false;
  bool samplesListed_ = false;
  int rounds_ = 0;
  std::vector<Choice> choices_;
  std::vector<Choice> earlierChoices_;

  bool hasRamp_ = false;
  std::vector<Formula*> phased_;
  std::vector<double> phases_;
};

}  // namespace wheelwork
