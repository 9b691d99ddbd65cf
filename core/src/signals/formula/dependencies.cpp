#include "signals/formula/dependencies.hpp"

#include <map>
#include <set>

#include "signals/signal.hpp"
#include "solver/reading.hpp"
#include "solver/system.hpp"

namespace wheelwork {
namespace {

// Formulas call those that they read, so this bounds the stack.
constexpr int kLongestChain = 200;

// A depth-first search over formulas, islands and the rates of prescribed speeds. An island depends on every formula
// that acts on it.
class DependencySearch {
 public:
  DependencySearch(const System& system, const std::vector<SignalUse>& uses, FormulaContext& context, const Instant& at,
                   const SignalGraph::IslandOf& islandOf)
      : system_(system), context_(context), at_(at), islandOf_(islandOf) {
    std::set<const PiecewiseFunction*> targets;
    for (const Constraint* constraint : system.constraints) targets.insert(constraint->target);
    for (const SignalUse& use : uses) {
      Formula* formula = use.signal->formula();
      if (formula == nullptr) continue;
      formula->measuredRate.reset();
      used_.emplace_back(&use, targets.contains(use.signal));
      byElement_[use.element].push_back(formula);
      for (const int coordinate : use.loaded)
        byIsland_[islandOf(coordinate)].emplace_back(formula, used_.back().second);
    }
  }

  Dependencies run() {
    for (const auto& [use, isTarget] : used_) {
      Formula& formula = *use->signal->formula();
      visitFormula(formula);
      if (isTarget) visitRate(formula);
      if (use->mayReadState || !formula.readsState) continue;
      throw InputError(formula.path() +
                       ": a prescribed motion of an arm or a motor cannot follow the machine's state at once. Read the "
                       "state through a sample, or use the dynamic rung.");
    }
    return std::move(found_);
  }

 private:
  struct Visit {
    bool done = false;
    int passes = 0;  // the early passes after which it is known
    int height = 0;  // the length of the longest chain that ends in it
    int entry = 0;
  };

  struct Step {
    const Visit* visit;
    const Formula* formula;  // null for an island
    std::string reads;
  };

  template <class Search>
  const Visit& once(Visit& visit, const Formula* formula, Search search) {
    if (visit.done) return visit;
    if (std::ranges::count(trail_, &visit, &Step::visit) > 0) refuseLoop(visit);
    trail_.push_back({&visit, formula});
    if (trail_.size() <= kLongestChain) search();
    if (trail_.size() > kLongestChain || visit.height >= kLongestChain) {
      throw InputError(trail_.front().formula->path() + ": it reads a chain of more than " +
                       std::to_string(kLongestChain) + " formulas, each of which reads the next.");
    }
    trail_.pop_back();
    visit.done = true;
    return visit;
  }

  static void dependOn(Visit& visit, const Visit& other, int furtherPasses = 0) {
    visit.passes = std::max(visit.passes, other.passes + furtherPasses);
    visit.height = std::max(visit.height, other.height + 1);
  }

  [[noreturn]] void refuseLoop(const Visit& closing) const {
    std::vector<const Step*> loop;
    for (auto step = std::ranges::find(trail_, &closing, &Step::visit); step != trail_.end(); ++step) {
      if (step->formula != nullptr && !step->formula->isBuiltIn) loop.push_back(&*step);
    }
    std::string message = loop.front()->formula->path() + ": this is an instant loop. It reads ";
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const bool isLast = i + 1 == loop.size();
      message += loop[i]->reads + ", which depends at once on ";
      message += isLast ? "this very formula" : loop[i + 1]->formula->path() + ". That reads ";
    }
    throw InputError(message + ". Put a lag in the loop, and read its value in place of " + loop.front()->reads + ".");
  }

  const Visit& visitIsland(int coordinate) {
    static const Visit still{true};
    const int island = islandOf_(coordinate);
    if (island < 0) return still;
    Visit& visit = islands_[island];
    return once(visit, nullptr, [&] {
      for (const auto& [formula, isTarget] : byIsland_[island])
        dependOn(visit, isTarget ? visitRate(*formula) : visitFormula(*formula));
    });
  }

  // Finds out what an output needs by reading it once, while the formulas and the solver only take note.
  std::pair<std::vector<Formula*>, std::vector<int>> trace(const FormulaInput& input) {
    if (context_.reading == nullptr) return {};
    std::vector<Formula*> formulas;
    context_.trace = &formulas;
    std::vector<int> coordinates = context_.reading->solvedFor(at_, input.read);
    context_.trace = nullptr;
    return {std::move(formulas), std::move(coordinates)};
  }

