#include "shafts/cardan.hpp"

#include "math/portable.hpp"

namespace wheelwork {

Cardan::Cardan(System& system, std::string name, const Settings& given)
    : Element(std::move(name)), settings(given), cosine_(math::cos(given.angle)) {
  equations = {{.jacobian = {{given.a}, {given.b, 1}}, .isAngle = true}};
  system.addJoint(*this);
}

// The tangent of the difference, θ_b - θ_a, has no pole.
double Cardan::outputAngle(double input) const {
  const auto [sine, cosine] = math::sinCos(input - settings.phase);
  return input + math::atan((1 - cosine_) * sine * cosine / (cosine_ * cosine * cosine + sine * sine));
}

// This is cos β / (1 - sin²β·cos²θ_a).
double Cardan::ratio(double input) const {
  const auto [sine, cosine] = math::sinCos(input - settings.phase);
  return cosine_ / (sine * sine + cosine_ * cosine_ * cosine * cosine);
}

void Cardan::update(const Instant& at) {
  const double input = at.position(settings.a);
  const double speed = at.speed(settings.a);
  const double now = ratio(input);
  const double slope = -now * now * (1 / cosine_ - cosine_) * math::sin(2 * (input - settings.phase));
  JointEquation& equation = equations[0];
  equation.gap = at.position(settings.b) - outputAngle(input);
  equation.jacobian[0].coefficient = -now;
  equation.bias = -slope * speed * speed;
}

}  // namespace wheelwork
