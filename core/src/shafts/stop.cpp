#include "shafts/stop.hpp"

namespace wheelwork {
namespace {

// Nearer than this, an axis touches its stop.
double touchingGap(double limit) { return 1e-9 + 1e-14 * std::abs(limit); }
// Only what no force can hold gets this far past a limit.
double crushDepth(double limit) { return 1000 * touchingGap(limit); }

}  // namespace

Stop::Stop(System& system, std::string name, const Settings& settings)
    : Element(std::move(name)), on_(settings.on), ends_{End{settings.limits[0], 1}, End{settings.limits[1], -1}} {
  coordinates.fill(kGround);
  coordinates[0] = on_;
  for (End& end : ends_) end.point.normal.jacobian[0] = end.inward;
  restitution = settings.restitution;
  account = system.addLoss(this->name());
  system.addContact(*this);
  system.addLoad(*this);
}

void Stop::listManifold() {
  manifold.clear();
  for (End& end : ends_) {
    if (end.touching) manifold.push_back(&end.point);
  }
}

void Stop::updateManifold(const Instant& at) {
  for (End& end : ends_) {
    const double gap = gapAt(end, at);
    if (gap < -crushDepth(end.limit)) {
      throw RunError("the stop " + name() + " is forced past its " + (end.inward > 0 ? "lower" : "upper") + " limit" +
                     (drives_.empty() ? "" : " by " + drives_) +
                     ". A prescribed speed cannot yield: end it sooner, or put a clutch or a spring in between");
    }
    end.touching = drives_.empty() && (end.point.mode != Constraint::Mode::Open || gap <= touchingGap(end.limit));
    end.penetration = std::max(-gap, 0.0);
    end.point.approachSpeed = end.point.normalImpulse = end.point.tangentImpulse = 0;
  }
  listManifold();
}

void Stop::addGuards(const Instant& at, std::vector<double>& guards) const {
  for (const End& end : ends_) {
    const double gap = gapAt(end, at);
    const double slack = touchingGap(end.limit) / 10;
    if (!drives_.empty() || end.point.mode != Constraint::Mode::Open) {
      guards.push_back(gap + crushDepth(end.limit) + slack);
    } else {
      guards.push_back(end.touching ? gapGuard(gap, end.inward * at.speed(on_), end.penetration + slack) : gap);
    }
  }
}

void Stop::reportMode(double time, EventQueue* events) {
  for (int side = 0; side < 2 && events != nullptr; ++side) {
    const ContactPoint& point = ends_[side].point;
    if (!point.hadImpact()) continue;
    events->raise({"machine:impact",
                   time,
                   name(),
                   {{"tip", 0}, {"wall", side}, {"impulse", point.normalImpulse}, {"speed", point.approachSpeed}}});
  }
}

void Stop::persistMode(const Archive& archive) {
  for (End& end : ends_) {
    archive.flag("touching", end.touching);
    archive.number("sunk", end.penetration);
    archive.whole("mode", end.point.mode, Constraint::Mode::Open, Constraint::Mode::Backward);
  }
  listManifold();
}

}  // namespace wheelwork
