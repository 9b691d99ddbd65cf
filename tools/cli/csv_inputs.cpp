#include "csv_inputs.hpp"

#include <filesystem>

#include "files.hpp"
#include "model/table_files.hpp"

namespace wheelwork::cli {

void anchorCsvNames(Json& document, const std::string& machine) {
  for (const TableFile& file : tableFilesIn(document)) anchorName(file.name(), machine);
}

void CsvInputs::checkKeeps(Json& document) const {
  for (const TableFile& file : tableFilesIn(document)) {
    if (!file.name().is_string()) continue;
    for (const std::string& output : outputs_) checkKeepsInput(output, file.name(), "the file of " + file.path);
  }
}

Json CsvInputs::embed(Json document) {
  if (tableFilesIn(document).empty()) return document;
  checkKeeps(document);
  return embedTables(document, [this](const std::string& name) { return bytesOf(name); });
}

std::optional<std::string> CsvInputs::bytesOf(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = files_.find(name); found != files_.end()) return found->second;
  std::error_code missing;
  if (!std::filesystem::exists(name, missing)) return std::nullopt;
  if (!std::filesystem::is_regular_file(name, missing))
    throw InputError(name + ": it is a folder or a device, not a CSV file.");
  return files_[name] = readFile(name);
}

}  // namespace wheelwork::cli
