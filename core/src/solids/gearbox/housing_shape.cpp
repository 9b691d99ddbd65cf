#include "solids/gearbox/housing_shape.hpp"

#include <algorithm>
#include <cmath>

namespace wheelwork {
namespace {

// In the layout's millimetres.
constexpr double kWall = 5;
constexpr double kEndWall = 7;
constexpr double kRib = 5.5;
constexpr double kFillet = 1.8;
constexpr double kRibSpacing = 41;
constexpr double kBandSpacing = 46;
constexpr double kIdlerRamp = 52;

void append(Stations& stations, const Stations& more) { stations.insert(stations.end(), more.begin(), more.end()); }

class Wrapper {
 public:
  Wrapper(const GearboxLayout& layout, Detail detail)
      : layout_(layout),
        detail_(detail),
        mm_(layout.mm),
        wall_(kWall * mm_),
        rib_(kRib * mm_),
        fillet_(detail.lite ? 0 : kFillet * mm_),
        flange_(Flange::kThickness * mm_ - kSeam),
        noseEnd_(layout.carrierBearings.rear.span.from) {
    const double gap = layout.gap();
    const double aroundBearing = 16 * mm_;
    double inputReach = layout.inputBearings.front.outside + aroundBearing;
    for (const PlacedPair& pair : layout.pairs) inputReach = std::max(inputReach, pair.driving.shape.tipRadius() + gap);
    gears_ = {{{}, std::max(layout.outputReach + gap, layout.outputBearings.front.outside + aroundBearing)},
              {layout.inputAxis, inputReach},
              {layout.selector.axis, layout.selector.reach + 2 * mm_}};
    for (const SleeveStation& sleeve : {layout.sleeves.front(), layout.sleeves.back()})
      gears_.push_back({sleeve.rail, layout.railBossRadius + 2 * gap});

    // The case swells for the idler, unless that would start before the differential has ended.
    gearsAndIdler_ = gears_;
    const PlacedPair& last = layout.pairs.back();
    if (last.idler) gearsAndIdler_.push_back({last.idler->axis, last.idler->shape.tipRadius() + gap});
    ramp_ = {last.face.from - kIdlerRamp * mm_ - 1.5 * gap, last.face.from - 1.5 * gap};
    if (ramp_.from < noseEnd_ + 24 * mm_) gears_ = gearsAndIdler_;
    atJoint_ = withDifferential(layout.finalDrive.driven.shape.tipRadius() + gap, 1);

    const Contour around = CastingStation{0, gears_, wall_}.contour(detail);
    const int count = static_cast<int>(around.perimeter() / (kRibSpacing * mm_));
    for (int i = 0; i < count; ++i) {
      const double place = around.perimeter() * i / count;
      barrelRays_.push_back({around.at(place, -20 * mm_), around.normal(place)});
    }
    findNoseRays();
  }

  CastingStation joint() const { return {0, atJoint_, wall_}; }
  CastingStation mouth() const { return {layout_.flywheelFace - 32 * mm_, {{layout_.inputAxis, bellRadius()}}, wall_}; }

  Wall bell() const {
    const Hull neck = neckHull();
    const double front = layout_.cavity.from - kEndWall * mm_;
    Stations stations = fromFlange(mouth(), 1);
    for (const auto [x, radius] : dome(neck[0].radius + 8 * mm_, wall_))
      stations.push_back({x, {{layout_.inputAxis, radius}, neck[1]}, 0, rib_});
    stations.push_back({stations.back().x + 4 * mm_, neck, 0, rib_});
    if (!detail_.lite) stations.push_back({front - fillet_, neck, 0, 0.8 * rib_});
    stations.push_back({front, neck, fillet_, 0.8 * rib_ - fillet_});
    return {stations, bellRays()};
  }

  Wall bellInside() const {
    Stations stations{{mouth().x + kSeam, mouth().hull}};
    for (const auto [x, radius] : dome(neckHull()[0].radius + 6 * mm_, 0))
      stations.push_back({x, {{layout_.inputAxis, radius}}});
    return {stations, bellRays()};
  }

