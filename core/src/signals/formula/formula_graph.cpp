#include "signals/formula/formula_graph.hpp"

#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "math/text/wording.hpp"
#include "signals/blocks/sample.hpp"
#include "solver/reading.hpp"

namespace wheelwork {

FormulaGraph::FormulaGraph() {
  context_.chooseAllPieces = [this](const Instant& at) { chooseAllPieces(at); };
}

// This serves guesses before the first event, so the samples show their inputs without taking a reading.
void FormulaGraph::chooseAllPieces(const Instant& at) {
  constexpr std::size_t kLongestSampleChain = 4;
  for (PiecewiseFunction* signal : system_->signals) signal->choosePiece(at);
  context_.provisional = true;
  choosePieces(at);
  for (std::size_t round = 0; round < std::min(samples_.size(), kLongestSampleChain); ++round) {
    for (const SampleEntry& entry : samples_) entry.sample->value = entry.sample->input.value(at);
    choosePieces(at);
  }
}

void FormulaGraph::preview(const System& system, const Instant& at) {
  system_ = &system;
  order(at, [](int /*coordinate*/) { return -1; });
  chooseAllPieces(at);
}

void FormulaGraph::attach(const System& system, Reading& reading) {
  system_ = &system;
  context_.reading = &reading;
}

bool FormulaGraph::order(const Instant& at, const IslandOf& islandOf) {
  order_ = findDependencies(*system_, uses_, context_, at, islandOf);
  phased_.clear();
  hasRamp_ = false;
  orderSamples();
  return !order_.formulas.empty() || !samples_.empty();
}

void FormulaGraph::orderSamples() {
  std::map<const double*, std::size_t> byValue;
  for (std::size_t i = 0; i < samples_.size(); ++i) byValue[&samples_[i].sample->value] = i;
  std::map<const Formula*, int> entries;
  for (int i = 0; i < std::ssize(order_.formulas) && !samples_.empty(); ++i) entries[order_.formulas[i].formula] = i;
  for (SampleEntry& entry : samples_) {
    entry = {entry.sample};
    const auto own = entries.find(entry.sample->input.formula());
    if (own == entries.end()) continue;
    std::set<int> seen{own->second};
    for (std::vector<int> open{own->second}; !open.empty();) {
      const Dependencies::Entry& upstream = order_.formulas[open.back()];
      open.pop_back();
      std::ranges::copy_if(upstream.reads, std::back_inserter(open),
                           [&](int next) { return seen.insert(next).second; });
      for (const FormulaInput& input : upstream.formula->inputs()) {
        if (const auto read = byValue.find(input.held); read != byValue.end()) entry.reads.push_back(read->second);
        entry.readsForces = entry.readsForces || input.source == FormulaInput::Source::Solved;
      }
    }
  }
}

// Every evaluation starts from the same guesses, so that its bits depend on the state alone.
void FormulaGraph::beginPasses() {
  context_.provisional = true;
  for (const auto& [pass, formula, input] : order_.measurements)
    (input != nullptr ? input->measured : *formula->measuredRate) = 0;
}

void FormulaGraph::measure(int pass, const Instant& at, const double* rates) {
  for (const auto& [due, formula, input] : order_.measurements) {
    if (due != pass) continue;
    if (input != nullptr) {
      input->measured = context_.reading->readAt(at, rates, input->read);
    } else {
      formula->measuredRate = formula->derivatives(at, rates).rate;
    }
  }
  context_.provisional = inEvent_ || pass + 1 < order_.earlyPasses;
}

void FormulaGraph::beginEvent() {
  context_.provisional = inEvent_ = true;
  samplesListed_ = false;
  for (const SampleEntry& entry : samples_) {
    if (!entry.sample->hasRead() && (entry.readsForces || !entry.reads.empty())) entry.sample->value = 0;
  }
  rounds_ = 0;
}

void FormulaGraph::choosePieces(const Instant& at) {
  choices_.resize(order_.formulas.size());
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    Formula& formula = *order_.formulas[i].formula;
    Choice& choice = choices_[i];
    choice.value = formula.choosePiece(at);
    choice.modes.clear();
    formula.persist(Archive([&](std::string_view, double& mode) { choice.modes.push_back(mode); }));
  }
  notePieces();
}

