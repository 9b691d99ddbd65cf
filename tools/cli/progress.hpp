#pragma once

#include <chrono>
#include <cstdio>
#include <mutex>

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
    if (shown_) std::fputs("     \r", stderr);
  }

  void show(double done) {
    if (!onTerminal_ || Clock::now() - last_ < std::chrono::milliseconds(250)) return;
    last_ = Clock::now();
    shown_ = true;
    // The cursor goes back, so that a row on the same terminal writes over it.
    std::fprintf(stderr, "%3.0f %%\r", 100 * done / whole_);
  }

  // From any thread.
  void add(double more) {
    if (!onTerminal_) return;
    const std::scoped_lock lock(mutex_);
    show(done_ += more);
  }

 private:
  using Clock = std::chrono::steady_clock;

  double whole_;
  double done_ = 0;
  bool onTerminal_ = isatty(fileno(stderr)) != 0;
  bool shown_ = false;
  Clock::time_point last_ = Clock::now();
  std::mutex mutex_;
};

}  // namespace wheelwork::cli
