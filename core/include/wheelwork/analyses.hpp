#pragma once

#include <functional>

#include "wheelwork/document.hpp"

// Questions about a machine. Each takes a source as Machine does, and options as a JSON object, in which a quantity may
// have a unit. The first three look at small motions about the state at the time `at`, which is 0 if left out.
namespace wheelwork {

// Gives `rigid`, `modes`, `real`, `stable`, `critical_speeds` and `warnings`. Options: `orders` with `of`, the axis
// whose speed they count; and `watch`, more paths of the state whose part in each mode is wanted.
Json modes(const Json& source, const Json& options = Json::object());

// Gives `points` and `warnings`. Options: `input`, a signal or a parameter; `output`; and `frequencies`, an object of
// `from`, `to` and `count`.
Json response(const Json& source, const Json& options);

// Gives `states`, `A`, `B`, `C`, `D` and `warnings`. Options: `inputs` and `outputs`, two lists of paths.
Json linearise(const Json& source, const Json& options = Json::object());

// Gives `fitted`, `rms`, `warnings` and the fitted `document`. Options: `free`, a list of settings or parameters; and
// `columns`, the path of each heading that is not one itself. `data` is a CSV file's bytes. After each step, `progress`
// gets the count of `runs` so far, the `values` and the `rms`.
Json fit(const Json& source, std::string_view data, const Json& options,
         const std::function<void(const Json&)>& progress = {});

// Gives each path's `mean`, `rms`, `min`, `max`, `min_at`, `max_at` and `last`, from the motion itself and not from
// samples. Options: `watch`, `until` and `from`.
Json statistics(const Json& source, const Json& options, const std::function<void(double)>& progress = {});

}  // namespace wheelwork
