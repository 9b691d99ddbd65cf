#pragma once

#include "solids/train/train.hpp"

namespace wheelwork {

// A shaft that rides on a carrier.
struct Planet {
  int shaft = 0;  // what the carrier's pairs call it
  TrainShaft about;
  std::optional<double> bearing;
};

// The forms of a carrier with its planets, and the suns and rings that they mesh with.
std::vector<Station> carrierForms(int carrier, const std::vector<Planet>& planets, const std::vector<TrainPair>& pairs,
                                  const TrainPlan& plan);

// Turns the pairs that have a carrier into one fitting for each carrier. What else acts on a planet is not drawn.
void gatherCarriers(Train& train, Drawing& drawing);

struct PlanetarySpec {
  std::string element;
  int sun = 0;
  int ring = 0;
  int carrier = 0;
  std::array<int, 2> teeth{};  // of the sun and the ring
  std::optional<int> planets;
  std::optional<double> module;
  std::optional<double> width;
};

void addPlanetary(Train& train, PlanetarySpec spec, Drawing& drawing);
void addDifferential(Train& train, const std::string& element, int carrier, int left, int right);

}  // namespace wheelwork
