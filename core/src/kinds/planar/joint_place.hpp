#pragma once

#include "kinds/planar/linkage.hpp"

// The two bodies of a joint, and where it is on each.
namespace wheelwork {

// A pin or a slider has one place in the world, and a rod or a coil has two.
enum class PlaceForm { At, Ends };

// Gives the settings `a`, `b` and those of the place, followed by the kind's own.
Settings jointSettings(PlaceForm form, const Settings& own);
// The rule of JSON Schema that asks for one way of giving the place.
std::string placeRules(PlaceForm form);
PointPair readPlace(const Fields& fields, PlaceForm form);
// Writes the two points into the joint's report, each in its own body's frame.
void reportPlace(Json& entry, const PointPair& points);

// These two are for the pin and the slider.
std::vector<Output> forceOutputs(const Joint& joint);
Reader gapReader(Joint& joint);

// Reads the distance between the points.
Reader lengthReader(const PointPair& points);
// Reads the direction from the point of a to that of b.
Reader directionReader(const PointPair& points);
OutputRow directionRow();

}  // namespace wheelwork
