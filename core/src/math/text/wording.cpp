#include "math/text/wording.hpp"

#include <algorithm>

#include "math/text/ascii.hpp"
#include "math/vector.hpp"

namespace wheelwork {

std::string listNames(const std::vector<std::string>& names, const std::string& conjunction) {
  constexpr std::size_t kMost = 30;
  std::vector<std::string> shown;
  for (const std::string& name : names) {
    if (std::ranges::find(shown, name) != shown.end()) continue;
    shown.push_back(shown.size() < kMost ? name : "more");
    if (shown.size() > kMost) break;
  }
  std::string text;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (i > 0) text += i + 1 == shown.size() ? " " + conjunction + " " : ", ";
    text += shown[i];
  }
  return text;
}

std::string formatNumber(double value, int digits) { return ascii::withDigits(value + 0.0, digits); }

std::string formatDegrees(double radians) { return formatNumber(radians / kDegree, 3) + "°"; }

}  // namespace wheelwork
