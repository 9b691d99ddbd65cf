#include "solids/gearbox/gearbox_housing.hpp"

#include <algorithm>

#include "gearbox/spec/clutch_parts.hpp"
#include "gearbox/spec/differential_parts.hpp"
#include "solids/gearbox/housing_shape.hpp"
#include "solids/meshing/turned_mesh.hpp"
#include "solids/meshing/weighing.hpp"

namespace wheelwork {
namespace {

// In the layout's millimetres.
constexpr double kSealWidth = 7;
constexpr double kCoverRim = 8;

// An end wall. Its bosses are described by depths from its inner face, which is at `x`, outwards towards `side`.
struct EndWall {
  double x = 0;
  int side = 1;
  CastingStation outside;
  Face inner;
  Face outer;
  std::vector<Circle> taken;

  double thickness() const { return std::abs(outside.x - x); }
};

class Housing {
 public:
  Housing(const GearboxSpec& spec, const GearboxLayout& layout, Detail detail)
      : layout_(layout),
        detail_(detail),
        density_(spec.density),
        mm_(layout.mm),
        shape_(layout, detail),
        joint_(shape_.joint, shape_.nose.rays, detail) {}

  std::vector<Solid> solids() {
    std::vector<Solid> all{clutchHousing(), gearCase()};
    addAt(bolt("case bolts", Flange::kThickness * mm_, 1, Flange::kBoltHead * mm_, 2 * Flange::kThickness * mm_),
          joint_.bolts);
    all.insert(all.end(), fittings_.begin(), fittings_.end());
    return all;
  }

 private:
  OpenEnds addInside(MeshBuilder& mesh, Wall wall) const {
    std::ranges::reverse(wall.stations);
    const auto [rear, front] = addWall(mesh, wall, detail_);
    return {front, reversed(rear)};
  }

  OpenEnds addOutside(MeshBuilder& mesh, const Wall& wall) const {
    const auto [front, rear] = addWall(mesh, wall, detail_);
    return {reversed(front), rear};
  }

  void addAt(const TurnedPart& part, const std::vector<Vec2>& axes) {
    if (axes.empty() || (detail_.lite && part.hexagon > 0)) return;
    fittings_.push_back(weighedSolid(part, detail_, density_, axes));
  }

  // A part whose section is given in depths of the wall.
  void addFitting(const EndWall& wall, TurnedPart part, const std::vector<Vec2>& axes) {
    part.offset.x = wall.x + wall.side * part.offset.x;
    addAt(wall.side < 0 ? mirroredInX(part) : part, axes);
  }

  // The profile runs from the outer face to the inner.
  void addProfile(MeshBuilder& mesh, EndWall& wall, Vec2 axis, Section profile, Face& outer) const {
    wall.taken.push_back({axis, profile.front().v});
    for (Vec2& point : profile) point.u = wall.x + wall.side * point.u;
    if (wall.side < 0) std::ranges::reverse(profile);
    addBoss(mesh, axis, profile, wall.side < 0 ? wall.inner : outer, wall.side < 0 ? outer : wall.inner, detail_);
  }

  // A boss that reaches to `depth`, and then `rest` from its top inwards.
  void addRaised(MeshBuilder& mesh, EndWall& wall, Circle boss, double depth, const Section& rest) const {
    const double foot = wall.thickness();
    const double radius = boss.radius;
    Section profile{{foot, radius}, {depth, radius}};
    if (!detail_.lite) {
      profile = {{foot, radius + 1.5 * mm_},
                 {foot + 0.5 * mm_, radius + 0.5 * mm_},
                 {foot + 1.5 * mm_, radius},
                 {depth - 0.8 * mm_, radius - 0.3 * mm_},
                 {depth, radius - mm_}};
    }
    profile.insert(profile.end(), rest.begin(), rest.end());
    addProfile(mesh, wall, boss.centre, profile, wall.outer);
  }

  void addBlindBore(MeshBuilder& mesh, EndWall& wall, Vec2 axis, double rod) const {
    const double depth = railBoreDepth(layout_);
    const double bore = kRunningFit * rod;
    addRaised(mesh, wall, {axis, rod + 3.5 * mm_}, std::max(depth, wall.thickness()) + 3 * mm_,
              {{std::max(depth, wall.thickness()) + 3 * mm_, 0}, {depth, 0}, {depth, bore}, {0, bore}});
  }

