#include <array>
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <random>

#include "format/units.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork::test {
namespace {

std::string printed(const char* format, int precision, double value) {
  std::array<char, 400> text{};
  std::snprintf(text.data(), text.size(), format, precision, value);
  return text.data();
}

}  // namespace

TEST_CASE("numbers are written as printf writes them, and read back to the same bits") {
  std::mt19937_64 random(1);
  for (int i = 0; i < 2000; ++i) {
    // Multiples of 1/64 fall exactly halfway between two roundings.
    for (const double value : {std::bit_cast<double>(random()), (i - 1000) / 64.0, i * 1e-7}) {
      if (!std::isfinite(value)) continue;
      const int precision = 1 + i % 17;
      REQUIRE(ascii::withDigits(value, precision) == printed("%.*g", precision, value));
      REQUIRE(ascii::withDecimals(value, 4) == printed("%.*f", 4, value));
      REQUIRE(parseQuantity(printed("%.*g", 17, value), kNumber, "x") == value);
    }
  }
}

TEST_CASE("a number may lack digits on one side of its point, or be too small for a double") {
  CHECK(parseQuantity("+.5", kNumber, "x") == 0.5);
  CHECK(parseQuantity("-007.e1", kNumber, "x") == -70);
  CHECK(parseQuantity("1e-999", kNumber, "x") == 0);
  for (const char* text : {".", "-", ".e5", "+-1", "1e999", "inf"})
    CHECK_THROWS_AS(parseQuantity(text, kNumber, "x"), InputError);
}

}  // namespace wheelwork::test
