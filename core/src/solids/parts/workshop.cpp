#include "solids/parts/workshop.hpp"

#include <algorithm>
#include <cmath>

#include "planar/shapes/boolean.hpp"
#include "solids/meshing/sheet.hpp"
#include "solids/parts/drawing.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostCutPieces = 20000;

// The eye finds corners on a rim sooner than on a rod or in a hole.
int sidesOfCircle(bool lite, bool isRim) {
  if (isRim) return lite ? 28 : 72;
  return lite ? 8 : 48;
}

Vec3 upright(double z, Vec2 across) { return {across.u, across.v, z}; }

template <class Map>
void mapVectors(std::vector<float>& numbers, Map map) {
  for (std::size_t i = 0; i < numbers.size(); i += 3) {
    const Vec3 moved = map(Vec3{numbers[i], numbers[i + 1], numbers[i + 2]});
    numbers[i] = static_cast<float>(moved.x);
    numbers[i + 1] = static_cast<float>(moved.y);
    numbers[i + 2] = static_cast<float>(moved.z);
  }
}

// Cuts each convex corner that is off the axis.
std::vector<Vec2> withChamfers(const std::vector<Vec2>& profile, double chamfer) {
  std::vector<Vec2> cut;
  for (std::size_t i = 0; i < profile.size(); ++i) {
    const Vec2 at = profile[i];
    const Vec2 in = at - profile[(i + profile.size() - 1) % profile.size()];
    const Vec2 out = profile[(i + 1) % profile.size()] - at;
    if (at.u == 0 || cross(unit(in), unit(out)) < 0.7) {
      cut.push_back(at);
    } else {
      const double size = std::min({chamfer, length(in) / 4, length(out) / 4});
      cut.insert(cut.end(), {at - size * unit(in), at + size * unit(out)});
    }
  }
  return cut;
}

}  // namespace

Workpiece Workshop::plate(const char* name, const char* material, const Region& outline, Layer layer, double chamfer,
                          double twist) const {
  const double thickness = layer.front - layer.back;
  const int slices = 1 + static_cast<int>(std::abs(twist) * thickness / (lite_ ? 1.2 : 0.4));
  const Placement place = [&](double z, Vec2 point) {
    return upright(z, twist == 0 ? point : Rotation(twist * (z - layer.middle()))(point));
  };
  MeshBuilder mesh;
  for (const Region& one : platesOf(outline)) {
    std::vector<std::vector<Vec2>> loops;
    loops.reserve(one.loops.size());
    const double rim = std::abs(areaOf({{one.loops[0]}}));
    for (const PieceLoop& loop : one.loops)
      loops.push_back(cornersOf(loop, 2 * math::kPi / sidesOfCircle(lite_, std::abs(areaOf({{loop}})) > rim / 3)));
    // Teeth are finer than a screw's thread, so they need more slices for the same twist.
    const int fine = twist != 0 && !lite_ && loops[0].size() > 100 ? 6 + 8 * slices : slices;
    addSheet(mesh, std::move(loops), {layer.back, layer.front}, lite_ ? 0 : chamfer, place, fine);
  }
  Workpiece piece{mesh.finish(name, material), twist == 0 ? outline : Region{}};
  piece.solid.figures = {{"width", thickness}};
  return piece;
}

Workpiece Workshop::turned(const char* name, const char* material, std::vector<Vec2> profile, double chamfer) const {
  double twiceArea = 0;
  for (std::size_t i = 0; i < profile.size(); ++i) twiceArea += cross(profile[i], profile[(i + 1) % profile.size()]);
  if (twiceArea < 0) std::ranges::reverse(profile);
  const bool isPlainRod = profile.size() == 4 && std::ranges::count(profile, 0.0, &Vec2::u) > 0;
  if (!lite_ && chamfer > 0) profile = withChamfers(profile, chamfer);
  // A solid profile starts and ends on the axis, and any other is closed.
  const auto onAxis = std::ranges::adjacent_find(profile, [](Vec2 a, Vec2 b) { return a.u == 0 && b.u == 0; });
  if (onAxis != profile.end()) std::ranges::rotate(profile, onAxis + 1);
  if (profile.front().u != 0) profile.push_back(profile.front());
  MeshBuilder mesh;
  const auto [back, front] = std::ranges::minmax(profile, {}, &Vec2::v);
  const double radius = std::ranges::max(profile, {}, &Vec2::u).u;
  const bool isRim = radius > 0.18 * (front.v - back.v) && !isPlainRod;
  mesh.revolve(profile, sidesOfCircle(lite_, isRim), upright);
  return {mesh.finish(name, material)};
}

