#include "solids/gearbox/casting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "solids/meshing/sheet.hpp"

namespace wheelwork {
namespace {

// One side of a rib 5 mm high, from its foot: millimetres from its middle, and a share of its height.
constexpr std::array<Vec2, 5> kRibSide{{{4.8, 0}, {3.3, 0.08}, {2.4, 0.32}, {1.9, 0.8}, {1.1, 1}}};
constexpr double kRibRounding = 5;

// Where the rays meet a contour, rising through one lap and at least a rib's width apart. The last is the first again.
std::vector<double> footings(const Contour& contour, const std::vector<Ray>& rays, Detail detail) {
  const double lap = contour.perimeter();
  const double width = std::min(2.2 * kRibSide[0].u * detail.mm, lap / static_cast<double>(rays.size()));
  std::vector<double> places;
  for (const auto& [origin, direction] : rays) {
    const double place = contour.placeOf(origin, direction);
    if (places.empty()) {
      places.push_back(place);
    } else {
      const double ahead = place - places.back() - lap * std::floor((place - places.back()) / lap + 0.1);
      places.push_back(places.back() + std::max(ahead, width));
    }
  }
  places.push_back(places.front() + lap);
  for (std::size_t i = rays.size() - 1; i > 0; --i) places[i] = std::min(places[i], places[i + 1] - width);
  return places;
}

class Loft {
 public:
  Loft(const Wall& wall, Detail detail) : wall_(wall), detail_(detail), pieces_(wall.rays.size(), 1) {
    const bool ribbed =
        !detail.lite && std::ranges::any_of(wall.stations, [](const CastingStation& s) { return s.rib > 0; });
    foot_ = ribbed ? kRibSide[0].u * detail.mm : 0;
    const double step = (detail.lite ? 52 : 11) * detail.mm;
    for (const CastingStation& station : wall.stations) {
      contours_.push_back(station.contour(detail));
      places_.push_back(footings(contours_.back(), wall.rays, detail));
      for (std::size_t ray = 0; ray < pieces_.size(); ++ray) {
        const auto [from, to] = effortsAfter(contours_.size() - 1, ray);
        pieces_[ray] = std::max(pieces_[ray], static_cast<int>(std::ceil((to - from) / step)));
      }
    }
    if (ribbed) {
      for (std::size_t ray = 0; ray < pieces_.size(); ++ray) heights_.push_back(ribHeights(ray));
    }
  }

  std::vector<Vec2> outline(std::size_t station) const {
    const Contour& contour = contours_[station];
    std::vector<Vec2> points;
    for (std::size_t ray = 0; ray < pieces_.size(); ++ray) {
      if (heights_.empty()) {
        points.push_back(contour.at(places_[station][ray]));
      } else {
        addRib(points, station, ray);
      }
      const auto [from, to] = effortsAfter(station, ray);
      for (int i = 1; i < pieces_[ray]; ++i)
        points.push_back(contour.at(contour.placeAt(from + (to - from) * i / pieces_[ray])));
    }
    return points;
  }

 private:
  // Of the bare wall between a rib and the next.
  Vec2 effortsAfter(std::size_t station, std::size_t ray) const {
    return {contours_[station].effortAt(places_[station][ray] + foot_),
            contours_[station].effortAt(places_[station][ray + 1] - foot_)};
  }

  // The crest is a string, pulled tight over the least heights.
  std::vector<double> ribHeights(std::size_t ray) const {
    const Stations& stations = wall_.stations;
    std::vector<Vec2> crest;
    std::vector<double> heights;
    for (std::size_t i = 0; i < stations.size(); ++i) {
      crest.push_back(
          {stations[i].x, dot(contours_[i].at(places_[i][ray]), wall_.rays[ray].direction) + stations[i].rib});
      heights.push_back(stations[i].rib);
    }
    for (std::size_t from = 0; from + 1 < crest.size();) {
      std::size_t to = from + 1;
      for (std::size_t i = to + 1; i < crest.size() && stations[i - 1].rib > 0; ++i) {
        if (cross(crest[to] - crest[from], crest[i] - crest[from]) > 0) to = i;
      }
      const Vec2 chord = crest[to] - crest[from];
      for (std::size_t i = from + 1; i < to; ++i) heights[i] += cross(crest[i] - crest[from], chord) / chord.u;
      from = to;
    }
    return heights;
  }

  void addRib(std::vector<Vec2>& points, std::size_t station, std::size_t ray) const {
    const double height = heights_[ray][station];
    const double rounding = std::min(height, kRibRounding * detail_.mm);
    const auto add = [&](double side, Vec2 shape) {
      const double up = shape.v < 0.5 ? shape.v * rounding : height - (1 - shape.v) * rounding;
      points.push_back(contours_[station].at(places_[station][ray] + side * shape.u * detail_.mm) +
                       up * wall_.rays[ray].direction);
    };
    for (const Vec2 shape : kRibSide) add(-1, shape);
    for (std::size_t i = kRibSide.size(); i-- > 0;) add(1, kRibSide[i]);
  }

