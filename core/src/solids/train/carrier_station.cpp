// A carrier's arm, the planes of its wheels, and behind those the webs of its rings.
#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "solids/train/epicyclic_stations.hpp"
#include "solids/train/gear_plane.hpp"

namespace wheelwork {
namespace {

using Orbits = std::map<int, Vec2>;  // each planet's axis, from the carrier's

// A planet is as far out as its first mesh with a sun or a ring puts it. Its mesh with an earlier planet then gives its
// bearing.
Orbits orbitsOf(const std::vector<Planet>& planets, const std::vector<TrainPair>& pairs, double usualModule) {
  Orbits orbits;
  for (const Planet& planet : planets) {
    double radius = 0;
    const TrainPair* beside = nullptr;
    for (const TrainPair& pair : pairs) {
      if (std::ranges::count(pair.shafts, planet.shaft) == 0) continue;
      const int mate = pair.shafts[0] + pair.shafts[1] - planet.shaft;
      if (orbits.contains(mate) && beside == nullptr) beside = &pair;
      if (std::ranges::count(planets, mate, &Planet::shaft) == 0 && radius == 0)
        radius = naturalDistance(pair.spec, usualModule);
    }
    Vec2 place = polar(radius, planet.bearing.value_or(2 * math::kPi * (0.25 + 1.0 * orbits.size() / planets.size())));
    if (beside != nullptr) {
      const Vec2 mate = orbits[beside->shafts[0] + beside->shafts[1] - planet.shaft];
      const double apart = naturalDistance(beside->spec, usualModule);
      if (radius == 0) radius = length(mate) + apart / 2;
      const double cosine = (dot(mate, mate) + radius * radius - apart * apart) / (2 * length(mate) * radius);
      if (std::abs(cosine) > 1 + 1e-9)
        cannotDraw(beside->spec.element, "teeth",
                   "its two planets cannot reach each other from where their other meshes put them.");
      place = polar(radius, angleOf(mate) + math::acos(std::clamp(cosine, -1.0, 1.0)));
    }
    if (length(place) == 0)
      cannotDraw(planet.about.element, "", "it rides on a carrier, and meshes with nothing that places it there.");
    orbits[planet.shaft] = place;
  }
  return orbits;
}

double sweepOf(const GearPlane& plane) {
  double sweep = 0;
  for (const PlacedWheel& one : plane.wheels()) sweep = std::max(sweep, length(one.at) + one.wheel.outerRadius());
  return sweep;
}

class CarrierForm {
 public:
  CarrierForm(int carrier, std::vector<Planet> planets, Orbits orbits, std::vector<GearPlane> planes, bool armFirst,
              const TrainPlan& plan)
      : planets_(std::move(planets)), orbits_(std::move(orbits)), planes_(std::move(planes)) {
    module_ = planes_[0].wheels()[0].wheel.module();
    if (armFirst) addArm(carrier);
    for (const GearPlane& plane : planes_) addPlane(plane, plan);
    if (!armFirst) addArm(carrier);
    // Each ring's studs pass outside all that comes after it, so the last ring's web is the nearest.
    double sweep = 0;
    for (const auto& [shaft, place] : orbits_) sweep = std::max(sweep, length(place) + 1.9 * pins_[shaft]);
    for (const GearPlane& plane : std::views::reverse(planes_)) {
      if (const PlacedWheel* ring = plane.ring(); ring != nullptr && !plan.shafts[ring->shaft].name.empty()) {
        const double circle = std::max(studCircleOf(ring->wheel), sweep + 1.3 * ring->wheel.module());
        station_.seats.push_back({ring->shaft, next(1.5 * module_), roomIn(ring->wheel, plan.drawing)});
        circles_[ring->shaft] = circle;
        sweep = circle + 1.15 * ring->wheel.module();
      }
      sweep = std::max(sweep, sweepOf(plane));
    }
    station_.footprint = {roundAt({}, sweep)};
    limitShafts();
  }

  // Gives a wheel that lies across a planet's axle or the carrier's own axis, or null.
  const PlacedWheel* clash() const {
    for (std::size_t i = 0; i < planes_.size(); ++i) {
      for (const PlacedWheel& one : planes_[i].wheels()) {
        if (orbits_.contains(one.shaft) && length(one.at) < one.wheel.outerRadius() + 0.5 * module_) return &one;
        for (const auto& [shaft, place] : orbits_) {
          const Layer axle = axleOf(shaft);
          const bool passes = axle.back < layers_[i].front && layers_[i].back < axle.front &&
                              std::ranges::count(planes_[i].wheels(), shaft, &PlacedWheel::shaft) == 0;
          // A central wheel turns under every axle that is as near the axis as its rim.
          const double gap =
              one.wheel.isRing ? one.wheel.ringTips - length(place) : length(place - one.at) - one.wheel.outerRadius();
          if (passes && gap < 1.1 * pins_.at(shaft)) return &one;
        }
      }
    }
    return nullptr;
  }

  Station station() const {
    Station station = station_;
    station.mayFlip = true;
    station.draw = [form = *this](Bench& bench) { form.draw(bench); };
    return station;
  }

 private:
  Layer next(double thickness) {
    const double back = station_.length == 0 ? 0 : station_.length + module_;
    station_.length = back + thickness;
    return {back, station_.length};
  }

  void addArm(int carrier) {
    armSeat_ = station_.seats.size();
    station_.seats.push_back({carrier, next(2 * module_)});
  }