  Wall skirt() const {
    Stations stations = roundedEnd(atJoint_, layout_.cavity.from - kEndWall * mm_, 1, kEndWall * mm_);
    append(stations, fromFlange(joint(), -1));
    std::ranges::stable_sort(stations, {}, &CastingStation::x);
    for (CastingStation& station : stations) station.rib = 0;
    return {stations, noseRays_};
  }

  Wall skirtInside() const { return {{{layout_.cavity.from, atJoint_}, {-kSeam, atJoint_}}, noseRays_}; }

  // It ends in a hoop, which is higher than the barrel's ribs.
  Wall nose() const {
    Stations stations = fromFlange(joint(), 1);
    Stations body = overDifferential(stations.back(), wall_);
    body.back().x -= 3 * mm_;
    for (std::size_t i = 1; i < body.size(); ++i) body[i].rib = rib_ - (body[i].margin - wall_);
    stations.pop_back();
    append(stations, detail_.lite ? body : eased(body, 4 * mm_));
    const Hull& hull = body.back().hull;
    const double hoop = wall_ + rib_ + 1.5 * mm_;
    const double end = noseEnd_ + kEndWall * mm_;
    if (!detail_.lite) {
      append(stations, {{noseEnd_ - 1.2 * mm_, hull, hoop - 3 * mm_, 1.5 * mm_},
                        {noseEnd_ - 0.6 * mm_, hull, hoop - 0.9 * mm_},
                        {noseEnd_ + 0.4 * mm_, hull, hoop},
                        {end - mm_, hull, hoop}});
    }
    stations.push_back({end, hull, hoop - 0.8 * mm_});
    return {stations, noseRays_};
  }

  Wall noseInside() const { return {overDifferential({kSeam, atJoint_}, 0), noseRays_}; }

  Wall barrel() const {
    const double start = noseEnd_ + kEndWall * mm_;
    const double end = layout_.cavity.to + kEndWall * mm_;
    const double round = 9 * mm_;
    Stations body = overGears(start + fillet_, end - round - 7 * mm_, wall_);
    for (CastingStation& station : body) station.rib = rib_;
    Stations stations;
    if (detail_.lite) {
      stations = body;
    } else {
      stations = {{start, gears_, wall_ + fillet_, rib_ - fillet_}};
      append(stations, withBands(body));
    }
    const Stations corner = roundedEnd(gearsAndIdler_, end, -1, round);
    stations.insert(stations.end(), corner.rbegin(), corner.rend());
    return {stations, barrelRays_};
  }

  Wall barrelInside() const { return {overGears(noseEnd_, layout_.cavity.to, 0), barrelRays_}; }

 private:
  double bellRadius() const { return layout_.flywheelRadius + 9 * mm_; }

  // Towards the joint the case also widens round the input shaft, to carry the bell.
  Hull withDifferential(double radius, double flare) const {
    Hull hull = gears_;
    hull[1].radius += flare * std::max(0.0, 0.52 * bellRadius() - hull[1].radius);
    hull.push_back({layout_.differentialAxis, radius});
    return hull;
  }

  // The barrel's ribs run on to the joint unless the differential is in their way. It has a fan of its own.
  void findNoseRays() {
    const Contour wide = joint().contour(detail_);
    const Contour plain = CastingStation{0, {atJoint_.begin(), atJoint_.end() - 1}, wall_}.contour(detail_);
    for (const Ray& ray : barrelRays_) {
      if (wide.depthOf(plain.at(plain.placeOf(ray.origin, ray.direction))) < 14 * mm_) noseRays_.push_back(ray);
    }
    for (int degrees = -90; degrees <= 90; degrees += 30)
      noseRays_.push_back({layout_.differentialAxis, polar(1, angleOf(layout_.differentialAxis) + degrees * kDegree)});
    std::ranges::stable_sort(noseRays_, {}, [&](const Ray& ray) { return wide.placeOf(ray.origin, ray.direction); });
  }

