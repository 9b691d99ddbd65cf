#include "solids/train/stacking.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace wheelwork {
namespace {

// These three are shares of the machine's size.
constexpr double kStationGap = 0.11;
constexpr double kPlateThickness = 0.09;
constexpr double kShaftEnd = 0.04;

// A tube is this much thicker than the shaft within it, and runs on it with this fit.
constexpr double kTubeGrowth = 1.36;
constexpr double kTubeFit = 1.03;

std::map<int, double> girthsOf(const std::vector<std::vector<Station>>& stations, const Axes& axes,
                               const TrainPlan& plan, double usualRadius) {
  std::map<int, std::map<int, double>> rooms;  // by axis and shaft
  for (const auto& forms : stations) {
    for (const Seat& seat : forms[0].seats) {
      double& room = rooms[axes.of[seat.shaft]].try_emplace(seat.shaft, seat.room).first->second;
      room = std::min(room, seat.room);
    }
  }
  std::map<int, double> girths;
  for (const auto& [axis, shafts] : rooms) {
    const double nested = usualRadius * math::pow(kTubeGrowth, std::min(static_cast<double>(shafts.size()) - 1, 2.0));
    for (const auto& [shaft, room] : shafts) {
      const double given = plan.shafts[shaft].bore / 2;
      girths[axis] = std::max(girths[axis], std::min(given > 0 ? given : nested, room));
    }
  }
  return girths;
}

// The search starts from the order in which a walk from the first driven shaft meets the stations.
Ordering walkedOrder(const std::vector<std::vector<Station>>& stations) {
  Ordering order{.forms = std::vector<int>(stations.size())};
  std::vector<int> waiting(stations.size());
  std::iota(waiting.begin(), waiting.end(), 0);
  std::ranges::stable_sort(waiting, {},
                           [&](int one) { return std::pair(stations[one][0].pull, stations[one][0].seats.size()); });
  std::vector<int> shafts;
  while (!waiting.empty()) {
    const auto next = std::ranges::find_if(waiting, [&](int one) {
      return shafts.empty() || std::ranges::count(stations[one][0].seats, shafts.back(), &Seat::shaft) > 0;
    });
    if (next == waiting.end()) {
      shafts.pop_back();
      continue;
    }
    const std::vector<Seat>& seats = stations[*next][0].seats;
    // A coupling is entered by the shaft that the walk is on.
    if (!shafts.empty() && seats[0].shaft != shafts.back() && stations[*next].size() == 2) order.forms[*next] = 1;
    for (const Seat& seat : seats) {
      if (std::ranges::count(shafts, seat.shaft) == 0) shafts.insert(shafts.begin(), seat.shaft);
    }
    order.row.push_back(*next);
    waiting.erase(next);
  }
  return order;
}

class Stacker {
 public:
  Stacker(const Router& router, const Ordering& order, const Axes& axes, const TrainPlan& plan)
      : routing_(router.route(order)), axes_(axes), plan_(plan), gap_(kStationGap * plan.size) {
    for (int position = 0; position < std::ssize(order.row); ++position) {
      const Station& station = router.at(order, position);
      stack_.stations.push_back({station, router.footprintOf(order.row[position]), 0,
                                 std::vector<double>(station.seats.size()),
                                 routing_.firstInboard <= position && position <= routing_.lastInboard});
    }
  }

  Stack finish(const std::map<int, double>& girths, double usualRadius) {
    makeRoomForCages();
    setDepths();
    for (const AxisRoute& axis : routing_.axes) {
      addArbors(axis, girths.at(axis.axis), usualRadius);
      noteBreaks(axis);
    }
    return std::move(stack_);
  }

 private:
  void makeRoomForCages() {
    for (const AxisRoute& axis : routing_.axes) {
      for (const ShaftLink& link : axis.links) {
        if (link.route != ShaftLink::Route::Cage) continue;
        for (int position = axis.seats[link.from].position; position <= axis.seats[link.to].position; ++position)
          stack_.stations[position].footprint.push_back(roundAt(axes_.places[axis.axis], link.cageRadius + gap_));
      }
    }
  }

