#pragma once

#include <string>
#include <vector>

#include "model/output.hpp"
#include "planar/body.hpp"

namespace wheelwork {

// Gives a body's pose and velocity.
std::vector<Output> bodyOutputs(const Body& body);
// Appends the position, the velocity and the acceleration of a named point of its frame.
void addPointOutputs(std::vector<Output>& outputs, const Body& body, const std::string& name, Vec2 local);

}  // namespace wheelwork
