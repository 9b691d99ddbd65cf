#include "kinds/shafts/friction_plates.hpp"

#include "format/json.hpp"
#include "signals/formula/formula.hpp"

namespace wheelwork {

Settings withPlates(const AxisForm& axis, Settings shafts) {
  shafts.insert(shafts.end(),
                {{"capacity", takes::quantity(axis.force, kNotNegative), kRequired,
                  axis.say("The {effort} at which it slides when fully engaged.")},
                 {"breakaway", takes::quantity(kNumber, {1, 100}), "1",
                  axis.say("At rest it holds this many times its sliding {effort}.")},
                 {"engagement", takes::signal(kNumber), "1", "Scales the capacity. At 0 or less it is open."}});
  return shafts;
}

OutputRows withPlateState(OutputRows torqueAndSlip) {
  torqueAndSlip.insert(torqueAndSlip.end(), {lockedRow(), {"engagement", "", "Its present value."}, lostRow()});
  return torqueAndSlip;
}

Clutch& addPlates(const std::string& name, const Fields& fields, Assembly& assembly, int a, int b) {
  return assembly.system.add<Clutch>(
      name, Clutch::Settings{a, b, fields.number("capacity"), fields.number("breakaway"), fields.signal("engagement")});
}

Part& addPlatesPart(Assembly& assembly, Clutch& clutch, const Kind& kind, const Output& effort) {
  const Constraint& plates = clutch.plates;
  Part& part = assembly.addPart(clutch.name(), kind);
  part.signals["engagement"] = {&clutch.engagement};
  part.outputs = {effort,
                  {"slip", [&plates](Reading& r) { return plates.locked ? 0 : plates.speed(r.at()); }},
                  {"locked", [&plates](Reading&) { return plates.locked; }},
                  {"engagement", SignalReader{&clutch.engagement}},
                  {"lost", lostReader(plates.account)}};
  part.report = [&plates](Json& entry, Reading&) { entry["capacity"] = plates.capacity; };
  return part;
}

}  // namespace wheelwork
