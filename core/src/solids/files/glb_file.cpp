#include "solids/files/glb_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "solids/files/bytes.hpp"

namespace wheelwork {
namespace {

using Tree = nlohmann::ordered_json;

// The numbers by which glTF names its types and buffers.
constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;
constexpr const char* kVisibility = "KHR_node_visibility";

struct Appearance {
  std::string_view material;
  std::array<double, 4> colour;  // linear, with the opacity
  double metallic;
  double roughness;
};

constexpr std::array<Appearance, 9> kAppearances{{{"steel", {0.56, 0.57, 0.6, 1}, 1, 0.3},
                                                  {"forged", {0.2, 0.21, 0.23, 1}, 1, 0.42},
                                                  {"brass", {0.78, 0.5, 0.15, 1}, 1, 0.32},
                                                  {"aluminium", {0.5, 0.51, 0.52, 1}, 0.8, 0.55},
                                                  {"iron", {0.26, 0.27, 0.28, 1}, 0.85, 0.55},
                                                  {"lining", {0.15, 0.08, 0.045, 1}, 0, 0.9},
                                                  {"rubber", {0.015, 0.015, 0.017, 1}, 0, 0.6},
                                                  {"paint", {0.72, 0.66, 0.53, 1}, 0, 0.4},
                                                  {"oil", {0.7, 0.33, 0.02, 0.55}, 0, 0.1}}};

Tree materialOf(const Appearance& appearance) {
  Tree material;
  material["name"] = appearance.material;
  Tree& surface = material["pbrMetallicRoughness"];
  surface["baseColorFactor"] = appearance.colour;
  surface["metallicFactor"] = appearance.metallic;
  surface["roughnessFactor"] = appearance.roughness;
  if (appearance.colour[3] < 1) material["alphaMode"] = "BLEND";
  return material;
}

Tree extrasOf(const NodeMove& move) {
  Tree entry;
  entry["output"] = move.output;
  entry["from"] = move.from;
  if (move.turn != 0) entry["turn"] = move.turn;
  if (move.slide != std::array<double, 3>{}) entry["slide"] = move.slide;
  if (move.stretch != std::array<double, 3>{}) entry["stretch"] = move.stretch;
  if (move.period != 0) entry["period"] = move.period;
  return entry;
}

class Glb {
 public:
  explicit Glb(const std::string& generator) {
    tree_["asset"]["version"] = "2.0";
    tree_["asset"]["generator"] = generator;
    tree_["scene"] = 0;
  }

  void add(const ModelNode& node) {
    Tree entry;
    entry["name"] = node.name;
    entry["translation"] = node.origin;
    const auto [w, x, y, z] = node.orientation;
    if (w != 1) entry["rotation"] = std::array{x, y, z, w};
    for (const Solid& solid : node.solids) entry["children"].push_back(add(solid));
    entry["extras"]["axis"] = node.axis;
    entry["extras"]["explode"] = node.explode;
    for (const NodeMove& move : node.moves) entry["extras"]["moves"].push_back(extrasOf(move));
    if (!node.sleeve.empty()) entry["extras"]["sleeve"] = node.sleeve;
    if (!node.replaces.empty()) {
      entry["extras"]["replaces"] = node.replaces;
      // Many loaders ignore the extension, three.js's among them, but none draws a node that has no size.
      entry["scale"] = std::array{0, 0, 0};
      entry["extensions"][kVisibility]["visible"] = false;
      tree_["extensionsUsed"][0] = kVisibility;
    }
    const std::size_t index = append("nodes", std::move(entry));
    groups_.emplace_back(node.name, index);
    const auto parent = std::ranges::find(groups_, node.parent, &Group::first);
    (parent == groups_.end() ? tree_["scenes"][0]["nodes"] : tree_["nodes"][parent->second]["children"])
        .push_back(index);
  }

  // Call it once all nodes are there.
  void add(const Keyframes& keys) {
    Tree sampler;
    const std::size_t times = addAccessor(keys.times, kFloat, "SCALAR", 1);
    tree_["accessors"][times]["min"][0] = keys.times.front();
    tree_["accessors"][times]["max"][0] = keys.times.back();
    sampler["input"] = times;
    const std::size_t width = keys.values.size() / keys.times.size();
    sampler["output"] = addAccessor(keys.values, kFloat, width == 4 ? "VEC4" : "VEC3", width);
    Tree& animation = tree_["animations"][0];
    animation["name"] = "motion";
    Tree channel;
    channel["sampler"] = animation["samplers"].size();
    channel["target"]["node"] = groups_[keys.node].second;
    channel["target"]["path"] = keys.property;
    animation["samplers"].push_back(std::move(sampler));
    animation["channels"].push_back(std::move(channel));
  }

