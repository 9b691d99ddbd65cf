#include "solver/instant.hpp"

namespace wheelwork {

void Loads::applyToAll(int coordinate, double force) const {
  for (const Term& term : gearing->terms(coordinate)) apply(term, force);
  if (byCoordinate != nullptr) byCoordinate[coordinate] += force;
}

}  // namespace wheelwork