  const Visit& visitFormula(Formula& formula) {
    using Source = FormulaInput::Source;
    Visit& visit = formulas_[&formula];
    return once(visit, &formula, [&] {
      Dependencies::Entry entry{&formula};
      formula.readsState = false;
      for (FormulaInput& input : formula.inputs()) {
        trail_.back().reads = input.path;
        Visit needed;
        const auto readFormula = [&](Formula& other) {
          dependOn(needed, visitFormula(other));
          entry.reads.push_back(formulas_[&other].entry);
        };
        if (input.source == Source::Signal && input.signal->formula() != nullptr) readFormula(*input.signal->formula());
        if (input.source >= Source::Computed) {
          const auto [others, coordinates] = trace(input);
          for (Formula* other : others) readFormula(*other);
          for (const int coordinate : coordinates) dependOn(needed, visitIsland(coordinate));
          input.source = coordinates.empty() ? Source::Computed : Source::Solved;
          if (input.source == Source::Solved) addMeasurement({needed.passes++, &formula, &input});
          found_.readsOutputs = true;
        }
        visit = {false, std::max(visit.passes, needed.passes), std::max(visit.height, needed.height)};
        formula.readsState = formula.readsState || (input.source == Source::Signal
                                                        ? input.signal->readsState()
                                                        : input.source != Source::Time && input.source != Source::Held);
      }
      visit.entry = static_cast<int>(found_.formulas.size());
      found_.formulas.push_back(std::move(entry));
    });
  }

  void addMeasurement(const Dependencies::Measurement& measurement) {
    found_.measurements.push_back(measurement);
    found_.earlyPasses = std::max(found_.earlyPasses, measurement.pass + 1);
  }

  // A drive needs the rate of its speed, and so those of all the speeds and variables that it follows.
  const Visit& visitRate(Formula& target) {
    Visit& visit = rates_[&target];
    return once(visit, &target, [&] {
      std::set<const Formula*> seen;
      if (!followRates(target, target, visit, seen)) return;
      target.measuredRate = 0;
      addMeasurement({visit.passes++, &target});
      found_.projections = std::max(found_.projections, visit.passes + 1);
    });
  }

  // Returns whether the formula's rate needs any rate of the state other than a speed.
  bool followRates(Formula& formula, const Formula& target, Visit& visit, std::set<const Formula*>& seen) {
    using Source = FormulaInput::Source;
    bool needsRates = false;
    const auto needIsland = [&](int coordinate) {
      dependOn(visit, visitIsland(coordinate));
      needsRates = true;
    };
    if (!seen.insert(&formula).second) return false;
    for (const FormulaInput& input : formula.inputs()) {
      trail_.back().reads = input.path;
      const bool isAccount =
          input.source == Source::Variable && system_.variables[input.index].role != Variable::Role::State;
      if (isAccount || (input.source >= Source::Computed && !input.stepwise)) {
        throw InputError(target.path() + ": a prescribed speed cannot follow " + input.path +
                         " at once, since the rate of that is not known. Read it through a lag or a sample.");
      }
      if (input.source == Source::Speed) needIsland(input.index);
      if (input.source == Source::Variable) {
        for (Formula* feeding : byElement_[input.element]) dependOn(visit, visitFormula(*feeding));
        needsRates = true;
      }
      if (input.source != Source::Signal) continue;
      for (const Term& term : input.signal->feedback()) needIsland(term.index);
      if (Formula* other = input.signal->formula()) {
        visitFormula(*other);
        needsRates = followRates(*other, target, visit, seen) || needsRates;
      }
    }
    return needsRates;
  }

  const System& system_;
  FormulaContext& context_;
  const Instant& at_;
  const SignalGraph::IslandOf& islandOf_;

  // Each flag says whether the signal is a prescribed speed.
  std::vector<std::pair<const SignalUse*, bool>> used_;
  std::map<int, std::vector<std::pair<Formula*, bool>>> byIsland_;
  std::map<std::string, std::vector<Formula*>> byElement_;

  std::map<const Formula*, Visit> formulas_;
  std::map<const Formula*, Visit> rates_;
  std::map<int, Visit> islands_;
  std::vector<Step> trail_;
  Dependencies found_;
};

}  // namespace

Dependencies findDependencies(const System& system, const std::vector<SignalUse>& uses, FormulaContext& context,
                              const Instant& at, const SignalGraph::IslandOf& islandOf) {
  return DependencySearch(system, uses, context, at, islandOf).run();
}

}  // namespace wheelwork
