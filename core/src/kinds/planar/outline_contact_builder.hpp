#pragma once

#include "kinds/kinds.hpp"

namespace wheelwork {

constexpr std::size_t kMostBodiesInContact = 5000;

// Builds a contact that has `between`.
void buildOutlineContact(const std::string& name, const Fields& fields, Assembly& assembly);

// Adds `stepped` to the part's state and report.
void reportSteppedTime(Part& part, const SteppedTime& stepped);

}  // namespace wheelwork
