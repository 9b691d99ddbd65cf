#include "solids/files/dxf_file.hpp"

#include <algorithm>
#include <cmath>

#include "math/text/ascii.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kLongestLayerName = 31;
constexpr int kMillimetres = 4;

// The file is a list of groups, each a code and a value on two lines.
class DxfText {
 public:
  DxfText& add(int code, const std::string& value) {
    text_.append(std::to_string(code)).append("\r\n").append(value).append("\r\n");
    return *this;
  }
  DxfText& whole(int code, std::size_t value) { return add(code, std::to_string(value)); }
  DxfText& length(int code, double metres) { return add(code, ascii::withDecimals(1000 * metres, 6)); }
  DxfText& point(Vec2 at) { return length(10, at.u).length(20, at.v).length(30, 0); }

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
};

// A layer's name has only capitals, digits, - and _. A number in front keeps it unique.
std::string layerOf(const std::string& part, std::size_t index) {
  std::string name = std::to_string(index + 1) + "-";
  for (const char character : part)
    name += character == '/' ? '-' : ascii::isLetterOrDigit(character) ? ascii::toUpper(character) : '_';
  return name.substr(0, kLongestLayerName);
}

Vec2 centreOfArc(const WallPiece& piece) {
  return piece.from() + (1 / piece.curvature()) * leftOf(piece.startTangent());
}

void addLoop(DxfText& file, const PieceLoop& loop, const std::string& layer) {
  const auto isOnCircle = [&](const WallPiece& piece) {
    return piece.curvature() != 0 && length(centreOfArc(piece) - centreOfArc(loop[0])) < 1e-8;
  };
  if (std::ranges::all_of(loop, isOnCircle)) {
    file.add(0, "CIRCLE").add(8, layer).point(centreOfArc(loop[0])).length(40, 1 / std::abs(loop[0].curvature()));
    return;
  }
  file.add(0, "POLYLINE").add(8, layer).whole(66, 1).point({}).whole(70, 1);
  for (const WallPiece& piece : loop) {
    file.add(0, "VERTEX").add(8, layer).point(piece.from());
    if (piece.curvature() != 0) file.add(42, ascii::withDecimals(bulgeOf(piece), 10));
  }
  file.add(0, "SEQEND").add(8, layer);
}

}  // namespace

std::string dxfFile(const CuttingSheet& sheet) {
  DxfText file;
  file.add(0, "SECTION")
      .add(2, "HEADER")
      .add(9, "$ACADVER")
      .add(1, "AC1009")
      .add(9, "$INSUNITS")
      .whole(70, kMillimetres);
  file.add(9, "$EXTMIN").point({}).add(9, "$EXTMAX").point(sheet.size).add(0, "ENDSEC");
  file.add(0, "SECTION").add(2, "TABLES").add(0, "TABLE").add(2, "LTYPE").whole(70, 1);
  file.add(0, "LTYPE")
      .add(2, "CONTINUOUS")
      .whole(70, 0)
      .add(3, "Solid line")
      .whole(72, 'A')
      .whole(73, 0)
      .length(40, 0)
      .add(0, "ENDTAB");
  file.add(0, "TABLE").add(2, "LAYER").whole(70, sheet.parts.size());
  for (std::size_t i = 0; i < sheet.parts.size(); ++i)
    file.add(0, "LAYER").add(2, layerOf(sheet.parts[i].name, i)).whole(70, 0).whole(62, 7).add(6, "CONTINUOUS");
  file.add(0, "ENDTAB").add(0, "ENDSEC").add(0, "SECTION").add(2, "ENTITIES");
  for (std::size_t i = 0; i < sheet.parts.size(); ++i) {
    for (const PieceLoop& loop : sheet.parts[i].outline.loops) addLoop(file, loop, layerOf(sheet.parts[i].name, i));
  }
  return file.add(0, "ENDSEC").add(0, "EOF").take();
}

}  // namespace wheelwork
