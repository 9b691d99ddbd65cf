#include "solids/train/epicyclic_stations.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace wheelwork {
namespace {

constexpr int kUsualPlanets = 3;

// The document does not say which shafts ride on a carrier. A ring and the ground never do, and of two others in mesh
// it is the one that fewer other elements need to reach.
std::vector<int> ridersOf(const std::vector<TrainPair>& pairs, const Train& train) {
  std::map<int, int> uses;
  for (const TrainPair& pair : pairs) {
    for (const int i : {0, 1}) {
      const int shaft = pair.shafts[i];
      const auto names = [shaft](const auto& one) { return std::ranges::count(one.shafts, shaft) > 0; };
      uses.try_emplace(shaft, std::ranges::count_if(train.fittings, names) + std::ranges::count_if(train.pairs, names) +
                                  std::ranges::count_if(train.cardans, names));
      const auto namesMate = [&](const TrainPair& one) {
        return std::ranges::count(one.shafts, pair.shafts[1 - i]) > 0;
      };
      // One that ends a chain of meshes is a sun, even if nothing acts on it.
      if (std::ranges::count_if(pairs, names) == 1 && std::ranges::count_if(pairs, namesMate) > 1) ++uses[shaft];
      const TrainShaft& about = train.shafts[shaft];
      if (about.name.empty() || about.place || (pair.spec.isInternal && pair.spec.ring() == i)) uses[shaft] += 1000;
    }
  }
  if (std::ranges::all_of(uses, [](const auto& use) { return use.second == 0; })) uses[pairs[0].shafts[0]] = 1;
  std::vector<int> riders;
  const auto add = [&](int shaft) {
    if (std::ranges::count(riders, shaft) == 0) riders.push_back(shaft);
  };
  for (const TrainPair& pair : pairs) {
    const auto [a, b] = pair.shafts;
    if (uses[a] == 0) add(a);
    if (uses[b] == 0) add(b);
    if (std::ranges::count(riders, a) + std::ranges::count(riders, b) == 0) add(uses[a] < uses[b] ? a : b);
    if (pair.spec.isInternal && std::ranges::count(riders, pair.shafts[pair.spec.ring()]) > 0)
      cannotDraw(pair.spec.element, "internal", "its ring would have to ride on the carrier, and that is not drawn.");
  }
  return riders;
}

void dropWhatReaches(Train& train, int planet, Drawing& drawing) {
  const auto reaches = [&](const std::string& element, const auto& shafts) {
    if (std::ranges::count(shafts, planet) == 0) return false;
    drawing.note(element, "it is not drawn, since " + train.shafts[planet].name + " rides on a carrier.");
    return true;
  };
  std::erase_if(train.fittings, [&](const Fitting& one) { return reaches(one.element, one.shafts); });
  std::erase_if(train.cardans, [&](const TrainCardan& one) { return reaches(one.element, one.shafts); });
  std::erase_if(train.pairs, [&](const TrainPair& one) {
    return reaches(one.spec.element, std::array{one.shafts[0], one.shafts[1], one.carrier});
  });
}

// A planet goes in only at a multiple of a turn over the sum of the sun's and the ring's teeth.
std::vector<double> planetBearings(int count, int teethInAll) {
  std::vector<double> bearings;
  bearings.reserve(count);
  for (int i = 0; i < count; ++i)
    bearings.push_back(math::kPi / 2 + 2 * math::kPi * std::round(1.0 * i * teethInAll / count) / teethInAll);
  return bearings;
}

// In modules, the planets' orbit is half of what the ring has more than they, and their tips reach one past their
// pitch.
bool planetsPass(int count, const PlanetarySpec& spec, int planetTeeth) {
  std::vector<double> bearings = planetBearings(count, spec.teeth[0] + spec.teeth[1]);
  bearings.push_back(bearings[0] + 2 * math::kPi);
  return count == 1 || std::ranges::adjacent_find(bearings, [&](double a, double b) {
                         return (spec.teeth[1] - planetTeeth) * math::sin((b - a) / 2) < planetTeeth + 2.5;
                       }) == bearings.end();
}

int planetCountOf(const PlanetarySpec& spec, int planetTeeth, Drawing& drawing) {
  int count = spec.planets.value_or(kUsualPlanets);
  while (!planetsPass(count, spec, planetTeeth)) --count;
  if (spec.planets && count < *spec.planets) {
    cannotDraw(spec.element, "planets",
               std::to_string(*spec.planets) + " planets of " + std::to_string(planetTeeth) +
                   " teeth would strike each other. There is room for " + std::to_string(count) + ".");
  }
  if (!spec.planets && count != kUsualPlanets) drawing.choose(spec.element, "planets", {1.0 * count});
  if (const int sum = spec.teeth[0] + spec.teeth[1]; sum % count != 0) {
    drawing.note(spec.element, "its " + std::to_string(count) +
                                   " planets are not evenly spaced. They can be only if their count divides " +
                                   std::to_string(sum) + ", the sum of the sun's and the ring's teeth.");
  }
  return count;
}

std::vector<Station> planetaryForms(const PlanetarySpec& spec, const TrainPlan& plan) {
  Drawing& drawing = plan.drawing;
  const auto [sunTeeth, ringTeeth] = spec.teeth;
  const int teeth = (ringTeeth - sunTeeth) / 2;
  const double module = spec.module.value_or(standardModule(2.4 * plan.size / ringTeeth));
  if (!spec.module) drawing.choose(spec.element, "module", {module});
  drawing.choose(spec.element, "planet_teeth", {1.0 * teeth});
  const MeshDesign inRing{.element = spec.element,
                          .teeth = {1.0 * teeth, 1.0 * ringTeeth},
                          .isInternal = true,
                          .module = module,
                          .width = spec.width};
  MeshDesign onSun = inRing;
  onSun.teeth[1] = sunTeeth;
  onSun.isInternal = false;
  // With an odd difference the planets are half a tooth small, and the sun's shift makes that up.
  if ((ringTeeth - sunTeeth) % 2 != 0) {
    onSun.shift = {0, shiftSumFor(onSun, module, naturalDistance(inRing, module))};
    drawing.choose(spec.element, "sun_shift", {(*onSun.shift)[1]});
  }
  const std::vector<NodeMove>& carrier = plan.shafts[spec.carrier].moves;
  const std::vector<NodeMove> spin =
      gearedBy(turnBetween(plan.shafts[spec.sun].moves, carrier), -1.0 * sunTeeth / teeth);
  std::vector<Planet> planets;
  std::vector<TrainPair> pairs;
  for (const double bearing : planetBearings(planetCountOf(spec, teeth, drawing), sunTeeth + ringTeeth)) {
    const int number = static_cast<int>(planets.size()) + 1;
    const std::string name = drawing.freeName(spec.element + "_planet_" + std::to_string(number));
    planets.push_back({-number, {name, spec.element, turnBetween(spin, gearedBy(carrier, -1))}, bearing});
    pairs.push_back({inRing, {-number, spec.ring}, spec.carrier});
    pairs.push_back({onSun, {-number, spec.sun}, spec.carrier});
  }
  return carrierForms(spec.carrier, planets, pairs, plan);
}

}  // namespace