  void addSealedSeat(MeshBuilder& mesh, EndWall& wall, const Bearing& bearing, const std::string& name) {
    const double seat = bearing.span.length();
    const double top = seat + kSealWidth * mm_;
    const double seal = 0.78 * bearing.outside;
    addRaised(mesh, wall, {bearing.axis, bearing.outside + 5 * mm_}, top,
              {{top, seal}, {seat, seal}, {seat, bearing.outside}, {0, bearing.outside}});
    const double lip = halfshaftRadius(layout_);
    const double rim = 0.85 * seal;
    addFitting(wall,
               {name + " seal",
                "rubber",
                {{seat + mm_, seal},
                 {top, seal},
                 {top, rim},
                 {top - 2 * mm_, 0.95 * rim},
                 {top - 2 * mm_, 1.3 * lip},
                 {top + mm_, 1.1 * lip},
                 {top + mm_, lip},
                 {seat + mm_, lip}}},
               {bearing.axis});
  }

  void addCoveredSeat(MeshBuilder& mesh, EndWall& wall, const Bearing& bearing, const std::string& name) {
    const double top = bearing.span.length() + mm_;
    const double bore = bearing.outside;
    const double rim = bore + kCoverRim * mm_;
    addRaised(mesh, wall, {bearing.axis, rim}, top, {{top, bore}, {0, bore}});
    const double plate = top + 2 * mm_;
    addFitting(wall,
               {.name = name + " cover",
                .material = "forged",
                .section = {{top, rim - mm_},
                            {plate, rim - mm_},
                            {plate, 0.92 * bore},
                            {plate + 2 * mm_, 0.84 * bore},
                            {plate + 3.2 * mm_, 0.7 * bore},
                            {plate + 3.6 * mm_, 0.4 * bore},
                            {plate + 3.6 * mm_, 0},
                            {top, 0}},
                .chamfer = 0.5 * mm_},
               {bearing.axis});
    TurnedPart screws = repeated(bolt(name + " cover screws", plate, 1, 3.6 * mm_), 6, bore + 2.8 * mm_);
    screws.material = "steel";
    addFitting(wall, screws, {bearing.axis});
  }

  bool hasRoom(const EndWall& wall, Circle boss) const {
    const double reach = boss.radius + 3 * mm_;
    return !detail_.lite && wall.outside.contour(detail_).depthOf(boss.centre) > reach &&
           std::ranges::all_of(wall.taken,
                               [&](Circle other) { return length(other.centre - boss.centre) > other.radius + reach; });
  }

  // Beside the crown wheel: the drain at the bottom, and the filler towards the front of the car.
  void addPlugs(MeshBuilder& mesh, EndWall& wall) {
    const double out = layout_.finalDrive.driven.shape.tipRadius() - 16 * mm_;
    const double top = wall.thickness() + 5 * mm_;
    std::vector<Vec2> plugs;
    for (const double angle : {180 * kDegree, 80 * kDegree}) {
      const Circle boss{layout_.differentialAxis + polar(out, angle), 14 * mm_};
      if (!hasRoom(wall, boss)) continue;
      addRaised(mesh, wall, boss, top, {{top, 6 * mm_}, {0, 6 * mm_}});
      plugs.push_back(boss.centre);
    }
    TurnedPart plug = bolt("left plugs", top, 1, 11.5 * mm_, top - mm_);
    plug.material = "brass";
    addFitting(wall, plug, plugs);
  }

  // Tapped bosses for the mount that carries the unit, wherever the face has room for them.
  void addMounts(MeshBuilder& mesh, EndWall& wall) const {
    const Contour edge = wall.outside.contour(detail_);
    const double top = wall.thickness() + 14 * mm_;
    double last = -edge.perimeter();
    for (int step = 0; step < 60; ++step) {
      const double place = edge.perimeter() * step / 60;
      const Circle boss{edge.at(place, -14 * mm_), 10 * mm_};
      if (place - last < 70 * mm_ || !hasRoom(wall, boss)) continue;
      addRaised(mesh, wall, boss, top,
                {{top, 5 * mm_}, {top - mm_, 4.2 * mm_}, {top - 14 * mm_, 4.2 * mm_}, {top - 15 * mm_, 0}});
      last = place;
    }
  }

