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
}

void Formula::planReads(const Gearing& gearing) {
  linearReads_.clear();
  otherReads_.clear();
  const int dofCount = gearing.dofCount();
  for (int i = 0; i < std::ssize(inputs_); ++i) {
    const auto [source, index] = std::pair(inputs_[i].source, inputs_[i].index);
    const Term* sole = source == Source::Position || source == Source::Speed ? gearing.soleTerm(index) : nullptr;
    if (source == Source::Variable) {
      linearReads_.push_back({i, 2 * dofCount + index});
    } else if (sole != nullptr && source == Source::Position) {
      linearReads_.push_back({i, sole->index, sole->coefficient, gearing.start(index)});
    } else if (sole != nullptr) {
      linearReads_.push_back({i, dofCount + sole->index, sole->coefficient});
    } else if (source != Source::Held) {
      otherReads_.push_back(i);
    }
  }
}

double Formula::read(const FormulaInput& input, const Instant& at) const {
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
      return context_.reading == nullptr ? 0 : context_.reading->readAt(at, nullptr, input.read);
    case Source::Solved:
      break;
  }
  return input.measured;
}

[[gnu::noinline]] void Formula::readOtherInputs(const Instant& at) {
  const Call call(*this);
  for (const int i : otherReads_) program_.inputs()[i] = read(inputs_[i], at);
}

[[gnu::always_inline]] inline double Formula::run(const Instant& at) {
  if (!otherReads_.empty()) readOtherInputs(at);
  double* const inputs = program_.inputs();
  for (const LinearRead& one : linearReads_) inputs[one.input] = one.offset + one.coefficient * at.state[one.index];
  return program_.run();
}

double Formula::value(const Instant& at) {
  if (context_.trace != nullptr) {
    context_.trace->push_back(this);
    return 0;
  }
  if (context_.depth > 0 && valueCall_ == context_.call) return value_;
  value_ = run(at);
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
  planReads(*at.gearing);
  const Call call(*this);
  double* value = program_.inputs();
  Variation* next = program_.inputVariations();
  for (const FormulaInput& input : inputs_) {
    *value++ = read(input, justAfter(at));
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
  run(justAfter(at));
  program_.addGuards(guards);
}

void Formula::addPhases(const Instant& at, std::vector<double>& phases) {
  run(at);
  program_.addPhases(phases);
}

std::optional<std::string> Formula::fault(const Instant& at) {
  run(at);
  const char* cause = program_.fault();
  return cause == nullptr ? std::nullopt : std::optional("the formula of " + path_ + " " + cause);
}

}  // namespace wheelwork
