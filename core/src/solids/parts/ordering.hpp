#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace wheelwork {

// Some things in a row from the back to the front, each in one of its forms.
struct Ordering {
  std::vector<int> row;
  std::vector<int> forms;  // by thing
};

// Looks for the ordering of least cost by threshold accepting (Dueck and Scheuer, 1990), within a fixed count of
// trials, so that the result is the same on every run. `slack` is the rise in cost that it accepts at first.
Ordering improved(Ordering start, const std::vector<int>& formCounts,
                  const std::function<double(const Ordering&)>& cost, int trials, double slack);

// Disjoint sets, each of which goes by its lowest member, so that the name of a set follows the document's order.
class IndexGroups {
 public:
  explicit IndexGroups(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

  int rootOf(int member) const {
    while (parents_[member] != member) member = parents_[member];
    return member;
  }
  void join(int a, int b) {
    const int first = rootOf(a);
    const int second = rootOf(b);
    parents_[std::max(first, second)] = parents_[a] = parents_[b] = parents_[std::min(first, second)];
  }

 private:
  std::vector<int> parents_;
};

}  // namespace wheelwork