  const Wall& wall_;
  Detail detail_;
  double foot_ = 0;
  std::vector<int> pieces_;                   // by ray
  std::vector<Contour> contours_;             // by station
  std::vector<std::vector<double>> places_;   // by station, then ray
  std::vector<std::vector<double>> heights_;  // by ray, then station
};

}  // namespace

OpenEnds addWall(MeshBuilder& mesh, const Wall& wall, Detail detail) {
  const Loft loft(wall, detail);
  const Ring first = mesh.ring(wall.stations[0].x, loft.outline(0));
  Ring last = first;
  Surface surface = mesh.newSurface();
  for (std::size_t i = 1; i < wall.stations.size(); ++i) {
    const Ring ring = mesh.ring(wall.stations[i].x, loft.outline(i));
    mesh.band(last, ring, surface);
    if (wall.stations[i].sharp || detail.lite) surface = mesh.newSurface();
    last = ring;
  }
  return {first, last};
}

void addBoss(MeshBuilder& mesh, Vec2 axis, const Section& profile, Face& start, Face& end, Detail detail) {
  const int sides = detail.sidesOf(std::ranges::max(profile, {}, &Vec2::v).v);
  const double widening = detail.lite ? 1 : 1 / math::cos(math::kPi / sides);
  std::vector<Vec2> bored;
  for (const auto [x, radius] : profile) bored.push_back({radius == 0 ? 0 : widening * (radius + kSeam), x});
  const std::vector<Ring> rings =
      mesh.revolve(bored, sides, [axis](double x, Vec2 across) { return atX(x, axis + across); });
  if (profile.front().v > 0) start.push_back(reversed(rings.front()));
  if (profile.back().v > 0) end.push_back(rings.back());
}

// Circles pair off in order, and one without a partner grows out of the other hull's first.
CastingStation between(const CastingStation& from, const CastingStation& to, double share) {
  const auto mix = [&](auto a, auto b) { return a + share * (b - a); };
  CastingStation station{mix(from.x, to.x), {}, mix(from.margin, to.margin), mix(from.rib, to.rib)};
  const auto circleOf = [](const Hull& hull, std::size_t i) { return hull[i < hull.size() ? i : 0]; };
  for (std::size_t i = 0; i < std::max(from.hull.size(), to.hull.size()); ++i) {
    const Circle a = circleOf(from.hull, i);
    const Circle b = circleOf(to.hull, i);
    station.hull.push_back({mix(a.centre, b.centre), mix(a.radius, b.radius)});
  }
  return station;
}

Stations eased(const Stations& stations, double reach) {
  Stations path{stations.front()};
  for (std::size_t i = 1; i + 1 < stations.size(); ++i) {
    const auto towards = [&](const CastingStation& other) {
      return between(stations[i], other, std::min(0.3, reach / std::abs(other.x - stations[i].x)));
    };
    const CastingStation before = towards(stations[i - 1]);
    const CastingStation after = towards(stations[i + 1]);
    path.insert(path.end(), {before, between(stations[i], between(before, after, 0.5), 0.5), after});
  }
  path.push_back(stations.back());
  return path;
}

Flange::Flange(const CastingStation& station, const std::vector<Ray>& ribs, Detail detail) {
  constexpr double kWidth = 9;
  constexpr double kScallop = 17;  // half its length
  const double mm = detail.mm;
  const Contour contour = station.contour(detail);
  const std::vector<double> places = footings(contour, ribs, detail);
  const auto addPlain = [&](double from, double to) {
    const int pieces = static_cast<int>(std::ceil((to - from) / ((detail.lite ? 30 : 6) * mm)));
    for (int i = 0; i < pieces; ++i) outline.push_back(contour.at(from + (to - from) * i / pieces, kWidth * mm));
  };
  for (std::size_t i = 0; i < ribs.size(); ++i) {
    const double room = places[i + 1] - places[i];
    const int count = detail.lite || room < 2.1 * kScallop * mm ? 0 : 1 + static_cast<int>(room / (105 * mm));
    double done = places[i];
    for (int bolt = 0; bolt < count; ++bolt) {
      const double middle = places[i] + room * (bolt + 0.5) / count;
      bolts.push_back(contour.at(middle, (kBoltHead + 2.2) * mm));
      addPlain(done, middle - kScallop * mm);
      for (int step = -8; step < 8; ++step) {
        const double swell = 1 - step * step / 64.0;
        outline.push_back(contour.at(middle + kScallop * mm * step / 8, (kWidth + 9 * swell * swell) * mm));
      }
      done = middle + kScallop * mm;
    }
    addPlain(done, places[i + 1]);
  }
}

void Flange::add(MeshBuilder& mesh, double x, Face& front, Face& rear, Detail detail) const {
  const Span span{x + kSeam, x + kThickness * detail.mm - kSeam};
  const double chamfer = detail.lite ? 0 : 0.7 * detail.mm;
  std::vector rings{mesh.ring(span.from + chamfer, outline), mesh.ring(span.to - chamfer, outline)};
  if (chamfer > 0) {
    rings.insert(rings.begin(), mesh.ring(span.from, inset(outline, chamfer)));
    rings.push_back(mesh.ring(span.to, inset(outline, chamfer)));
  }
  for (std::size_t i = 1; i < rings.size(); ++i) mesh.band(rings[i - 1], rings[i], mesh.newSurface());
  front.push_back(reversed(rings.front()));
  rear.push_back(rings.back());
  const double hole = 0.55 * kBoltHead * detail.mm;
  for (const Vec2 bolt : bolts) addBoss(mesh, bolt, {{span.to, hole}, {span.from, hole}}, rear, front, detail);
}

}  // namespace wheelwork
