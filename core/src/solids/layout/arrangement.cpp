#include "solids/layout/arrangement.hpp"

#include <algorithm>

#include "math/quaternion.hpp"

namespace wheelwork {
namespace {

Bounds around(const Bounds& a, const Bounds& b) {
  return {{std::min(a.least.x, b.least.x), std::min(a.least.y, b.least.y), std::min(a.least.z, b.least.z)},
          {std::max(a.most.x, b.most.x), std::max(a.most.y, b.most.y), std::max(a.most.z, b.most.z)}};
}

}  // namespace

Vec3 inWorld(const std::vector<ModelNode>& model, const ModelNode& node, Vec3 point) {
  const Vec3 moved = Vec3{node.origin[0], node.origin[1], node.origin[2]} + turnedBy(node.orientation, point);
  return node.parent.empty() ? moved : inWorld(model, *std::ranges::find(model, node.parent, &ModelNode::name), moved);
}

Bounds boundsOf(const std::vector<ModelNode>& model, const ModelNode& node, const Solid& solid) {
  const Vec3 first = inWorld(model, node, pointOf(solid, 0));
  Bounds bounds{first, first};
  for (std::size_t vertex = 1; vertex < solid.positions.size() / 3; ++vertex) {
    const Vec3 point = inWorld(model, node, pointOf(solid, vertex));
    bounds = around(bounds, {point, point});
  }
  return bounds;
}

std::optional<Bounds> boundsOf(const std::vector<ModelNode>& model, std::size_t first, std::size_t end) {
  std::optional<Bounds> all;
  for (std::size_t i = first; i < end; ++i) {
    for (const Solid& solid : model[i].solids) {
      const Bounds one = boundsOf(model, model[i], solid);
      all = around(all.value_or(one), one);
    }
  }
  return all;
}

void addBelow(std::vector<ModelNode>& model, std::vector<ModelNode> more, const std::string& prefix) {
  const std::optional<Bounds> above = boundsOf(model, 0, model.size());
  const auto [bottom, top] = boundsOf(more, 0, more.size()).value_or(Bounds{});
  const double shift = above ? above->least.y - top.y - 0.1 * (top.y - bottom.y) : 0;
  for (ModelNode& node : more) {
    if (node.parent.empty()) node.origin[1] += shift;
    for (std::string* name : {&node.name, &node.sleeve, &node.parent, &node.replaces}) {
      if (!name->empty()) name->insert(0, prefix);
    }
    model.push_back(std::move(node));
  }
}

}  // namespace wheelwork
