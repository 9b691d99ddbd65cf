#pragma once

#include "solids/train/train.hpp"

// What joins two shafts on one axis. Either may be a piece of the ground.
namespace wheelwork {

void addClutch(Train& train, const std::string& element, int a, int b);
// The coil is a node of its own, which turns by the mean of the two angles.
void addTorsionSpring(Train& train, const std::string& element, int a, int b);
void addFreewheel(Train& train, const std::string& element, int a, int b);
void addConverter(Train& train, const std::string& element, int pump, int turbine);
// A case that shows nothing of what is in it.
void addClosedBox(Train& train, const std::string& element, int input, int output);

}  // namespace wheelwork
