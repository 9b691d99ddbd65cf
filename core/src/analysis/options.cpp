#include "analysis/options.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "model/assembly.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostPaths = 5000;

}  // namespace

Setting timeOption(const char* name, const char* preset) {
  return {name, takes::quantity(kTime, {0, kLatestTime}), preset, "A time of the run."};
}

ValueShape pathList(std::size_t fewest) { return takes::list(takes::text(), fewest, kMostPaths); }

std::vector<std::string> readPaths(const Fields& options, const char* name) {
  const Json& list = options.value(name);
  if (!list.is_array() || !std::ranges::all_of(list, &Json::is_string))
    options.refuse(name, quote(list) + " is not a list of paths, such as [\"wheel.speed\"].");
  if (list.size() < options.setting(name).shape.fewest) options.refuse(name, "the list is empty. Name at least one.");
  if (list.size() > kMostPaths) options.refuse(name, "it takes at most " + std::to_string(kMostPaths) + " paths.");
  std::vector<std::string> paths;
  for (const Json& path : list) {
    if (std::ranges::count(paths, path.get<std::string>()) > 0)
      options.refuse(name, quote(path) + " is in the list twice.");
    paths.push_back(path.get<std::string>());
  }
  return paths;
}

}  // namespace wheelwork
