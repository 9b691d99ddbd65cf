#pragma once

#include <any>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "format/setting.hpp"
#include "signals/signal.hpp"

namespace wheelwork {

template <class Value>
using ByName = std::map<std::string, Value, std::less<>>;

class FormulaScope;

// What a setting may refer to, and where doubts about it go.
struct Scope {
  // These two give the coordinate of each axis.
  ByName<int> shafts;
  ByName<int> straightAxes;
  // Pointers to whatever else can be named, by the noun of its references and then by its name.
  ByName<ByName<std::any>> others;
  FormulaScope* formulas = nullptr;
  mutable std::vector<std::string> warnings;
  // The shafts and the others that any setting has named by itself, and not within a list.
  mutable std::set<std::string, std::less<>> named;
};

// A JSON object, read through a table of settings. Whatever does not fit is refused with its path and the cause.
class Fields {
 public:
  // Refuses names that the table does not have. The object, the table and the scope must outlive this.
  Fields(const Json& object, std::string path, const Settings& table, const Scope& scope);

  const std::string& path() const { return path_; }
  std::string pathOf(std::string_view name) const;
  const Scope& scope() const { return scope_; }
  const Setting& setting(std::string_view name) const;

  bool has(std::string_view name) const { return given(name) != nullptr; }

  double number(std::string_view name) const;
  std::optional<double> optionalNumber(std::string_view name) const;
  int count(std::string_view name) const { return static_cast<int>(number(name)); }
  std::vector<int> counts(std::string_view name) const;
  Signal signal(std::string_view name) const;
  // One for each of `size` places: those of a list, or a single signal as often.
  std::vector<Signal> signals(std::string_view name, std::size_t size) const;
  bool flag(std::string_view name) const;
  // The index among the setting's choices.
  int choice(std::string_view name) const;
  std::string text(std::string_view name) const;
  // The coordinate of the axis that the setting names, which is turning or straight as its shape says. May be kGround.
  int shaft(std::string_view name) const;
  // What the setting names, among the scope's others.
  template <class Named>
  const Named& named(std::string_view name, std::string_view noun) const {
    return *std::any_cast<const Named*>(findOther(name, noun));
  }
  // What is given, or else the default.
  const Json& value(std::string_view name) const;
  Fields nested(std::string_view name) const { return nested(name, setting(name).shape.members); }
  Fields nested(std::string_view name, const Settings& table) const {
    return {value(name), pathOf(name), table, scope_};
  }

  [[noreturn]] void refuse(std::string_view name, const std::string& cause) const;
  void warn(std::string_view name, const std::string& doubt) const;

 private:
  const Json* given(std::string_view name) const;
  const std::any& findOther(std::string_view name, std::string_view noun) const;

  const Json& object_;
  std::string path_;
  const Settings& table_;
  const Scope& scope_;
};

double readQuantity(const Json& value, const Dimension& dimension, const Range& range, const std::string& path);
// Also refuses a fraction where the shape is whole.
double readQuantity(const Json& value, const ValueShape& shape, const std::string& path);
const std::any& findOther(const Scope& scope, std::string_view noun, const std::string& name, const std::string& path);
int findShaft(const Scope& scope, const std::string& name, const std::string& path);

}  // namespace wheelwork
