#include "solids/files/svg_file.hpp"

#include <cmath>

#include "math/text/ascii.hpp"
#include "solids/files/xml_text.hpp"

namespace wheelwork {
namespace {

// In millimetres. Laser cutters take a stroke of up to a thousandth of an inch as a cut.
constexpr const char* kHairline = "0.025";

std::string svgLength(double metres) { return ascii::withDecimals(1000 * metres, 4); }

// SVG's y points down, so an anticlockwise arc has the sweep flag 0.
std::string pathDataOf(const PieceLoop& loop, double height) {
  const auto point = [&](Vec2 at) { return svgLength(at.u) + "," + svgLength(height - at.v); };
  std::string data = "M" + point(loop[0].from());
  bool afterArc = false;
  for (const WallPiece& piece : loop) {
    if (piece.curvature() != 0) {
      const std::string radius = svgLength(1 / std::abs(piece.curvature()));
      data.append("A")
          .append(radius)
          .append(",")
          .append(radius)
          .append(piece.curvature() > 0 ? " 0 0 0 " : " 0 0 1 ")
          .append(point(piece.to()));
    } else if (&piece != &loop.back()) {
      data += (afterArc ? "L" : " ") + point(piece.to());
    }
    afterArc = piece.curvature() != 0;
  }
  return data + "Z";
}

}  // namespace

std::string svgFile(const CuttingSheet& sheet) {
  const std::string width = svgLength(sheet.size.u);
  const std::string height = svgLength(sheet.size.v);
  std::string text = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width + "mm\" height=\"" + height +
                     "mm\" viewBox=\"0 0 " + width + " " + height + R"(" fill="none" stroke="black" stroke-width=")" +
                     kHairline + "\">\n";
  for (const FlatPart& part : sheet.parts) {
    text += "<path d=\"";
    for (const PieceLoop& loop : part.outline.loops) text += pathDataOf(loop, sheet.size.v);
    text += "\"><title>" + xmlText(part.name) + "</title></path>\n";
  }
  return text + "</svg>\n";
}

}  // namespace wheelwork
