#pragma once

#include "solids/train/bench.hpp"

namespace wheelwork {

struct PlacedWheel {
  int shaft = 0;
  Wheel wheel;
  Vec2 at;
  double phase = 0;
  std::string element;
};

// Wheels that mesh in one plane. An idler, a sun or a ring is one wheel here, though it is in several pairs.
class GearPlane {
 public:
  GearPlane(const TrainPair& pair, const FittedPair& fitted, const std::array<Vec2, 2>& places, const TrainPlan& plan);

  // Takes the pair if it shares a wheel with this plane, and its other wheel has room and is in phase.
  bool takes(const TrainPair& pair, const FittedPair& fitted, const std::array<Vec2, 2>& places);

  const std::vector<PlacedWheel>& wheels() const { return wheels_; }
  double width() const { return width_; }
  // Null if it has none.
  const PlacedWheel* ring() const;

  // `mount` cuts a wheel and puts it in its node, and gives NODE/SOLID.
  void draw(Drawing& drawing, const std::function<std::string(const PlacedWheel&)>& mount) const;

 private:
  struct Engagement {
    std::string element;
    std::array<std::size_t, 2> wheels;
    std::optional<double> backlash;
  };

  std::vector<PlacedWheel> wheels_;
  std::vector<Engagement> engagements_;
  double width_;
};

// Adds the pair to the first plane that takes it, or else as a plane of its own.
void addToPlanes(std::vector<GearPlane>& planes, const TrainPair& pair, const std::array<Vec2, 2>& places,
                 const TrainPlan& plan);

// The largest shaft that leaves the wheel a hub.
double roomIn(const Wheel& wheel, const Drawing& drawing);

// Joins a ring to its shaft, by studs from its face at `face` to a spoked web. The studs stand on `circle`.
void mountRing(Bench& bench, std::size_t seat, const PlacedWheel& ring, Layer face, Layer web, double circle);
double studCircleOf(const Wheel& ring);

}  // namespace wheelwork
