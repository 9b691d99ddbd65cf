#include "kinds/planar/generated_shape.hpp"
#include "math/text/wording.hpp"
#include "planar/shapes/ratchet.hpp"

namespace wheelwork {
namespace {

RatchetSpec readRatchetSpec(const Fields& fields) {
  RatchetSpec spec{fields.count("teeth"), fields.number("radius")};
  spec.depth = fields.optionalNumber("depth").value_or(spec.greatestDepth() / 2);
  if (spec.depth < kDetailSize.least) fields.refuse("radius", "so many teeth would be less than 0.01 mm deep.");
  if (spec.depth > spec.greatestDepth()) {
    fields.refuse("depth", "so deep a tooth is too steep to lift the pawl. These teeth may be about " +
                               formatNumber(spec.greatestDepth(), 3) + " m deep.");
  }
  return spec;
}

Json ratchetFigures(const RatchetSpec& spec) {
  Json figures = Json::object();
  figures["depth"] = spec.depth;
  return figures;
}

}  // namespace

ValueShape ratchetShape() {
  return takes::object({{"teeth", takes::whole({4, 500}), kRequired, "How many the ratchet has."},
                        {"radius", takes::quantity(kLength, kShapeSize), kRequired, "To their tips."},
                        {"depth", takes::quantity(kLength, kDetailSize), kOptional,
                         "Of a tooth. It is at most 0.6 of the pitch at the tips and a third of the radius, and by "
                         "default half of that."}})
      .definedAs("ratchet");
}

GeneratedShape readRatchet(const Fields& fields) {
  const RatchetSpec spec = readRatchetSpec(fields);
  return {ratchetWheel(spec), spec.pivot(), ratchetFigures(spec)};
}

GeneratedShape readPawl(const Fields& fields) {
  const RatchetSpec spec = readRatchetSpec(fields);
  return {ratchetPawl(spec), -1 * spec.pivot(), ratchetFigures(spec)};
}

}  // namespace wheelwork
