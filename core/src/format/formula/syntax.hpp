#pragma once

#include <functional>
#include <string>
#include <vector>

#include "format/formula/unit_type.hpp"
#include "format/json_fwd.hpp"

namespace wheelwork {

// Whether it is text that starts with "=".
bool isFormula(const Json& value);
// Whether it is a formula, or has one anywhere within it.
bool holdsFormula(const Json& value);

// A formula's text, parsed. Its names are not yet looked up.
class Syntax {
 public:
  struct Item {
    enum class Type { Number, Name, Operator, Call };

    Type type = Type::Number;
    std::size_t from = 0;  // the bytes of its own word or sign
    std::size_t to = 0;
    std::string name;  // a path without its backquotes, a function's name, or an operator such as "<="
    std::vector<int> operands;
    double number = 0;
    UnitType unit;
  };

  // `path` names the setting in messages.
  Syntax(std::string text, std::string path);

  const std::string& text() const { return text_; }
  const std::string& path() const { return path_; }
  // Each comes after its operands, and the last is the whole.
  const std::vector<Item>& items() const { return items_; }

  [[noreturn]] void refuseAt(std::size_t byte, const std::string& cause) const;
  // Gives the text with each name replaced.
  std::string renamed(const std::function<std::string(const Item&)>& rename) const;

 private:
  class Parser;

  std::string text_;
  std::string path_;
  std::vector<Item> items_;
};

}  // namespace wheelwork
