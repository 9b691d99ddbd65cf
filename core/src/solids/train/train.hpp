#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "solids/parts/wheel.hpp"

// Shafts that all lie along z, and what is on and between them. Elements add themselves to a Train, and drawTrain()
// lays it out: first the axes across the plane, and then the stations along them.
namespace wheelwork {

class Bench;

struct TrainShaft {
  std::string name;     // of its node; empty for a piece of the ground
  std::string element;  // that it shows
  std::vector<NodeMove> moves;
  double startAngle = 0;
  std::optional<Vec2> place;
  double bore = 0;  // a diameter, or 0 if it is open
  double inertia = 0;
  bool isDeclared = false;  // it is a `shaft` of the document
  bool isHinge = false;     // it goes on into a linkage in front of the train
  bool showsItsTurning = false;
  bool isDriven = false;
  bool isInClock = false;
  bool hidesTheRest = false;  // so its machine has its load at the back
  // These are wishes: two for its whole machine, and one for where its axis lies from the one before.
  bool wantsMirror = false;
  bool wantsUpright = false;
  std::optional<double> bearing;
  double pull = 0;  // on its wheels, towards the front
};

// Where a station's part is fixed to a shaft.
struct Seat {
  int shaft = 0;
  Layer span;                                             // from the station's back
  double room = std::numeric_limits<double>::infinity();  // the largest radius that the shaft may have
  // Whether the station's other parts keep the shaft from going on that way.
  bool endsAtBack = false;
  bool endsAtFront = false;
};

// What one element puts on one axis or across several, within a stretch of z.
struct Station {
  static constexpr double kAtTheEnd = 1000;

  std::string element;
  double length = 0;
  std::vector<Seat> seats;
  std::vector<Capsule> footprint;  // all that it sweeps, from the axis of its first seat
  bool isHeldFromOutside = false;  // so nothing may turn around it
  bool mayFlip = false;
  double pull = 0;          // towards the front, or the back if negative
  double pillarCircle = 0;  // if above 0, the frame's pillars stand on this circle and carry the station
  std::function<void(Bench&)> draw;
  bool isFlipped = false;
};

// What is known of a machine when its stations are made.
struct TrainPlan {
  double size = 0;              // the radius of a usual wheel, from which all open sizes follow
  double module = 0;            // the usual one
  double sense = 1;             // -1 if a positive angle is drawn clockwise
  std::vector<Vec2> places;     // by shaft
  std::vector<Capsule> wheels;  // the largest on each axis
  const std::vector<TrainShaft>& shafts;
  Drawing& drawing;

  // The radius of the circle about a shaft that holds all the wheels.
  double reachFrom(int shaft) const;
};

// How far apart an element wants its two shafts.
struct Spacing {
  double distance = 0;
  std::array<double, 2> radii{};
  bool isExact = false;
  bool isUpright = false;  // the second is straight above the first
};

// An element on one axis or, if it has a spacing, between two.
struct Fitting {
  std::string element;
  std::vector<int> shafts;
  std::function<std::vector<Station>(const TrainPlan&)> forms;  // of which the layout takes one
  std::function<Spacing(double size)> spacing;
};

struct TrainPair {
  MeshDesign spec;
  std::array<int, 2> shafts{};
  int carrier = -1;  // the shaft that carries both axles, if the frame does not
  // A gear_pair comes with its own wheels, whose flanks touch when both angles are 0.
  std::optional<FittedPair> given;
  double givenDistance = 0;
};

struct TrainCardan {
  std::string element;
  std::array<int, 2> shafts{};
  double angle = 0;
  double phase = 0;
};

struct TrainEscapement {
  std::string element;
  int wheel = 0;
  int pendulum = 0;
  int minuteShaft = -1;
  double wheelSpeed = 0;  // when it keeps time
};

struct Train {
  std::vector<TrainShaft> shafts;
  std::vector<Fitting> fittings;
  std::vector<TrainPair> pairs;
  std::vector<TrainCardan> cardans;
  std::vector<TrainEscapement> escapements;
  // What the document's own sizes suggest for TrainPlan::size. The weak ones count only if there is no other.
  std::vector<double> sizes;
  std::vector<double> weakSizes;

  int add(TrainShaft shaft) {
    shafts.push_back(std::move(shaft));
    return static_cast<int>(shafts.size()) - 1;
  }
  // For an element with one form on one axis.
  void fit(const std::string& element, std::vector<int> on, const std::function<Station(const TrainPlan&)>& station) {
    fittings.push_back(
        {element, std::move(on), [station](const TrainPlan& plan) { return std::vector{station(plan)}; }});
  }
};

// Machines that hinge into a linkage end at z = `hingeDepth`. The others stand apart from what is drawn already.
void drawTrain(Train train, double hingeDepth, Drawing& drawing);

}  // namespace wheelwork
