#include "in_order.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace wheelwork::cli {

void makeInOrder(std::uint64_t count, std::uint64_t threads, const std::function<std::string(std::uint64_t)>& make,
                 const std::function<void(const std::string&)>& take) {
  // How far the others may get ahead of one slow job.
  const std::uint64_t mostAhead = 256 * threads;
  std::mutex mutex;
  std::condition_variable moved;
  std::map<std::uint64_t, std::string> waiting;
  std::uint64_t begun = 0;
  std::uint64_t taken = 0;
  std::exception_ptr failure;

  const auto work = [&] {
    std::unique_lock lock(mutex);
    try {
      for (;;) {
        moved.wait(lock, [&] { return failure || begun < taken + mostAhead; });
        if (failure || begun == count) return;
        const std::uint64_t index = begun++;
        lock.unlock();
        std::string result = make(index);
        lock.lock();
        waiting.emplace(index, std::move(result));
        for (; !failure && waiting.contains(taken); ++taken) take(waiting.extract(taken).mapped());
        moved.notify_all();
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!failure) failure = std::current_exception();
      moved.notify_all();
    }
  };

  std::vector<std::thread> others;
  others.reserve(threads);
  for (std::uint64_t started = 1; started < std::min(threads, count); ++started) {
    try {
      others.emplace_back(work);
    } catch (const std::system_error&) {
      break;  // fewer threads give the same results
    }
  }
  work();
  for (std::thread& other : others) other.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace wheelwork::cli
