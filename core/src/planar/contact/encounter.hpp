#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "planar/body.hpp"
#include "planar/contact/boundary.hpp"

namespace wheelwork {

// One feature of each of two boundaries.
using FeaturePair = std::array<int, 2>;

// The geometry of two boundaries at one instant. Two features can touch if their curvatures add up to more than 0. One
// of them is then convex and is called the round one, and their common normal passes through its centre.
class Encounter {
 public:
  struct Separation {
    FeaturePair pair{};
    int round = 0;  // the side of the round feature
    double gap = 0;
    double distance = 0;  // between the two centres or, for a line, the thickness of the bodies
    // These two are in the frame of the other feature, out of which the normal points.
    Vec2 centre;
    Vec2 normal;
  };

  // The common normal passes through both features while all six are positive. They are lengths.
  using Margins = std::array<double, 6>;

  struct Tolerances {
    double tie = 0;     // gaps that differ by less than this count as equal
    double travel = 0;  // features reach this much further past their corners
    double time = 0;    // where a corner meets a corner, the speeds count over this time
  };

  // The point of contact, with its normal from the second body to the first, in the world's axes.
  struct Touch {
    Vec2 position;
    Vec2 normal;
  };

  Encounter(const std::array<const Boundary*, 2>& boundaries, const std::array<Body::Pose, 2>& poses);

  const Feature& feature(FeaturePair pair, int side) const { return boundaries_[side]->features[pair[side]]; }
  // Lists the pairs that can touch and are nearer than `within`. Returns a distance that no other is nearer than.
  double listNear(double within, double travel, std::vector<FeaturePair>& pairs) const;

  Separation separation(FeaturePair pair) const;
  // Has the gap's sign and, near 0, its value. For two round features it is quadratic in the offset of their centres,
  // so that the search for events sees a brief overlap coming.
  double smoothGap(const Separation& separation) const;
  Margins margins(const Separation& separation, Tolerances tolerances) const;
  double normalSpeed(const Separation& separation) const;
  // Sets the point's normal and tangent.
  Touch setJacobians(const Separation& separation, ContactPoint& point) const;

  // Where a corner meets a corner, each could lie on either of the other's two pieces, and only one of those four pairs
  // may hold. If this pair is one of them and another is chosen, it gives the two corners.
  std::optional<FeaturePair> outranked(const Separation& separation, Tolerances tolerances,
                                       const std::function<bool(FeaturePair)>& isFavoured) const;
  // Gives the largest gap by which any of those pairs but `except` keeps the two corners apart.
  double rivalGap(FeaturePair corners, FeaturePair except, Tolerances tolerances) const;
  double distanceBetween(FeaturePair corners) const;

  // Gives the anchor of that side in the frame of the other.
  Vec2 anchorInOther(int side) const { return toOther(side, boundaries_[side]->anchor); }
  static SurfaceSpeeds surfaceSpeeds(const std::array<const Boundary*, 2>& boundaries,
                                     const std::array<Body::Pose, 2>& poses);

 private:
  struct Rival {
    Separation separation;
    double gap = 0;  // less what the corner's own pieces dip towards the other's
  };

  Vec2 toOther(int side, Vec2 point) const { return shifts_[side] + turned(point, turns_[side]); }
  Vec2 turnToOther(int side, Vec2 direction) const { return turned(direction, turns_[side]); }
  double reachPast(int side, const Separation& separation, int end, Tolerances tolerances) const;
  int listRivals(FeaturePair corners, Tolerances tolerances, std::array<Rival, 4>& rivals) const;

  std::array<const Boundary*, 2> boundaries_;
  std::array<Body::Pose, 2> poses_;
  std::array<Vec2, 2> turns_;
  std::array<Vec2, 2> shifts_;
};

}  // namespace wheelwork
