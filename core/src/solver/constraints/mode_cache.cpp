#include "solver/constraints/mode_cache.hpp"

#include <algorithm>

namespace wheelwork {
namespace {

constexpr std::size_t kModesKept = 12;

}  // namespace

// The key holds all that a factored mode depends on, apart from the Jacobians and the capacities. It starts with a 0,
// so that an island without rows has a key too.
void ModeCache::writeKey(SolveLevel level) {
  key_.resize(1 + 3 * rows_.count());
  double* next = key_.data() + 1;
  for (const ConstraintRow& row : rows_) {
    const Constraint& constraint = *row.constraint;
    const int mode = static_cast<int>(constraint.mode);
    const bool open = constraint.mode == Constraint::Mode::Open;
    *next++ = open ? 0 : 8 * mode + 2 * static_cast<int>(constraint.law) + static_cast<int>(row.isDriven(level));
    *next++ = open ? 0 : constraint.breakaway;
    *next++ = open || constraint.law != Constraint::Law::Loss ? 0 : constraint.lossShare(slideSign(constraint.mode));
  }
}

bool ModeCache::select(SolveLevel level) {
  writeKey(level);
  const auto found = std::ranges::find(entries_, key_, &Entry::key);
  if (selected_ && found == entries_.begin()) return false;
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    // The factors of a large system take too much memory to keep several.
    const bool hasRoom = entries_.size() < kModesKept && !current().system.isLarge() && !entries_.back().key.empty();
    entries_.push_front({key_, FactoredMode(dofs_, rows_, level, hasJoints_)});
    if (!hasRoom) entries_.pop_back();
  }
  selected_ = true;
  return true;
}

void ModeCache::invalidate() {
  for (Entry& entry : entries_) entry.key.clear();
}

}  // namespace wheelwork
