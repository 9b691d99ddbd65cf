#pragma once

#include <string>

#include "machines.hpp"

namespace wheelwork::test {

// From the document's other members, such as "parameters": {...}, and those of `elements`.
inline Machine buildWith(const std::string& top, const std::string& elements) {
  return Machine(R"({"format": 1, )" + top + (top.empty() ? "" : ", ") + R"("elements": {)" + elements + "}}");
}

inline std::string refusalWith(const std::string& top, const std::string& elements) {
  return messageOf([&] { buildWith(top, elements); });
}

// The shaft w, of unit inertia, under the torque t. `start` adds to the shaft's settings.
inline std::string pushedBy(const std::string& formula, const std::string& start = "") {
  return R"("w": {"kind": "shaft", "inertia": 1)" + (start.empty() ? "" : ", " + start) +
         R"(}, "t": {"kind": "torque", "on": "w", "torque": )" + Json(formula).dump() + "}";
}

inline std::string named(const std::string& name, const std::string& formula) {
  return '"' + name + R"(": {"kind": "signal", "value": )" + Json(formula).dump() + "}";
}

inline std::string stopOf(Machine machine, double until) {
  return messageOf<RunError>([&] { machine.advanceTo(until); });
}

}  // namespace wheelwork::test
