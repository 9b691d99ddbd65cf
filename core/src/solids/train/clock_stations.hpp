#pragma once

#include "clock/escapement_shape.hpp"
#include "solids/train/train.hpp"

namespace wheelwork {

void addPendulum(Train& train, const std::string& element, int shaft, double length, double mass);

// `hand` is 1 if the wheel turns negative, and `wheelAngle` is that of its outline at the start.
void addEscapement(Train& train, const TrainEscapement& escapement, const EscapementSpec& spec, double hand,
                   double wheelAngle);

// Makes a clock of each train that drives an escapement. The arbor that turns nearest to once an hour gets the dial and
// the hands, and motion work if it has none.
void addHands(Train& train, Drawing& drawing);

}  // namespace wheelwork
