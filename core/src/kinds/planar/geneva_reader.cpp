#include <algorithm>

#include "kinds/planar/generated_shape.hpp"
#include "math/text/wording.hpp"
#include "planar/shapes/geneva.hpp"

namespace wheelwork {
namespace {

GenevaSpec readGenevaSpec(const Fields& fields) {
  GenevaSpec spec{fields.count("slots"), fields.number("centre_distance")};
  spec.pinRadius = fields.optionalNumber("pin_radius").value_or(spec.crankRadius() / 10);
  spec.clearance = fields.optionalNumber("clearance").value_or(spec.pinRadius / 100);
  if (spec.pinRadius < kDetailSize.least)
    fields.refuse("centre_distance", "with so many slots, the pin's radius would be less than 0.01 mm.");
  if (spec.clearance > spec.pinRadius / 4)
    fields.refuse("clearance",
                  "it is at most a quarter of the pin's radius, " + formatNumber(spec.pinRadius / 4) + " m.");
  if (spec.pinRadius > spec.largestPinRadius()) {
    fields.refuse("pin_radius", "a pin of " + formatNumber(spec.pinRadius) +
                                    " m leaves too little of the wheel or of the locking disc. With this clearance, "
                                    "there is room for " +
                                    formatNumber(std::max(spec.largestPinRadius(), 0.0), 3) + " m.");
  }
  return spec;
}

Json genevaFigures(const GenevaSpec& spec) {
  Json figures = Json::object();
  figures["crank_radius"] = spec.crankRadius();
  figures["pin_radius"] = spec.pinRadius;
  figures["lock_radius"] = spec.lockRadius();
  figures["clearance"] = spec.clearance;
  return figures;
}

}  // namespace

// With no clearance at all, a horn of the disc would bind as it crosses the line of centres.
ValueShape genevaShape() {
  return takes::object(
             {{"slots", takes::whole({3, 100}), kRequired, "The wheel moves on by one for each turn of the driver."},
              {"centre_distance", takes::quantity(kLength, kShapeSize), kRequired, "Between the two axes."},
              {"pin_radius", takes::quantity(kLength, kDetailSize), kOptional,
               "By default, a tenth of the crank's radius."},
              {"clearance", takes::quantity(kLength, {1e-8, kDetailSize.most}), kOptional,
               "On each side of the pin, and round the locking disc. By default, a hundredth of the pin's radius."}})
      .definedAs("geneva");
}

GeneratedShape readGenevaWheel(const Fields& fields) {
  const GenevaSpec spec = readGenevaSpec(fields);
  return {genevaWheel(spec), {-spec.centreDistance, 0}, genevaFigures(spec)};
}

GeneratedShape readGenevaDriver(const Fields& fields) {
  const GenevaSpec spec = readGenevaSpec(fields);
  return {genevaDriver(spec), {spec.centreDistance, 0}, genevaFigures(spec)};
}

}  // namespace wheelwork
