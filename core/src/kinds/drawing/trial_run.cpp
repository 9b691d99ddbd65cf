#include "kinds/drawing/trial_run.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/state.hpp"

namespace wheelwork {
namespace {

// The run ends with whichever of these comes first.
constexpr std::size_t kMostSamples = 300;
constexpr double kLongestTrial = 60;
constexpr double kLongestTrialOfBlocks = 10;
constexpr std::size_t kMostEvaluations = 150'000;

// From one sample to the next, a body turns by about this, or moves by this share of its travel so far.
constexpr double kSampleStep = 0.09;

using Samples = std::vector<std::vector<double>>;  // by output

// The step grows while little happens, but slowly, so that it does not pass over what a script starts later.
Samples samplesOf(Machine::Run& run, const std::vector<std::string>& outputs, double longest) {
  std::vector<Reader> readers;
  readers.reserve(outputs.size());
  for (const std::string& output : outputs) readers.push_back(findInState(output, run.assembly()).output.read);
  Samples samples(outputs.size());
  double travel = 1e-3;
  for (double step = 1e-4;;) {
    double change = 0;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const double value = readers[i](run.simulation().reading());
      const bool isAngle = outputs[i].ends_with(".angle");
      if (!samples[i].empty() && !isAngle) travel = std::max(travel, std::abs(value - samples[i].front()));
      if (!samples[i].empty())
        change = std::max(change, std::abs(value - samples[i].back()) / (isAngle ? 1 : 3 * travel));
      samples[i].push_back(value);
    }
    const double time = run.simulation().time();
    if (samples[0].size() == kMostSamples || time >= longest || run.simulation().evaluations() > kMostEvaluations)
      return samples;
    step = std::min(step * std::clamp(kSampleStep / (change + 1e-12), 0.3, 2.0), std::max(1.0 / 30, time / 30));
    try {
      run.step(step);
    } catch (const RunError&) {
      return samples;
    }
  }
}

// The blocks stand in a row along their line. Each is so far from the earlier ones that it never comes near them.
void spaceOut(PlanarMachine& blocks, std::span<const std::vector<double>> travels) {
  double stroke = 0;
  for (const std::vector<double>& travel : travels)
    stroke = std::max(stroke, std::ranges::max(travel) - std::ranges::min(travel));
  const double side = stroke > 1e-6 ? 0.6 * stroke : 0.1;
  blocks.halfWidth = 0.26 * side;
  // As if they met, so that they share a layer.
  std::vector<int>& all = blocks.contacts.emplace_back(blocks.bodies.size());
  std::iota(all.begin(), all.end(), 0);
  const auto wayOf = [&](std::size_t i) {
    return Vec2{blocks.bodies[i].moves[0].slide[0], blocks.bodies[i].moves[0].slide[1]};
  };
  // Hanging masses go downwards from their support.
  const Vec2 row = (std::abs(wayOf(0).v) > 0.7 ? -std::copysign(1.0, wayOf(0).v) : 1.0) * wayOf(0);
  for (std::size_t i = 0; i < blocks.bodies.size(); ++i) {
    PlanarBody& block = blocks.bodies[i];
    const auto moved = [&](std::size_t sample) { return (travels[i][sample] - travels[i][0]) * wayOf(i); };
    double start = 0;
    for (std::size_t sample = 0; sample < travels[i].size(); ++sample) {
      double before = -0.5 * side;
      for (std::size_t other = 0; other < i; ++other)
        before = std::max(before, dot(blocks.bodies[other].poses[sample].origin, row));
      start = std::max(start, before + 2 * side - dot(moved(sample), row));
    }
    for (std::size_t sample = 0; sample < travels[i].size(); ++sample)
      block.poses.push_back({start * row + moved(sample)});
    block.outline = barBetween(-0.5 * side * row, 0.5 * side * row, 0.4 * side);
    block.thickness = 0.5 * side;
  }
  // A coil that goes to the ground is fixed before the first block, but one on the last block of several beyond it.
  const int last = static_cast<int>(blocks.bodies.size()) - 1;
  for (PlanarJoint& joint : blocks.joints) {
    const PlanarBody& block = blocks.bodies[joint.bodies[0]];
    if (joint.type == PlanarJoint::Type::Slider) {
      joint.points[1] = block.poses[0].origin;
      continue;
    }
    if (joint.bodies[1] < 0 && joint.bodies[0] == last && last > 0) {
      const auto along = [&](const PlanarPose& pose) { return dot(pose.origin, row); };
      joint.points[1] = (along(std::ranges::max(block.poses, {}, along)) + 1.5 * side) * row;
    }
    const Vec2 way = unit(blocks.poseOf(joint.bodies[1], 0).toWorld(joint.points[1]) - block.poses[0].origin);
    for (const int end : {0, 1}) {
      if (joint.bodies[end] < 0) continue;
      const double sign = end == 0 ? -1 : 1;
      const NodeMove& move = blocks.bodies[joint.bodies[end]].moves[0];
      joint.lengthening.push_back({move.output, move.from, sign * dot(wayOf(joint.bodies[end]), way)});
    }
  }
}

}  // namespace

