#include "solids/train/bench.hpp"

namespace wheelwork {

Vec3 Bench::pointAt(double z) const {
  const Vec2 axis = plan_.places[station_.seats[0].shaft];
  return {axis.u, axis.v, depthAt(z)};
}

std::string Bench::fix(std::size_t seat, Workpiece piece, const std::string& element) {
  const int shaft = station_.seats[seat].shaft;
  const Vec2 axis = nodes_[shaft] == frame_ ? plan_.places[shaft] : Vec2{};
  const Vec3 origin{axis.u, axis.v, isFlipped() ? -depthAt(0) : depthAt(0)};
  return put(nodes_[shaft], shifted(std::move(piece), origin), element);
}

std::string Bench::stand(Workpiece piece, const std::string& element) {
  Vec3 origin = pointAt(0);
  if (isFlipped()) origin.z = -origin.z;
  return put(frame_, shifted(std::move(piece), origin), element);
}

std::string Bench::put(std::size_t node, Workpiece piece, const std::string& element) {
  return drawing.add(node, isFlipped() ? mirroredInZ(std::move(piece)) : std::move(piece),
                     element.empty() ? station_.element : element);
}

std::size_t Bench::addNode(ModelNode node, std::optional<std::size_t> seat) {
  const bool rides = seat && nodes_[station_.seats[*seat].shaft] != frame_;
  const Vec3 axis = rides ? Vec3{} : pointAt(0);
  if (rides) node.parent = shaft(*seat).name;
  node.origin = {axis.x + node.origin[0], axis.y + node.origin[1], depthAt(node.origin[2])};
  return drawing.addNode(std::move(node));
}

Workpiece drilledDisc(const Bench& bench, const char* name, const char* material, std::size_t seat, double radius,
                      Layer layer) {
  Region outline = washer(bench.hole(seat), radius);
  drillWeb(outline, std::max(1.6 * bench.hole(seat), 0.3 * radius), 0.8 * radius);
  Workpiece disc = bench.shop.plate(name, material, outline, layer, std::min(radius / 60, bench.hole(seat) / 8));
  disc.solid.figures.insert(disc.solid.figures.end(), {{"diameter", 2 * radius}, {"bore", 2 * bench.hole(seat)}});
  return disc;
}

}  // namespace wheelwork
