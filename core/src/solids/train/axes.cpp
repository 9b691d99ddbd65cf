#include "solids/train/axes.hpp"

#include <algorithm>
#include <cmath>

#include "solids/parts/ordering.hpp"

namespace wheelwork {
namespace {

constexpr int kBearingsTried = 36;
constexpr int kRelaxations = 4000;

struct Tie {
  std::string element;
  std::array<int, 2> ends;
  Spacing spacing;

  int otherThan(int end) const { return ends[0] == end ? ends[1] : ends[0]; }
};

std::vector<Tie> tiesOf(const Train& train, double size, double usualModule) {
  std::vector<Tie> ties;
  for (const TrainPair& pair : train.pairs) {
    const MeshDesign& spec = pair.spec;
    const double module = spec.module.value_or(usualModule);
    const auto radius = [&](int i) { return (spec.teeth[i] / (2 * math::cos(spec.helix)) + 1.3) * module; };
    ties.push_back({spec.element,
                    pair.shafts,
                    {pair.given ? pair.givenDistance : naturalDistance(spec, usualModule),
                     {radius(0), radius(1)},
                     spec.module && !spec.moduleGivesWay}});
  }
  for (const Fitting& fitting : train.fittings) {
    if (fitting.spacing)
      ties.push_back({fitting.element, {fitting.shafts[0], fitting.shafts[1]}, fitting.spacing(size)});
  }
  return ties;
}

// Gives the element that keeps two of the shafts apart, or "place" if their places do.
std::optional<std::string> keptApartBy(const std::vector<int>& shafts, const IndexGroups& axes, const Train& train,
                                       const std::vector<Tie>& ties) {
  const auto isAmong = [&](int shaft) {
    return std::ranges::any_of(shafts, [&](int one) { return axes.rootOf(one) == axes.rootOf(shaft); });
  };
  for (const Tie& tie : ties) {
    if (isAmong(tie.ends[0]) && isAmong(tie.ends[1])) return tie.element;
  }
  std::optional<Vec2> place;
  for (int shaft = 0; shaft < std::ssize(train.shafts); ++shaft) {
    const std::optional<Vec2>& own = train.shafts[shaft].place;
    if (!own || !isAmong(shaft)) continue;
    if (place && length(*place - *own) > 1e-9) return "`place`";
    place = own;
  }
  return {};
}

IndexGroups shareAxes(Train& train, const std::vector<Tie>& ties, Drawing& drawing) {
  IndexGroups axes(train.shafts.size());
  for (int a = 0; a < std::ssize(train.shafts); ++a) {
    for (int b = 0; b < a && train.shafts[a].place; ++b) {
      if (train.shafts[b].place && length(*train.shafts[a].place - *train.shafts[b].place) <= 1e-9) axes.join(a, b);
    }
  }
  for (const Tie& tie : ties) {
    if (axes.rootOf(tie.ends[0]) == axes.rootOf(tie.ends[1]))
      cannotDraw(tie.element, "", "its two shafts have the same place, so nothing fits between them. Move one.");
  }
  std::erase_if(train.fittings, [&](const Fitting& fitting) {
    if (fitting.spacing || fitting.shafts.size() < 2) return false;
    if (const auto cause = keptApartBy(fitting.shafts, axes, train, ties)) {
      drawing.note(fitting.element,
                   "it is not drawn. It needs its shafts on one axis, and " + *cause + " keeps them apart.");
      return true;
    }
    for (const int shaft : fitting.shafts) axes.join(shaft, fitting.shafts[0]);
    return false;
  });
  return axes;
}

class AxisPlacer {
 public:
  AxisPlacer(const Train& train, std::vector<Tie> ties, Axes& axes, double size)
      : train_(train),
        ties_(std::move(ties)),
        axes_(axes),
        size_(size),
        places_(axes.of.size()),
        isPinned_(axes.of.size()) {
    for (Tie& tie : ties_) {
      for (const int i : {0, 1}) {
        tie.ends[i] = axes.of[tie.ends[i]];
        axes.reach[tie.ends[i]] = std::max(axes.reach[tie.ends[i]], tie.spacing.radii[i]);
      }
    }
    // Of several ties between two axes, an exact one decides.
    std::ranges::stable_partition(ties_, [](const Tie& tie) { return tie.spacing.isExact; });
    std::set<std::pair<int, int>> seen;
    std::erase_if(ties_, [&](const Tie& tie) { return !seen.emplace(std::minmax(tie.ends[0], tie.ends[1])).second; });
  }

  void placeMachine(int machine) {
    placed_.clear();
    for (int shaft = 0; shaft < std::ssize(places_); ++shaft) {
      const std::optional<Vec2>& given = train_.shafts[shaft].place;
      if (axes_.machineOf[shaft] != machine || !given || isPinned_[axes_.of[shaft]]) continue;
      isPinned_[axes_.of[shaft]] = true;
      put(axes_.of[shaft], *given);
    }
    if (placed_.empty()) put(axes_.of[centreOf(machine)], {});
    bool isLoose = false;
    // The list grows as it is read, so the search is breadth first.
    for (std::size_t next = 0; next < placed_.size(); ++next) {  // NOLINT(modernize-loop-convert)
      const int from = placed_[next];
      for (const Tie& tie : ties_) {
        if (tie.ends[0] != from && tie.ends[1] != from) continue;
        if (!places_[tie.otherThan(from)]) put(tie.otherThan(from), bestPlace(tie, from, next));
        isLoose = isLoose || length(errorOf(tie)) > 1e-12 * tie.spacing.distance;
      }
    }
    if (isLoose) relax(machine);
  }

  Vec2 placeOf(int axis) const { return places_[axis].value_or(Vec2{}); }

