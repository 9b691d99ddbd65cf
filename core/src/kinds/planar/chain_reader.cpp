#include "kinds/planar/chain_reader.hpp"

#include "format/json.hpp"

namespace wheelwork {
namespace {

const Settings& arcSettings() {
  static const Settings table{{"through", planarPoint(), kRequired, "Any point of the arc between its ends."},
                              {"to", planarPoint(), kRequired, "The point where the arc ends."}};
  return table;
}

void addWall(Outline& outline, const Json& item, const std::string& path, const Scope& scope) {
  const auto apart = [&](Vec2 a, Vec2 b) {
    if (length(b - a) < 10 * kWallReach)
      refuse(path, "two points in a row are less than 0.01 mm apart. Remove one; a circle is two arcs.");
  };
  if (!item.is_object()) {
    const Vec2 to = readPoint(item, path);
    apart(outline.end(), to);
    return outline.lineTo(to);
  }
  const Fields arc(item, path, arcSettings(), scope);
  const Vec2 through = readPoint(arc.value("through"), arc.pathOf("through"));
  const Vec2 to = readPoint(arc.value("to"), arc.pathOf("to"));
  apart(outline.end(), through);
  apart(through, to);
  apart(outline.end(), to);
  const Vec2 first = through - outline.end();
  if (std::abs(cross(first, to - through)) < 1e-9 * length(first) * length(to - through)) {
    refuse(path, "the arc's three points are in line. For a straight wall, give its end point alone.");
  }
  outline.arcTo(through, to);
}

}  // namespace

ValueShape chainShape(std::size_t fewest, std::size_t most) {
  return takes::list(takes::either({planarPoint(), takes::object(arcSettings())}), fewest, most);
}

Outline readChain(const Json& chain, const std::string& path, const Scope& scope) {
  Outline outline(readPoint(chain[0], path + ".0"));
  for (std::size_t i = 1; i < chain.size(); ++i) addWall(outline, chain[i], path + "." + std::to_string(i), scope);
  return outline;
}

}  // namespace wheelwork
