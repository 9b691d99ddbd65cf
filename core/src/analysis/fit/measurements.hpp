#pragma once

#include <string>
#include <vector>

#include "model/assembly.hpp"

namespace wheelwork {

// The columns of a measured file that are numbers of a machine's state, in SI.
struct Measurements {
  std::vector<double> times;
  std::vector<std::string> paths;
  std::vector<double> values;  // row by row
  std::vector<std::string> warnings;
};

// `columns` gives the paths of headings that are not paths themselves.
Measurements readMeasurements(std::string_view bytes, const Json& columns, const Assembly& assembly);

}  // namespace wheelwork