void FormulaGraph::notePieces() {
  phased_.clear();
  hasRamp_ = false;
  for (const Dependencies::Entry& entry : order_.formulas) {
    if (entry.formula->program().hasPhases()) phased_.push_back(entry.formula);
    hasRamp_ = hasRamp_ || entry.formula->program().hasRamp();
  }
}

// A sample waits for those that it reads, so that a chain of them has no delay. Those of a ring read together. A later
// event at the same time, such as a command, lets a sample read again, unless it might then see its own effect.
bool FormulaGraph::takeSamples(const Instant& at) {
  if (!std::exchange(samplesListed_, true)) {
    for (SampleEntry& entry : samples_)
      entry.isDue = entry.sample->isDue(at.time) || (entry.sample->mayReadAgain(at.time) && !entry.readsForces);
  }
  std::vector<SampleEntry*> ready;
  std::vector<SampleEntry*> waiting;
  for (SampleEntry& entry : samples_) {
    const bool waits = std::ranges::any_of(entry.reads, [&](std::size_t other) { return samples_[other].isDue; });
    if (entry.isDue) (waits ? waiting : ready).push_back(&entry);
  }
  const bool inRing = ready.empty();
  if (inRing) ready = std::move(waiting);
  std::vector<double> values;
  values.reserve(ready.size());
  for (const SampleEntry* entry : ready) values.push_back(entry->sample->input.value(at));
  for (std::size_t i = 0; i < ready.size(); ++i) {
    ready[i]->sample->take(at.time, values[i], !inRing);
    ready[i]->isDue = false;
  }
  return !ready.empty();
}

bool FormulaGraph::settle(const Instant& at) {
  constexpr int kMostRounds = 100;
  context_.provisional = inEvent_ = true;
  earlierChoices_.swap(choices_);
  choosePieces(at);
  // A ramp magnifies the rounding of the state, so later rounds ask for less.
  const double tolerance = ++rounds_ < 5 ? 1e-12 : 1e-5;
  std::vector<std::string> changed;
  for (std::size_t i = 0; i < choices_.size(); ++i) {
    const auto& [value, modes] = choices_[i];
    const auto& [earlierValue, earlierModes] = earlierChoices_[i];
    const bool isFar = std::abs(value - earlierValue) > tolerance * (std::abs(value) + tolerance);
    if (isFar || std::isfinite(value) != std::isfinite(earlierValue) || modes != earlierModes)
      changed.push_back(order_.formulas[i].formula->path());
  }
  if (!changed.empty() && rounds_ > kMostRounds) {
    throw RunError("the formula of " + listNames(changed) +
                   " switches to and fro in one instant, since it undoes what it reads. Put a lag between the two");
  }
  if (!changed.empty()) return false;
  if (takeSamples(at)) {
    rounds_ = 0;
    return false;
  }
  context_.provisional = inEvent_ = false;
  if (const std::optional<std::string> message = fault(at)) throw RunError(*message);
  return true;
}

void FormulaGraph::resume(const Instant& at) {
  context_.provisional = inEvent_ = false;
  for (const Dependencies::Entry& entry : order_.formulas) entry.formula->resume(at);
  notePieces();
}

double FormulaGraph::sweep(const Instant& start, const Instant& end) {
  constexpr double kMostPhase = 0.8;
  double largest = 0;
  for (Formula* formula : phased_) {
    if (!std::isfinite(formula->value(end))) return std::numeric_limits<double>::infinity();
    phases_.clear();
    formula->addPhases(start, phases_);
    const std::size_t count = phases_.size();
    formula->addPhases(end, phases_);
    for (std::size_t i = 0; i < count; ++i) largest = std::max(largest, std::abs(phases_[count + i] - phases_[i]));
  }
  return largest / kMostPhase;
}

std::optional<std::string> FormulaGraph::fault(const Instant& at) {
  for (const Dependencies::Entry& entry : order_.formulas) {
    if (std::optional<std::string> message = entry.formula->fault(at)) return message;
  }
  return std::nullopt;
}

}  // namespace wheelwork
