#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "wheelwork/document.hpp"

namespace wheelwork {

// A place where a document names a CSV file in place of rows.
struct TableFile {
  // A signal's rows, a map, or the rows that a kind takes as a setting.
  enum class Use { Signal, Map, Setting };

  std::string path;
  Json* source;  // the name, or an object with "file"
  Use use = Use::Signal;
  std::size_t columns = 2;

  bool isMap() const { return use == Use::Map; }
  // Not text in a document that is wrong.
  Json& name() const { return source->is_object() ? (*source)["file"] : *source; }
};

std::vector<TableFile> tableFilesIn(Json& document);

}  // namespace wheelwork
