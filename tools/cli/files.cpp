#include "files.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "format/parse.hpp"

namespace wheelwork::cli {
namespace {

namespace fs = std::filesystem;

// A little past the reader's limit is enough for it to refuse, also on a stream without end.
std::string readSome(std::istream& stream) {
  std::string text;
  std::string chunk(1U << 16U, '\0');
  while (stream && text.size() <= kMostTextBytes) {
    stream.read(chunk.data(), static_cast<std::streamsize>(chunk.size()));
    text.append(chunk, 0, static_cast<std::size_t>(stream.gcount()));
  }
  return text;
}

}  // namespace

std::string readFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(path + ": it cannot be read: " + std::strerror(errno));
  return readSome(file);
}

void anchorName(Json& name, const std::string& machine) {
  if (name.is_string()) name = (fs::path(machine).parent_path() / name.get<std::string>()).string();
}

void checkKeepsInput(const std::string& output, const std::string& input, const std::string& what) {
  if (std::error_code missing; fs::is_regular_file(output, missing) && fs::equivalent(output, input, missing))
    throw InputError(output + ": it is " + what + ", which would be lost. Name another file.");
}

Json loadDocument(const std::string& machine) {
  if (machine == "-") return parseDocument(readSome(std::cin));
  std::error_code unreadable;
  const fs::file_status status = fs::status(machine, unreadable);
  if (fs::exists(status) && !fs::is_directory(status)) return parseDocument(readFile(machine));
  try {
    return builtIn(machine);
  } catch (const InputError& error) {
    if (fs::is_directory(status)) throw InputError(machine + ": it is a folder, not a machine document.");
    if (machine.find_first_of("./\\") != std::string::npos) throw InputError(machine + ": there is no such file.");
    throw InputError(std::string(error.what()) + " There is no file of that name either.");
  }
}

}  // namespace wheelwork::cli
