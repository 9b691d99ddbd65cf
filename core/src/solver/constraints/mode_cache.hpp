#pragma once

#include <list>
#include <vector>

#include "solver/constraints/factored_mode.hpp"

namespace wheelwork {

// The factored systems of an island's most recently used modes. A machine mostly cycles through a few modes, so most
// events need no factorisation.
class ModeCache {
 public:
  ModeCache(const IslandDofs& dofs, const ConstraintRows& rows, bool hasJoints)
      : dofs_(dofs), rows_(rows), hasJoints_(hasJoints), entries_(1) {}

  FactoredMode& current() { return entries_.front().mode; }
  const FactoredMode& current() const { return entries_.front().mode; }

  // Makes the mode that the constraints are in now the current one, and factors it if it is not kept.
  // Returns false if it was selected already.
  bool select(SolveLevel level);

  // Until the next selection, the current mode no longer describes the motion.
  void deselect() { selected_ = false; }
  bool isSelected() const { return selected_; }

  // Lets no kept mode be selected again. Call it when a Jacobian has changed.
  void invalidate();

 private:
  struct Entry {
    std::vector<double> key;  // empty if the entry is invalid
    FactoredMode mode;
  };

  void writeKey(SolveLevel level);

  const IslandDofs& dofs_;
  const ConstraintRows& rows_;
  bool hasJoints_;
  std::list<Entry> entries_;  // the most recently used first
  std::vector<double> key_;
  bool selected_ = false;
};

}  // namespace wheelwork
