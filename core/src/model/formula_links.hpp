#pragma once

#include <vector>

#include "model/assembly.hpp"

namespace wheelwork {

// Lets the formulas read the state of the parts, and tells their graph what each signal acts on.
void linkFormulas(Assembly& assembly);

// Those that commands can replace, and the others.
std::vector<const Signal*> signalsOf(const Part& part);

}  // namespace wheelwork
