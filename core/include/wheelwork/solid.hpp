#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

// A machine's shape, as plain triangle meshes grouped by what moves together. Metres, with y up.
namespace wheelwork {

// A closed mesh.
struct Solid {
  std::string name;
  // "steel", "forged", "brass", "aluminium", "iron", "lining", "rubber", "paint" or "oil".
  std::string material;
  std::vector<float> positions;  // xyz, in the node's frame
  std::vector<float> normals;
  std::vector<std::uint32_t> indices;                   // triangles, anticlockwise from outside
  std::vector<std::pair<std::string, double>> figures;  // in SI units: mass, teeth, module and the like
  std::array<double, 3> explode{};                      // on top of its node's; it does not turn with the node
  std::string element;                                  // the one that it shows, in an assembled model
};

// How one number of the state moves a node. With d its value less `from`, the node turns by turn·d about its axis, is
// shifted by slide·d in its parent's frame, and is scaled along its own axes by 1 + stretch·d. A node's moves add up.
struct NodeMove {
  std::string output;  // a path, as Machine::watch takes it
  double from = 0;
  double turn = 0;
  std::array<double, 3> slide{};
  std::array<double, 3> stretch{};
  double period = 0;  // if above 0, d is brought within half of it, as for a road that has no end
};

// At rest a node's frame is the world's, or its parent's, moved to `origin` and turned by `orientation`. Its `moves`
// then turn it about `axis`, which is in its own frame, or slide it.
struct ModelNode {
  std::string name;
  std::array<double, 3> origin{};
  std::array<double, 3> axis{1, 0, 0};
  std::string sleeve;  // with which it slides
  std::vector<Solid> solids;
  std::array<double, 3> explode{};                // its shift in a fully exploded view
  std::string parent;                             // comes before it in the list
  std::array<double, 4> orientation{1, 0, 0, 0};  // w, x, y, z
  std::string replaces;                           // it is hidden until that node breaks
  std::vector<NodeMove> moves;
};

}  // namespace wheelwork
