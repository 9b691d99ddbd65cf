#pragma once

#include <algorithm>

#include "solids/train/train.hpp"

namespace wheelwork {

// Where one station is drawn. Its solids are made about their own axis, with z from the station's back, and the bench
// flips them and puts them in place.
class Bench {
 public:
  // `nodes` has each shaft's, and `radii` that of the shaft at each seat.
  Bench(const Station& station, double back, std::vector<double> radii, const TrainPlan& plan,
        const std::vector<std::size_t>& nodes, std::size_t frame)
      : shop(plan.drawing.shop),
        drawing(plan.drawing),
        sense(plan.sense),
        station_(station),
        back_(back),
        radii_(std::move(radii)),
        plan_(plan),
        nodes_(nodes),
        frame_(frame) {}

  double radius(std::size_t seat) const { return radii_[seat]; }
  double hole(std::size_t seat) const { return drawing.holeFor(radii_[seat]); }
  // Outside this radius a part is clear of all the station's shafts.
  double clear() const { return 1.12 * std::ranges::max(radii_); }
  const TrainShaft& shaft(std::size_t seat) const { return plan_.shafts[station_.seats[seat].shaft]; }
  bool isFlipped() const { return station_.isFlipped; }
  // In the machine's frame.
  Vec3 pointAt(double z) const;

  // These three give NODE/SOLID. The element is the station's unless another is named.
  std::string fix(std::size_t seat, Workpiece piece, const std::string& element = "");
  std::string stand(Workpiece piece, const std::string& element = "");
  std::string put(std::size_t node, Workpiece piece, const std::string& element = "");

  // The node's origin is in the station's frame. It rides on that seat's shaft, if one is named.
  std::size_t addNode(ModelNode node, std::optional<std::size_t> seat = {});

  const Workshop& shop;
  Drawing& drawing;
  const double sense;

 private:
  double depthAt(double z) const { return back_ + (station_.isFlipped ? station_.length - z : z); }

  const Station& station_;
  double back_;
  std::vector<double> radii_;
  const TrainPlan& plan_;
  const std::vector<std::size_t>& nodes_;
  std::size_t frame_;
};

// A disc with its bore for that seat, and holes that show it turning.
Workpiece drilledDisc(const Bench& bench, const char* name, const char* material, std::size_t seat, double radius,
                      Layer layer);

}  // namespace wheelwork
