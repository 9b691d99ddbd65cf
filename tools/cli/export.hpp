#pragma once

#include <algorithm>
#include <iostream>

#include "kinds/drawing/model_files.hpp"
#include "math/text/ascii.hpp"
#include "model/arguments.hpp"
#include "output.hpp"

namespace wheelwork::cli {

struct ExportOptions {
  std::string file;
  std::string animate;
  ModelOptions model;
};

inline void exportFile(const Json& document, ExportOptions options) {
  const std::string ending = ascii::lowerCase(std::filesystem::path(options.file).extension().string());
  if (std::ranges::count(kModelFormats, ending.substr(ending.empty() ? 0 : 1)) == 0) {
    throw InputError("--output: " + options.file +
                     " does not end in .glb, .stl, .3mf, .svg, .dxf or .csv, which gives the format.");
  }
  if (!options.animate.empty()) options.model.animate = parseTime(options.animate, "--animate");
  Output file(options.file);
  const ModelFile model = modelFile(document, ending.substr(1), options.model);
  file.write(model.bytes);
  file.commit();
  for (const std::string& note : model.notes) std::cerr << "warning: " << note << '\n';
}

}  // namespace wheelwork::cli
