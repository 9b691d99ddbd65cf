#pragma once

#include <optional>
#include <string>
#include <vector>

#include "math/vector.hpp"
#include "wheelwork/solid.hpp"

// Where the nodes of a model stand in the world.
namespace wheelwork {

inline Vec3 pointOf(const Solid& solid, std::size_t vertex) {
  return {solid.positions[3 * vertex], solid.positions[3 * vertex + 1], solid.positions[3 * vertex + 2]};
}

// Transforms a point from a node's frame to the world's, with the model at rest.
Vec3 inWorld(const std::vector<ModelNode>& model, const ModelNode& node, Vec3 point);

struct Bounds {
  Vec3 least;
  Vec3 most;
};

// Of the nodes from `first` to before `end`, at rest. There are none without a solid.
std::optional<Bounds> boundsOf(const std::vector<ModelNode>& model, std::size_t first, std::size_t end);
Bounds boundsOf(const std::vector<ModelNode>& model, const ModelNode& node, const Solid& solid);

// Adds a second model below the first, with a prefix on its names.
void addBelow(std::vector<ModelNode>& model, std::vector<ModelNode> more, const std::string& prefix);

}  // namespace wheelwork
