#pragma once

#include <vector>

#include "planar/body.hpp"
#include "planar/contact/boundary.hpp"

namespace wheelwork {

// Keeps a box around each outline, with room for where the body is going. Two bodies are near while their boxes
// overlap, and a guard says when a body reaches the side of its box. So bodies that are not near cannot touch, whatever
// their times and their steps.
class BroadPhase {
 public:
  struct Partner {
    int body = 0;
    int list = 0;  // in which the two meet
    bool operator==(const Partner&) const = default;
  };

  // Returns the body's index. The boundary must outlive this.
  int addBody(const Boundary& boundary, const Body::Pose& pose, bool isFixed);
  // All of these bodies meet each other.
  void addList(std::vector<int> bodies);
  const std::vector<int>& list(int index) const { return lists_[index]; }
  int placeIn(int list, int body) const;
  const Boundary& boundary(int body) const { return *entries_[body].boundary; }
  const std::vector<int>& listsOf(int body) const { return entries_[body].lists; }

  // Lists the bodies that are near, by index.
  const std::vector<Partner>& partners(int body) const { return entries_[body].partners; }
  // Takes a moving body out of its box.
  void clear(int body);
  // Gives the body a new box if it needs one, and brings its partners up to date. Returns whether they have changed.
  bool update(int body, const Body::Pose& pose);
  void addGuards(int body, const Body::Pose& pose, std::vector<double>& guards) const;

  // Visits a moving body's box. After loading all of them, call findPartners() for each.
  void persist(int body, const Archive& archive);
  bool findPartners(int body);

 private:
  struct Entry {
    const Boundary* boundary = nullptr;
    bool isFixed = false;
    std::vector<int> lists;         // in ascending order
    std::vector<int> places;        // in each of those
    std::vector<Partner> partners;  // none are kept for a fixed body
  };

  AxisBox tightBox(int body, const Body::Pose& pose) const;
  AxisBox boxAhead(int body, const Body::Pose& pose) const;
  double distanceToNearest(int body, const AxisBox& tight) const;

  std::vector<Entry> entries_;
  std::vector<AxisBox> boxes_;
  std::vector<std::vector<int>> lists_;
};

}  // namespace wheelwork
