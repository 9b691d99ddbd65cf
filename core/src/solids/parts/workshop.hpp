#pragma once

#include <string>
#include <vector>

#include "math/layer.hpp"
#include "solids/parts/profile.hpp"
#include "wheelwork/solid.hpp"

// Makes solids whose axis is z: cut from sheet, turned on a lathe, or bent from wire.
namespace wheelwork {

struct Workpiece {
  Solid solid;
  Region outline;  // of a part that can be cut from sheet; empty for any other
};

// A place along a wire, with the two directions of its cross-section.
struct WireFrame {
  Vec3 at;
  Vec3 u;
  Vec3 v;  // u × v points along the wire
};

class Workshop {
 public:
  explicit Workshop(bool lite) : lite_(lite) {}

  bool lite() const { return lite_; }

  // `twist` is in radians for each metre, from the middle of the layer. The lite model has no chamfers.
  Workpiece plate(const char* name, const char* material, const Region& outline, Layer layer, double chamfer,
                  double twist = 0) const;
  // The profile is a closed polygon of (radius, z), which may run either way.
  Workpiece turned(const char* name, const char* material, std::vector<Vec2> profile, double chamfer = 0) const;
  // A bore of 0 makes it a rod.
  Workpiece tube(const char* name, const char* material, double bore, double radius, Layer layer) const;
  // Rods that stand on these points.
  Workpiece studs(const char* name, const char* material, const std::vector<Vec2>& places, double radius,
                  Layer layer) const;
  // The section runs anticlockwise.
  static Workpiece wire(const char* name, const char* material, const std::vector<WireFrame>& path,
                        const std::vector<Vec2>& section, bool isClosed);
  // A coil spring that fills the layer. `radius` is that of the wire's middle.
  Workpiece helix(const char* name, const char* material, double radius, double wireRadius, int turns,
                  Layer layer) const;

 private:
  bool lite_;
};

// These three move a workpiece and give it back.
Workpiece shifted(Workpiece piece, Vec3 by);
// It is turned so that its x and y take these directions.
Workpiece aimed(Workpiece piece, Vec3 x, Vec3 y);
Workpiece mirroredInZ(Workpiece piece);

// Its axis then lies along that direction of the xy plane.
inline Workpiece laidAlong(Workpiece piece, Vec2 way) { return aimed(std::move(piece), {-way.v, way.u, 0}, {0, 0, 1}); }

// Makes one solid of several that do not touch.
Workpiece gathered(std::vector<Workpiece> pieces);

// The union of the shapes, less the holes. `owner` names the element in the error if that fails.
Region cutOut(const std::vector<Region>& shapes, const std::vector<Region>& holes, const std::string& owner);

}  // namespace wheelwork
