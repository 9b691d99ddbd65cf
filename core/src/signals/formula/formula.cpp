#include "signals/formula/formula.hpp"

#include <cmath>

#include "signals/signal.hpp"
#include "solver/reading.hpp"

namespace wheelwork {
namespace {

using Source = FormulaInput::Source;

// An event is located to a few units of time's last digit, on the late side. So pieces are chosen and guarded a little
// ahead, and `time >= 1` has switched in the state at 1 s.
Instant justAfter(Instant at) {
  at.time += 1e-15 * std::max(at.time, 1e-3);
  return at;
}

}  // namespace

double SignalReader::operator()(Reading& reading) const { return signal->value(reading.at()); }

FormulaInput FormulaInput::of(std::function<double(Reading&)> reader) {
  if (const auto* own = reader.target<PositionReader>()) return {Source::Position, own->coordinate};
  if (const auto* own = reader.target<SpeedReader>()) return {Source::Speed, own->coordinate};
  if (const auto* own = reader.target<VariableReader>()) return {Source::Variable, own->variable};
  if (const auto* own = reader.target<HeldReader>()) return {.source = Source::Held, .held = own->held};
  if (const auto* own = reader.target<SignalReader>()) return {.source = Source::Signal, .signal = own->signal};
  return {.source = Source::Computed, .read = std::move(reader)};
}

// Marks the formula as running. The graph refuses loops, but an output may read a signal in some of its modes only.
class Formula::Call {
 public:
  explicit Call(Formula& formula) : formula_(formula) {
    if (formula.isRunning_)
      throw RunError(formula.path_ + " reads what it acts on in the same instant. Put a lag between the two");
    formula.isRunning_ = true;
    if (formula.context_.depth++ == 0) ++formula.context_.call;
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() {
    formula_.isRunning_ = false;
    --formula_.context_.depth;
  }

 private:
  Formula& formula_;
};

void Formula::define(Program program, std::vector<FormulaInput> inputs) {
  program_ = std::move(program);
  inputs_ = std::move(inputs);
  readsOthers_ = std::ranges::any_of(inputs_, [](const FormulaInput& input) { return input.source >= Source::Signal; });
}

[[gnu::always_inline]] inline double Formula::read(const FormulaInput& input, const Instant& at) const {
  switch (input.source) {
    case Source::Time:
      return at.time;
    case Source::Position:
      return at.position(input.index);
    case Source::Speed:
      return at.speed(input.index);
    case Source::Variable:
      return at.variable(input.index);
    case Source::Held:
      return *input.held;
    case Source::Signal:
      return input.signal->value(at);
    case Source::Computed:
      return context_.reading->readAt(at, nullptr, input.read);
    case Source::Solved:
      break;
  }
  return input.measured;
}

inline void Formula::readInputs(const Instant& at) {
  const auto readAll = [&] {
    double* next = program_.inputs();
    for (const FormulaInput& input : inputs_) *next++ = read(input, at);
  };
  if (!readsOthers_) return readAll();
  const Call call(*this);
  readAll();
}

double Formula::value(const Instant& at) {
  if (context_.trace != nullptr) {
    context_.trace->push_back(this);
    return 0;
  }
  if (context_.depth > 0 && valueCall_ == context_.call) return value_;
  readInputs(at);
  value_ = program_.run();
  if (context_.provisional && !std::isfinite(value_)) value_ = 0;
  valueCall_ = context_.call;
  return value_;
}

double Formula::valueOnAnyPiece(const Instant& at) {
  context_.chooseAllPieces(at);
  return value(at);
}

Jet Formula::derivatives(const Instant& at, const double* rates) {
  if (context_.trace != nullptr) return value(at);
  if (context_.depth > 0 && derivativesCall_ == context_.call) return derivatives_;
  const Call call(*this);
  const int dofCount = at.gearing->dofCount();
  inputDerivatives_.clear();
  for (const FormulaInput& input : inputs_) {
    Jet& jet = inputDerivatives_.emplace_back(input.source == Source::Signal ? input.signal->jet(at, rates)
                                                                             : Jet(read(input, at)));
    if (input.source == Source::Time) jet.rate = 1;
    if (input.source == Source::Position) jet.rate = at.speed(input.index);
    if (rates == nullptr) continue;
    if (input.source == Source::Speed) jet.rate = at.gearing->combine(input.index, rates + dofCount);
    if (input.source == Source::Variable) jet.rate = rates[2 * dofCount + input.index];
  }
  derivatives_ = program_.run(inputDerivatives_);
  if (context_.provisional && !std::isfinite(derivatives_.value + derivatives_.rate)) derivatives_ = 0;
  derivativesCall_ = context_.call;
  return derivatives_;
}

void Formula::readInputsAndVariations(const Instant& at) {
  readInputs(justAfter(at));
  Variation* next = program_.inputVariations();
  for (const FormulaInput& input : inputs_) {
    *next++ = input.source == Source::Signal ? input.signal->variation()
              : input.source == Source::Held ? Variation::Steady
              : input.source == Source::Time ? Variation::WithTime
                                             : Variation::WithState;
  }
}

double Formula::choosePiece(const Instant& at) {
  readInputsAndVariations(at);
  return program_.choosePiece(at.time);
}

void Formula::resume(const Instant& at) {
  readInputsAndVariations(at);
  program_.resume();
}

void Formula::addGuards(const Instant& at, std::vector<double>& guards) {
  readInputs(justAfter(at));
  program_.run();
  program_.addGuards(guards);
}

void Formula::addPhases(const Instant& at, std::vector<double>& phases) {
  readInputs(at);
  program_.run();
  program_.addPhases(phases);
}

std::optional<std::string> Formula::fault(const Instant& at) {
  readInputs(at);
  program_.run();
  const char* cause = program_.fault();
  return cause == nullptr ? std::nullopt : std::optional("the formula of " + path_ + " " + cause);
}

}  // namespace wheelwork
