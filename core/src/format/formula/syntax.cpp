#include "format/formula/syntax.hpp"

#include <algorithm>

#include "format/formula/tokens.hpp"
#include "format/json.hpp"

namespace wheelwork {
namespace {

constexpr std::ptrdiff_t kLongestFormula = 4000;
constexpr int kDeepestFormula = 64;

std::ptrdiff_t charactersIn(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
}

}  // namespace

bool isFormula(const Json& value) { return value.is_string() && value.get_ref<const std::string&>().starts_with('='); }

bool holdsFormula(const Json& value) {
  return value.is_structured() ? std::any_of(value.begin(), value.end(), holdsFormula) : isFormula(value);
}

// Recursive descent. From the loosest to the tightest: or, and, not, a comparison, + and -, * and /, a sign, and ^.
class Syntax::Parser {
 public:
  explicit Parser(Syntax& syntax) : syntax_(syntax), tokens_(tokensOf(syntax)) {}

  void parse() {
    disjunction();
    if (sees({""})) return;
    if (sees({")"})) refuseHere("this bracket closes nothing.");
    if (sees({","})) refuseHere("a comma only parts a function's values. Write a point for decimals.");
    refuseHere("an operator, such as * or +, is missing before this.");
  }

 private:
  using Signs = std::initializer_list<std::string_view>;
  using Rule = int (Parser::*)();

  bool sees(Signs signs) const {
    return tokens_[next_].type == Item::Type::Operator && std::ranges::count(signs, tokens_[next_].name) > 0;
  }

  [[noreturn]] void refuseHere(const std::string& cause) const { syntax_.refuseAt(tokens_[next_].from, cause); }

  int add(Item item, std::vector<int> operands = {}) {
    item.operands = std::move(operands);
    syntax_.items_.push_back(std::move(item));
    return static_cast<int>(syntax_.items_.size()) - 1;
  }

  int nested(Rule rule) {
    if (++depth_ > kDeepestFormula)
      refuseHere("it is nested more than " + std::to_string(kDeepestFormula) + " levels deep.");
    const int item = (this->*rule)();
    --depth_;
    return item;
  }

  int chain(Signs signs, Rule operand) {
    int left = (this->*operand)();
    while (sees(signs)) {
      const Item& sign = tokens_[next_++];
      left = add(sign, {left, (this->*operand)()});
    }
    return left;
  }

  int prefixed(Signs signs, Rule itself, Rule otherwise) {
    if (!sees(signs)) return (this->*otherwise)();
    const Item& sign = tokens_[next_++];
    return add(sign, {nested(itself)});
  }

  int disjunction() { return chain({"or"}, &Parser::conjunction); }
  int conjunction() { return chain({"and"}, &Parser::negation); }
  int negation() { return prefixed({"not"}, &Parser::negation, &Parser::comparison); }
  int sum() { return chain({"+", "-"}, &Parser::product); }
  int product() { return chain({"*", "/"}, &Parser::signedPower); }
  int signedPower() { return prefixed({"+", "-"}, &Parser::signedPower, &Parser::power); }

  int comparison() {
    const Signs signs{"<", "<=", ">", ">=", "==", "!="};
    const int left = sum();
    if (!sees(signs)) return left;
    const Item& sign = tokens_[next_++];
    const int right = sum();
    if (sees(signs)) refuseHere("comparisons do not chain. Write a < b and b < c.");
    return add(sign, {left, right});
  }

  int power() {
    const int base = primary();
    if (!sees({"^"})) return base;
    const Item& sign = tokens_[next_++];
    return add(sign, {base, nested(&Parser::signedPower)});
  }

  int primary() {
    if (sees({"("})) {
      const std::size_t opening = tokens_[next_++].from;
      const int inside = nested(&Parser::disjunction);
      close(opening);
      return inside;
    }
    if (sees({""})) refuseHere("it ends where a number or a name must come.");
    if (tokens_[next_].type == Item::Type::Operator)
      refuseHere("a number or a name must come before " + quote(tokens_[next_].name) + ".");
    Item item = tokens_[next_++];
    if (item.type == Item::Type::Number || !sees({"("})) return add(std::move(item));

    item.type = Item::Type::Call;
    const std::size_t opening = tokens_[next_].from;
    std::vector<int> arguments;
    do {
      ++next_;
      arguments.push_back(nested(&Parser::disjunction));
    } while (sees({","}));
    close(opening);
    return add(std::move(item), std::move(arguments));
  }

  void close(std::size_t opening) {
    if (sees({""})) syntax_.refuseAt(opening, "this bracket is never closed.");
    if (sees({","})) refuseHere("a comma only parts a function's values. Write a point for decimals.");
    if (!sees({")"})) refuseHere("an operator, such as * or +, is missing before this.");
    ++next_;
  }

  Syntax& syntax_;
  std::vector<Item> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

Syntax::Syntax(std::string text, std::string path) : text_(std::move(text)), path_(std::move(path)) {
  if (charactersIn(text_) > kLongestFormula) {
    refuse(path_, "the formula is longer than " + std::to_string(kLongestFormula) +
                      " characters. Give its parts names of their own, as signals or parameters.");
  }
  Parser(*this).parse();
}

void Syntax::refuseAt(std::size_t byte, const std::string& cause) const {
  const std::ptrdiff_t place = charactersIn(std::string_view(text_).substr(0, byte)) + 1;
  refuse(path_, "in " + quote(text_) + ", at character " + std::to_string(place) + ", " + cause);
}

std::string Syntax::renamed(const std::function<std::string(const Item&)>& rename) const {
  std::string text;
  std::size_t copied = 0;
  for (const Item& item : items_) {
    if (item.type != Item::Type::Name) continue;
    text += text_.substr(copied, item.from - copied) + asFormulaPath(rename(item));
    copied = item.to;
  }
  return text + text_.substr(copied);
}

}  // namespace wheelwork