  void addPlane(const GearPlane& plane, const TrainPlan& plan) {
    layers_.push_back(next(plane.width()));
    for (const PlacedWheel& one : plane.wheels()) {
      if (orbits_.contains(one.shaft)) {
        const double pin = std::min(0.45 * roomIn(one.wheel, plan.drawing), 2 * module_);
        pins_[one.shaft] = std::min(pins_.try_emplace(one.shaft, pin).first->second, pin);
      } else if (!one.wheel.isRing) {
        station_.seats.push_back({one.shaft, layers_.back(), roomIn(one.wheel, plan.drawing)});
      }
    }
  }

  // A shaft may pass any of the planes, so all must be thinner than the room between the planets.
  void limitShafts() {
    for (const GearPlane& plane : planes_) {
      for (const PlacedWheel& one : plane.wheels()) {
        if (!orbits_.contains(one.shaft)) continue;
        for (Seat& seat : station_.seats)
          seat.room = std::min(seat.room, 0.9 * std::abs(length(one.at) - one.wheel.outerRadius()));
      }
    }
  }

  Layer axleOf(int planet) const {
    Layer axle = station_.seats[armSeat_].span;
    for (std::size_t i = 0; i < planes_.size(); ++i) {
      if (std::ranges::count(planes_[i].wheels(), planet, &PlacedWheel::shaft) > 0)
        axle = {std::min(axle.back, layers_[i].back), std::max(axle.front, layers_[i].front)};
    }
    return axle;
  }

  void drawArm(Bench& bench) const {
    const double hub = bench.hole(armSeat_);
    std::vector<Region> shapes{discAt({}, hub + 2.2 * module_)};
    std::vector<Region> holes{discAt({}, hub)};
    for (const auto& [shaft, place] : orbits_) {
      const double pin = pins_.at(shaft);
      shapes.insert(shapes.end(), {discAt(place, 1.9 * pin), barBetween({}, place, std::min(1.4 * pin, 2 * module_))});
      holes.push_back(discAt(place, std::min(bench.drawing.holeFor(pin), 1.6 * pin)));
    }
    bench.fix(armSeat_, bench.shop.plate("carrier", "aluminium", cutOut(shapes, holes, ""),
                                         station_.seats[armSeat_].span, 0.15 * module_));
  }

  void draw(Bench& bench) const {
    drawArm(bench);
    std::map<int, std::size_t> nodes;
    for (const Planet& planet : planets_) {
      const auto [x, y] = orbits_.at(planet.shaft);
      const std::size_t node = bench.addNode({.name = planet.about.name,
                                              .origin = {x, y, 0},
                                              .axis = {0, 0, bench.sense},
                                              .moves = turnBetween(planet.about.moves, bench.shaft(armSeat_).moves)},
                                             armSeat_);
      nodes[planet.shaft] = node;
      bench.put(node, bench.shop.tube("arbor", "steel", 0, pins_.at(planet.shaft), axleOf(planet.shaft)),
                planet.about.element);
    }
    for (std::size_t i = 0; i < planes_.size(); ++i) {
      planes_[i].draw(bench.drawing, [&](const PlacedWheel& one) {
        const auto cut = [&](double bore) { return cutWheel(bench.shop, one.wheel, one.phase, bore, layers_[i]); };
        if (nodes.contains(one.shaft))
          return bench.put(nodes[one.shaft], cut(bench.drawing.holeFor(pins_.at(one.shaft))), one.element);
        // A ring that is part of the frame needs no web.
        if (one.wheel.isRing && !circles_.contains(one.shaft)) return bench.stand(cut(0), one.element);
        const std::size_t seat = std::ranges::find_if(station_.seats,
                                                      [&](const Seat& each) {
                                                        return each.shaft == one.shaft &&
                                                               (one.wheel.isRing || each.span.back == layers_[i].back);
                                                      }) -
                                 station_.seats.begin();
        if (one.wheel.isRing)
          mountRing(bench, seat, one, layers_[i], station_.seats[seat].span, circles_.at(one.shaft));
        return bench.fix(seat, cut(bench.hole(seat)), one.element);
      });
    }
  }

  std::vector<Planet> planets_;
  Orbits orbits_;
  std::vector<GearPlane> planes_;
  std::vector<Layer> layers_;
  std::map<int, double> pins_;     // the radius of each planet's axle
  std::map<int, double> circles_;  // of each ring's studs
  double module_ = 0;
  std::size_t armSeat_ = 0;
  Station station_;
};

}  // namespace

std::vector<Station> carrierForms(int carrier, const std::vector<Planet>& planets, const std::vector<TrainPair>& pairs,
                                  const TrainPlan& plan) {
  Orbits orbits = orbitsOf(planets, pairs, plan.module);
  const auto placeOf = [&](int shaft) { return orbits.contains(shaft) ? orbits[shaft] : Vec2{}; };
  std::vector<GearPlane> planes;
  for (const TrainPair& pair : pairs)
    addToPlanes(planes, pair, {placeOf(pair.shafts[0]), placeOf(pair.shafts[1])}, plan);
  std::vector<Station> forms;
  std::string inTheWay;
  for (const bool armFirst : {true, false}) {
    const CarrierForm form(carrier, planets, orbits, planes, armFirst, plan);
    if (const PlacedWheel* clash = form.clash()) {
      inTheWay = clash->element;
    } else {
      // The usual view has the rings' webs behind the wheels.
      forms.push_back(form.station());
      forms.back().isFlipped = true;
    }
  }
  if (forms.empty())
    cannotDraw(inTheWay, "teeth", "one of its wheels would lie across a planet's axle, or across the carrier's axis.");
  return forms;
}

}  // namespace wheelwork
