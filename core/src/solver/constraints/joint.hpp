#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "solver/instant.hpp"

namespace wheelwork {

// One equation φ(x) = 0 among the coordinates. With their speeds v, φ' = G·v and φ'' = G·v' + bias. Its force λ loads
// the coordinates with Gᵀλ.
struct JointEquation {
  // This is G. The joint gives it its coordinates once, and then sets the rest of this group at each update.
  Terms jacobian;
  double gap = 0;  // φ
  double bias = 0;

  bool isAngle = false;  // φ is in radians, and otherwise in metres

  // The solver sets these three at the start, from all the joints that are connected to this one.
  Terms startingJacobian;  // by degrees of freedom
  double inverseMass = 0;  // a typical G·M⁻¹·Gᵀ
  double scale = 0;        // the size against which a gap counts as small

  // The solver sets the force at each evaluation.
  double force = 0;
};

// Equations among positions that always hold, and whose forces do no work.
class Joint {
 public:
  virtual ~Joint() = default;

  virtual const std::string& elementName() const = 0;
  // Sets each equation's gap, Jacobian and bias.
  virtual void update(const Instant& at) = 0;

  // Gives the size of the gap at the last update, over the equations that are in metres if there are any.
  double gap() const {
    double squares = 0;
    for (const JointEquation& equation : equations) {
      if (equation.isAngle == equations.front().isAngle) squares += equation.gap * equation.gap;
    }
    return std::sqrt(squares);
  }

  std::vector<JointEquation> equations;
  double reach = 0;  // the longest lever arm or bar in it
};

}  // namespace wheelwork
