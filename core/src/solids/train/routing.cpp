#include "solids/train/routing.hpp"

#include <algorithm>
#include <cmath>

namespace wheelwork {
namespace {

using Route = ShaftLink::Route;

constexpr double kCostOfCage = 4;
constexpr double kCostOfTube = 0.6;
constexpr double kCostOfInboard = 3;
constexpr double kCostOfOverhang = 0.5;
constexpr double kCostOfLaterForm = 0.15;

bool interleave(const ShaftLink& a, const ShaftLink& b) {
  return (a.from < b.from && b.from < a.to && a.to < b.to) || (b.from < a.from && a.from < b.to && b.to < a.to);
}

}  // namespace

bool overlap(const std::vector<Capsule>& a, const std::vector<Capsule>& b) {
  return std::ranges::any_of(a, [&](const Capsule& one) {
    return std::ranges::any_of(b, [&](const Capsule& other) { return gapBetween(one, other) < 0; });
  });
}

Router::Router(const std::vector<std::vector<Station>>& stations, const Axes& axes, std::map<int, double> girths,
               double gap)
    : stations_(stations), axes_(axes), girths_(std::move(girths)), gap_(gap), slots_(axes.of.size()) {
  for (int slot = 0; const auto& [axis, girth] : girths_) slots_[axis] = slot++;
  for (const std::vector<Station>& forms : stations) {
    const Station& station = forms[0];
    const Vec2 origin = axes.places[station.seats[0].shaft];
    std::vector<Capsule>& footprint = footprints_.emplace_back();
    for (const Capsule& each : station.footprint)
      footprint.push_back({origin + each.from, origin + each.to, each.radius});
    std::set<int> own;
    for (const Seat& seat : station.seats) own.insert(axes.of[seat.shaft]);
    spansAxes_.push_back(own.size() > 1);
    for (const int axis : own) footprint.push_back(roundAt(axes.places[axis], girths_[axis]));
    std::vector<int>& covered = covered_.emplace_back();
    for (const auto& [axis, girth] : girths_) {
      if (!own.contains(axis) && overlap(footprint, {roundAt(axes.places[axis], 1.05 * girth)}))
        covered.push_back(axis);
    }
  }
}

Routing Router::route(const Ordering& order) const {
  Routing all{.firstInboard = static_cast<int>(order.row.size())};
  for (const auto& [axis, girth] : girths_) all.axes.push_back({axis});
  std::vector<std::vector<Barrier>> barriers(all.axes.size());
  for (int position = 0; position < std::ssize(order.row); ++position) {
    const Station& station = at(order, position);
    const int count = static_cast<int>(station.seats.size());
    for (int i = 0; i < count; ++i) {
      const int index = station.isFlipped ? count - 1 - i : i;
      const Seat& seat = station.seats[index];
      const int slot = slots_[axes_.of[seat.shaft]];
      std::vector<SeatInRow>& seats = all.axes[slot].seats;
      const bool isFirst = seats.empty() || seats.back().position != position;
      if (!isFirst) seats.back().isLast = false;
      seats.push_back({position, index, seat.shaft, isFirst, true});
      if (!seat.endsAtBack && !seat.endsAtFront) continue;
      barriers[slot].push_back(station.isFlipped ? Barrier{position, seat.endsAtFront, seat.endsAtBack}
                                                 : Barrier{position, seat.endsAtBack, seat.endsAtFront});
    }
    for (const int axis : covered_[order.row[position]]) barriers[slots_[axis]].push_back({position, true, true});
    if (!spansAxes_[order.row[position]]) continue;
    all.firstInboard = std::min(all.firstInboard, position);
    all.lastInboard = position;
  }
  for (std::size_t slot = 0; slot < all.axes.size(); ++slot) link(all.axes[slot], barriers[slot], all, order);
  return all;
}

// The links that cannot be cages choose first, and then the shortest.
void Router::link(AxisRoute& route, const std::vector<Barrier>& barriers, const Routing& all,
                  const Ordering& order) const {
  const std::vector<SeatInRow>& seats = route.seats;
  const auto barrierBetween = [&](double back, double front) {
    const auto found = std::ranges::find_if(barriers, [&](const Barrier& one) {
      return (one.atBack && back < one.position && one.position <= front) ||
             (one.atFront && back <= one.position && one.position < front);
    });
    return found == barriers.end() ? -1 : found->position;
  };
  route.reachesBack = barrierBetween(all.firstInboard - 0.5, seats.front().position) < 0;
  route.reachesFront = barrierBetween(seats.back().position, all.lastInboard + 0.5) < 0;
  for (int from = 0; from < std::ssize(seats); ++from) {
    const auto next = std::ranges::find(seats.begin() + from + 1, seats.end(), seats[from].shaft, &SeatInRow::shaft);
    if (next != seats.end()) route.links.push_back({from, static_cast<int>(next - seats.begin())});
  }
  std::ranges::sort(route.links, {}, [&](const ShaftLink& one) {
    return std::tuple(seats[one.from].isOuter() && seats[one.to].isOuter(), one.to - one.from, one.from);
  });
  for (ShaftLink& one : route.links) {
    one.inTheWay = barrierBetween(seats[one.from].position, seats[one.to].position);
    if (one.inTheWay >= 0) continue;
    const auto isCrossed = [&](const ShaftLink& other) {
      return other.route == Route::Inside && interleave(one, other);
    };
    if (std::ranges::none_of(route.links, isCrossed)) {
      one.route = Route::Inside;
    } else if (one.cageRadius = cageRadius(route, one, all, order); one.cageRadius > 0) {
      one.route = Route::Cage;
    }
  }
}

// Gives 0 if no cage fits. Its two ends stand just outside their stations, so only an outer seat can have one.
double Router::cageRadius(const AxisRoute& route, const ShaftLink& link, const Routing& all,
                          const Ordering& order) const {
  const SeatInRow& from = route.seats[link.from];
  const SeatInRow& to = route.seats[link.to];
  const auto within = [&](int position) { return from.position <= position && position <= to.position; };
  const auto meets = [&](const ShaftLink& other) {
    return other.route == Route::Cage && route.seats[other.from].position <= to.position &&
           from.position <= route.seats[other.to].position;
  };
  if (!from.isOuter() || !to.isOuter() || std::ranges::any_of(route.links, meets)) return 0;
  if ((from.position < all.firstInboard && all.firstInboard <= to.position) ||
      (from.position <= all.lastInboard && all.lastInboard < to.position))
    return 0;

  const Vec2 centre = axes_.places[route.axis];
  double radius = 2 * girths_.at(route.axis);
  for (int position = from.position + (from.isLast ? 1 : 0); position <= to.position - (to.isFirst ? 1 : 0);
       ++position) {
    const Station& station = at(order, position);
    if (spansAxes_[order.row[position]] || station.isHeldFromOutside || axes_.of[station.seats[0].shaft] != route.axis)
      return 0;
    for (const Capsule& each : footprints_[order.row[position]])
      radius = std::max(radius, length(each.to - centre) + each.radius);
  }
  radius += gap_;
  for (const AxisRoute& other : all.axes) {
    const int back = std::min(other.seats.front().position, all.firstInboard);
    const int front = std::max(other.seats.back().position, all.lastInboard);
    const bool runsBeside = within(back) || (back < from.position && from.position <= front);
    if (other.axis != route.axis && runsBeside &&
        length(axes_.places[other.axis] - centre) < radius + gap_ + girths_.at(other.axis))
      return 0;
  }
  return radius;
}

double Router::costOf(const Ordering& order, double costOfBreak) const {
  const Routing all = route(order);
  double cost = 0;
  for (const AxisRoute& axis : all.axes) {
    for (const ShaftLink& one : axis.links) {
      cost += kCostOfTube * (one.to - one.from - 1);
      if (one.route != Route::Inside) cost += one.route == Route::Cage ? kCostOfCage : costOfBreak;
    }
    const int overhangs = (axis.reachesBack ? 0 : 1) + (axis.reachesFront ? 0 : 1);
    cost += overhangs == 2 ? costOfBreak / 3 : kCostOfOverhang * overhangs;
  }
  const int count = static_cast<int>(order.row.size());
  for (int position = 0; position < count; ++position) {
    const int station = order.row[position];
    const double pull = at(order, position).pull;
    cost +=
        kCostOfLaterForm * order.forms[station] - pull * position / (std::abs(pull) < Station::kAtTheEnd ? count : 1);
    if (!spansAxes_[station] && all.firstInboard < position && position < all.lastInboard) cost += kCostOfInboard;
  }
  return cost;
}

}  // namespace wheelwork
