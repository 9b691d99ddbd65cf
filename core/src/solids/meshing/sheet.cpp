#include "solids/meshing/sheet.hpp"

#include <algorithm>
#include <span>

#include "solids/meshing/detail.hpp"

namespace wheelwork {
namespace {

using Outline = std::vector<Vec2>;

bool isAnticlockwise(const Outline& loop) {
  double twiceArea = 0;
  for (std::size_t i = 0; i < loop.size(); ++i) twiceArea += cross(loop[i], loop[(i + 1) % loop.size()]);
  return twiceArea > 0;
}

void addEdge(MeshBuilder& mesh, const Outline& loop, std::span<const Ring> rings) {
  Surface surface = mesh.newSurface();
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const std::size_t next = (i + 1) % loop.size();
    for (std::size_t k = 1; k < rings.size(); ++k)
      mesh.quad(rings[k - 1][i], rings[k - 1][next], rings[k][next], rings[k][i], surface);
    if (isCorner(loop[i], loop[next], loop[(i + 2) % loop.size()])) surface = mesh.newSurface();
  }
}

}  // namespace

Outline inset(const Outline& loop, double by) {
  Outline moved;
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Vec2 in = unit(loop[i] - loop[(i + loop.size() - 1) % loop.size()]);
    const Vec2 out = unit(loop[(i + 1) % loop.size()] - loop[i]);
    moved.push_back(loop[i] + by / std::max(1 + dot(in, out), 0.5) * leftOf(in + out));
  }
  return moved;
}

void addSheet(MeshBuilder& mesh, std::vector<Outline> loops, Vec2 heights, double chamfer, const Placement& place,
              int slices) {
  const double back = heights.u + kSeam;
  const double front = heights.v - kSeam;
  chamfer = std::min(chamfer, (front - back) / 4);
  const auto ringAt = [&](const Outline& loop, double height) {
    Ring ring;
    for (const Vec2 point : loop) ring.push_back(mesh.point(place(height, point)));
    return ring;
  };
  std::vector<Ring> backs;
  std::vector<Ring> fronts;
  for (Outline& loop : loops) {
    if (isAnticlockwise(loop) != fronts.empty()) std::ranges::reverse(loop);
    std::vector<Ring> rings{ringAt(loop, back + chamfer)};
    for (int slice = 1; slice < slices; ++slice)
      rings.push_back(ringAt(loop, back + chamfer + (front - back - 2 * chamfer) * slice / slices));
    rings.push_back(ringAt(loop, front - chamfer));
    if (chamfer > 0) {
      const Outline face = inset(loop, chamfer);
      rings.insert(rings.begin(), ringAt(face, back));
      rings.push_back(ringAt(face, front));
      addEdge(mesh, loop, std::span(rings).first(2));
      addEdge(mesh, loop, std::span(rings).subspan(1, rings.size() - 2));
      addEdge(mesh, loop, std::span(rings).last(2));
    } else {
      addEdge(mesh, loop, rings);
    }
    backs.push_back(reversed(rings.front()));
    fronts.push_back(rings.back());
  }
  mesh.fill(backs);
  mesh.fill(fronts);
}

}  // namespace wheelwork
