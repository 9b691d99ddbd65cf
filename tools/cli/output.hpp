#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace wheelwork::cli {

// A file that appears under its name only when it is complete, or standard output for "-". An older file stays as it
// is through a failure or an interruption. Only one may be open at a time.
class Output {
 public:
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  // Throws as soon as the disk is full.
  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path path_;
  std::string draft_;  // empty for a device or a pipe, which is written directly
  std::ofstream file_;
  std::ostream* stream_ = &file_;
};

bool isStandardOutput(const std::string& path);

}  // namespace wheelwork::cli
