#pragma once

namespace wheelwork {

// Pacejka's Magic Formula for a tyre's force over its load, at the slip κ:
//
//   μ(κ) = D·sin(C·atan(Bκ - E·(Bκ - atan Bκ)))
struct MagicFormula {
  double b = 0;
  double c = 0;
  double d = 0;
  double e = 0;  // at most 1

  // The slope at κ = 0.
  double slipStiffness() const { return b * c * d; }
  // Gives κ/μ(κ), which is even and smooth.
  double slipOverFriction(double slip) const;
  // Gives the sine's argument at an infinite slip. Beyond π the force would turn round.
  double greatestAngle() const;
  double peak() const;
};

}  // namespace wheelwork
