#include "solids/clock/clock_solids.hpp"

#include "solids/clock/clock_dial.hpp"
#include "solids/clock/clock_frame.hpp"
#include "solids/clock/clock_pendulum.hpp"
#include "solids/clock/clock_weight.hpp"
#include "solids/clock/clock_wheels.hpp"

namespace wheelwork {

std::vector<ModelNode> clockSolids(const ClockSpec& spec, bool lite) {
  const ClockLayout layout = layOutClock(spec);
  const Detail detail{lite, layout.unit};
  std::vector<ModelNode> nodes = wheelNodes(spec, layout, detail);
  nodes.push_back(pendulumNode(spec, layout, detail));
  for (ModelNode& node : nodes)
    node.moves = {{node.name == "escape_wheel" ? "escapement.wheel_angle" : node.name + ".angle", 0, 1}};
  nodes.push_back(frameNode(layout, detail));
  nodes.push_back(dialNode(layout, detail));
  nodes.push_back(weightNode(layout, detail));
  nodes.back().moves = {{.output = "weight.fallen", .slide = {0, -1, 0}}};
  nodes.push_back(lineNode(layout, detail));
  nodes.back().moves = {
      {.output = "weight.fallen", .stretch = {0, 1 / (layout.barrelAxis().v - layout.weightTop.v), 0}}};
  return nodes;
}

}  // namespace wheelwork
