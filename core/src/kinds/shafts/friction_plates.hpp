#pragma once

#include "kinds/shafts/axis_form.hpp"
#include "shafts/clutch.hpp"

namespace wheelwork {

// What a clutch and a brake have in common.

// The rows for their shafts, followed by those of the plates.
Settings withPlates(const AxisForm& axis, Settings shafts);
// The rows for `torque` and `slip`, followed by the others.
OutputRows withPlateState(OutputRows torqueAndSlip);
Clutch& addPlates(const std::string& name, const Fields& fields, Assembly& assembly, int a, int b);
Part& addPlatesPart(Assembly& assembly, Clutch& clutch, const Kind& kind, const Output& effort);

}  // namespace wheelwork
