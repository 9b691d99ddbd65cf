#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "wheelwork/solid.hpp"

namespace wheelwork {

// One property of one node through time, as glTF has it.
struct Keyframes {
  std::size_t node = 0;
  const char* property = "";  // "translation", "rotation" or "scale"
  std::vector<float> times;
  std::vector<float> values;
};

// The outputs of all the nodes' moves, in their order.
std::vector<std::string> outputsOf(const std::vector<ModelNode>& model);

// `valuesAt` gives those outputs at a time, and is called with rising times.
std::vector<Keyframes> keyframesOf(const std::vector<ModelNode>& model, double seconds,
                                   const std::function<std::span<const double>(double)>& valuesAt);

}  // namespace wheelwork