void gatherCarriers(Train& train, Drawing& drawing) {
  for (;;) {
    const auto found = std::ranges::find_if(train.pairs, [](const TrainPair& pair) { return pair.carrier >= 0; });
    if (found == train.pairs.end()) return;
    const int carrier = found->carrier;
    const auto own =
        std::ranges::stable_partition(train.pairs, [&](const TrainPair& pair) { return pair.carrier != carrier; });
    const std::vector<TrainPair> pairs(own.begin(), own.end());
    train.pairs.erase(own.begin(), own.end());

    std::vector<Planet> planets;
    for (const int rider : ridersOf(pairs, train)) {
      planets.push_back({rider, train.shafts[rider]});
      dropWhatReaches(train, rider, drawing);
    }
    std::vector<int> central{carrier};
    for (const TrainPair& pair : pairs) {
      for (const int shaft : pair.shafts) {
        if (std::ranges::count(planets, shaft, &Planet::shaft) == 0) central.push_back(shaft);
      }
    }
    train.shafts[carrier].showsItsTurning = true;
    train.fittings.push_back({train.shafts[carrier].element, central,
                              [=](const TrainPlan& plan) { return carrierForms(carrier, planets, pairs, plan); }});
  }
}

void addPlanetary(Train& train, PlanetarySpec spec, Drawing& drawing) {
  if (spec.teeth[1] <= spec.teeth[0])
    cannotDraw(spec.element, "teeth", "the ring has no more teeth than the sun, so no planet fits between them.");
  const int fewest = std::min(2 * spec.teeth[0], spec.teeth[1] - spec.teeth[0]);
  if (fewest < 16) {
    // The ratio is all that small numbers can mean.
    const int times = 2 * ((11 + fewest) / fewest);
    spec.teeth = {times * spec.teeth[0], times * spec.teeth[1]};
    drawing.note(spec.element, "its sun and its planets need 8 teeth to be drawn, so each wheel has " +
                                   std::to_string(times) + " times its teeth.");
    drawing.choose(spec.element, "teeth", {1.0 * spec.teeth[0], 1.0 * spec.teeth[1]});
  }
  if (spec.teeth[1] > 500) cannotDraw(spec.element, "teeth", "a ring of over 500 teeth is too large to draw.");
  if (spec.module) train.sizes.push_back(*spec.module * spec.teeth[1] / 2.4);
  const std::vector shafts{spec.sun, spec.ring, spec.carrier};
  for (const int shaft : shafts) train.shafts[shaft].showsItsTurning = true;
  train.fittings.push_back(
      {spec.element, shafts, [spec](const TrainPlan& plan) { return planetaryForms(spec, plan); }});
}

}  // namespace wheelwork
