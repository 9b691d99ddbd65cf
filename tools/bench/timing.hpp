#pragma once

#include <ctime>

namespace wheelwork {

// Of the processor, so that other programs do not count.
template <class Work>
double secondsFor(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace wheelwork
