// A libFuzzer target. Whatever the bytes are, they are read or refused, and what is read can be saved and read again.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>

#include "format/units.hpp"
#include "wheelwork/analyses.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kShortText = 80;

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

bool isFinite(const Json& value) {
  if (value.is_structured()) return std::all_of(value.begin(), value.end(), isFinite);
  return !value.is_number() || std::isfinite(value.get<double>());
}

void readAsQuantity(std::string_view text) {
  for (const Dimension& dimension : {kSpeed, kTorque, kInertia, kDamping, kTemperature}) {
    try {
      parseQuantity(text, dimension, "quantity");
    } catch (const InputError&) {
      continue;
    }
  }
}

// A table and a spec stand only within a document. The pair is that of stored/gear-pair.json.
Json asDocument(const Json& content) {
  Json element;
  if (content.contains("gear_table")) {
    element = Json::parse(R"({"kind": "gear_pair", "module": "3 mm", "teeth": [25, 40], "width": "20 mm",
                              "backlash": "0.1 mm"})");
    element["table"] = content;
  } else if (content.contains("gears")) {
    element = {{"kind", "transaxle"}, {"spec", content}};
  } else {
    return content;
  }
  return {{"format", 1}, {"elements", {{"it", element}}}};
}

void checkSaves(const Machine& machine) {
  const Json state = machine.state();
  require(isFinite(state), "the state is not finite");
  try {
    require(Machine::restore(machine.snapshot()).state()["hash"] == state["hash"], "its own snapshot differs");
  } catch (const InputError& error) {
    throw std::logic_error(std::string("its own snapshot is refused: ") + error.what());
  }
}

void exercise(Machine machine) {
  checkSaves(machine);
  // One step, which uses what was read. Longer runs are for the tests of the solver.
  machine.step(1e-6);
  require(isFinite(machine.state()), "the state is not finite after a step");
}

// Each use reads the file in another way, and one that is refused must not hide the others.
void readAsCsv(std::string_view bytes) {
  static const Json uses = Json::parse(R"([
    {"elements": {"it": {"kind": "signal", "value": {"table": "a.csv"}}}},
    {"elements": {"it": {"kind": "torque", "on": "w", "torque": {"table": {"file": "a.csv", "x": "time", "y": 3}}}}},
    {"maps": {"m": "a.csv"}}])");
  for (const Json& use : uses) {
    Json document = Json::parse(R"({"format": 1, "elements": {"w": {"kind": "shaft", "inertia": 1}}})");
    document.merge_patch(use);
    try {
      exercise(Machine(embedTables(document, [&](const std::string&) { return std::string(bytes); })));
    } catch (const InputError&) {
      continue;
    }
  }
}

// The shaft is at rest, so a run to any time is short.
void readAsMeasurements(std::string_view bytes) {
  static const Json document = Json::parse(R"({"format": 1, "elements": {"w": {"kind": "shaft", "inertia": 1}}})");
  try {
    require(isFinite(fit(document, bytes, {{"free", {"w.angle"}}, {"columns", {{"Speed", "w.angle"}}}})),
            "the fit is not finite");
  } catch (const InputError&) {
    return;
  }
}

Json withFormula(std::string_view text) {
  static const Json around = Json::parse(R"({"format": 1,
    "parameters": {"r": "0.3 m", "gain": {"value": 2, "min": 0, "max": 5}},
    "maps": {"line": {"x": [0, 1], "values": [0, 2]}, "grid": {"x": [0, 1], "y": [0, 1], "values": [[0, 1], [2, 3]]}},
    "elements": {"w": {"kind": "shaft", "inertia": 1, "speed": 1}, "slow": {"kind": "lag", "input": "=w.speed", "time": 1},
                 "t": {"kind": "torque", "on": "w"}}})");
  Json document = around;
  document["elements"]["t"]["torque"] = text;
  return document;
}

void read(std::string_view bytes) {
  if (bytes.size() < kShortText) readAsQuantity(bytes);
  if (bytes.starts_with('=')) return exercise(Machine(withFormula(bytes)));
  if (bytes.find('{') == std::string_view::npos) {
    readAsCsv(bytes);
    return readAsMeasurements(bytes);
  }
  const Json content = parseDocument(bytes);
  exercise(content.contains("snapshot") ? Machine::restore(bytes) : Machine(asDocument(content)));
}

}  // namespace
}  // namespace wheelwork

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    wheelwork::read({reinterpret_cast<const char*>(data), size});
  } catch (const wheelwork::InputError&) {
    // Keeps a long input that is refused out of the corpus: its mutations would stop at the same fault.
    return size < wheelwork::kShortText ? 0 : -1;
  } catch (const wheelwork::RunError&) {
    return 0;
  }
  return 0;
}
