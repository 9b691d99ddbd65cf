#include "math/static_lu.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <queue>
#include <ranges>

#include "math/portable.hpp"

namespace wheelwork {
namespace {

// Each update takes four bytes, and some nanoseconds in every factorisation.
constexpr std::size_t kMostUpdates = 20'000'000;

std::vector<std::vector<int>> symmetricPattern(std::size_t size, std::span<const MatrixEntry> entries) {
  std::vector<std::vector<int>> graph(size);
  for (const MatrixEntry& entry : entries) {
    if (entry.row == entry.column) continue;
    graph[entry.row].push_back(entry.column);
    graph[entry.column].push_back(entry.row);
  }
  for (std::vector<int>& neighbours : graph) {
    std::ranges::sort(neighbours);
    neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
  }
  return graph;
}

}  // namespace

bool StaticLu::analyse(std::span<const MatrixEntry> entries, const std::vector<char>& waits) {
  if (Graph pattern = symmetricPattern(waits.size(), entries);
      pattern != pattern_ || waits != waits_ || waits.empty()) {
    pattern_ = std::move(pattern);
    waits_ = waits;
    if (!findOrder(pattern_)) {
      pattern_.clear();
      return false;
    }
    listUpdates();
  }
  const int size = static_cast<int>(waits.size());
  factors_.resize(size + 2 * linked_.size());
  slots_.clear();
  for (const auto& [row, column, value] : entries) {
    slots_.push_back(row == column                  ? row
                     : turns_[row] < turns_[column] ? size + 2 * linkBetween(row, column)
                                                    : size + 2 * linkBetween(column, row) + 1);
  }
  return true;
}

// Eliminating an unknown joins all of its neighbours to each other. The one with the fewest goes first (Tinney and
// Walker, 1967).
bool StaticLu::findOrder(Graph graph) {
  const int size = static_cast<int>(graph.size());
  std::vector<int> awaited(size, 0);
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> byDegree;
  const auto offer = [&](int unknown) {
    if (awaited[unknown] == 0) byDegree.emplace(graph[unknown].size(), unknown);
  };
  for (int unknown = 0; unknown < size; ++unknown) {
    for (const int neighbour : graph[unknown]) awaited[unknown] += waits_[unknown] > waits_[neighbour] ? 1 : 0;
    offer(unknown);
  }
  order_.clear();
  linked_.clear();
  firstLinks_.assign(1, 0);
  turns_.assign(size, -1);
  std::size_t updates = 0;
  std::vector<int> joined;
  while (!byDegree.empty()) {
    const auto [degree, pivot] = byDegree.top();
    byDegree.pop();
    if (turns_[pivot] >= 0 || degree != std::ssize(graph[pivot])) continue;
    updates += graph[pivot].size() * graph[pivot].size() / 2;
    if (updates > kMostUpdates) return false;
    turns_[pivot] = static_cast<int>(order_.size());
    order_.push_back(pivot);
    linked_.insert(linked_.end(), graph[pivot].begin(), graph[pivot].end());
    firstLinks_.push_back(static_cast<int>(linked_.size()));
    for (const int neighbour : pattern_[pivot]) awaited[neighbour] -= waits_[neighbour] > waits_[pivot] ? 1 : 0;
    for (const int neighbour : graph[pivot]) {
      joined.clear();
      std::ranges::set_union(graph[neighbour], graph[pivot], std::back_inserter(joined));
      std::erase(joined, pivot);
      std::erase(joined, neighbour);
      graph[neighbour].swap(joined);
      offer(neighbour);
    }
  }
  return true;
}

int StaticLu::linkBetween(int first, int second) const {
  const auto links = linked_.begin();
  const auto isBefore = [&](int one, int other) { return turns_[one] < turns_[other]; };
  const int turn = turns_[first];
  return static_cast<int>(std::lower_bound(links + firstLinks_[turn], links + firstLinks_[turn + 1], second, isBefore) -
                          links);
}

void StaticLu::listUpdates() {
  for (std::size_t turn = 0; turn < order_.size(); ++turn) {
    std::sort(linked_.begin() + firstLinks_[turn], linked_.begin() + firstLinks_[turn + 1],
              [&](int one, int other) { return turns_[one] < turns_[other]; });
  }
  updates_.clear();
  for (std::size_t turn = 0; turn < order_.size(); ++turn) {
    for (int first = firstLinks_[turn], end = firstLinks_[turn + 1]; first < end; ++first) {
      for (int second = first + 1; second < end; ++second)
        updates_.push_back(linkBetween(linked_[first], linked_[second]));
    }
  }
}

bool StaticLu::factor(std::span<const MatrixEntry> entries, std::span<const double> diagonal) {
  double* const pivots = factors_.data();
  double* const links = pivots + diagonal.size();
  std::ranges::copy(diagonal, pivots);
  std::fill_n(links, 2 * linked_.size(), 0);
  const int* slot = slots_.data();
  for (const MatrixEntry& entry : entries) pivots[*slot++] += entry.value;

  const int* update = updates_.data();
  const int* const linked = linked_.data();
  const int* end = firstLinks_.data();
  std::ptrdiff_t link = 0;
  double check = 0;
  for (const int pivot : order_) {
    const double reciprocal = pivots[pivot] = 1 / pivots[pivot];
    check += reciprocal;
    for (const std::ptrdiff_t last = *++end; link < last; ++link) {
      const double upper = links[2 * link] * reciprocal;
      const double lower = links[2 * link + 1] * reciprocal;
      pivots[linked[link]] -= lower * links[2 * link];
      for (std::ptrdiff_t other = link + 1; other < last; ++other) {
        double* const between = links + 2 * static_cast<std::ptrdiff_t>(*update++);
        const double fromUpper = lower * links[2 * other];
        const double fromLower = upper * links[2 * other + 1];
        between[0] -= fromUpper;
        between[1] -= fromLower;
      }
      links[2 * link] = upper;
      links[2 * link + 1] = lower;
    }
  }
  return std::isfinite(check);
}

// The factors are L·D·U, where L and U have ones on their diagonals.
void StaticLu::solve(double* values) const {
  const double* const links = factors_.data() + order_.size();
  const int* const linked = linked_.data();
  const int* bound = firstLinks_.data();
  std::ptrdiff_t link = 0;
  for (const int pivot : order_) {
    const double value = values[pivot];
    for (const std::ptrdiff_t last = *++bound; link < last; ++link) values[linked[link]] -= links[2 * link + 1] * value;
  }
  for (const int pivot : std::views::reverse(order_)) {
    double value = values[pivot] * factors_[pivot];
    for (const std::ptrdiff_t first = *--bound; link > first; --link)
      value -= links[2 * link - 2] * values[linked[link - 1]];
    values[pivot] = value;
  }
}

double StaticLu::logDeterminant() const {
  double sum = 0;
  for (const int pivot : order_) sum -= math::log(std::abs(factors_[pivot]));
  return sum;
}

}  // namespace wheelwork
