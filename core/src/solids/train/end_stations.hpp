#pragma once

#include "solids/train/train.hpp"

// What sits on one shaft.
namespace wheelwork {

// In a clock it is a mainspring.
void addMotor(Train& train, const std::string& element, int on);
void addEngine(Train& train, const std::string& element, int on, int cylinders);
void addBrake(Train& train, const std::string& element, int on);
// A plain bearing, for a drag.
void addBush(Train& train, const std::string& element, int on);
// An arm between two pegs. It is not drawn if the limits are nearly a turn apart.
void addStop(Train& train, const std::string& element, int on, std::array<double, 2> limits);

// Gives a flywheel to each of the document's shafts that has no other wheel.
void addFlywheels(Train& train);

}  // namespace wheelwork
