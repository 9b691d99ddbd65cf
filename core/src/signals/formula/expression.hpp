#pragma once

#include <array>
#include <memory>
#include <vector>

#include "signals/formula/lookup_map.hpp"

namespace wheelwork {

enum class Op {
  Constant,
  Input,
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,
  Power,
  Sin,
  Cos,
  Tan,
  Asin,
  Acos,
  Atan,
  Tanh,
  Sqrt,
  Exp,
  Log,
  Atan2,   // of y, x, and whether y ≥ 0, which says on which side of the branch cut it is
  Select,  // a truth from 0 to 1, the value if it is true, and the value if it is false
  Min,     // from here on, each has a mode
  Max,
  AtLeast,  // 1 if a ≥ b, and otherwise 0
  Floor,
  Lookup,
};

// A formula's operations, each after its operands. The last one gives the result. Every function of the language is
// made of these few, so that only five of them switch.
class Expression {
 public:
  struct Node {
    Op op = Op::Constant;
    std::array<int, 3> operands{};  // one that the operation lacks repeats the first
    double constant = 0;
    int input = 0;
    std::shared_ptr<const LookupMap> map;
  };

  // Each of these adds what it needs, and returns the index of the result.
  int constant(double value);
  int input(int index);
  int add(Op op, int a, int b = -1, int c = -1);
  int lookup(std::shared_ptr<const LookupMap> map, int x, int y);
  int power(int base, int exponent);
  int negation(int truth) { return add(Op::Subtract, constant(1), truth); }
  int equality(int a, int b) { return add(Op::Multiply, add(Op::AtLeast, a, b), add(Op::AtLeast, b, a)); }
  int sign(int x);
  int clamp(int x, int least, int most) { return add(Op::Min, add(Op::Max, x, least), most); }

  const std::vector<Node>& nodes() const { return nodes_; }
  bool isConstant(int node) const { return nodes_[node].op == Op::Constant; }

 private:
  int append(Node node);

  std::vector<Node> nodes_;
};

}  // namespace wheelwork
