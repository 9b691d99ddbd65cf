#include "shafts/spring.hpp"

namespace wheelwork {
namespace {

int signBeyond(double value, double limit) {
  return static_cast<int>(value > limit) - static_cast<int>(value < -limit);
}

}  // namespace

Spring::Spring(System& system, std::string name, const Settings& settings)
    : Element(std::move(name)),
      twist(system.addVariable(
          {this->name(), "twist", Variable::Role::State, system.startOf(settings.a) - system.startOf(settings.b)})),
      lost(system.addLoss(this->name())),
      settings_(settings) {
  if (settings.backlash > 0) flank_ = signBeyond(system.variables[twist].start, settings.backlash / 2);
  if (settings.a != kGround && settings.b != kGround)
    system.elasticRelations.push_back({this->name(), {{settings.a, 1}, {settings.b, -1}}});
  system.addLoad(*this);
}

double Spring::deflection(const Instant& at) const {
  return flank_ == 0 ? 0 : at.variable(twist) - flank_ * settings_.backlash / 2;
}

template <class End>
[[gnu::always_inline]] inline void Spring::applyBetween(End a, End b, const Instant& at, const Loads& loads) const {
  const double rate = at.speed(a) - at.speed(b);
  const double elastic = elasticTorque(at);
  const double damping = dampingTorque(elastic, rate);
  const double total = elastic + damping;
  loads.apply(a, -total);
  loads.apply(b, total);
  loads.addRate(twist, rate);
  loads.addRate(lost, damping * rate);
}

[[gnu::noinline]] void Spring::applyInGeneral(const Instant& at, const Loads& loads) const {
  applyBetween(settings_.a, settings_.b, at, loads);
}

// A long chain spends most of its time here, so the usual case looks up each end once and makes no call.
void Spring::apply(const Instant& at, const Loads& loads) const {
  const Term* a = loads.shortcut(settings_.a);
  const Term* b = loads.shortcut(settings_.b);
  if (a == nullptr || b == nullptr) return applyInGeneral(at, loads);
  applyBetween(*a, *b, at, loads);
}

double Spring::storedEnergy(const Instant& at) const { return elasticTorque(at) * deflection(at) / 2; }

void Spring::chooseMode(const Instant& at) {
  if (settings_.backlash == 0) return;
  flank_ = signBeyond(at.variable(twist), settings_.backlash / 2);
  cap_ = signBeyond(flank_ * settings_.damping * twistRate(at), flank_ * elasticTorque(at));
}

void Spring::addGuards(const Instant& at, std::vector<double>& guards) const {
  if (settings_.backlash == 0) return;
  const double half = settings_.backlash / 2;
  const double slack = 1e-14 * half;
  if (flank_ == 0) {
    guards.insert(guards.end(), {half - at.variable(twist) + slack, half + at.variable(twist) + slack});
    return;
  }
  guards.push_back(flank_ * deflection(at) + slack);
  if (settings_.damping == 0) return;
  const double elastic = flank_ * elasticTorque(at);
  const double viscous = flank_ * settings_.damping * twistRate(at);
  const double torqueSlack = settings_.stiffness * slack + 1e-13 * std::abs(elastic) +
                             1e-14 * settings_.damping * std::abs(at.speed(settings_.a));
  if (cap_ == 0) {
    guards.insert(guards.end(), {elastic - viscous + torqueSlack, elastic + viscous + torqueSlack});
  } else {
    guards.push_back(cap_ * viscous - elastic + torqueSlack);
  }
}

std::string Spring::holdForAnalysis(const Instant& /*at*/) {
  if (settings_.backlash == 0) return {};
  if (flank_ == 0) return "it is within its backlash, so it counts as open.";
  return std::string("its backlash is taken up on the ") + (flank_ > 0 ? "positive" : "negative") +
         " side, so it counts as closed.";
}

void Spring::persistMode(const Archive& archive) {
  archive.whole("flank", flank_, -1, 1);
  archive.whole("cap", cap_, -1, 1);
}

}  // namespace wheelwork