  // Each station is as far back as those before it allow. Those behind the back plate then close up to it.
  void setDepths() {
    std::vector<StackedStation>& all = stack_.stations;
    const auto meet = [](const StackedStation& a, const StackedStation& b) {
      const double strongest = std::max(std::abs(a.station.pull), std::abs(b.station.pull));
      return strongest >= Station::kAtTheEnd || overlap(a.footprint, b.footprint);
    };
    std::array<Layer, 2> plates;
    double floor = 0;
    const auto addPlate = [&](Layer& plate) {
      plate = {stack_.front + gap_, stack_.front + gap_ + kPlateThickness * plan_.size};
      stack_.front = plate.front;
      floor = plate.front + gap_;
    };
    for (int position = 0; position < std::ssize(all); ++position) {
      if (position == routing_.firstInboard) addPlate(plates[0]);
      StackedStation& one = all[position];
      one.back = floor;
      for (const StackedStation& before : std::span(all).first(position)) {
        if (meet(before, one)) one.back = std::max(one.back, before.back + before.station.length + gap_);
      }
      stack_.front = std::max(stack_.front, one.back + one.station.length);
      if (position == routing_.lastInboard) addPlate(plates[1]);
    }
    if (routing_.lastInboard < 0) return;
    stack_.plates = plates;
    for (int position = routing_.firstInboard - 1; position >= 0; --position) {
      double front = plates[0].back;
      for (int after = position + 1; after < routing_.firstInboard; ++after) {
        if (meet(all[position], all[after])) front = std::min(front, all[after].back);
      }
      all[position].back = front - gap_ - all[position].station.length;
    }
  }

  Layer spanOf(const SeatInRow& seat) const {
    const StackedStation& one = stack_.stations[seat.position];
    const Layer span = one.station.seats[seat.seat].span;
    const double back = one.back;
    const double front = back + one.station.length;
    const Layer own = one.station.isFlipped ? Layer{front - span.front, front - span.back}
                                            : Layer{back + span.back, back + span.front};
    const double end = kShaftEnd * plan_.size;
    return {seat.isFirst ? own.back - end : own.back, seat.isLast ? own.front + end : own.front};
  }

  struct Length {
    int first;  // among the axis's seats
    int last;
    Arbor arbor;
    double room;

    bool passesThrough(const Length& other) const { return first < other.first && other.last < last; }
  };

  // The lengths of shaft that the inside links make, with the outermost first.
  std::vector<Length> lengthsOf(const AxisRoute& axis) const {
    IndexGroups joined(axis.seats.size());
    for (const ShaftLink& link : axis.links) {
      if (link.route == ShaftLink::Route::Inside) joined.join(link.from, link.to);
    }
    std::vector<Length> lengths;
    for (int i = 0; i < std::ssize(axis.seats); ++i) {
      const SeatInRow& seat = axis.seats[i];
      const double room = stack_.stations[seat.position].station.seats[seat.seat].room;
      if (joined.rootOf(i) == i) lengths.push_back({i, i, {seat.shaft, spanOf(seat)}, room});
      Length& own = *std::ranges::find(lengths, joined.rootOf(i), &Length::first);
      own.last = i;
      own.arbor.span.front = spanOf(seat).front;
      own.room = std::min(own.room, room);
    }
    std::ranges::stable_sort(lengths, {}, [](const Length& one) { return one.last - one.first; });
    return lengths;
  }

  void setRadii(std::vector<Length>& lengths, double girth, double usualRadius) const {
    for (Length& one : lengths) {
      const auto within = std::ranges::count_if(lengths, [&](const Length& other) { return other.passesThrough(one); });
      const double given = plan_.shafts[one.arbor.shaft].bore / 2;
      double radius = std::min({given > 0 ? given : usualRadius * math::pow(kTubeGrowth, within), one.room, girth});
      for (Length& tube : lengths) {
        if (one.passesThrough(tube)) radius = std::min(radius, tube.arbor.radius / (given > 0 ? 1.15 : kTubeGrowth));
      }
      // An open bore is a round number, so that rod can be bought for it.
      if (const double step = standardModule(radius / 6) / 2; radius != given)
        radius = step * std::floor(radius / step + 1e-9);
      one.arbor.radius = radius;
      for (Length& tube : lengths) {
        if (one.passesThrough(tube)) tube.arbor.bore = std::max(tube.arbor.bore, kTubeFit * radius);
      }
      const TrainShaft& shaft = plan_.shafts[one.arbor.shaft];
      if (shaft.isDeclared && radius != given) plan_.drawing.choose(shaft.element, "bore", {2 * radius});
      if (shaft.isDeclared && radius < given)
        plan_.drawing.note(shaft.element,
                           "its bore is drawn as " + inMillimetres(2 * radius) + ", for its parts leave no more room.");
    }
  }

