#pragma once

#include "solids/train/stacking.hpp"

namespace wheelwork {

// Adds two skeleton plates with a hole for each arbor that reaches them, and the pillars between them. The front plate
// gets a node of its own, so that a viewer can take it off.
void drawPlates(const Stack& stack, const TrainPlan& plan, std::size_t frame);

}  // namespace wheelwork
