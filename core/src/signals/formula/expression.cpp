#include "signals/formula/expression.hpp"

#include <cmath>

#include "signals/formula/program.hpp"

namespace wheelwork {

int Expression::append(Node node) {
  nodes_.push_back(std::move(node));
  return static_cast<int>(nodes_.size()) - 1;
}

int Expression::constant(double value) { return append({.constant = value}); }

int Expression::input(int index) { return append({.op = Op::Input, .input = index}); }

// An operation on constants is folded, unless it fails: that counts only if its branch is taken.
int Expression::add(Op op, int a, int b, int c) {
  Node node{op, {a, b < 0 ? a : b, c < 0 ? a : c}};
  if (!std::ranges::all_of(node.operands, [&](int operand) { return isConstant(operand); })) return append(node);
  Expression alone;
  for (const int operand : node.operands) alone.constant(nodes_[operand].constant);
  Program program(alone, alone.append({op, {0, 1, 2}}), 0);
  const double value = program.choosePiece();
  return program.fault() == nullptr ? constant(value) : append(node);
}

int Expression::lookup(std::shared_ptr<const LookupMap> map, int x, int y) {
  return append({.op = Op::Lookup, .operands = {x, y, x}, .map = std::move(map)});
}

// A small whole power is a product, which is quicker and exact for a negative base too.
int Expression::power(int base, int exponent) {
  const double times = nodes_[exponent].constant;
  if (!isConstant(exponent) || times != std::floor(times) || times == 0 || std::abs(times) > 4)
    return add(Op::Power, base, exponent);
  int product = base;
  for (int factors = 1; factors < std::abs(times); ++factors) product = add(Op::Multiply, product, base);
  return times > 0 ? product : add(Op::Divide, constant(1), product);
}

// The sign of a difference compares its two sides, whose size then sets the tolerances of the jump.
int Expression::sign(int x) {
  const bool isDifference = nodes_[x].op == Op::Subtract;
  const int a = isDifference ? nodes_[x].operands[0] : x;
  const int b = isDifference ? nodes_[x].operands[1] : constant(0);
  const int notBelow = add(Op::AtLeast, a, b);
  return add(Op::Subtract, notBelow, add(Op::AtLeast, b, a));
}

}  // namespace wheelwork
