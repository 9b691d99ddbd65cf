#include <algorithm>
#include <iostream>
#include <iterator>

#include "timing.hpp"
#include "wheelwork/machine.hpp"

// Reads a Job of race.ts from standard input, and prints the median seconds that its steps and readings take.
namespace wheelwork {
namespace {

constexpr std::size_t kLeastRounds = 5;
constexpr std::size_t kMostRounds = 41;
constexpr double kSecondsInAll = 0.6;

double secondsForRun(const Json& job) {
  Machine machine(job.at("document"));
  const Machine::Watch read = machine.watch(job.at("watch").get<std::vector<std::string>>());
  const double step = job.at("step");
  const int steps = job.at("steps");
  Machine::Control write;
  std::vector<double> values;
  if (const auto control = job.find("control"); control != job.end()) {
    write = machine.control({control->at("path").get<std::string>()});
    control->at("values").get_to(values);
  }
  return secondsFor([&] {
    for (int i = 0; i < steps; ++i) {
      if (write) write({&values.at(i), 1});
      machine.step(step);
      read();
    }
  });
}

double medianSeconds(const Json& job) {
  std::vector<double> times;
  for (double spent = 0; times.size() < kLeastRounds || (times.size() < kMostRounds && spent < kSecondsInAll);)
    spent += times.emplace_back(secondsForRun(job));
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace
}  // namespace wheelwork

int main() try {
  const std::string job(std::istreambuf_iterator<char>(std::cin), {});
  std::cout << wheelwork::medianSeconds(wheelwork::parseDocument(job)) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
