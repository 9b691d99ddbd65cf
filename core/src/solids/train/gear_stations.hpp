#pragma once

#include "solids/train/train.hpp"

namespace wheelwork {

// Adds a pair as the document has it, or as a ratio if its teeth are too few to draw.
void addPair(Train& train, TrainPair pair, Drawing& drawing);

// Adds wheels with ω_a = ratio·ω_b, in as many stages as its size and its sign need. The pair gives all but the teeth.
void addRatio(Train& train, const TrainPair& pair, double ratio, Drawing& drawing);

// The planes of the pairs whose axles the frame carries.
std::vector<Station> gearStations(const std::vector<TrainPair>& pairs, const TrainPlan& plan);

struct BeltSpec {
  std::string element;
  std::array<int, 2> shafts{};
  std::array<double, 2> diameters{};  // 0 if it has teeth instead
  std::array<int, 2> teeth{};
  bool isCrossed = false;
};

void addBelt(Train& train, const BeltSpec& belt);

}  // namespace wheelwork
