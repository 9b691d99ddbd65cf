#pragma once

#include <map>

#include "solids/parts/ordering.hpp"
#include "solids/train/axes.hpp"

// Finds how each shaft gets from one of its seats to the next, for stations in a given order.
//
// Shafts on one axis are tubes within each other. A tube can pass inside another's seats, but two cannot each pass
// inside the other. One of them then goes round the outside as a cage, if nothing holds the parts between from outside.
namespace wheelwork {

struct SeatInRow {
  int position = 0;  // of its station
  int seat = 0;
  int shaft = 0;
  bool isFirst = false;  // of its station's seats on this axis
  bool isLast = false;

  bool isOuter() const { return isFirst || isLast; }
};

struct ShaftLink {
  enum class Route { Inside, Cage, Broken };

  int from = 0;  // among the axis's seats
  int to = 0;
  Route route = Route::Broken;
  double cageRadius = 0;
  int inTheWay = -1;  // the position of a station that lies across the axis
};

struct AxisRoute {
  int axis = 0;
  std::vector<SeatInRow> seats;
  std::vector<ShaftLink> links;
  // Whether nothing lies across the axis between its ends and the two plates.
  bool reachesBack = true;
  bool reachesFront = true;
};

struct Routing {
  std::vector<AxisRoute> axes;
  // The positions of the first and the last station that spans axes. The plates stand just outside them.
  int firstInboard = 0;
  int lastInboard = -1;
};

class Router {
 public:
  // Each station comes with all its forms, which have the same footprint. `girths` has each axis's thickest shaft.
  Router(const std::vector<std::vector<Station>>& stations, const Axes& axes, std::map<int, double> girths, double gap);

  Routing route(const Ordering& order) const;
  double costOf(const Ordering& order, double costOfBreak) const;

  const Station& at(const Ordering& order, int position) const {
    return stations_[order.row[position]][order.forms[order.row[position]]];
  }
  // In the machine's frame.
  const std::vector<Capsule>& footprintOf(int station) const { return footprints_[station]; }

 private:
  struct Barrier {
    int position;
    bool atBack;
    bool atFront;
  };

  void link(AxisRoute& route, const std::vector<Barrier>& barriers, const Routing& all, const Ordering& order) const;
  double cageRadius(const AxisRoute& route, const ShaftLink& link, const Routing& all, const Ordering& order) const;

  const std::vector<std::vector<Station>>& stations_;
  const Axes& axes_;
  std::map<int, double> girths_;
  double gap_;
  std::vector<int> slots_;  // by axis: its place in a Routing
  std::vector<std::vector<Capsule>> footprints_;
  std::vector<std::vector<int>> covered_;  // by station: the other axes that it lies across
  std::vector<bool> spansAxes_;
};

bool overlap(const std::vector<Capsule>& a, const std::vector<Capsule>& b);

}  // namespace wheelwork
