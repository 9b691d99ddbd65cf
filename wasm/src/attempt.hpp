#pragma once

#include <string>

#include "wheelwork/error.hpp"

// No exception crosses into JavaScript: a call that fails returns an empty value and leaves its message here.
namespace wheelwork {

struct Failure {
  bool refused = false;
  std::string message;
  bool needsSecondModule = false;
};

// What a call into the second module throws until that is loaded. It is no std::exception, so that no handler in the
// core takes it for a refusal or a failed step.
struct SecondModuleMissing {};

inline Failure failure;

template <class Call>
auto attempt(Call call) -> decltype(call()) {
  try {
    return call();
  } catch (const InputError& error) {
    failure = {true, error.what()};
  } catch (const std::exception& error) {
    failure = {false, error.what()};
  } catch (const SecondModuleMissing&) {
    failure = {.needsSecondModule = true};
  }
  return {};
}

}  // namespace wheelwork
