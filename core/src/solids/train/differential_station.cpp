#include "gearbox/spec/differential_parts.hpp"
#include "solids/meshing/turned_mesh.hpp"
#include "solids/train/bench.hpp"
#include "solids/train/epicyclic_stations.hpp"

namespace wheelwork {
namespace {

// Both are even, so the same phases serve both side gears and both pinions.
constexpr int kSideTeeth = 18;
constexpr int kPinionTeeth = 12;

// Shares of the case's radius. The first three are along z, from the apex of the cones.
constexpr double kSideBack = 0.72;
constexpr double kFlangeInside = 0.76;
constexpr double kFlangeOutside = 0.86;
constexpr double kPinionBack = 0.78;
constexpr double kPost = 0.8;
constexpr double kStubPin = 0.07;

// Its axis is x, and its apex is at the origin.
Workpiece bevelOf(const Bench& bench, bool isSide, double size, double bore) {
  const int teeth = isSide ? kSideTeeth : kPinionTeeth;
  const BevelGear gear(teeth, kSideTeeth + kPinionTeeth - teeth, 0.006);
  TurnedPart part =
      bevelPart(isSide ? "side_gear" : "pinion", gear, teeth, size, (isSide ? kSideBack : kPinionBack) * size, bore);
  part.material = isSide ? "steel" : "brass";
  part.teeth->phase = isSide ? 0 : math::kPi / 2 + math::kPi / teeth;
  return {turnedSolid(part, {bench.shop.lite(), size / 70})};
}

// The case is a flange with two posts, each with a stub for a pinion, so that the axis stays free for a shaft.
void drawDifferential(Bench& bench, const std::string& element, double size) {
  const double apex = kFlangeOutside * size;
  bench.fix(0, drilledDisc(bench, "flange", "iron", 0, size, {0, apex - kFlangeInside * size}));
  for (const int side : {-1, 1}) {
    const std::size_t seat = side < 0 ? 1 : 2;
    const Workpiece gear = bevelOf(bench, true, size, bench.radius(seat));
    bench.fix(seat, shifted(aimed(gear, {0, 0, 1.0 * side}, {1, 0, 0}), {0, 0, apex}));

    const Vec2 out{1.0 * side, 0};
    LoopBuilder post;
    post.corner({0.2 * size, apex - kFlangeInside * size})
        .arc({0, apex}, 0.17 * size, 0, math::kPi)
        .corner({-0.2 * size, apex - kFlangeInside * size});
    Workpiece upright = bench.shop.plate("post", "iron", {{post.finish()}}, {kPost * size, 0.94 * size}, 0.012 * size);
    upright.outline = {};
    bench.fix(0, laidAlong(std::move(upright), out));
    const Workpiece stub = bench.shop.tube("stub", "steel", 0, kStubPin * size, {0.34 * size, 0.98 * size});
    bench.fix(0, shifted(laidAlong(stub, out), {0, 0, apex}));

    // The pinion's top moves with the front side gear, and a mirror in z swaps its top and its bottom.
    const double gain = (bench.isFlipped() ? 1 : -1) * bench.sense * kSideTeeth / kPinionTeeth;
    const std::size_t pinion =
        bench.addNode({.name = bench.drawing.freeName(element + "_pinion_" + std::to_string(seat)),
                       .origin = {0, 0, apex},
                       .axis = {out.u, 0, 0},
                       .moves = gearedBy(turnBetween(bench.shaft(2).moves, bench.shaft(0).moves), gain)},
                      0);
    bench.put(pinion, aimed(bevelOf(bench, false, size, 1.04 * kStubPin * size), {out.u, 0, 0}, {0, out.u, 0}));
  }
}

}  // namespace

void addDifferential(Train& train, const std::string& element, int carrier, int left, int right) {
  for (const int shaft : {carrier, left, right}) train.shafts[shaft].showsItsTurning = true;
  train.fittings.push_back({element, {carrier, left, right}, [=](const TrainPlan& plan) {
                              const double size = 1.25 * plan.size;
                              const double apex = kFlangeOutside * size;
                              const auto form = [&](int near, int far) {
                                return Station{
                                    .length = apex + kSideBack * size,
                                    .seats = {{carrier, {0, apex - kFlangeInside * size}, 0.3 * size},
                                              {near, {apex - kSideBack * size, apex - 0.36 * size}, 0.2 * size},
                                              {far, {apex + 0.36 * size, apex + kSideBack * size}, 0.2 * size}},
                                    .footprint = {roundAt({}, size)},
                                    .mayFlip = true,
                                    .draw = [element, size](Bench& bench) { drawDifferential(bench, element, size); }};
                              };
                              return std::vector{form(left, right), form(right, left)};
                            }});
}

}  // namespace wheelwork
