#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wheelwork/document.hpp"
#include "wheelwork/solid.hpp"

namespace wheelwork {

struct ModelOptions {
  bool lite = false;  // the same nodes, with far fewer triangles
  std::string part;   // "NODE" or "NODE/SOLID"; empty for all
  // The whole machine as it stands together. Without it, a document that has a gearbox, a gear pair, an arm, an
  // escapement or wheels with a module gives those alone.
  bool assembled = false;
  double animate = 0;  // seconds of the simulated motion, as a GLB's keyframes
};

// A machine's meshes. The source is as for Machine.
std::vector<ModelNode> modelOf(const Json& source, const ModelOptions& options = {});

// The bytes of a file with that model. The format is "glb", in metres; "stl", "3mf", "svg" or "dxf", in
// millimetres; or "csv", a list of the parts.
std::string exportModel(const Json& source, std::string_view format, const ModelOptions& options = {});

// Of the assembled model: the sizes that were `chosen` where the document left them open, `notes` on what is not drawn
// as it was asked, and the `pairs` of solids that mesh.
Json modelReport(const Json& source);

}  // namespace wheelwork