  // None where its gusset would run into a rail's boss.
  std::vector<Ray> bellRays() const {
    std::vector<Ray> rays;
    for (int degrees = 0; degrees < 360; degrees += 30) {
      const Vec2 direction = polar(1, degrees * kDegree);
      const auto isInTheWay = [&](const SleeveStation& sleeve) {
        const Vec2 rail = sleeve.rail - layout_.inputAxis;
        return dot(rail, direction) > 0 && length(rail) < 0.85 * bellRadius() &&
               std::abs(cross(rail, direction)) < layout_.railBossRadius + 5 * mm_;
      };
      if (std::ranges::none_of(layout_.sleeves, isInTheWay)) rays.push_back({layout_.inputAxis, direction});
    }
    return rays;
  }

  // Round the two front bearings, and as wide as the skirt's face and the rails' bosses allow.
  Hull neckHull() const {
    Hull neck{{layout_.inputAxis, atJoint_[1].radius - 9 * mm_}, {{}, atJoint_[0].radius - 9 * mm_}};
    const auto crowded = [&] {
      const Contour contour = CastingStation{0, neck}.contour(detail_);
      return std::ranges::any_of(layout_.sleeves, [&](const SleeveStation& sleeve) {
        return -contour.depthOf(sleeve.rail) < layout_.railBossRadius + 7 * mm_;
      });
    };
    neck[0].radius = std::min(neck[0].radius, bellRadius() - 16 * mm_);
    while (crowded() && neck[0].radius > layout_.inputBearings.front.outside + 6 * mm_) {
      neck[0].radius -= mm_;
      neck[1].radius = std::max(neck[1].radius - 2 * mm_, layout_.outputBearings.front.outside + 5 * mm_);
    }
    return neck;
  }

  // (x, radius) along most of a quarter ellipse, from over the clutch to the bell's floor.
  std::vector<Vec2> dome(double floorRadius, double thickness) const {
    const double start = layout_.flywheelFace + 12 * mm_;
    const double floor = layout_.flywheelFace + 62 * mm_ + thickness;
    const Vec2 last = polar(1, 76 * kDegree);
    const int steps = detail_.lite ? 3 : 10;
    std::vector<Vec2> points;
    for (int i = 0; i <= steps; ++i) {
      const Vec2 round = polar(1, 76 * kDegree * i / steps);
      const double shrink = (1 - round.u) / (1 - last.u);
      points.push_back({start + round.v / last.v * (floor - start),
                        bellRadius() + thickness + shrink * (floorRadius - bellRadius() - thickness)});
    }
    return points;
  }

  // From the back of a flange, whose face is at the station and whose metal lies on `side` of it, through a fillet.
  Stations fromFlange(const CastingStation& face, int side) const {
    const double back = face.x + side * flange_;
    const double rib = 7.8 * mm_;
    if (detail_.lite) return {{back, face.hull, wall_}};
    return {{back, face.hull, wall_ + fillet_, rib - fillet_}, {back + side * fillet_, face.hull, wall_, rib}};
  }

  // From the face at `x` round a corner to the wall's outside. The metal lies on `side` of the face.
  Stations roundedEnd(const Hull& hull, double x, int side, double radius) const {
    const int steps = detail_.lite ? 1 : 5;
    Stations stations;
    for (int i = 0; i <= steps; ++i) {
      const Vec2 round = polar(radius, 90 * kDegree * i / steps);
      stations.push_back({x + side * (radius - round.u), hull, wall_ - radius + round.v});
    }
    return stations;
  }

