#pragma once

namespace wheelwork {

// A stretch of z.
struct Layer {
  double back = 0;
  double front = 0;

  double middle() const { return (back + front) / 2; }
  Layer widened(double by) const { return {back - by, front + by}; }
};

}  // namespace wheelwork
