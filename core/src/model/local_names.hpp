#pragma once

#include <set>
#include <string>
#include <vector>

#include "format/fields.hpp"
#include "format/formula/syntax.hpp"
#include "wheelwork/document.hpp"

namespace wheelwork {

// What the names within one use of an assembly stand for. They are its ports, its own elements and parameters, and
// the parameters at the top of the document.
class LocalNames {
 public:
  LocalNames(const std::string& use, ByName<std::string> ports, const std::vector<std::string>& parameters,
             const std::vector<std::string>& elements, const Json* topParameters);

  // These two put every name in full. `path` is where the value is written.
  Json inElement(Json element, const std::string& path) const;
  void inFormulas(Json& value, const std::string& path) const;

 private:
  // The path starts with an element's name.
  std::string element(const std::string& path) const;
  std::string parameter(const std::string& name) const;
  std::string inFormula(const Syntax& syntax, const Syntax::Item& name) const;
  void inReferences(Json& value, const ValueShape& shape) const;
  void inCommand(Json& entry) const;

  std::string prefix_;
  ByName<std::string> ports_;
  std::set<std::string> parameters_;
  std::set<std::string> elements_;
  const Json* topParameters_;
};

}  // namespace wheelwork
