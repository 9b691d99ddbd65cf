#pragma once

#include "solids/train/train.hpp"

// What turns a shaft's motion into motion along a line.
namespace wheelwork {

struct LineDrive {
  std::string element;
  int shaft = 0;
  double radius = 0;  // the travel for one radian, with its sign
  // The node that travels, the element that it shows, and the output that moves it.
  std::string node;
  std::string shows;
  NodeMove travel;
  double slope = 0;                            // of its line, from +x
  std::optional<std::array<double, 2>> range;  // of its travel from the start, if something limits that
};

// A pinion and its rack. Without teeth and a module, they are chosen for the radius.
void addRack(Train& train, const LineDrive& drive, int teeth);
void addScrew(Train& train, const LineDrive& drive);
// A drum with a load that hangs from it. Its cord is in `falls` parts, so the drum's radius is that many times
// `radius`.
void addHoist(Train& train, const LineDrive& drive, double mass, int falls);
// A wheel that stays where it is, while the road passes under it.
void addRoadWheel(Train& train, const LineDrive& drive);

}  // namespace wheelwork
