#pragma once

#include "math/text/ascii.hpp"
#include "output.hpp"
#include "wheelwork/model.hpp"

namespace wheelwork::cli {

struct ExportOptions {
  std::string file;
  ModelOptions model;
};

inline void exportFile(const Json& document, const ExportOptions& options) {
  const std::string ending = ascii::lowerCase(std::filesystem::path(options.file).extension().string());
  if (ending != ".glb" && ending != ".stl" && ending != ".svg")
    throw InputError("--output: " + options.file + " does not end in .glb, .stl or .svg, which gives the format.");
  Output file(options.file);
  file.write(exportModel(document, ending.substr(1), options.model));
  file.commit();
}

}  // namespace wheelwork::cli
