#pragma once

#include <cmath>

#include "solver/constraints/gearing.hpp"

namespace wheelwork {

// The machine at one time, as an element sees it. The state vector is [positions, speeds, variables]. The first two are
// by degree of freedom, and the last are as System::addVariable numbered them.
struct Instant {
  const Gearing* gearing = nullptr;
  double time = 0;
  const double* state = nullptr;

  const double* speeds() const { return state + gearing->dofCount(); }
  double position(int coordinate) const { return gearing->start(coordinate) + gearing->combine(coordinate, state); }
  double speed(int coordinate) const { return gearing->combine(coordinate, speeds()); }
  // This takes the coordinate's sole term, for a caller that has looked it up already.
  double speed(Term sole) const { return sole.coefficient * speeds()[sole.index]; }
  double variable(int index) const { return state[2 * gearing->dofCount() + index]; }
};

// Where elements put their forces and the rates of their variables.
struct Loads {
  const Gearing* gearing = nullptr;
  double* forces = nullptr;           // by degree of freedom
  double* forceMagnitudes = nullptr;  // the sums of their absolute values, which set the size of rounding errors
  double* variableRates = nullptr;
  double* byCoordinate = nullptr;  // filled only when the forces inside ideal gears are wanted

  void apply(int coordinate, double force) const {
    const Term* sole = shortcut(coordinate);
    if (sole != nullptr) return apply(*sole, force);
    if (coordinate != kGround) applyToAll(coordinate, force);
  }

  // Gives the coordinate's sole term, if a force on the coordinate needs no more than that. Otherwise it gives null.
  const Term* shortcut(int coordinate) const {
    return byCoordinate == nullptr ? gearing->soleTerm(coordinate) : nullptr;
  }
  void apply(Term term, double force) const {
    const double share = term.coefficient * force;
    forces[term.index] += share;
    forceMagnitudes[term.index] += std::abs(share);
  }

  void addRate(int variable, double rate) const { variableRates[variable] += rate; }

 private:
  void applyToAll(int coordinate, double force) const;
};

}  // namespace wheelwork
