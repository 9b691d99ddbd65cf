#pragma once

#include <functional>
#include <string>
#include <vector>

#include "wheelwork/machine.hpp"

// What run and sweep share.
namespace wheelwork::cli {

// The times at which a run is read: `from`, each multiple of `every` after it, and `until`.
class Timeline {
 public:
  // From the options' texts. Without `every`, only the two ends are read.
  Timeline(const std::string& until, const std::string& every, const std::string& from = "");

  // Takes the machine to each of the times. `progress` gets the share of the run that is done.
  void walk(Machine& machine, const std::function<void()>& read, const std::function<void(double)>& progress) const;

  // The options of wheelwork::statistics for the whole stretch.
  Json statisticsOf(const std::vector<std::string>& paths) const {
    return {{"watch", paths}, {"from", from_}, {"until", until_}};
  }

 private:
  double until_;
  double every_;
  double from_;
};

std::string trimmed(const std::string& text);

// Without spaces around them, empty ones and `time`.
std::vector<std::string> watchedPaths(const std::vector<std::string>& given);

}  // namespace wheelwork::cli
