#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/kind.hpp"

namespace wheelwork {

constexpr std::size_t kMostElements = 20000;

struct DeclaredElement {
  const std::string* name;
  const Json* settings;
  const Kind* kind;  // in the form that its axes call for
};

// A document as the kinds read it. Its assemblies are laid out, and each formula for a plain number has become that
// number. Only signals still hold formulas.
class Expansion {
 public:
  // It gives the scope its formulas. The document and the scope must outlive this.
  Expansion(const Json& document, Scope& scope);
  Expansion(const Expansion&) = delete;
  Expansion& operator=(const Expansion&) = delete;
  ~Expansion();

  const Json& document() const { return *document_; }
  // In the order in which they are built.
  const std::vector<DeclaredElement>& elements() const { return elements_; }

 private:
  const Json* document_;
  std::unique_ptr<Json> own_;  // null if the document needs no change
  std::unique_ptr<FormulaScope> formulas_;
  std::vector<DeclaredElement> elements_;
};

// The same, for readers that build no machine.
Json expanded(Json document);

}  // namespace wheelwork
