#include "math/text/ascii.hpp"

// A program's own fmt may have other settings, so ours has a namespace that the linker cannot mix up with it.
#define FMT_BEGIN_NAMESPACE \
  namespace fmt {           \
  inline namespace in_wheelwork {
#define FMT_END_NAMESPACE \
  }                       \
  }
#define FMT_HEADER_ONLY
#define FMT_USE_LOCALE 0
#include <fmt/compile.h>

namespace wheelwork::ascii {

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& character : lower) character = toLower(character);
  return lower;
}

std::string withDigits(double value, int digits) { return fmt::format(FMT_COMPILE("{:.{}g}"), value, digits); }

std::string withDecimals(double value, int decimals) { return fmt::format(FMT_COMPILE("{:.{}f}"), value, decimals); }

}  // namespace wheelwork::ascii
