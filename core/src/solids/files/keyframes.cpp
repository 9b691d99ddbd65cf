#include "solids/files/keyframes.hpp"

#include <algorithm>
#include <cmath>

#include "math/quaternion.hpp"
#include "solids/parts/drawing.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

constexpr double kFramesPerSecond = 60;
constexpr double kMostKeys = 4e6;
// A player turns the short way from key to key, so no step may come near half a turn.
constexpr double kLargestKeyTurn = 2;

class NodeTrack {
 public:
  NodeTrack(const ModelNode& node, std::size_t index)
      : node_(node), keys_{{{index, "rotation"}, {index, "translation"}, {index, "scale"}}} {}

  // Takes its own values from the front of the span, and gives the count of new keys.
  double add(double time, std::span<const double>& values, double room) {
    double angle = 0;
    std::array<double, 3> origin = node_.origin;
    std::array<double, 3> scale{1, 1, 1};
    bool wraps = false;
    for (const NodeMove& move : node_.moves) {
      double change = values.front() - move.from;
      values = values.subspan(1);
      if (move.period > 0) change -= move.period * std::round(change / move.period);
      wraps = wraps || move.period > 0;
      angle += move.turn * change;
      for (std::size_t i = 0; i < 3; ++i) {
        origin[i] += move.slide[i] * change;
        scale[i] += move.stretch[i] * change;
      }
    }
    const double steps = time == 0 || wraps ? 1 : 1 + std::floor(std::abs(angle - angle_) / kLargestKeyTurn);
    if (steps > room) throw InputError("animate: the motion would take over 4 million keyframes. Give fewer seconds.");
    for (int step = 1; step <= steps; ++step)
      addTurn(std::lerp(time_, time, step / steps), std::lerp(angle_, angle, step / steps));
    addKey(keys_[1], time, origin);
    addKey(keys_[2], time, scale);
    time_ = time;
    angle_ = angle;
    return steps;
  }

  // A property that no move touches has no keys, and a spare keeps the scale that hides it.
  void collect(std::vector<Keyframes>& all) {
    const auto any = [&](auto member) {
      return std::ranges::any_of(node_.moves, [&](const NodeMove& move) { return move.*member != NodeMove{}.*member; });
    };
    if (any(&NodeMove::turn)) all.push_back(std::move(keys_[0]));
    if (any(&NodeMove::slide)) all.push_back(std::move(keys_[1]));
    if (any(&NodeMove::stretch)) all.push_back(std::move(keys_[2]));
  }

 private:
  static void addKey(Keyframes& keys, double time, std::span<const double> values) {
    if (!keys.times.empty() && static_cast<float>(time) <= keys.times.back()) return;
    keys.times.push_back(static_cast<float>(time));
    for (const double value : values) keys.values.push_back(static_cast<float>(value));
  }

  void addTurn(double time, double angle) {
    const auto [w, x, y, z] =
        composed(node_.orientation, turnAbout({node_.axis[0], node_.axis[1], node_.axis[2]}, angle));
    addKey(keys_[0], time, std::array{x, y, z, w});
  }

  const ModelNode& node_;
  std::array<Keyframes, 3> keys_;
  double time_ = 0;
  double angle_ = 0;
};

}  // namespace

std::vector<std::string> outputsOf(const std::vector<ModelNode>& model) {
  std::vector<std::string> outputs;
  for (const ModelNode& node : model) {
    for (const NodeMove& move : node.moves) outputs.push_back(move.output);
  }
  return outputs;
}

std::vector<Keyframes> keyframesOf(const std::vector<ModelNode>& model, double seconds,
                                   const std::function<std::span<const double>(double)>& valuesAt) {
  std::vector<NodeTrack> tracks;
  for (std::size_t node = 0; node < model.size(); ++node) {
    if (!model[node].moves.empty()) tracks.emplace_back(model[node], node);
  }
  const int frames = static_cast<int>(std::ceil(seconds * kFramesPerSecond));
  double room = kMostKeys;
  for (int frame = 0; frame <= frames; ++frame) {
    const double time = seconds * frame / frames;
    std::span<const double> values = valuesAt(time);
    for (NodeTrack& track : tracks) room -= track.add(time, values, room);
  }
  std::vector<Keyframes> all;
  for (NodeTrack& track : tracks) track.collect(all);
  return all;
}

}  // namespace wheelwork
