#include <algorithm>
#include <cmath>

#include "analysis/linear/eigenmodes.hpp"
#include "analysis/linear/warnings.hpp"
#include "analysis/options.hpp"
#include "format/json.hpp"
#include "format/parse.hpp"
#include "math/vector.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork {
namespace {

// A damping ratio or a share of a shape that is smaller than this is rounding.
constexpr double kNegligible = 1e-9;
// In 1/s. An eigenvalue this small, whose motion would take thirty years, is a rounded 0.
constexpr double kNoRate = 1e-9;

const Settings& modeOptions() {
  static const Settings table{timeOption("at", "0"),
                              {"orders", takes::list(takes::quantity(kNumber, kPositive), 0, 1000), "[]"},
                              {"of", takes::text(), kOptional},
                              {"watch", pathList(0), "[]"}};
  return table;
}

struct ShapeEntry {
  std::string key;
  std::string path;
};

// An axis goes by its name. A body's place and an arm's joints go by their paths.
std::vector<ShapeEntry> shapeEntriesOf(const Assembly& assembly) {
  std::vector<ShapeEntry> entries;
  for (const Part& part : assembly.parts()) {
    const bool isAxis = assembly.scope.shafts.contains(part.name) || assembly.scope.straightAxes.contains(part.name);
    if (const auto turning = assembly.scope.shafts.find(part.name);
        turning != assembly.scope.shafts.end() && turning->second == kGround)
      continue;
    for (const Output& output : part.outputs) {
      const std::string path = part.name + "." + output.path;
      if ((isAxis || part.kind->name == "motor") && (output.path == "angle" || output.path == "position"))
        entries.push_back({part.name, path});
      if ((isAxis && output.path.starts_with("position.")) || output.path.starts_with("angles."))
        entries.push_back({path, path});
    }
  }
  return entries;
}

std::vector<double> readOrders(const Fields& options, const Assembly& assembly) {
  const Json& list = options.value("orders");
  if (!list.is_array()) options.refuse("orders", quote(list) + " is not a list of numbers, such as [1, 2.5].");
  std::vector<double> orders;
  for (const Json& order : list) orders.push_back(readQuantity(order, kNumber, kPositive, "orders"));
  if (!orders.empty() && !options.has("of"))
    options.refuse("of", "it is missing. Name the shaft whose turns the orders count.");
  if (options.has("of")) findShaft(assembly.scope, options.text("of"), "of");
  return orders;
}

double squareOf(std::complex<double> a) { return a.real() * a.real() + a.imag() * a.imag(); }

// The shape is the motion at the instant at which its largest part is at its peak.
Json modeOf(std::complex<double> value, const Eigen::VectorXcd& outputs, const std::vector<ShapeEntry>& entries,
            const std::vector<std::string>& watched) {
  const double omega = std::sqrt(squareOf(value));
  const double ratio = -value.real() / omega;
  // Of parts that are equal but for rounding, the first is the largest.
  std::complex<double> largest;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (squareOf(outputs[i]) > (1 + kNegligible) * squareOf(largest)) largest = outputs[i];
  }
  const std::complex<double> scale = largest == 0.0 ? 0 : std::conj(largest) / squareOf(largest);
  Json mode{{"frequency", omega / (2 * math::kPi)},
            {"damping_ratio", std::abs(ratio) < kNegligible ? 0 : ratio},
            {"shape", objectFor(entries.size())}};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const double share = outputs[i] == largest && largest != 0.0 ? 1 : (scale * outputs[i]).real();
    appendMember(mode["shape"], entries[i].key, std::abs(share) < 1e-3 * kNegligible ? 0 : share);
  }
  for (std::size_t i = 0; i < watched.size(); ++i) {
    const std::complex<double> share = scale * outputs[entries.size() + i];
    mode["watched"][watched[i]] = {share.real(), share.imag()};
  }
  return mode;
}

}  // namespace

Json modes(const Json& source, const Json& options) {
  const Scope scope;
  const Fields fields(options, "", modeOptions(), scope);
  const std::vector<std::string> watched = readPaths(fields, "watch");
  OperatingPoint point(documentFrom(source), fields.number("at"));
  const std::vector<double> orders = readOrders(fields, point.assembly());
  const std::vector<ShapeEntry> entries = shapeEntriesOf(point.assembly());
  std::vector<std::string> paths;
  paths.reserve(entries.size() + watched.size());
  for (const ShapeEntry& entry : entries) paths.push_back(entry.path);
  paths.insert(paths.end(), watched.begin(), watched.end());
  point.setPaths({}, paths);
  Eigenmodes found = eigenmodesOf(stateSpaceOf(point, false));
  std::ranges::stable_sort(found.modes, {}, [](const auto& mode) { return squareOf(mode.first); });

  Json swinging = Json::array();
  std::vector<double> real;
  std::vector<std::tuple<double, double, std::size_t>> critical;
  bool isStable = true;
  for (const auto& [value, outputs] : found.modes) {
    const double omega = std::sqrt(squareOf(value));
    if (omega < kNoRate) continue;
    isStable = isStable && value.real() <= 100 * kNegligible * omega;
    // Rounding can turn a double root into a pair that is only just complex.
    if (value.imag() < 1e-6 * omega) {
      real.insert(real.end(), value.imag() == 0 ? 1 : 2, value.real());
      continue;
    }
    for (const double order : orders) critical.emplace_back(omega / order, order, swinging.size());
    swinging.push_back(modeOf(value, outputs, entries, watched));
  }
  std::ranges::sort(real, std::greater());
  std::ranges::sort(critical);
  Json speeds = Json::array();
  for (const auto& [speed, order, mode] : critical)
    speeds.push_back({{"order", order}, {"mode", mode}, {"speed", speed}});
  return {{"rigid", found.rigid}, {"modes", swinging},         {"real", real},
          {"stable", isStable},   {"critical_speeds", speeds}, {"warnings", warningsAt(point, !isStable)}};
}

}  // namespace wheelwork
