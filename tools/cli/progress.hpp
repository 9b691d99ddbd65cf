#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <string>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wheelwork::cli {

// A percentage on standard error, if that is a terminal and the job is slow enough to need one.
class Progress {
 public:
  explicit Progress(double whole = 1) : whole_(whole) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (shown_ > 0) std::fprintf(stderr, "%*s\r", shown_, "");
  }

  void show(double done) {
    if (isDue()) say(std::to_string(std::lround(100 * done / whole_)) + " %");
  }

  // For a job whose length is not known.
  void say(const std::string& text) {
    if (!isDue()) return;
    last_ = Clock::now();
    shown_ = std::max(shown_, static_cast<int>(text.size()));
    // The cursor goes back, so that a row on the same terminal writes over it.
    std::fprintf(stderr, "%-*s\r", shown_, text.c_str());
  }

  // From any thread.
  void add(double more) {
    if (!onTerminal_) return;
    const std::scoped_lock lock(mutex_);
    show(done_ += more);
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool isDue() const { return onTerminal_ && Clock::now() - last_ >= std::chrono::milliseconds(250); }

  double whole_;
  double done_ = 0;
  bool onTerminal_ = isatty(fileno(stderr)) != 0;
  int shown_ = 0;  // the longest line so far
  Clock::time_point last_ = Clock::now();
  std::mutex mutex_;
};

}  // namespace wheelwork::cli
