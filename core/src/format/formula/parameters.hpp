#pragma once

#include <deque>
#include <optional>

#include "format/fields.hpp"
#include "format/formula/compiler.hpp"

namespace wheelwork {

struct Parameter {
  std::string name;
  double value = 0;
  double written = 0;  // its value at the start
  UnitType unit;
  Range range;
  std::optional<Syntax> formula;
  std::vector<Parameter*> uses;  // those that its formula names
  // A setting that was worked out from it when the machine was built. Empty if it is live.
  std::string fixedBy;
  bool commanded = false;  // a command's value stands in place of the document's

  bool isLive() const { return fixedBy.empty(); }
};

// The shapes of a document's `parameters` and `maps`.
ValueShape parametersShape();
ValueShape mapsShape();

// A document's parameters and maps, and the formulas that use nothing else.
class Parameters final : public Vocabulary {
 public:
  // What a formula comes to.
  struct Constant {
    double value = 0;
    UnitType unit;
    std::vector<Parameter*> uses;
  };

  // Reads all of them, and refuses a circle with its names. The document must outlive this.
  Parameters(const Json& document, const Scope& scope);

  // Each comes after those that it uses.
  const std::vector<Parameter*>& all() const { return ordered_; }
  // Null if there is none of that name.
  Parameter* find(const std::string& name);
  std::vector<std::string> names() const;

  Constant evaluate(const Syntax& syntax);
  // Marks them, and all that they use, as no longer live.
  static void fix(const std::vector<Parameter*>& parameters, const std::string& setting);
  // Reads a number or a formula as a new value for the parameter.
  double valueFor(const Parameter& parameter, const Json& written, const std::string& path);
  // Works out again those that use others, after a command.
  void update();

  Operand operandFor(const Syntax& syntax, const Syntax::Item& name, Expression& expression) override;
  const NamedMap* findMap(const std::string& name) override;
  std::vector<std::string> mapNames() const override;

 private:
  // Each is read when it is first needed, so that they may come in any order.
  template <class Value>
  struct Entry {
    const Json* written = nullptr;
    std::optional<Value> read;
  };

  template <class Value, class Read>
  Value* findIn(ByName<Entry<Value>>& entries, const std::string& name, const char* section, Read read);
  Parameter readParameter(const std::string& name, const Json& written);

  const Scope& scope_;
  ByName<Entry<Parameter>> parameters_;
  ByName<Entry<NamedMap>> maps_;
  std::vector<Parameter*> ordered_;
  std::vector<std::string> reading_;  // the paths of those that are being read
  std::vector<Parameter*> used_;      // by the formulas that are being evaluated
};

}  // namespace wheelwork
