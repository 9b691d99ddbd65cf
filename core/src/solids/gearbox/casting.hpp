#pragma once

#include <vector>
#include "gears/turned_part.hpp"
#include "solids/gearbox/contour.hpp"
#include "solids/meshing/detail.hpp"
#include "solids/meshing/mesh_builder.hpp"

// The pieces from which a casting is built as one closed mesh: ribbed walls, flanges and bosses, joined by flat faces.
namespace wheelwork {

// A cut through a wall: at `x` it runs `margin` outside the hull, and its ribs stand at least `rib` above that.
struct CastingStation {
  double x = 0;
  Hull hull;
  double margin = 0;
  double rib = 0;
  bool sharp = false;

  Contour contour(Detail detail) const { return {hull, margin, 110 * detail.mm}; }
};

using Stations = std::vector<CastingStation>;

// A rib stands where this ray leaves each station.
struct Ray {
  Vec2 origin;
  Vec2 direction;
};

// The rays run anticlockwise. Where the wall is hollow along x, a rib bridges it as a gusset.
struct Wall {
  Stations stations;
  std::vector<Ray> rays;
};

struct OpenEnds {
  Ring first;
  Ring last;
};

// The loops of one flat face, for MeshBuilder::fill.
using Face = std::vector<Ring>;

// It faces outwards if the stations run towards +x, and inwards if they run back. The lite model has no ribs.
OpenEnds addWall(MeshBuilder& mesh, const Wall& wall, Detail detail);

// A boss or a bore, turned about `axis`. The profile is a piece of a Section: it starts in a face that looks towards +x
// and ends in one that looks towards -x. Either end may be on the axis instead, and so may a stretch between them.
void addBoss(MeshBuilder& mesh, Vec2 axis, const Section& profile, Face& start, Face& end, Detail detail);

// Between two stations.
CastingStation between(const CastingStation& from, const CastingStation& to, double share);
// Rounds each corner between two stations, up to `reach` along x.
Stations eased(const Stations& stations, double reach);

// A flange around a station, scalloped for the bolts that stand between its ribs.
struct Flange {
  static constexpr double kThickness = 9;  // in the model's millimetres, as is the next
  static constexpr double kBoltHead = 6.5;

  Flange(const CastingStation& station, const std::vector<Ray>& ribs, Detail detail);

  // Adds its edge and holes, from the face `front` at x to the face `rear`.
  void add(MeshBuilder& mesh, double x, Face& front, Face& rear, Detail detail) const;

  std::vector<Vec2> outline;
  std::vector<Vec2> bolts;
};

}  // namespace wheelwork
