#pragma once

#include "model/assembly.hpp"

namespace wheelwork {

// The document's own settings, and for each element its kind, its settings in SI, its ports and its kind's figures.
Json reportOf(const Assembly& assembly, Reading& reading);

}  // namespace wheelwork