  // From the crown wheel down over the carrier to its bearing: the inside for a margin of 0, or else the outside.
  Stations overDifferential(const CastingStation& start, double margin) const {
    const double carrier = layout_.carrierRadius;
    const double around = carrier + layout_.gap();
    const double shoulder = std::max(layout_.finalDrive.face.to + layout_.gap(), 16 * mm_) + 0.8 * margin;
    const double waist = std::max(layout_.differentialX + 0.55 * carrier + 0.5 * margin, shoulder + mm_);
    const double foot = shoulder + 0.5 * (waist - shoulder);
    const auto flareAt = [&](double x) { return (noseEnd_ - x) / (noseEnd_ - shoulder); };
    return {start,
            {shoulder, atJoint_, margin, 0, true},
            {foot, withDifferential(around, flareAt(foot)), margin, 0, true},
            {waist, withDifferential(around, flareAt(waist)), margin, 0, true},
            {noseEnd_, withDifferential(0.76 * carrier, 0), margin + (margin > 0 ? 1 : 3) * mm_}};
  }

  Stations overGears(double from, double to, double margin) const {
    Stations stations{{from, gears_, margin}};
    if (gears_.size() < gearsAndIdler_.size()) {
      // In steps, since the hollows beside the swelling do not fill evenly, and the inside must keep within the
      // outside.
      const CastingStation foot{ramp_.from - 0.4 * margin, gears_, margin};
      const CastingStation top{ramp_.to - 0.4 * margin, gearsAndIdler_, margin};
      const int steps = detail_.lite ? 2 : 10;
      for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        stations.push_back(between(foot, top, share * share * (3 - 2 * share)));
        stations.back().x = foot.x + share * (top.x - foot.x);
      }
    }
    stations.push_back({to, gearsAndIdler_, margin});
    return stations;
  }

  // Evenly spaced hoops across the ribs. Each takes the place of the stations that it covers.
  Stations withBands(const Stations& plain) const {
    constexpr std::array<Vec2, 8> kBand{
        {{-4.6, 0}, {-2.9, 0.6}, {-2, 3.5}, {-1.1, 4.5}, {1.1, 4.5}, {2, 3.5}, {2.9, 0.6}, {4.6, 0}}};
    const double start = plain.front().x;
    const double stretch = plain.back().x + 10 * mm_ - start;
    const int bays = static_cast<int>(std::round(stretch / (kBandSpacing * mm_)));
    Stations stations = plain;
    for (int band = 1; band < bays; ++band) {
      const double middle = start + stretch * band / bays;
      std::erase_if(stations, [&](const CastingStation& station) { return std::abs(station.x - middle) < 5.5 * mm_; });
      for (const auto [along, up] : kBand) {
        const double x = middle + along * mm_;
        const auto after = std::ranges::upper_bound(plain, x, {}, &CastingStation::x);
        CastingStation& station =
            stations.emplace_back(between(after[-1], *after, (x - after[-1].x) / (after->x - after[-1].x)));
        station.margin += up * mm_;
        station.rib -= up * mm_;
      }
    }
    std::ranges::stable_sort(stations, {}, &CastingStation::x);
    return stations;
  }

  const GearboxLayout& layout_;
  Detail detail_;
  double mm_;
  double wall_;
  double rib_;
  double fillet_;
  double flange_;
  double noseEnd_;  // inside
  Span ramp_;
  Hull gears_;  // the output shaft's circle, then the input shaft's, then the rest
  Hull gearsAndIdler_;
  Hull atJoint_;
  std::vector<Ray> barrelRays_;
  std::vector<Ray> noseRays_;
};

}  // namespace

HousingShape::HousingShape(const GearboxLayout& layout, Detail detail) {
  const Wrapper wrapper(layout, detail);
  bell = wrapper.bell();
  bellInside = wrapper.bellInside();
  skirt = wrapper.skirt();
  skirtInside = wrapper.skirtInside();
  nose = wrapper.nose();
  noseInside = wrapper.noseInside();
  barrel = wrapper.barrel();
  barrelInside = wrapper.barrelInside();
  mouth = wrapper.mouth();
  joint = wrapper.joint();
}

}  // namespace wheelwork
