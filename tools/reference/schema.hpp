#pragma once

#include "wheelwork/document.hpp"

namespace wheelwork {

// schema/machine.schema.json. It refuses only what the reader refuses; docs/documents.md explains its x- keywords.
Json machineSchema();

}  // namespace wheelwork
