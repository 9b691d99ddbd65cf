#pragma once

#include <vector>

#include "kinds/drawing/drawings.hpp"
#include "model/assembly.hpp"

// The kinds, and what their files have in common.
namespace wheelwork {

#define WHEELWORK_KIND(function) const Kind& function();
#include "kinds/kind_list.inc"
#undef WHEELWORK_KIND

// The headings of the palette.
constexpr const char* kOnShafts = "Shafts, and what acts on one";
constexpr const char* kBetweenShafts = "Between shafts";
constexpr const char* kOnALine = "Straight-line motion";
constexpr const char* kControl = "Signals and control";
constexpr const char* kCars = "Cars";
constexpr const char* kPlanarBodies = "Bodies in a plane";
constexpr const char* kClocks = "Clocks";
constexpr const char* kArms = "Arms and motors";

// Shafts of which no two are the same, and not all are the ground.
std::vector<int> distinctShafts(const Fields& fields, const std::vector<const char*>& names);
// The same, and none is the ground.
std::vector<int> movingShafts(const Fields& fields, const std::vector<const char*>& names);

// The numbers of a setting that is a list or a tuple of a fixed length.
std::vector<double> readNumbers(const Fields& fields, std::string_view name);
std::vector<double> readNumbers(const Json& list, const ValueShape& shape, const std::string& path);

// For the command `impulse` on an axis.
std::function<Action(const Fields&)> impulseOn(int coordinate);

Reader variableReader(int variable);
Reader lostReader(int account);
Reader negated(Reader reader);
// The power that a torque puts into a shaft.
Reader powerReader(Reader torque, int shaft);

OutputRow lostRow();
OutputRow workRow();
OutputRow lockedRow();

}  // namespace wheelwork
