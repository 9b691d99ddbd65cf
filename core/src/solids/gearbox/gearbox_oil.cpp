#include "solids/gearbox/gearbox_oil.hpp"

#include <algorithm>

#include "solids/gearbox/housing_shape.hpp"
#include "solids/meshing/weighing.hpp"

namespace wheelwork {
namespace {

constexpr int kSearchSteps = 240;
// In the layout's millimetres. The oil keeps off the wall, so that the two are never drawn in one place.
constexpr double kOffWall = 0.6;
constexpr double kStep = 9;

// The wet part of a station, from one shore down through the sump to the other. Empty if it is dry.
std::vector<Vec2> wetOutline(CastingStation station, double level, double floor, Detail detail) {
  station.margin -= (detail.lite ? 4 : 1) * kOffWall * detail.mm;
  const Contour contour = station.contour(detail);
  const auto shore = [&](int sense) -> std::optional<double> {
    const double step = sense * contour.perimeter() / kSearchSteps;
    for (int i = 1; i < kSearchSteps; ++i) {
      const double above = contour.at((i - 1) * step).u - level;
      const double below = contour.at(i * step).u - level;
      if (below < -kOffWall * detail.mm) return (i - std::clamp(below / (below - above), 0.0, 0.9)) * step;
    }
    return std::nullopt;
  };
  const std::optional<double> from = shore(1);
  const double to = contour.perimeter() + shore(-1).value_or(0);
  if (!from || to - *from < detail.mm) return {};

  const int pieces = detail.lite ? 8 : 48;
  std::vector<Vec2> outline;
  for (int i = 0; i <= pieces; ++i) {
    const auto [y, z] = contour.at(*from + (to - *from) * i / pieces);
    // A dry ridge between two pools is left under a film, which keeps them one solid.
    const double film = i == 0 || i == pieces ? 0 : 0.2 * kOffWall * detail.mm;
    outline.push_back({(film == 0 ? std::min(level, y + 2 * detail.mm) : std::min(level - film, y)) - floor, z});
  }
  return outline;
}

}  // namespace

std::vector<Solid> oilSolids(const GearboxSpec& spec, const GearboxLayout& layout, Detail detail) {
  const HousingShape shape(layout, detail);
  const double off = kOffWall * layout.mm;
  Stations cavity = shape.noseInside.stations;
  cavity.front().x = layout.cavity.from + off;
  cavity.back().x -= off;
  cavity.insert(cavity.end(), shape.barrelInside.stations.begin(), shape.barrelInside.stations.end());
  cavity[shape.noseInside.stations.size()].x -= off / 2;
  cavity.back().x -= off;

  MeshBuilder mesh;
  const Surface wall = mesh.newSurface();
  const Surface top = mesh.newSurface();
  Ring last;
  const auto addRing = [&](const CastingStation& station) {
    const std::vector<Vec2> outline =
        wetOutline(station, layout.sumpFloor() + spec.oilLevel, layout.sumpFloor(), detail);
    if (outline.empty()) return false;
    const Ring ring = mesh.ring(station.x, outline);
    if (last.empty()) mesh.fill({reversed(ring)});
    for (std::size_t i = 0; i < last.size(); ++i) {
      const std::size_t next = (i + 1) % last.size();
      mesh.quad(last[i], last[next], ring[next], ring[i], next == 0 ? top : wall);
    }
    last = ring;
    return true;
  };
  bool wet = addRing(cavity.front());
  for (std::size_t i = 1; wet && i < cavity.size(); ++i) {
    const int steps =
        1 + static_cast<int>((cavity[i].x - cavity[i - 1].x) / ((detail.lite ? 3 : 1) * kStep * layout.mm));
    for (int step = 1; wet && step <= steps; ++step)
      wet = addRing(step == steps ? cavity[i] : between(cavity[i - 1], cavity[i], static_cast<double>(step) / steps));
  }
  if (last.empty()) return {};
  mesh.fill({last});
  mesh.sharpenCreases();
  Solid oil = mesh.finish("oil", "oil");
  oil.figures = {{"depth", spec.oilLevel}, {"volume", volumeOf(oil)}};
  return {oil};
}

}  // namespace wheelwork
