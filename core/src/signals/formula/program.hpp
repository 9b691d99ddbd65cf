#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "signals/formula/expression.hpp"
#include "signals/formula/jet.hpp"
#include "signals/formula/jump.hpp"

namespace wheelwork {

// How a value can change between two events.
enum class Variation { Steady, WithTime, WithState };

// An expression as a flat list of instructions, which runs without allocating. Each kink and jump has a mode, so the
// result stays on one smooth piece until choosePiece() is called again.
class Program {
 public:
  Program() = default;
  // With `sharp`, no jump ever becomes a ramp, so a comparison gives only 0 or 1.
  Program(const Expression& expression, int result, std::size_t inputCount, bool sharp = false);

  // Fill these in before each call below.
  double* inputs() { return values_.data(); }
  // Fill these in before choosePiece() and resume().
  Variation* inputVariations() { return variations_.data(); }

  // Leaves out what the piece keeps steady, and the branches that it does not take.
  double run();
  Jet run(std::span<const Jet> inputs);
  // Moves to the piece on which the inputs lie, and gives the result there.
  double choosePiece(double time = 0) { return classify(time); }
  // Takes up the piece that persist() has loaded.
  void resume() { classify(std::nullopt); }
  void persist(const Archive& archive);

  // These four describe the present piece.
  Variation variation() const { return variations_[result_]; }
  bool hasGuards() const { return !guarded_.empty(); }
  bool hasPhases() const { return !phased_.empty(); }
  bool hasRamp() const { return std::ranges::any_of(jumps_, &Jump::isOnRamp); }

  // These three refer to the last run.
  void addGuards(std::vector<double>& guards) const;
  // Appends a measure of each periodic or exponential function's argument. A step that changes one by much more than 1
  // could hide a whole wave or pulse from the error control and from the search for events.
  void addPhases(std::vector<double>& phases) const;
  // Says what has no value, as in "divides by zero". Null if all is well.
  const char* fault() const;

 private:
  struct Instruction {
    Op op;
    int a, b, c;
    int result;
    int mode;  // an index into jumps_ or lookups_; for Min and Max, the operand that is chosen
  };

  struct Lookup {
    std::shared_ptr<const LookupMap> map;
    LookupMap::Cell cell{};
  };

  template <class Scalar>
  Scalar compute(const Instruction& instruction, const Scalar* values) const;
  // With a time, it chooses the modes too.
  double classify(std::optional<double> time);
  void chooseMode(Instruction& instruction, Variation operands, double time);
  int selectedBranch(const Instruction& instruction) const;
  Variation variationOf(const Instruction& instruction, Variation operands) const;
  Variation operandVariation(const Instruction& instruction) const;
  void listActive();
  void foldProducts();
  double marginInDomain(const Instruction& instruction) const;

  std::vector<Instruction> instructions_;
  std::vector<double> values_;  // the inputs, then the constants and results, and last a 1
  std::vector<Variation> variations_;
  std::vector<Jet> jets_;
  std::vector<Jump> jumps_;
  std::vector<Lookup> lookups_;
  int result_ = 0;
  bool sharp_ = false;

  // These three list instructions, and leave out the branches that are not taken.
  std::vector<int> active_;
  std::vector<int> guarded_;
  std::vector<int> phased_;
  // These are the active ones that are not steady, in order. Here a sum or a difference is a·b ± c·mode.
  std::vector<Instruction> varying_;
};

}  // namespace wheelwork
