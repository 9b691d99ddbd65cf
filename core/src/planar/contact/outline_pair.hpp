#pragma once

#include <vector>

#include "planar/contact/encounter.hpp"
#include "planar/contact/outline_contact.hpp"

namespace wheelwork {

// Contact between the outlines of two bodies that are near each other. At each event it lists the pairs of features
// that are near. Those that touch make up the manifold. Each of the others gets one witness, a smooth value that shows
// why it does not touch, and that witness is its guard. One more guard ends the list when the bodies have moved so far
// that another pair could touch.
class OutlinePair final : public SteppableContact {
 public:
  struct Side {
    const Boundary* boundary = nullptr;
    int place = 0;  // in the contact's list
  };

  struct Point {
    FeaturePair pair{};
    double penetration = 0;  // at the last event
    Encounter::Touch touch;  // at the last update of the Jacobians
    ContactPoint state;

    // Gives a force or an impulse on the first body, in the world's axes.
    Vec2 inWorld(double normal, double tangent) const { return normal * touch.normal + tangent * leftOf(touch.normal); }
  };

  OutlinePair(OutlineContact& owner, Side first, Side second);

  // Gives it the bodies and the account of the system that it is in now.
  void bind(const Body& first, const Body& second, int lossAccount);

  const std::string& elementName() const override { return owner_.name(); }
  std::string description() const override;
  void updateManifold(const Instant& at) override;
  void updateJacobians(const Instant& at) override;
  SurfaceSpeeds surfaceSpeeds(const Instant& at) const override;
  void listNearPoints(const Instant& at, Lookahead lookahead) override;

  void addGuards(const Instant& at, std::vector<double>& guards) const;
  void reportImpacts(double time, EventQueue* events);
  void persistMode(const Archive& archive);

  const OutlineContact& owner() const { return owner_; }
  const Body& body(int side) const { return *bodies_[side]; }
  const std::vector<Point>& points() const { return points_; }

 private:
  // The first six are the pair's margins.
  enum class Witness { LastMargin = 5, InFront, Behind, Outranked };

  struct Watched {
    FeaturePair pair{};
    Witness witness = Witness::InFront;
    // These two are for a pair that is outranked: the two corners, and the distance within which that holds.
    FeaturePair corners{};
    double near = 0;
  };

  Encounter encounterAt(const Instant& at) const;
  Encounter::Tolerances tolerances() const;
  const Point* findEarlier(FeaturePair pair) const;
  void beginList(const Encounter& encounter);
  void classify(const Encounter& encounter, FeaturePair pair);
  void inheritMode(const Encounter& encounter, const Encounter::Separation& separation, Point& point) const;
  double guardOf(const Encounter& encounter, const Watched& watched) const;
  double turnAt(const Instant& at) const { return bodies_[0]->angle(at) - bodies_[1]->angle(at); }
  void persistPair(const Archive& archive, FeaturePair& pair) const;
  void listManifold();

  OutlineContact& owner_;
  std::array<const Boundary*, 2> boundaries_;
  std::array<int, 2> places_;
  std::array<const Body*, 2> bodies_{};
  int smaller_;  // the side whose motion against the other ends the list

  std::vector<Point> points_;
  std::vector<Point> earlier_;  // the points of the last event, while a new list is made
  std::vector<Watched> watched_;
  // These four are as at the last event. No pair that is not listed was nearer than the skin.
  double sunk_ = 0;
  double skin_ = 0;
  Vec2 anchor_;
  double turn_ = 0;
};

}  // namespace wheelwork
