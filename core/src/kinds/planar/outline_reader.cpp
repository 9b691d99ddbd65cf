#include "kinds/planar/outline_reader.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "kinds/planar/chain_reader.hpp"
#include "kinds/planar/generated_shape.hpp"
#include "math/text/wording.hpp"
#include "planar/shapes/boolean.hpp"
#include "planar/shapes/chain.hpp"

namespace wheelwork {
namespace {

// Before the pieces inside the solid are dropped.
constexpr std::size_t kMostSplitPieces = 4 * kMostOutlinePieces;
constexpr std::size_t kMostPiecesInAll = 200000;

// Over the outlines so far.
struct PieceCount {
  std::size_t inAll = 0;
};

std::string pointText(Vec2 point) {
  const auto rounded = [](double value) { return formatNumber(std::abs(value) < 1e-12 ? 0 : value); };
  return "[" + rounded(point.u) + ", " + rounded(point.v) + "]";
}

// The rows of a table of shapes are its forms, of which one is given, and then these.
Settings withPlace(Settings forms) {
  forms.emplace_back("at", planarPoint(), "[0, 0]", "Where the shape's origin is, such as a circle's centre.");
  forms.emplace_back("angle", takes::quantity(kAngle), "0", "How far it is turned about that point, anticlockwise.");
  return forms;
}

struct Generator {
  const char* name;
  ValueShape (*shape)();
  GeneratedShape (*read)(const Fields&);
  const char* about;
};

constexpr std::array<Generator, 5> kGenerators{
    {{"cam", camShape, readCam, "A [plate cam](outlines.md#cam), for a follower above it."},
     {"geneva_wheel", genevaShape, readGenevaWheel, "The slotted wheel of a [Geneva drive](outlines.md#geneva-drive)."},
     {"geneva_driver", genevaShape, readGenevaDriver,
      "The pin and the locking disc for the wheel of the same numbers."},
     {"ratchet", ratchetShape, readRatchet, "A [ratchet](outlines.md#ratchet) that turns anticlockwise."},
     {"pawl", ratchetShape, readPawl, "The pawl for the ratchet of the same numbers."}}};

const Settings& shapeForms() {
  static const Settings table = [] {
    Settings forms{{"circle", takes::quantity(kLength, {10 * kWallReach, 1e6}), kOptional, "Its radius."}};
    for (const Generator& one : kGenerators) forms.emplace_back(one.name, one.shape(), kOptional, one.about);
    return forms;
  }();
  return table;
}

std::vector<std::string> formNames(bool isWhole) {
  std::vector<std::string> names;
  for (const Setting& row : shapeForms()) names.push_back(row.name);
  if (isWhole) names.emplace_back("shapes");
  return names;
}

// A chain, or an object with one form. The least length is a rule, so that a form offers an empty chain to add to.
ValueShape chainOr(const Settings& table, bool isWhole) {
  std::string forms;
  for (const std::string& name : formNames(isWhole))
    forms += (forms.empty() ? R"({"required": [")" : R"(, {"required": [")") + name + R"("]})";
  const std::string rules = R"({"if": {"type": "object"}, "then": {"oneOf": [)" + forms +
                            R"(]}, "else": {"minItems": 3})" +
                            (isWhole ? R"(, "dependentRequired": {"holes": ["shapes"]}})" : "}");
  return takes::either({chainShape(0, kMostOutlinePieces + 1), takes::object(table)}).withRules(rules);
}

const Settings& shapeSettings() {
  static const Settings table = withPlace(shapeForms());
  return table;
}

const Settings& outlineSettings() {
  static const Settings table = [] {
    const ValueShape shape = chainOr(shapeSettings(), false).definedAs("shape");
    Settings forms = shapeForms();
    forms.emplace_back("shapes", takes::list(shape, 1, kMostOutlinePieces), kOptional,
                       "Chains, circles and generated shapes, whose union is solid.");
    forms.emplace_back("holes", takes::list(shape, 0, kMostOutlinePieces), kOptional, "The same, cut out of `shapes`.");
    return withPlace(forms);
  }();
  return table;
}

class OutlineReader {
 public:
  OutlineReader(std::string path, const Scope& scope, std::size_t& piecesInAll)
      : path_(std::move(path)), scope_(scope), piecesInAll_(piecesInAll) {}

  // Only the whole outline may have `shapes` and `holes`.
  Region read(const Json& value, const std::string& path, bool isWhole) {
    if (value.is_array()) return readClosedChain(value, path);
    if (!value.is_object())
      refuse(path, quote(value) + " is not a closed chain of points [x, y], or a shape such as {\"circle\": 0.1}.");
    const Fields fields(value, path, isWhole ? outlineSettings() : shapeSettings(), scope_);
    const std::string form = formOf(fields, isWhole);
    const Vec2 at = readPoint(fields.value("at"), fields.pathOf("at"));
    const double angle = fields.number("angle");
    const std::size_t earlier = generated.size();
    const Region region = form == "shapes" ? readUnion(fields) : readSingle(fields, form);
    for (std::size_t i = earlier; i < generated.size(); ++i) {
      generated[i].partner = at + Rotation(angle)(generated[i].partner);
      generated[i].angle += angle;
    }
    return placed(region, at, angle);
  }

  // The partner's place and angle are in the frame of the outermost shape that has been read.
  struct Generated {
    std::string form;
    Json figures;
    Vec2 partner;
    double angle = 0;
  };
  std::vector<Generated> generated;

 private:
  Region readSingle(const Fields& fields, const std::string& form) {
    Region region;
    if (form == "circle") {
      region = discAt({}, fields.number("circle"));
    } else {
      GeneratedShape shape = std::ranges::find(kGenerators, form, &Generator::name)->read(fields.nested(form));
      generated.push_back({form, std::move(shape.figures), shape.partner});
      region = std::move(shape.region);
    }
    count(pieceCountOf(region));
    return region;
  }

