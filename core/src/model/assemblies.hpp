#pragma once

#include <string>

#include "format/fields.hpp"
#include "wheelwork/document.hpp"

// A document's `assemblies`: parts of a machine that are written once and used several times.
namespace wheelwork {

// The kind of an element that uses one.
constexpr const char* kAssembly = "assembly";

// The members of one assembly's definition.
const Settings& assemblySettings();

// "first" for "first.out". Empty for a name at the top of the document.
std::string assemblyOf(const std::string& name);

// Refuses elements and parameters that are not objects by valid names. `prefix` starts their paths.
void checkDeclarations(const Json& elements, const Json* parameters, const std::string& prefix);

bool usesAssemblies(const Json& document);

// Adds the elements and the parameters of each use under names such as "first.out", with every name within them in
// full.
Json withAssembliesLaidOut(const Json& document, const Scope& scope);

}  // namespace wheelwork
