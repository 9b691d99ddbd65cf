#pragma once

#include "kinds/kinds.hpp"

namespace wheelwork {

constexpr std::size_t kMostBodiesInContact = 5000;

// Builds a contact that has `between`.
void buildOutlineContact(const std::string& name, const Fields& fields, Assembly& assembly);

// Adds `stepped` to the part's report, and a warning once it is above 0.
void reportSteppedTime(Part& part, const SteppedTime& stepped);

}  // namespace wheelwork
