#include "solids/parts/drawing.hpp"

#include <algorithm>
#include <span>

#include "math/quaternion.hpp"
#include "math/text/wording.hpp"
#include "solids/layout/arrangement.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostTriangles = 3'000'000;

std::array<double, 3> arrayOf(Vec3 a) { return {a.x, a.y, a.z}; }
Vec3 vectorOf(const std::array<double, 3>& a) { return {a[0], a[1], a[2]}; }

}  // namespace

std::string Drawing::freeName(const std::string& wanted) {
  std::string name = wanted;
  for (int number = 2; !taken_.insert(name).second; ++number) name = wanted + "_" + std::to_string(number);
  return name;
}

std::size_t Drawing::addNode(ModelNode node) {
  nodes.push_back(std::move(node));
  return nodes.size() - 1;
}

std::string Drawing::add(std::size_t node, Workpiece piece, const std::string& element) {
  triangles_ += piece.solid.indices.size() / 3;
  if (triangles_ > kMostTriangles)
    cannotDraw("", "", "the model would have over 3 million triangles. Draw the lite model, or a part of the machine.");
  std::vector<Solid>& solids = nodes[node].solids;
  const std::string wanted = piece.solid.name;
  for (int number = 2; std::ranges::count(solids, piece.solid.name, &Solid::name) > 0; ++number)
    piece.solid.name = wanted + "_" + std::to_string(number);
  piece.solid.element = element;
  std::string path = nodes[node].name + "/" + piece.solid.name;
  if (!piece.outline.loops.empty()) flatParts.push_back({path, std::move(piece.outline)});
  solids.push_back(std::move(piece.solid));
  return path;
}

void Drawing::choose(const std::string& element, const char* setting, std::vector<double> values) {
  Choice choice{element, setting, std::move(values)};
  if (!element.empty() && std::ranges::count(choices, choice) == 0) choices.push_back(std::move(choice));
}

void Drawing::note(const std::string& element, const std::string& text) {
  const std::string line = "elements." + element + ": " + text;
  if (std::ranges::count(notes, line) == 0) notes.push_back(line);
}

// A flat machine opens further than a long one.
void Drawing::explode(std::size_t first) {
  const std::optional<Bounds> all = boundsOf(nodes, first, nodes.size());
  if (!all) return;
  std::vector<std::pair<Solid*, double>> depths;
  std::vector<double> spans;
  for (ModelNode& node : std::span(nodes).subspan(first)) {
    for (Solid& solid : node.solids) {
      const auto [least, most] = boundsOf(nodes, node, solid);
      depths.emplace_back(&solid, (least.z + most.z - all->least.z - all->most.z) / 2);
      spans.push_back(std::max(most.x - least.x, most.y - least.y));
    }
  }
  std::ranges::sort(spans);
  const double gain = std::clamp(2 * spans[spans.size() * 3 / 4] / (all->most.z - all->least.z), 1.0, 6.0);
  for (const auto& [solid, depth] : depths) solid->explode = {0, 0, gain * depth};
}

// Parts travel only across z, or within their own machine's depth, so depth alone keeps two machines apart. The step
// to the side is so that neither hides the other.
void Drawing::standApart(std::size_t first, bool keepsPlace) {
  const std::optional<Bounds> earlier = boundsOf(nodes, 0, first);
  const std::optional<Bounds> later = boundsOf(nodes, first, nodes.size());
  if (!earlier || !later) return;
  const Vec3 size = later->most - later->least;
  const double gap = 0.1 * std::min(length(size), length(earlier->most - earlier->least));
  move(first, {1, 0, 0, 0},
       {keepsPlace ? 0 : earlier->most.x - later->least.x + gap, 0, earlier->least.z - later->most.z - gap / 4});
}

void Drawing::move(std::size_t first, const std::array<double, 4>& orientation, Vec3 shift) {
  const auto turn = [&](std::array<double, 3>& a) { a = arrayOf(turnedBy(orientation, vectorOf(a))); };
  for (ModelNode& node : std::span(nodes).subspan(first)) {
    for (Solid& solid : node.solids) turn(solid.explode);
    if (!node.parent.empty()) continue;
    node.origin = arrayOf(turnedBy(orientation, vectorOf(node.origin)) + shift);
    turn(node.explode);
    for (NodeMove& each : node.moves) turn(each.slide);
    node.orientation = composed(orientation, node.orientation);
  }
}

std::vector<NodeMove> gearedBy(std::vector<NodeMove> moves, double gain) {
  for (NodeMove& each : moves) each.turn *= gain;
  return moves;
}

std::vector<NodeMove> turnBetween(std::vector<NodeMove> moves, const std::vector<NodeMove>& less) {
  for (const NodeMove& each : less) moves.push_back({each.output, each.from, -each.turn});
  std::erase_if(moves, [](const NodeMove& each) { return each.turn == 0; });
  return moves;
}

std::array<double, 4> turnAbout(Vec3 axis, double angle) {
  const Vec2 half = polar(1, angle / 2);
  return {half.u, half.v * axis.x, half.v * axis.y, half.v * axis.z};
}

std::string inMillimetres(double length) { return formatNumber(1000 * length, 5) + " mm"; }

void cannotDraw(const std::string& element, const std::string& setting, const std::string& cause) {
  std::string path = "elements";
  if (!element.empty()) path += "." + element + (setting.empty() ? "" : "." + setting);
  throw InputError(path + ": " + cause);
}

}  // namespace wheelwork
