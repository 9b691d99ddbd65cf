#include <emscripten/em_js.h>

#include <cstring>

// The JSON parser converts its numbers with strtod, which the link sends here. The C library's works in 128-bit
// software arithmetic and weighs 7 kB. JavaScript's rounds correctly too, so the bits are the same.
// clang-format off
EM_JS(double, parseNumber, (const char* text), { return Number(UTF8ToString(text)); });
// clang-format on
EM_JS_DEPS(numbers, "$UTF8ToString");

// The parser passes a whole JSON number and nothing else.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker's name
extern "C" double __wrap_strtod(const char* text, const char** end) {
  if (end != nullptr) *end = text + std::strlen(text);
  return parseNumber(text);
}
