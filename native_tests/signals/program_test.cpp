#include "signals/formula/program.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

using namespace wheelwork;

TEST_CASE("a program's sums of products follow their inputs as the same arithmetic does in C++") {
  Expression formula;
  const int x = formula.input(0);
  const int y = formula.input(1);
  // One product has three readers, of which one is no sum. The others have one each, on either side of a sum.
  const int shared = formula.add(Op::Multiply, x, y);
  const int left = formula.add(Op::Subtract, formula.add(Op::Multiply, x, formula.constant(0.3)), shared);
  const int right = formula.add(Op::Subtract, shared, formula.add(Op::Multiply, y, y));
  const int least = formula.add(Op::Min, shared, formula.constant(100));
  const int result = formula.add(Op::Add, formula.add(Op::Multiply, left, right), formula.add(Op::Multiply, least, x));
  Program program(formula, result, 2);
  std::fill_n(program.inputVariations(), 2, Variation::WithState);
  program.choosePiece();

  for (const double a : {0.1, -7.3, 1.0 / 3}) {
    const double b = 0.7 - a;
    program.inputs()[0] = a;
    program.inputs()[1] = b;
    CHECK_THAT(program.run(), Catch::Matchers::WithinRel((a * 0.3 - a * b) * (a * b - b * b) + a * b * a, 1e-14));
  }
}
