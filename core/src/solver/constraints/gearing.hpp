#pragma once

#include <optional>
#include <string>
#include <vector>

#include "math/terms.hpp"
#include "solver/start/mass_matrix.hpp"

namespace wheelwork {

// A shaft's angle, or one of a body's three coordinates. Its mass is constant.
struct Coordinate {
  std::string name;
  double mass = 0;
  double start = 0;
  std::optional<double> speed;  // at the start, where it is given
  // A snapshot stores its position and its speed under these names.
  const char* positionName = "angle";
  const char* speedName = "speed";
};

// An ideal gear keeps Σ coefficient·speed = 0 among its coordinates, for all time.
struct Gear {
  std::string name;
  Terms relation;
  Terms motion;  // if not empty: a motion that the other gears must leave possible
};

// Eliminates the ideal gears. What is left are the degrees of freedom q, and each coordinate is a fixed combination of
// them: x = x₀ + N·q. Ratios are therefore exact, and the cost of a step does not grow with the number of gears.
class Gearing {
 public:
  // Refuses gears that lock solid.
  Gearing(const std::vector<Coordinate>& coordinates, const std::vector<Gear>& gears);

  int dofCount() const { return dofCount_; }
  // Gives the independent coordinate that a degree of freedom stands for.
  int coordinateOf(int dof) const { return independent_[dof]; }
  // Gives the coordinate's row of N.
  const Terms& terms(int coordinate) const { return terms_[coordinate + 1]; }
  double start(int coordinate) const { return shortcuts_[coordinate + 1].start; }
  // Gives the only term of that row, or null if it has none or several.
  const Term* soleTerm(int coordinate) const {
    const Shortcut& shortcut = shortcuts_[coordinate + 1];
    return shortcut.term.index < 0 ? nullptr : &shortcut.term;
  }
  // Multiplies that row by values of the degrees of freedom.
  double combine(int coordinate, const double* values) const {
    const Term* sole = soleTerm(coordinate);
    return sole != nullptr ? sole->coefficient * values[sole->index] : combineAll(coordinate, values);
  }
  // Turns a combination of coordinates into one of degrees of freedom: c becomes c·N.
  Terms reduce(const Terms& combination) const;

  const MassMatrix& mass() const { return mass_; }

 private:
  // Most coordinates have one term. Keeping it beside the start saves a look-up in every evaluation.
  struct Shortcut {
    Term term{-1};
    double start = 0;
  };

  double combineAll(int coordinate, const double* values) const;

  int dofCount_ = 0;
  std::vector<int> independent_;
  std::vector<Terms> terms_;  // ground first
  std::vector<Shortcut> shortcuts_;
  MassMatrix mass_;
};

std::vector<double> massesOf(const std::vector<Coordinate>& coordinates);

}  // namespace wheelwork
