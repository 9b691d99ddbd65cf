#pragma once

#include <string>

#include "format/units.hpp"
#include "wheelwork/error.hpp"

// Two refusals from which a sweep learns what a path names.
namespace wheelwork {

struct UnknownField : InputError {
  using InputError::InputError;
};

struct UnreadableQuantity : InputError {
  UnreadableQuantity(const std::string& message, const Dimension& dimension) : InputError(message), wanted(dimension) {}

  Dimension wanted;
};

// A path that names no number of the state. A formula gives the cause with its own place.
struct UnknownPath : InputError {
  UnknownPath(const std::string& path, const std::string& why, bool startsWithElement)
      : InputError(path + ": " + why), cause(why), namesElement(startsWithElement) {}
  std::string cause;
  bool namesElement;
};

}  // namespace wheelwork