  // The shafts at an axis's two ends go on into the plates, and a hinge goes on to the linkage.
  void reachPlates(const AxisRoute& axis, std::vector<Length>& lengths) const {
    Arbor& first = std::ranges::find(lengths, 0, &Length::first)->arbor;
    Arbor& last = std::ranges::max_element(lengths, {}, &Length::last)->arbor;
    const double end = kShaftEnd * plan_.size;
    if (plan_.shafts[last.shaft].isHinge && axis.reachesFront && isOpenInFront(axis))
      last.span.front = stack_.front + gap_;
    if (!stack_.plates) return;
    if (axis.reachesBack) first.span.back = std::min(first.span.back, (*stack_.plates)[0].back - end);
    if (axis.reachesFront) last.span.front = std::max(last.span.front, (*stack_.plates)[1].front + end);
    if (!axis.reachesBack && !axis.reachesFront)
      plan_.drawing.note(plan_.shafts[first.shaft].element,
                         "wheels lie across its axis on both sides, so neither plate holds it.");
  }

  bool isOpenInFront(const AxisRoute& axis) const {
    return std::ranges::none_of(std::span(stack_.stations).subspan(axis.seats.back().position + 1),
                                [&](const StackedStation& one) {
                                  return overlap(one.footprint, {roundAt(axes_.places[axis.axis], 0.15 * plan_.size)});
                                });
  }

  void addArbors(const AxisRoute& axis, double girth, double usualRadius) {
    std::vector<Length> lengths = lengthsOf(axis);
    setRadii(lengths, girth, usualRadius);
    reachPlates(axis, lengths);
    const auto radiusAt = [&](int seat) {
      return std::ranges::find_if(lengths,
                                  [&](const Length& one) {
                                    return one.arbor.shaft == axis.seats[seat].shaft && one.first <= seat &&
                                           seat <= one.last;
                                  })
          ->arbor.radius;
    };
    for (int i = 0; i < std::ssize(axis.seats); ++i)
      stack_.stations[axis.seats[i].position].radii[axis.seats[i].seat] = radiusAt(i);
    for (const Length& one : lengths) stack_.arbors.push_back(one.arbor);
    const auto spiderAt = [&](const SeatInRow& seat, bool inFront) {
      const double end = kShaftEnd * plan_.size;
      const Layer span = spanOf(seat);
      return inFront ? Layer{span.front - end, span.front} : Layer{span.back, span.back + end};
    };
    for (const ShaftLink& link : axis.links) {
      if (link.route != ShaftLink::Route::Cage) continue;
      const SeatInRow& from = axis.seats[link.from];
      const SeatInRow& to = axis.seats[link.to];
      stack_.cages.push_back({from.shaft,
                              {spiderAt(from, from.isLast), spiderAt(to, !to.isFirst)},
                              {radiusAt(link.from), radiusAt(link.to)},
                              link.cageRadius});
    }
  }

  void noteBreaks(const AxisRoute& axis) const {
    for (const ShaftLink& link : axis.links) {
      if (link.route != ShaftLink::Route::Broken) continue;
      const auto elementAt = [&](int position) { return stack_.stations[position].station.element; };
      const SeatInRow& from = axis.seats[link.from];
      plan_.drawing.note(plan_.shafts[from.shaft].element,
                         "it is drawn in two pieces, since no way leads from " + elementAt(from.position) + " to " +
                             elementAt(axis.seats[link.to].position) + " past " +
                             (link.inTheWay >= 0 ? elementAt(link.inTheWay) : "the other shafts on its axis") + ".");
    }
  }

  Routing routing_;
  const Axes& axes_;
  const TrainPlan& plan_;
  double gap_;
  Stack stack_;
};

}  // namespace

Stack stackUp(std::vector<std::vector<Station>> stations, const Axes& axes, const TrainPlan& plan, double usualRadius) {
  std::vector<int> formCounts;
  for (std::vector<Station>& forms : stations) {
    for (std::size_t i = 0, count = forms.size(); i < count && forms[i].mayFlip; ++i) {
      forms.push_back(forms[i]);
      forms.back().isFlipped = !forms[i].isFlipped;
    }
    formCounts.push_back(static_cast<int>(forms.size()));
  }
  const std::map<int, double> girths = girthsOf(stations, axes, plan, usualRadius);
  const Router router(stations, axes, girths, kStationGap * plan.size);
  const int count = static_cast<int>(stations.size());
  const int trials = std::min(80 * count * count, 200'000 / (count + 4));
  // While a broken shaft costs little, the search passes freely between good orders. It then mends what is still
  // broken.
  Ordering order = walkedOrder(stations);
  for (const double costOfBreak : {14.0, 200.0}) {
    order = improved(
        std::move(order), formCounts, [&](const Ordering& one) { return router.costOf(one, costOfBreak); }, trials,
        std::sqrt(4 * costOfBreak));
  }
  return Stacker(router, order, axes, plan).finish(girths, usualRadius);
}

}  // namespace wheelwork