  Solid clutchHousing() {
    MeshBuilder mesh;
    const OpenEnds bell = addOutside(mesh, shape_.bell);
    const OpenEnds bellInside = addInside(mesh, shape_.bellInside);
    const OpenEnds skirt = addOutside(mesh, shape_.skirt);
    const OpenEnds skirtInside = addInside(mesh, shape_.skirtInside);
    mesh.sharpenCreases();
    Face mouth{bellInside.first};
    Face behindMouth{bell.first};
    Flange(shape_.mouth, shape_.bell.rays, detail_).add(mesh, shape_.mouth.x, mouth, behindMouth, detail_);
    Face beforeJoint{skirt.last};
    Face joint{skirtInside.last};
    joint_.add(mesh, -Flange::kThickness * mm_, beforeJoint, joint, detail_);

    EndWall wall{layout_.cavity.from, -1, shape_.skirt.stations.front(), {skirtInside.first}, {skirt.first, bell.last}};
    for (const Circle& lobe : shape_.bell.stations.back().hull)
      wall.taken.push_back({lobe.centre, lobe.radius + 9 * mm_});
    Face floor{bellInside.last};
    addGuideTube(mesh, wall, floor);
    const Bearing& output = layout_.outputBearings.front;
    const double seat = output.span.length();
    addProfile(mesh, wall, {}, {{seat + mm_, 0}, {seat + mm_, output.outside}, {0, output.outside}}, floor);
    addSealedSeat(mesh, wall, layout_.carrierBearings.front, "left");
    for (const SleeveStation& sleeve : layout_.sleeves) addBlindBore(mesh, wall, sleeve.rail, layout_.railRadius);
    addBlindBore(mesh, wall, layout_.selector.axis, layout_.selector.shaftRadius);
    addPlugs(mesh, wall);
    for (const Face& face : {mouth, behindMouth, floor, wall.outer, wall.inner, beforeJoint, joint}) mesh.fill(face);
    return weighed(mesh.finish("clutch housing", "aluminium"), density_);
  }

  // The input shaft passes from its bearing through the bell's floor, in the tube on which the release bearing slides.
  void addGuideTube(MeshBuilder& mesh, EndWall& wall, Face& floor) const {
    const Bearing& input = layout_.inputBearings.front;
    const double seat = input.span.length();
    const double foot = wall.x - shape_.bellInside.stations.back().x;
    const double end = wall.x - clutchSplines(layout_).span.to - 3 * mm_;
    const double tube = guideTubeRadius(layout_) - 0.2 * mm_;
    const double bore = layout_.inputRadius;
    addProfile(mesh, wall, input.axis,
               {{foot, tube + 8 * mm_},
                {foot + 3 * mm_, tube + 7 * mm_},
                {foot + 3 * mm_, tube},
                {end, tube},
                {end, bore},
                {seat, bore},
                {seat, input.outside},
                {0, input.outside}},
               floor);
  }

  Solid gearCase() {
    MeshBuilder mesh;
    const OpenEnds nose = addOutside(mesh, shape_.nose);
    const OpenEnds noseInside = addInside(mesh, shape_.noseInside);
    const OpenEnds barrel = addOutside(mesh, shape_.barrel);
    const OpenEnds barrelInside = addInside(mesh, shape_.barrelInside);
    mesh.sharpenCreases();
    Face joint{noseInside.first};
    Face behindJoint{nose.first};
    joint_.add(mesh, 0, joint, behindJoint, detail_);

    const Bearing& carrier = layout_.carrierBearings.rear;
    EndWall step{carrier.span.from,
                 1,
                 shape_.nose.stations.back(),
                 {noseInside.last, barrelInside.first},
                 {nose.last, barrel.first}};
    addSealedSeat(mesh, step, carrier, "right");

    EndWall wall{layout_.cavity.to, 1, shape_.barrel.stations.back(), {barrelInside.last}, {barrel.last}};
    addCoveredSeat(mesh, wall, layout_.inputBearings.rear, "input");
    addCoveredSeat(mesh, wall, layout_.outputBearings.rear, "output");
    for (const SleeveStation& sleeve : layout_.sleeves) addBlindBore(mesh, wall, sleeve.rail, layout_.railRadius);
    const double bore = kRunningFit * layout_.selector.shaftRadius;
    const double top = wall.thickness() + 14 * mm_;
    addRaised(mesh, wall, {layout_.selector.axis, bore + 4 * mm_}, top, {{top, bore}, {0, bore}});
    addMounts(mesh, wall);
    for (const Face& face : {joint, behindJoint, step.inner, step.outer, wall.inner, wall.outer}) mesh.fill(face);
    return weighed(mesh.finish("gear case", "aluminium"), density_);
  }

  const GearboxLayout& layout_;
  Detail detail_;
  double density_;
  double mm_;
  HousingShape shape_;
  Flange joint_;
  std::vector<Solid> fittings_;
};

}  // namespace

std::vector<Solid> housingSolids(const GearboxSpec& spec, const GearboxLayout& layout, Detail detail) {
  return Housing(spec, layout, detail).solids();
}

}  // namespace wheelwork