Workpiece Workshop::tube(const char* name, const char* material, double bore, double radius, Layer layer) const {
  Workpiece piece =
      turned(name, material, {{bore, layer.back}, {radius, layer.back}, {radius, layer.front}, {bore, layer.front}},
             (radius - bore) / 10);
  piece.solid.figures = {{"diameter", 2 * radius}, {"width", layer.front - layer.back}};
  if (bore > 0) piece.solid.figures.emplace_back("bore", 2 * bore);
  return piece;
}

Workpiece Workshop::studs(const char* name, const char* material, const std::vector<Vec2>& places, double radius,
                          Layer layer) const {
  const Workpiece one = tube(name, material, 0, radius, layer);
  std::vector<Workpiece> all;
  all.reserve(places.size());
  for (const Vec2 place : places) all.push_back(shifted(one, upright(0, place)));
  Workpiece piece = gathered(std::move(all));
  piece.solid.figures.emplace_back("count", places.size());
  return piece;
}

Workpiece Workshop::wire(const char* name, const char* material, const std::vector<WireFrame>& path,
                         const std::vector<Vec2>& section, bool isClosed) {
  MeshBuilder mesh;
  std::vector<Ring> rings;
  for (const WireFrame& frame : path) {
    Ring& ring = rings.emplace_back();
    for (const Vec2 point : section) ring.push_back(mesh.point(frame.at + point.u * frame.u + point.v * frame.v));
  }
  if (isClosed) rings.push_back(rings.front());
  Surface surface = mesh.newSurface();
  for (std::size_t i = 0; i < section.size(); ++i) {
    const std::size_t next = (i + 1) % section.size();
    for (std::size_t k = 1; k < rings.size(); ++k)
      mesh.quad(rings[k - 1][i], rings[k - 1][next], rings[k][next], rings[k][i], surface);
    if (section.size() == 4) surface = mesh.newSurface();
  }
  if (!isClosed) {
    mesh.fill({reversed(rings.front())});
    mesh.fill({rings.back()});
  }
  return {mesh.finish(name, material)};
}

Workpiece Workshop::helix(const char* name, const char* material, double radius, double wireRadius, int turns,
                          Layer layer) const {
  const int steps = turns * (lite_ ? 10 : 36);
  const Layer middle = layer.widened(-wireRadius);
  std::vector<WireFrame> path;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 out = polar(1, 2 * math::kPi * turns * step / steps);
    path.push_back(
        {upright(middle.back + (middle.front - middle.back) * step / steps, radius * out), {0, 0, 1}, upright(0, out)});
  }
  return wire(name, material, path, regularPolygon({}, wireRadius, lite_ ? 5 : 14), false);
}

Workpiece shifted(Workpiece piece, Vec3 by) {
  mapVectors(piece.solid.positions, [by](Vec3 point) { return point + by; });
  return piece;
}

Workpiece aimed(Workpiece piece, Vec3 x, Vec3 y) {
  const auto turn = [x, y, z = cross(x, y)](Vec3 a) { return a.x * x + a.y * y + a.z * z; };
  mapVectors(piece.solid.positions, turn);
  mapVectors(piece.solid.normals, turn);
  return piece;
}

Workpiece mirroredInZ(Workpiece piece) {
  const auto mirror = [](Vec3 a) { return Vec3{a.x, a.y, -a.z}; };
  mapVectors(piece.solid.positions, mirror);
  mapVectors(piece.solid.normals, mirror);
  std::ranges::reverse(piece.solid.indices);
  return piece;
}

Workpiece gathered(std::vector<Workpiece> pieces) {
  Solid all = std::move(pieces.front().solid);
  for (auto piece = pieces.begin() + 1; piece != pieces.end(); ++piece) {
    const Solid& more = piece->solid;
    const auto first = static_cast<std::uint32_t>(all.positions.size() / 3);
    for (const std::uint32_t index : more.indices) all.indices.push_back(first + index);
    all.positions.insert(all.positions.end(), more.positions.begin(), more.positions.end());
    all.normals.insert(all.normals.end(), more.normals.begin(), more.normals.end());
  }
  return {std::move(all)};
}

Region cutOut(const std::vector<Region>& shapes, const std::vector<Region>& holes, const std::string& owner) {
  BooleanResult result = unionWithout(shapes, holes, kMostCutPieces);
  if (result.fault != BooleanResult::Fault::None || result.region.loops.empty())
    cannotDraw(owner, "", "its holes and edges lie too close together to be drawn as a plate.");
  return std::move(result.region);
}

}  // namespace wheelwork
