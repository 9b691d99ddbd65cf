#include "signals/formula/program.hpp"

#include <cmath>
#include <limits>
#include <tuple>

#include "math/portable.hpp"
#include "signals/formula/elementary.hpp"

namespace wheelwork {
namespace {

// An argument may be outside its function's domain by this much, which is the integrator's error.
constexpr double kDomainSlack = 1e-7;

// The smaller operand sets the scale, since the other may be infinite.
double scaleOf(double a, double b) { return 1 + std::min({std::abs(a), std::abs(b), 1e100}); }

template <class Scalar>
Scalar jumpArgument(Op op, Scalar a, Scalar b) {
  return op == Op::Floor ? a : a - b;
}

}  // namespace

Program::Program(const Expression& expression, int result, std::size_t inputCount, bool sharp)
    : values_(inputCount), sharp_(sharp) {
  const std::vector<Expression::Node>& nodes = expression.nodes();
  std::vector<bool> used(result + 1);
  used[result] = true;
  for (int i = result; i >= 0; --i) {
    if (!used[i] || nodes[i].op <= Op::Input) continue;
    for (const int operand : nodes[i].operands) used[operand] = true;
  }
  std::vector<int> places(result + 1);
  for (int i = 0; i <= result; ++i) {
    const Expression::Node& node = nodes[i];
    places[i] = node.op == Op::Input ? node.input : static_cast<int>(values_.size());
    if (!used[i] || node.op == Op::Input) continue;
    values_.push_back(node.constant);
    if (node.op == Op::Constant) continue;
    const auto [a, b, c] = node.operands;
    const std::size_t mode = node.op == Op::Lookup ? lookups_.size() : node.op > Op::Max ? jumps_.size() : places[a];
    instructions_.push_back({node.op, places[a], places[b], places[c], places[i], static_cast<int>(mode)});
    if (node.op == Op::Lookup) lookups_.push_back({node.map});
    if (node.op == Op::AtLeast || node.op == Op::Floor) jumps_.emplace_back(node.op == Op::Floor);
  }
  result_ = places[result];
  values_.push_back(1);
  variations_.resize(values_.size(), Variation::Steady);
}

template <class Scalar>
[[gnu::always_inline]] inline Scalar Program::compute(const Instruction& instruction, const Scalar* values) const {
  const Scalar a = values[instruction.a];
  const Scalar b = values[instruction.b];
  switch (instruction.op) {
    case Op::Add:
      return a + b;
    case Op::Subtract:
      return a - b;
    case Op::Multiply:
      return a * b;
    case Op::Divide:
      return a / b;
    case Op::Negate:
      return -a;
    case Op::Power:
      return raised(a, b);
    case Op::Atan2:
      return polarAngle(a, b, values[instruction.c]);
    case Op::Select:
      if (const int branch = selectedBranch(instruction); branch >= 0) return values[branch];
      return values[instruction.c] + a * (b - values[instruction.c]);
    case Op::Min:
    case Op::Max:
      return values[instruction.mode];
    case Op::AtLeast:
    case Op::Floor:
      return jumps_[instruction.mode].value(jumpArgument(instruction.op, a, b), scaleOf(valueOf(a), valueOf(b)));
    case Op::Lookup:
      return lookups_[instruction.mode].map->value(lookups_[instruction.mode].cell, a, b);
    default:
      return elementary(instruction.op, a);
  }
}

double Program::run() {
  double* const values = values_.data();
  for (const Instruction& instruction : varying_) {
    const auto product = [&] { return values[instruction.a] * values[instruction.b]; };
    const auto other = [&] { return values[instruction.c] * values[instruction.mode]; };
    const Op op = instruction.op;
    values[instruction.result] = op == Op::Multiply   ? product()
                                 : op == Op::Add      ? product() + other()
                                 : op == Op::Subtract ? product() - other()
                                                      : compute(instruction, values);
  }
  return values[result_];
}

Jet Program::run(std::span<const Jet> inputs) {
  jets_.assign(values_.begin(), values_.end());
  std::ranges::copy(inputs, jets_.begin());
  for (const Instruction& instruction : instructions_) jets_[instruction.result] = compute(instruction, jets_.data());
  return jets_[result_];
}

// Gives -1 while the condition is on a ramp, where both branches count.
int Program::selectedBranch(const Instruction& instruction) const {
  if (variations_[instruction.a] != Variation::Steady) return -1;
  return values_[instruction.a] != 0 ? instruction.b : instruction.c;
}

Variation Program::operandVariation(const Instruction& instruction) const {
  return std::max({variations_[instruction.a], variations_[instruction.b], variations_[instruction.c]});
}

void Program::chooseMode(Instruction& instruction, Variation operands, double time) {
  const Op op = instruction.op;
  const double a = values_[instruction.a];
  const double b = values_[instruction.b];
  if (op == Op::Min || op == Op::Max) {
    // An operand that is not a number is chosen, so that fault() sees it.
    instruction.mode = std::isnan(b) || (op == Op::Min ? b < a : b > a) ? instruction.b : instruction.a;
  } else if (op == Op::Lookup) {
    Lookup& lookup = lookups_[instruction.mode];
    lookup.cell = {lookup.map->cellAlong(0, a), lookup.map->cellAlong(1, b)};
  } else if (op == Op::AtLeast || op == Op::Floor) {
    jumps_[instruction.mode].choose(jumpArgument(op, a, b), scaleOf(a, b), time,
                                    operands == Variation::WithState && !sharp_);
  }
}

Variation Program::variationOf(const Instruction& instruction, Variation operands) const {
  const Op op = instruction.op;
  if (op == Op::Min || op == Op::Max) return variations_[instruction.mode];
  if (op == Op::AtLeast || op == Op::Floor) return jumps_[instruction.mode].isOnRamp() ? operands : Variation::Steady;
  const int branch = op == Op::Select ? selectedBranch(instruction) : -1;
  return branch >= 0 ? variations_[branch] : operands;
}

double Program::classify(std::optional<double> time) {
  for (Instruction& instruction : instructions_) {
    const Variation operands = operandVariation(instruction);
    if (time) chooseMode(instruction, operands, *time);
    values_[instruction.result] = compute(instruction, values_.data());
    variations_[instruction.result] = variationOf(instruction, operands);
  }
  listActive();
  return values_[result_];
}

void Program::listActive() {
  for (std::vector<int>* list : {&active_, &guarded_, &phased_}) list->clear();
  varying_.clear();
  std::vector<bool> needed(values_.size());
  needed[result_] = true;
  for (int i = static_cast<int>(instructions_.size()) - 1; i >= 0; --i) {
    const Instruction& instruction = instructions_[i];
    if (!needed[instruction.result]) continue;
    const Op op = instruction.op;
    if (const int branch = op == Op::Select ? selectedBranch(instruction) : -1; branch >= 0) {
      needed[instruction.a] = needed[branch] = true;
    } else {
      needed[instruction.a] = needed[instruction.b] = needed[instruction.c] = true;
    }
    active_.push_back(i);
    if (variations_[instruction.result] != Variation::Steady) varying_.push_back(instruction);
    if (operandVariation(instruction) == Variation::Steady) continue;
    if (op >= Op::Min || marginInDomain(instruction) != std::numeric_limits<double>::max()) guarded_.push_back(i);
    if (op == Op::Sin || op == Op::Cos || op == Op::Tan || op == Op::Exp) phased_.push_back(i);
  }
  std::ranges::reverse(active_);
  std::ranges::reverse(varying_);
  foldProducts();
}

// Most formulas are mainly sums of products. A product that only one sum reads needs no instruction of its own, and an
// operand that is no such product is multiplied by 1. The bits stay the same.
void Program::foldProducts() {
  struct Use {
    int readers = 0;
    const Instruction* product = nullptr;
    bool isFolded = false;
  };
  std::vector<Use> uses(values_.size());
  for (const int index : active_) {
    const Instruction& instruction = instructions_[index];
    const auto [op, a, b, c, result, mode] = instruction;
    ++uses[a].readers;
    ++uses[b].readers;
    if (c != a) ++uses[c].readers;
    if (op == Op::Multiply) uses[result].product = &instruction;
  }
  const auto factorsOf = [&](int operand) {
    Use& use = uses[operand];
    use.isFolded = use.product != nullptr && use.readers == 1;
    return use.isFolded ? std::pair(use.product->a, use.product->b)
                        : std::pair(operand, static_cast<int>(values_.size()) - 1);
  };
  for (Instruction& sum : varying_) {
    if (sum.op != Op::Add && sum.op != Op::Subtract) continue;
    std::tie(sum.c, sum.mode) = factorsOf(sum.b);
    std::tie(sum.a, sum.b) = factorsOf(sum.a);
  }
  std::erase_if(varying_, [&](const Instruction& instruction) { return uses[instruction.result].isFolded; });
}

// Gives how far the argument is inside the function's domain, or the largest number if that has no end.
double Program::marginInDomain(const Instruction& instruction) const {
  const double a = values_[instruction.a];
  const double b = values_[instruction.b];
  const Op op = instruction.op;
  if (op == Op::Asin || op == Op::Acos) return 1 - a * a;
  const bool isRoot = op == Op::Power && (variations_[instruction.b] != Variation::Steady || b != std::floor(b));
  return isRoot || op == Op::Sqrt || op == Op::Log ? a : std::numeric_limits<double>::max();
}

void Program::addGuards(std::vector<double>& guards) const {
  const std::size_t first = guards.size();
  for (const int index : guarded_) {
    const Instruction& instruction = instructions_[index];
    const Op op = instruction.op;
    const double a = values_[instruction.a];
    const double b = values_[instruction.b];
    // The slack keeps the state's rounding from switching a mode to and fro. Time has no such noise.
    const double slack = operandVariation(instruction) == Variation::WithState ? 1e-14 : 0;
    if (op == Op::Min || op == Op::Max) {
      const bool aIsLarger = (op == Op::Max) == (instruction.mode == instruction.a);
      guards.push_back((aIsLarger ? a - b : b - a) + slack * scaleOf(a, b));
    } else if (op == Op::Lookup) {
      const Lookup& lookup = lookups_[instruction.mode];
      for (std::size_t axis = 0; axis < 2; ++axis) {
        const std::vector<double>& points = lookup.map->axes[axis];
        const double x = axis == 0 ? a : b;
        const int cell = lookup.cell[axis];
        if (points.size() > 1 && cell > 0) guards.push_back(x - points[cell - 1] + slack * scaleOf(x, x));
        if (points.size() > 1 && cell < std::ssize(points)) guards.push_back(points[cell] - x + slack * scaleOf(x, x));
      }
    } else if (op == Op::AtLeast || op == Op::Floor) {
      jumps_[instruction.mode].addGuards(jumpArgument(op, a, b), scaleOf(a, b), slack * scaleOf(a, b), guards);
    } else {
      guards.push_back(marginInDomain(instruction) + 2 * kDomainSlack);
    }
  }
  // The search for events needs finite values. One that is not a number ends the mode, and fault() then explains it.
  for (double& guard : std::span(guards).subspan(first))
    guard = std::isnan(guard) ? -1 : std::clamp(guard, -1e100, 1e100);
}

void Program::addPhases(std::vector<double>& phases) const {
  for (const int index : phased_) {
    const double x = values_[instructions_[index].a];
    phases.push_back(instructions_[index].op == Op::Exp ? std::copysign(math::log(1 + std::abs(x)), x) : x);
  }
}

// An infinite value is no fault where a later operation, such as `min`, makes a finite one of it.
const char* Program::fault() const {
  const bool isFinite = std::isfinite(values_[result_]);
  for (const int index : active_) {
    const Instruction& instruction = instructions_[index];
    const Op op = instruction.op;
    if (marginInDomain(instruction) < -kDomainSlack) {
      if (op == Op::Sqrt || op == Op::Power) return "takes a root of a negative number";
      return op == Op::Log ? "takes the logarithm of a negative number" : "takes asin or acos of a number beyond 1";
    }
    const double value = values_[instruction.result];
    if (isFinite ? !std::isnan(value) : std::isfinite(value)) continue;
    if (op == Op::Log && values_[instruction.a] == 0) return "takes the logarithm of 0";
    const bool byZero = op == Op::Divide ? values_[instruction.b] == 0 : op == Op::Power && values_[instruction.a] == 0;
    return byZero ? "divides by zero" : "grows too large to hold";
  }
  return nullptr;
}

void Program::persist(const Archive& archive) {
  for (Instruction& instruction : instructions_) {
    if (instruction.op != Op::Min && instruction.op != Op::Max) continue;
    bool second = instruction.mode != instruction.a;
    archive.flag("second", second);
    instruction.mode = second ? instruction.b : instruction.a;
  }
  for (Jump& jump : jumps_) jump.persist(archive);
  for (Lookup& lookup : lookups_) {
    for (std::size_t axis = 0; axis < 2; ++axis)
      archive.whole("cell", lookup.cell[axis], 0, static_cast<int>(lookup.map->axes[axis].size()));
  }
}

}  // namespace wheelwork
