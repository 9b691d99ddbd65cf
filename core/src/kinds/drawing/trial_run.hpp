#pragma once

#include "kinds/drawing/blueprint.hpp"

// Which plates sweep over which pins, and how far a mass travels, is known only from the motion.
namespace wheelwork {

// The masses that no rack draws, or that a spring holds, as blocks on slides with coils between them.
PlanarMachine looseMassesOf(Blueprint& blueprint);

// Runs the machine through some cycles, and gives their poses to the bodies that have joints. It then sets the blocks
// far enough apart.
void tryOut(Machine::Run& run, PlanarMachine& linkage, PlanarMachine& blocks);

}  // namespace wheelwork
