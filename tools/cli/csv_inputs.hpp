#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "wheelwork/document.hpp"

namespace wheelwork::cli {

// Makes the names of a document's CSV files count from the folder of its own file.
void anchorCsvNames(Json& document, const std::string& machine);

// The CSV files that a command reads. Each is read once, so that all the runs of a sweep have the same rows.
class CsvInputs {
 public:
  explicit CsvInputs(std::vector<std::string> outputs) : outputs_(std::move(outputs)) {}

  // Refuses a document that names one of the command's outputs.
  void checkKeeps(Json& document) const;
  // The document with the files' rows. Several threads may call it.
  Json embed(Json document);

 private:
  std::optional<std::string> bytesOf(const std::string& name);

  std::vector<std::string> outputs_;
  std::mutex mutex_;
  std::map<std::string, std::string> files_;
};

}  // namespace wheelwork::cli
