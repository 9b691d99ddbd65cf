#include "kinds/gears/pair_warnings.hpp"

#include <cmath>

#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

constexpr double kRounding = 1e-9;  // of a module

void warnOfGear(const GearPair& pair, int index, std::vector<std::string>& warnings) {
  const InvoluteGear& gear = pair.gear(index);
  const std::string name = "the gear of " + formatNumber(gear.cut().teeth) + " teeth";
  const double rounding = kRounding * gear.cut().module;
  if (gear.isUndercut()) {
    warnings.push_back(name + " is undercut; shift it by at least " +
                       formatNumber(std::ceil(1000 * gear.shiftAgainstUndercut()) / 1000) + ", or give it more teeth");
  }
  if (gear.isPointed()) {
    warnings.push_back(name + " has pointed tips, at a diameter of " + formatMillimetres(2 * gear.crestRadius()) +
                       " instead of " + formatMillimetres(2 * gear.tipRadius()) +
                       "; shift it less, or shorten its tips");
  }
  if (pair.rootClearance(index) < -rounding) {
    warnings.push_back("interference: the mate's tips reach " + formatMillimetres(-pair.rootClearance(index)) +
                       " into the root circle of " + name + "; shorten them, or cut a deeper dedendum");
  } else if (pair.interference(index) > rounding) {
    warnings.push_back("interference: the mate's tips pass the start of the involute on " + name + " by " +
                       formatMillimetres(pair.interference(index)) + " of the line of action; shorten them" +
                       (gear.isUndercut() ? ", or shift this gear outwards" : ""));
  }
}

}  // namespace

std::string formatMillimetres(double metres, int digits) { return formatNumber(1000 * metres, digits) + " mm"; }

std::vector<std::string> pairWarnings(const GearPair& pair) {
  std::vector<std::string> warnings;
  for (const int index : {0, 1}) warnOfGear(pair, index, warnings);
  if (pair.contactRatio() < 1) {
    const bool bridged = pair.contactRatio() + pair.overlapRatio() >= 1;
    warnings.push_back("the contact ratio is " + formatNumber(pair.contactRatio(), 3) + ", and under 1 " +
                       (bridged ? "only the helix keeps the teeth in touch" : "the gears lose touch between teeth") +
                       "; use more or taller teeth, or a smaller centre distance");
  }
  return warnings;
}

}  // namespace wheelwork
