#pragma once

#include <array>
#include <string>
#include <vector>

#include "wheelwork/model.hpp"

namespace wheelwork {

constexpr std::array<std::string_view, 6> kModelFormats{"glb", "stl", "3mf", "svg", "dxf", "csv"};

struct ModelFile {
  std::string bytes;
  std::vector<std::string> notes;  // on what is not drawn as it was asked
};

ModelFile modelFile(const Json& source, std::string_view format, const ModelOptions& options);

}  // namespace wheelwork
