#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "signals/formula/program.hpp"
#include "solver/instant.hpp"

namespace wheelwork {

class Formula;
class Reading;
class Signal;

// One number that a formula reads.
struct FormulaInput {
  enum class Source {
    Time,
    Position,
    Speed,
    Variable,
    Held,      // a number that changes only at events, such as a parameter
    Signal,    // another signal's value
    Computed,  // any other output that follows from the state
    Solved,    // an output that needs a force or an acceleration, and so is measured in an earlier pass of the solver
  };

  Source source = Source::Time;
  int index = 0;  // of the coordinate or the variable
  const double* held = nullptr;
  const Signal* signal = nullptr;
  std::function<double(Reading&)> read;
  bool stepwise = false;  // a computed flag or count, whose rate is 0
  double measured = 0;
  std::string path;     // as the formula writes it
  std::string element;  // whose number it is, if anyone's

  // Takes the quickest way to what the reader reads.
  static FormulaInput of(std::function<double(Reading&)> reader);
};

// What the formulas of one machine share.
struct FormulaContext {
  Reading* reading = nullptr;  // through which outputs are read; while the machine is being built, they count as 0
  // While this is set, some inputs are still guesses, and a result that is not finite counts as 0.
  bool provisional = false;
  // While this is set, a formula only adds itself to the list, and gives 0.
  std::vector<Formula*>* trace = nullptr;
  // Lets all signals choose their pieces.
  std::function<void(const Instant&)> chooseAllPieces;
  // A formula that several others read is evaluated once in each call from outside.
  std::uint64_t call = 0;
  int depth = 0;
};

// A signal's formula, with the inputs that it reads and the piece that it is on.
class Formula {
 public:
  // `path` names its setting in messages.
  Formula(FormulaContext& context, std::string path) : context_(context), path_(std::move(path)) {}
  // This is a separate step, since a formula may read elements that are built after its own.
  void define(Program program, std::vector<FormulaInput> inputs);

  const std::string& path() const { return path_; }
  std::vector<FormulaInput>& inputs() { return inputs_; }
  const Program& program() const { return program_; }

  double value(const Instant& at);
  double valueOnAnyPiece(const Instant& at);
  // `rates` are those of the state. Without them, speeds and variables count as steady.
  Jet derivatives(const Instant& at, const double* rates);
  double rate(const Instant& at) { return measuredRate ? *measuredRate : derivatives(at, nullptr).rate; }

  // The signals that it reads must have done each of these two before it.
  double choosePiece(const Instant& at);
  void resume(const Instant& at);

  void addGuards(const Instant& at, std::vector<double>& guards);
  void addPhases(const Instant& at, std::vector<double>& phases);
  // Gives a message if it has no value there.
  std::optional<std::string> fault(const Instant& at);
  void persist(const Archive& archive) { program_.persist(archive); }

  // A block made it, so the user knows it only as that block's value.
  bool isBuiltIn = false;
  // The graph sets these two. The second is for a prescribed speed whose rate needs the state's rates.
  bool readsState = false;
  std::optional<double> measuredRate;

 private:
  class Call;

  // An input that is offset + coefficient·state[index], as most are.
  struct LinearRead {
    int input = 0;
    int index = 0;
    double coefficient = 1;
    double offset = 0;
  };

  void planReads(const Gearing& gearing);
  double read(const FormulaInput& input, const Instant& at) const;
  void readOtherInputs(const Instant& at);
  double run(const Instant& at);
  void readInputsAndVariations(const Instant& at);

  FormulaContext& context_;
  std::string path_;
  Program program_;
  std::vector<FormulaInput> inputs_;
  // These two list the inputs that can change between events.
  std::vector<LinearRead> linearReads_;
  std::vector<int> otherReads_;
  bool isRunning_ = false;

  // These hold the results of one call from outside.
  std::uint64_t valueCall_ = 0;
  double value_ = 0;
  std::uint64_t derivativesCall_ = 0;
  Jet derivatives_;
  std::vector<Jet> inputDerivatives_;
};

// These two are readers that a formula recognises, so that it need not go through a Reading.
struct SignalReader {
  const Signal* signal;
  double operator()(Reading& reading) const;
};

struct HeldReader {
  const double* held;
  double operator()(Reading& /*reading*/) const { return *held; }
};

}  // namespace wheelwork
