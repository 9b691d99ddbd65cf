#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace wheelwork::cli {

// Calls `make` for each index below `count` on several threads, and gives the results to `take` one at a time, in the
// indexes' order. Only a bounded number wait in memory. The first exception of either ends the work and is rethrown.
void makeInOrder(std::uint64_t count, std::uint64_t threads, const std::function<std::string(std::uint64_t)>& make,
                 const std::function<void(const std::string&)>& take);

}  // namespace wheelwork::cli
