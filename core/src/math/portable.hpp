#pragma once

// Elementary functions that give the same bits on every target, which the C libraries' do not. They use only
// operations that IEEE 754 rounds exactly, are within 2 ulp for every argument, and treat zeros, infinities and NaN as
// C does.
namespace wheelwork::math {

constexpr double kPi = 3.141592653589793;

double sin(double x);
double cos(double x);
// Both at once, with the same bits.
struct SinCos {
  double sin = 0;
  double cos = 1;
};
SinCos sinCos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);

}  // namespace wheelwork::math
