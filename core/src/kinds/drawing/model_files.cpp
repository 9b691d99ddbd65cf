#include "kinds/drawing/model_files.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "format/parse.hpp"
#include "kinds/drawing/blueprint.hpp"
#include "kinds/model_choice.hpp"
#include "kinds/own_models.hpp"
#include "math/text/wording.hpp"
#include "solids/files/dxf_file.hpp"
#include "solids/files/glb_file.hpp"
#include "solids/files/parts_list.hpp"
#include "solids/files/stl_file.hpp"
#include "solids/files/svg_file.hpp"
#include "solids/files/three_mf_file.hpp"

namespace wheelwork {
namespace {

constexpr double kLongestAnimation = 600;

void checkExport(std::string_view format, const ModelOptions& options) {
  if (std::ranges::count(kModelFormats, format) == 0)
    refuse("format", quote(std::string(format)) + " is not glb, stl, 3mf, svg, dxf or csv.");
  if (!(options.animate >= 0 && options.animate <= kLongestAnimation))
    refuse("animate", formatNumber(options.animate) + " is not a time from 0 to 600 s.");
  if (options.animate > 0 && format != "glb") refuse("animate", "only a GLB file holds motion.");
}

// Loose wheels do not move, and the formats for making parts came with the assembled model.
Drawing modelToExport(const Json& document, std::string_view format, const ModelOptions& options) {
  const bool mayBeOwn =
      !options.assembled && (format == "glb" || format == "stl" || format == "svg") && !asksForAssembly(document);
  if (mayBeOwn) {
    std::optional<std::vector<ModelNode>> own =
        ownModelsOf(document, options.lite, options.part.substr(0, options.part.find('/')));
    const auto moves = [](const ModelNode& node) { return !node.moves.empty(); };
    if (own && (options.animate == 0 || std::ranges::any_of(*own, moves))) {
      Drawing drawing(options.lite, {}, {});
      drawing.nodes = std::move(*own);
      return drawing;
    }
  }
  return assembledModel(document, options.lite);
}

// What has no outline of its own, such as a helical gear or a transaxle, is cut across.
std::vector<FlatPart> flatPartsOf(const Drawing& drawing, bool isOnePart) {
  std::vector<FlatPart> parts;
  std::vector<ModelNode> rest = drawing.nodes;
  for (ModelNode& node : rest) {
    std::erase_if(node.solids, [&](const Solid& solid) {
      const auto found = std::ranges::find(drawing.flatParts, node.name + "/" + solid.name, &FlatPart::name);
      if (found != drawing.flatParts.end()) parts.push_back(*found);
      return found != drawing.flatParts.end();
    });
  }
  return parts.empty() && (isOnePart || drawing.flatParts.empty()) ? cutsAcross(rest) : parts;
}

std::vector<Keyframes> motionOf(const Json& document, const std::vector<ModelNode>& nodes, double seconds) {
  if (seconds == 0) return {};
  Machine machine(document);
  const Machine::Watch watch = machine.watch(outputsOf(nodes));
  return keyframesOf(nodes, seconds, [&](double time) {
    machine.advanceTo(time);
    return watch();
  });
}

std::string bytesOf(const Drawing& drawing, const Json& document, std::string_view format,
                    const ModelOptions& options) {
  const std::vector<ModelNode>& nodes = drawing.nodes;
  if (format == "glb")
    return glbFile(nodes, "Wheelwork " + std::string(version()), motionOf(document, nodes, options.animate));
  if (format == "stl") return stlFile(nodes);
  if (format == "3mf") return threeMfFile(nodes);
  if (format == "csv") return partsList(nodes, drawing.flatParts);
  const CuttingSheet sheet = nestedOnASheet(flatPartsOf(drawing, !options.part.empty()), drawing.make.kerf);
  return format == "svg" ? svgFile(sheet) : dxfFile(sheet);
}

}  // namespace

std::vector<ModelNode> assembledNodes(const Json& document, bool lite) { return assembledModel(document, lite).nodes; }

ModelFile modelFile(const Json& source, std::string_view format, const ModelOptions& options) {
  checkExport(format, options);
  const Json document = documentFrom(source);
  Drawing drawing = modelToExport(document, format, options);
  drawing.nodes = partOf(std::move(drawing.nodes), options.part);
  return {bytesOf(drawing, document, format, options), drawing.notes};
}

std::string exportModel(const Json& source, std::string_view format, const ModelOptions& options) {
  return modelFile(source, format, options).bytes;
}

Json modelReport(const Json& source) {
  const Drawing drawing = assembledModel(documentFrom(source), true);
  Json report{{"chosen", Json::array()}, {"notes", drawing.notes}, {"pairs", Json::array()}};
  for (const auto& [element, setting, values] : drawing.choices)
    report["chosen"].push_back(
        {{"element", element}, {"setting", setting}, {"value", values.size() == 1 ? Json(values[0]) : Json(values)}});
  for (const auto& [element, gears, backlash] : drawing.pairs) {
    Json& pair = report["pairs"].emplace_back(Json{{"element", element}, {"gears", gears}});
    if (backlash) pair["backlash"] = *backlash;
  }
  return report;
}

}  // namespace wheelwork
