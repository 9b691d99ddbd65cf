#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "wheelwork/document.hpp"

namespace wheelwork {

// A place where a document names a CSV file in place of rows.
struct TableFile {
  std::string path;
  Json* source;  // the name, or an object with "file"
  std::size_t columns = 2;
  bool isMap = false;

  // Not text in a document that is wrong.
  Json& name() const { return source->is_object() ? (*source)["file"] : *source; }
};

std::vector<TableFile> tableFilesIn(Json& document);

}  // namespace wheelwork