PlanarMachine looseMassesOf(Blueprint& blueprint) {
  PlanarMachine blocks;
  const auto indexOf = [&](const std::string& name) {
    const auto index =
        static_cast<int>(std::ranges::find(blocks.bodies, name, &PlanarBody::name) - blocks.bodies.begin());
    if (name == "ground") return -1;
    if (index < std::ssize(blocks.bodies)) return index;
    // All lie on the first one's line, so that each coil stays straight.
    const Vec2 way = polar(1, blueprint.startOf((index == 0 ? name : blocks.bodies[0].name) + ".slope"));
    const std::string node = blueprint.masses[name].hasNode ? blueprint.drawing.freeName(name + "_block") : name;
    const std::string output = name + ".position";
    blocks.bodies.push_back(
        {.name = name, .node = node, .moves = {{output, blueprint.startOf(output), 0, {way.u, way.v, 0}}}});
    blocks.joints.push_back(
        {name, blueprint.drawing.freeName(name + "_guide"), PlanarJoint::Type::Slider, {index, -1}, {}, way});
    return index;
  };
  for (const auto& [element, ends] : blueprint.lineSprings) {
    std::array bodies{indexOf(ends[0]), indexOf(ends[1])};
    if (bodies[0] < 0) std::swap(bodies[0], bodies[1]);
    blocks.joints.push_back({element, element, PlanarJoint::Type::Coil, bodies});
  }
  for (const auto& [name, mass] : blueprint.masses) {
    if (!mass.hasNode) indexOf(name);
  }
  return blocks;
}

void tryOut(Machine::Run& run, PlanarMachine& linkage, PlanarMachine& blocks) {
  std::vector<PlanarBody*> jointed;
  std::vector<std::string> outputs;
  for (int index = 0; index < std::ssize(linkage.bodies); ++index) {
    PlanarBody& body = linkage.bodies[index];
    const auto holdsIt = [index](const PlanarJoint& joint) { return std::ranges::count(joint.bodies, index) > 0; };
    if (body.isFixed || std::ranges::none_of(linkage.joints, holdsIt)) continue;
    jointed.push_back(&body);
    for (const char* output : {".position.0", ".position.1", ".angle"}) outputs.push_back(body.name + output);
  }
  for (const PlanarBody& block : blocks.bodies) outputs.push_back(block.moves[0].output);
  if (outputs.empty()) return;

  const Samples samples = samplesOf(run, outputs, jointed.empty() ? kLongestTrialOfBlocks : kLongestTrial);
  for (std::size_t i = 0; i < jointed.size(); ++i) {
    for (std::size_t sample = 0; sample < samples[0].size(); ++sample)
      jointed[i]->poses.push_back({{samples[3 * i][sample], samples[3 * i + 1][sample]}, samples[3 * i + 2][sample]});
  }
  if (!blocks.bodies.empty()) spaceOut(blocks, std::span(samples).subspan(3 * jointed.size()));
}

}  // namespace wheelwork