 private:
  // A clock is laid out from the arbor of its hands.
  int centreOf(int machine) const {
    for (const TrainEscapement& each : train_.escapements) {
      if (each.minuteShaft >= 0 && axes_.machineOf[each.minuteShaft] == machine) return each.minuteShaft;
    }
    return machine;
  }

  void put(int axis, Vec2 place) {
    places_[axis] = place;
    placed_.push_back(axis);
  }

  // What the second end must move by.
  Vec2 errorOf(const Tie& tie) const {
    const Vec2 apart = *places_[tie.ends[1]] - *places_[tie.ends[0]];
    const bool isUp = tie.spacing.isUpright || apart == Vec2{};
    return tie.spacing.distance * (isUp ? Vec2{0, 1} : unit(apart)) - apart;
  }

  // A wheel over another shaft is worst, since that shaft must then stop short. One that hides a wheel is a small
  // fault.
  double crowdingAt(int axis, Vec2 place) const {
    double cost = 0;
    for (const int other : placed_) {
      const double apart = length(place - *places_[other]);
      const auto tie = std::ranges::find_if(
          ties_, [&](const Tie& one) { return std::minmax(one.ends[0], one.ends[1]) == std::minmax(axis, other); });
      if (tie != ties_.end()) {
        cost += 30 * std::abs(apart / tie->spacing.distance - 1);
        continue;
      }
      const double larger = std::max(axes_.reach[axis], axes_.reach[other]) + 0.2 * size_;
      const double both = axes_.reach[axis] + axes_.reach[other] + 0.1 * size_;
      if (apart < larger) cost += 6 + 10 * (1 - apart / larger);
      if (apart < both) cost += 1.5 * (1 - apart / both);
    }
    return cost;
  }

  // A train zigzags to the right, and curls back once it is some wheels long. A clock's curls sooner, to fit a dial.
  Vec2 bestPlace(const Tie& tie, int from, std::size_t rank) const {
    const int axis = tie.otherThan(from);
    if (tie.spacing.isUpright) return *places_[from] + Vec2{0, (axis == tie.ends[1] ? 1 : -1) * tie.spacing.distance};
    const double wish = train_.shafts[axis].bearing.value_or((rank % 2 == 0 ? 20 : -20) * kDegree);
    const auto placeAt = [&](int step) {
      return *places_[from] + polar(tie.spacing.distance, wish + 2 * math::kPi * step / kBearingsTried);
    };
    const auto costOf = [&](int step) {
      const Vec2 place = placeAt(step);
      const double out = train_.shafts[axis].isInClock
                             ? (length(place - *places_[placed_[0]]) + axes_.reach[axis]) / (3.2 * size_)
                             : length(place - *places_[placed_[0]]) / (6 * size_);
      double cost =
          crowdingAt(axis, place) - math::cos(2 * math::kPi * step / kBearingsTried) + out * out * out * out / 2;
      for (const Tie& next : ties_) {
        if (next.spacing.isUpright && next.ends[0] == axis && !places_[next.ends[1]])
          cost += crowdingAt(next.ends[1], place + Vec2{0, next.spacing.distance});
      }
      return cost;
    };
    std::array<double, kBearingsTried> costs{};
    for (int step = 0; step < kBearingsTried; ++step) costs[step] = costOf(step);
    return placeAt(static_cast<int>(std::ranges::min_element(costs) - costs.begin()));
  }

  // Loops and given places leave errors. Each tie in turn pulls its ends to its distance, and the ties whose module is
  // open let go halfway. What is left then is for the wheels' shifts to take up, or to refuse.
  void relax(int machine) {
    for (int round = 0; round < 2 * kRelaxations; ++round) {
      for (const Tie& tie : ties_) {
        const auto [a, b] = tie.ends;
        if (axes_.machineOf[a] != machine || (isPinned_[a] && isPinned_[b])) continue;
        const double grip = tie.spacing.isExact ? 1 : round < kRelaxations ? 0.1 : 0;
        const Vec2 step = (isPinned_[a] || isPinned_[b] ? grip : grip / 2) * errorOf(tie);
        if (!isPinned_[a]) places_[a] = *places_[a] - step;
        if (!isPinned_[b]) places_[b] = *places_[b] + step;
      }
    }
  }

  const Train& train_;
  std::vector<Tie> ties_;
  Axes& axes_;
  double size_;
  std::vector<std::optional<Vec2>> places_;
  std::vector<bool> isPinned_;
  std::vector<int> placed_;
};

}  // namespace

Axes layOutAxes(Train& train, double size, double usualModule, Drawing& drawing) {
  const std::vector<Tie> ties = tiesOf(train, size, usualModule);
  const IndexGroups shared = shareAxes(train, ties, drawing);
  IndexGroups machines = shared;
  for (const Tie& tie : ties) machines.join(tie.ends[0], tie.ends[1]);
  const int count = static_cast<int>(train.shafts.size());
  // All that hinges into the linkage is one machine, since it shares the room behind it.
  for (int shaft = 0, hinge = -1; shaft < count; ++shaft) {
    if (train.shafts[shaft].isHinge) machines.join(hinge < 0 ? hinge = shaft : hinge, shaft);
  }
  Axes axes{.reach = std::vector<double>(count)};
  for (int shaft = 0; shaft < count; ++shaft) {
    axes.of.push_back(shared.rootOf(shaft));
    axes.machineOf.push_back(machines.rootOf(shaft));
  }
  AxisPlacer placer(train, ties, axes, size);
  for (int shaft = 0; shaft < count; ++shaft) {
    if (axes.machineOf[shaft] == shaft) placer.placeMachine(shaft);
    axes.places.push_back(placer.placeOf(axes.of[shaft]));
  }
  return axes;
}

}  // namespace wheelwork