  std::string finish() {
    if (!buffer_.empty()) tree_["buffers"][0]["byteLength"] = buffer_.size();
    std::string text = tree_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    std::string chunks;
    const auto addChunk = [&](std::string_view type, const std::string& content) {
      appendBytes(chunks, static_cast<std::uint32_t>(content.size()));
      chunks.append(type).append(content);
    };
    addChunk("JSON", text);
    if (!buffer_.empty()) addChunk({"BIN\0", 4}, buffer_);
    std::string file = "glTF";
    appendBytes(file, std::uint32_t{2});
    appendBytes(file, static_cast<std::uint32_t>(12 + chunks.size()));
    return file + chunks;
  }

 private:
  using Group = std::pair<std::string, std::size_t>;

  std::size_t append(const char* list, Tree entry) {
    tree_[list].push_back(std::move(entry));
    return tree_[list].size() - 1;
  }

  std::size_t add(const Solid& solid) {
    Tree mesh;
    mesh["name"] = solid.name;
    Tree& primitive = mesh["primitives"][0];
    primitive["attributes"]["POSITION"] = addPositions(solid.positions);
    primitive["attributes"]["NORMAL"] = addVertices(solid.normals);
    primitive["indices"] =
        solid.positions.size() / 3 < UINT16_MAX
            ? addIndices(std::vector<std::uint16_t>(solid.indices.begin(), solid.indices.end()), kUnsignedShort)
            : addIndices(solid.indices, kUnsignedInt);
    primitive["material"] = materialIndex(solid.material);

    Tree entry;
    entry["name"] = solid.name;
    entry["mesh"] = append("meshes", std::move(mesh));
    for (const auto& [figure, value] : solid.figures) entry["extras"][figure] = value;
    if (!solid.element.empty()) entry["extras"]["element"] = solid.element;
    if (solid.explode != std::array<double, 3>{}) entry["extras"]["explode"] = solid.explode;
    return append("nodes", std::move(entry));
  }

  template <class Number>
  std::size_t addAccessor(const std::vector<Number>& numbers, int type, const char* shape, std::size_t width,
                          int target = 0) {
    Tree view;
    view["buffer"] = 0;
    view["byteOffset"] = buffer_.size();
    view["byteLength"] = numbers.size() * sizeof(Number);
    if (target != 0) view["target"] = target;
    appendBytes(buffer_, numbers.data(), numbers.size());
    buffer_.resize((buffer_.size() + 3) / 4 * 4);

    Tree accessor;
    accessor["bufferView"] = append("bufferViews", std::move(view));
    accessor["componentType"] = type;
    accessor["count"] = numbers.size() / width;
    accessor["type"] = shape;
    return append("accessors", std::move(accessor));
  }

  std::size_t addVertices(const std::vector<float>& numbers) {
    return addAccessor(numbers, kFloat, "VEC3", 3, kVertexBuffer);
  }

  template <class Number>
  std::size_t addIndices(const std::vector<Number>& numbers, int type) {
    return addAccessor(numbers, type, "SCALAR", 1, kIndexBuffer);
  }

  std::size_t addPositions(const std::vector<float>& positions) {
    std::array<double, 3> least{positions[0], positions[1], positions[2]};
    std::array<double, 3> most = least;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      least[i % 3] = std::min<double>(least[i % 3], positions[i]);
      most[i % 3] = std::max<double>(most[i % 3], positions[i]);
    }
    const std::size_t index = addVertices(positions);
    tree_["accessors"][index]["min"] = least;
    tree_["accessors"][index]["max"] = most;
    return index;
  }

  std::size_t materialIndex(const std::string& material) {
    const auto used = std::ranges::find(materials_, material);
    if (used != materials_.end()) return used - materials_.begin();
    materials_.push_back(material);
    return append("materials", materialOf(*std::ranges::find(kAppearances, material, &Appearance::material)));
  }

  Tree tree_;
  std::string buffer_;
  std::vector<Group> groups_;
  std::vector<std::string> materials_;
};

}  // namespace

std::string glbFile(const std::vector<ModelNode>& model, const std::string& generator,
                    const std::vector<Keyframes>& motion) {
  Glb glb(generator);
  for (const ModelNode& node : model) glb.add(node);
  for (const Keyframes& keys : motion) glb.add(keys);
  return glb.finish();
}

}  // namespace wheelwork
