#pragma once

#include "kinds/shafts/axis_form.hpp"

namespace wheelwork {

class Clutch;
class Drag;

// Each gives an element that exists already its part. The transaxle uses them for the elements that it creates.
Part& addShaftPart(Assembly& assembly, int shaft);
void addDragPart(Assembly& assembly, const Drag& drag, int on, const AxisForm& axis = turningAxis());
void addClutchPart(Assembly& assembly, Clutch& clutch, int a, int b, const AxisForm& axis = turningAxis());
void addBrakePart(Assembly& assembly, Clutch& brake, int on, const AxisForm& axis = turningAxis());

// The form of `force` on a straight axis, which is what `torque` is on a shaft.
const Kind& straightForceKind();

}  // namespace wheelwork
