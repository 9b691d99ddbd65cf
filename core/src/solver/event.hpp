#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace wheelwork {

struct Event {
  using Value = std::variant<bool, int, double, std::string, std::array<double, 2>>;

  std::string type;
  double at = 0;
  std::string element;
  std::vector<std::pair<std::string, Value>> fields;
};

// Keeps the latest events, so that memory stays bounded when nobody collects them.
class EventQueue {
 public:
  static constexpr std::size_t kCapacity = 10000;

  void raise(Event event) {
    if (events_.size() == kCapacity) {
      events_.pop_front();
      ++dropped_;
    }
    events_.push_back(std::move(event));
    ++raised_;
  }

  std::size_t raised() const { return raised_; }
  // Takes back the events that came after the first `count`.
  void rewindTo(std::size_t count) {
    for (; raised_ != count; --raised_) {
      if (!events_.empty()) events_.pop_back();
    }
  }

  std::deque<Event> drain() { return std::exchange(events_, {}); }
  std::size_t dropped() const { return dropped_; }

 private:
  std::deque<Event> events_;
  std::size_t raised_ = 0;
  std::size_t dropped_ = 0;
};

}  // namespace wheelwork