  static std::string formOf(const Fields& fields, bool isWhole) {
    if (fields.has("holes") && !fields.has("shapes"))
      fields.refuse("holes", "holes are cut out of shapes. Write {\"shapes\": [...], \"holes\": [...]}.");
    std::string form;
    for (const std::string& name : formNames(isWhole)) {
      if (!fields.has(name)) continue;
      if (!form.empty()) fields.refuse(name, "this shape is already a " + form + ". List each of them in shapes.");
      form = name;
    }
    if (form.empty()) refuse(fields.path(), "it has no shape. Give " + listNames(formNames(isWhole), "or") + ".");
    return form;
  }

  [[noreturn]] void refuseCount() const {
    refuse(path_, "an outline has at most " + std::to_string(kMostOutlinePieces) +
                      " lines and arcs, where an arc counts once for each quarter turn.");
  }

  void countInAll(std::size_t pieces) {
    piecesInAll_ += pieces;
    if (piecesInAll_ > kMostPiecesInAll) {
      refuse(path_, "with this one, the machine's outlines have more than " + std::to_string(kMostPiecesInAll) +
                        " lines and arcs.");
    }
  }

  void count(std::size_t pieces) {
    pieces_ += pieces;
    if (pieces_ > kMostOutlinePieces) refuseCount();
    countInAll(pieces);
  }

  Region readClosedChain(const Json& list, const std::string& path) {
    if (list.size() > kMostOutlinePieces + 1) refuseCount();
    if (list.size() < 3) refuse(path, "a closed chain needs a start and at least two lines or arcs.");
    const Outline chain = readChain(list, path, scope_);
    count(chain.walls().size());
    const auto pathOfWall = [&](std::size_t wall) { return path + "." + std::to_string(wall + 1); };
    const Vec2 start = chain.walls().front().from();
    if (length(chain.end() - start) > kWallReach) {
      refuse(pathOfWall(list.size() - 2), "the outline is open. It ends at " + pointText(chain.end()) +
                                              ", and must end where it starts, at " + pointText(start) + ".");
    }
    const PieceLoop loop = closedLoop(chain);
    if (const auto crossing = selfCrossingOf(loop)) {
      refuse(pathOfWall(crossing->second), "the outline crosses or touches itself at " + pointText(crossing->place) +
                                               ", where the piece that ends here meets the one that ends at item " +
                                               std::to_string(crossing->first + 1) + ".");
    }
    Region region = regionInside(loop);
    if (region.loops.empty()) refuse(path, "the outline encloses no area.");
    return region;
  }

  std::vector<Region> readList(const Fields& fields, const char* name) {
    std::vector<Region> regions;
    if (!fields.has(name)) return regions;
    const Json& list = fields.value(name);
    if (!list.is_array()) fields.refuse(name, quote(list) + " is not a list of shapes in [ ].");
    for (const Json& item : list) {
      if (item.is_array() && !item.empty() && item[0].is_primitive())
        fields.refuse(name, "this is one chain, and not a list of shapes. Put it in a further [ ].");
      regions.push_back(read(item, fields.pathOf(name) + "." + std::to_string(regions.size()), false));
    }
    return regions;
  }

  Region readUnion(const Fields& fields) {
    const std::vector<Region> shapes = readList(fields, "shapes");
    if (shapes.empty()) fields.refuse("shapes", "the list is empty. Give at least one shape.");
    const BooleanResult result = unionWithout(shapes, readList(fields, "holes"), kMostSplitPieces);
    if (result.fault == BooleanResult::Fault::TooManyPieces) {
      refuse(path_,
             "its shapes and holes cut each other into more than " + std::to_string(kMostSplitPieces) + " pieces.");
    }
    if (result.fault == BooleanResult::Fault::Unresolved) {
      refuse(path_, "near " + pointText(result.place) +
                        ", edges lie too close together to tell what is solid. Make them meet, or move them apart.");
    }
    if (result.region.loops.empty())
      fields.refuse(fields.has("holes") ? "holes" : "shapes", "nothing is left of the shapes.");
    if (pieceCountOf(result.region) > kMostOutlinePieces) refuseCount();
    countInAll(std::max(result.splitPieces, pieces_) - pieces_);
    return result.region;
  }

  std::string path_;
  const Scope& scope_;
  std::size_t& piecesInAll_;
  std::size_t pieces_ = 0;
};

}  // namespace

ValueShape outlineShape() { return chainOr(outlineSettings(), true).labelled("structure", ""); }

BodyOutline readOutline(const Fields& body, Assembly& assembly) {
  const std::string path = body.pathOf("outline");
  OutlineReader reader(path, body.scope(), assembly.shared<PieceCount>().inAll);
  BodyOutline outline{std::make_shared<const Region>(reader.read(body.value("outline"), path, true))};
  for (const auto& [form, figures, partner, angle] : reader.generated) {
    Json& entry = outline.generated.emplace_back(Json::object());
    entry["shape"] = form;
    entry["partner"]["position"] = Json::array({partner.u, partner.v});
    entry["partner"]["angle"] = angle;
    for (const auto& [name, value] : figures.items()) entry[name] = value;
  }
  return outline;
}

void reportOutline(Json& entry, const BodyOutline& outline) {
  if (!outline.region) return;
  for (const PieceLoop& loop : outline.region->loops) {
    Json& corners = entry["outline"].emplace_back(Json::array());
    for (const WallPiece& piece : loop)
      corners.push_back(Json::array({piece.from().u, piece.from().v, piece.curvature()}));
  }
  if (!outline.generated.is_null()) entry["generated"] = outline.generated;
}

}  // namespace wheelwork
