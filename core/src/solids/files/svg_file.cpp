#include "solids/files/svg_file.hpp"

#include <algorithm>

#include "math/text/ascii.hpp"
#include "solids/files/cross_section.hpp"

namespace wheelwork {
namespace {

// In millimetres.
constexpr double kPageWidth = 280;
constexpr double kSpacing = 4;

std::string decimal(double value) { return ascii::withDecimals(value, 4); }

std::string escaped(const std::string& text) {
  std::string safe;
  for (const char character : text) {
    if (character == '&' || character == '<' || character == '>') {
      safe += "&#" + std::to_string(static_cast<int>(character)) + ";";
    } else {
      safe += static_cast<unsigned char>(character) < ' ' ? ' ' : character;  // XML has no control characters
    }
  }
  for (const char* nonCharacter : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = 0; (at = safe.find(nonCharacter, at)) != std::string::npos;) safe.replace(at, 3, " ");
  }
  return safe;
}

bool isCutOut(const Solid& solid) {
  return std::ranges::any_of(solid.figures,
                             [](const auto& one) { return one.first == "teeth" || one.first == "span"; });
}

// Sets outlines in rows, as a line of text sets words.
class Page {
 public:
  void add(const std::string& title, const std::vector<std::vector<Vec2>>& loops) {
    if (loops.empty()) return;
    Vec2 least = loops[0][0];
    Vec2 most = least;
    for (const auto& loop : loops) {
      for (const auto [u, v] : loop) {
        least = {std::min(least.u, u), std::min(least.v, v)};
        most = {std::max(most.u, u), std::max(most.v, v)};
      }
    }
    const Vec2 size = 1000 * (most - least);
    if (corner_.u > kSpacing && corner_.u + size.u > kPageWidth) corner_ = {kSpacing, extent_.v};

    paths_ += "<path d=\"";
    for (const auto& loop : loops) {
      for (const Vec2& point : loop) {
        const Vec2 at = corner_ + 1000 * Vec2{point.u - least.u, most.v - point.v};
        paths_ += (&point == loop.data() ? "M" : " ") + decimal(at.u) + "," + decimal(at.v);
      }
      paths_ += "Z";
    }
    paths_ += "\"><title>" + escaped(title) + "</title></path>\n";
    corner_.u += size.u + kSpacing;
    extent_ = {std::max(extent_.u, corner_.u), std::max(extent_.v, corner_.v + size.v + kSpacing)};
  }

  std::string text() const {
    const std::string width = decimal(extent_.u);
    const std::string height = decimal(extent_.v);
    return R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width + "mm\" height=\"" + height +
           "mm\" viewBox=\"0 0 " + width + " " + height + R"(" fill="none" stroke="black" stroke-width="0.1">)" + "\n" +
           paths_ + "</svg>\n";
  }

 private:
  std::string paths_;
  Vec2 corner_{kSpacing, kSpacing};
  Vec2 extent_{kSpacing, kSpacing};
};

}  // namespace

std::string svgFile(const std::vector<ModelNode>& model) {
  const bool onlyCutOuts =
      std::ranges::any_of(model, [](const ModelNode& node) { return std::ranges::any_of(node.solids, isCutOut); });
  Page page;
  for (const ModelNode& node : model) {
    for (const Solid& solid : node.solids) {
      if (node.replaces.empty() && (!onlyCutOuts || isCutOut(solid)))
        page.add(node.name + "/" + solid.name, crossSection(solid, node.axis[2] == 0 ? 0 : 2));
    }
  }
  return page.text();
}

}  // namespace wheelwork
