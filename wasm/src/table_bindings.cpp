#include <emscripten/bind.h>

#include "attempt.hpp"
#include "format/csv/sheet.hpp"

// Tables from CSV files for the TypeScript package.
namespace wheelwork {
namespace {

// `files` is a Map of bytes or text by name.
std::string embeddedText(const std::string& source, const emscripten::val& files) {
  const auto bytesOf = [&](const std::string& name) -> std::optional<std::string> {
    const emscripten::val bytes = files.call<emscripten::val>("get", name);
    if (bytes.isUndefined()) return std::nullopt;
    return bytes.as<std::string>();
  };
  return attempt([&] { return embedTables(source, bytesOf).dump(); });
}

std::string headingsText(const std::string& bytes) {
  return attempt([&] {
    Json headings = Json::array();
    for (const csv::Column& column : csv::Sheet("file", bytes).layout().columns)
      headings.push_back(column.heading.text);
    return headings.dump(-1, ' ', false, Json::error_handler_t::replace);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(wheelwork_tables) {
  emscripten::function("embedTables", &embeddedText);
  emscripten::function("headingsOf", &headingsText);
}

}  // namespace wheelwork
