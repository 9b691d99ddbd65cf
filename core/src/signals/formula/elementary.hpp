#pragma once

#include "signals/formula/expression.hpp"
#include "signals/formula/jet.hpp"

// A formula's smooth functions. A step may run a little past the event at which an argument leaves a function's
// domain, so each goes on past it with a finite value.
namespace wheelwork {

// These two are for the operations from Sin to Log.
double elementary(Op op, double x);
Jet elementary(Op op, Jet x);

double raised(double base, double exponent);
Jet raised(Jet base, Jet exponent);

// Gives atan2, continued past its branch cut from above if `above` is 1, and from below if it is 0.
double polarAngle(double y, double x, double above);
Jet polarAngle(Jet y, Jet x, Jet above);

}  // namespace wheelwork
