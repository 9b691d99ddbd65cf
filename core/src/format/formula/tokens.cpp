#include "format/formula/tokens.hpp"

#include <algorithm>
#include <array>

#include "format/json.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork {
namespace {

using Token = Syntax::Item;

// How each operator may be written, longest first. One that stands for nothing is a space.
// clang-format off
constexpr auto kSigns = std::to_array<std::array<std::string_view, 2>>({
    {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"<", "<"}, {">", ">"}, {"+", "+"}, {"-", "-"}, {"*", "*"},
    {"/", "/"}, {"^", "^"}, {"(", "("}, {")", ")"}, {",", ","}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"\u2212", "-"},
    {"\u2013", "-"}, {"×", "*"}, {"·", "*"}, {" ", ""}, {"\t", ""}, {"\n", ""}, {"\r", ""}, {"\u00A0", ""},
    {"\u202F", ""}, {"\u2009", ""},
});

// What other languages write, and what to write here.
constexpr auto kForeignSigns = std::to_array<std::array<std::string_view, 2>>({
    {"**", "^"}, {"<>", "!="}, {"&", "and"}, {"|", "or"}, {"=<", "<="}, {"=>", ">="}, {"?", "if(condition, a, b)"},
});
constexpr auto kLoneSigns = std::to_array<std::array<std::string_view, 2>>({
    {"=", "=="}, {"!", "not"}, {"%", "mod(a, b)"}, {";", "a comma"}, {"[", "a number before the unit, as in 1 [N*m]"},
});
// clang-format on

// Nobody who writes 50 km/h means a division by h, so each of these counts as one word.
constexpr auto kSpeedUnits = std::to_array<std::string_view>({"km/h", "m/s", "mm/s", "ft/s", "rad/s", "deg/s"});

template <class Table>
const std::array<std::string_view, 2>* signAt(const Table& table, std::string_view text) {
  const auto found = std::ranges::find_if(table, [&](const auto& sign) { return text.starts_with(sign[0]); });
  return found == table.end() ? nullptr : &*found;
}

bool isKeyword(std::string_view word) { return word == "and" || word == "or" || word == "not"; }

// Letters of any script count.
std::size_t wordLength(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && signAt(kSigns, text.substr(length)) == nullptr &&
         (ascii::isLetterOrDigit(text[length]) || text[length] == '_' || !ascii::isAscii(text[length])))
    ++length;
  return length;
}

class Scanner {
 public:
  explicit Scanner(const Syntax& syntax) : syntax_(syntax), text_(syntax.text()) {}

  Token next() {
    skipSpaces();
    Token token{.type = Token::Type::Operator, .from = at_};
    if (const auto* foreign = signAt(kForeignSigns, rest())) refuseSign(*foreign);
    if (const auto* sign = signAt(kSigns, rest())) {
      token.name = (*sign)[1];
      at_ += (*sign)[0].size();
    } else if (ascii::isDigit(peek()) || (peek() == '.' && ascii::isDigit(peek(1)))) {
      scanNumber(token);
    } else if (peek() == '`' || wordLength(rest()) > 0) {
      scanName(token);
    } else if (at_ < text_.size()) {
      if (const auto* lone = signAt(kLoneSigns, rest())) refuseSign(*lone);
      syntax_.refuseAt(at_, quote(rest().substr(0, 1)) + " has no meaning in a formula.");
    }
    token.to = at_;
    return token;
  }

 private:
  std::string_view rest() const { return text_.substr(at_); }
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

  [[noreturn]] void refuseSign(const std::array<std::string_view, 2>& sign) const {
    syntax_.refuseAt(at_, quote(sign[0]) + " is no operator here. Write " + std::string(sign[1]) + ".");
  }

  void skipSpaces() {
    for (const auto* sign = signAt(kSigns, rest()); sign != nullptr && (*sign)[1].empty();
         sign = signAt(kSigns, rest()))
      at_ += (*sign)[0].size();
  }

  void skipDigits() {
    while (ascii::isDigit(peek())) ++at_;
  }

  // Takes what stands before the closing sign, from just after the opening one.
  std::string_view takeUntil(char closing, const char* what) {
    const std::size_t end = text_.find(closing, at_ + 1);
    if (end == std::string_view::npos) syntax_.refuseAt(at_, std::string("this ") + what + " is never closed.");
    const std::size_t first = std::exchange(at_, end + 1) + 1;
    return text_.substr(first, end - first);
  }

  void scanName(Token& token) {
    for (;; ++at_, token.name += '.') {
      const std::size_t length = wordLength(rest());
      if (length == 0 && peek() != '`') syntax_.refuseAt(at_, "a name must follow the dot.");
      token.name += length == 0 ? takeUntil('`', "backquote") : text_.substr(std::exchange(at_, at_ + length), length);
      if (peek() != '.') break;
    }
    if (!isKeyword(text_.substr(token.from, at_ - token.from))) token.type = Token::Type::Name;
  }

  void scanNumber(Token& token) {
    token.type = Token::Type::Number;
    skipDigits();
    at_ += peek() == '.' ? 1 : 0;
    skipDigits();
    const std::size_t signs = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if (ascii::toLower(peek()) == 'e' && ascii::isDigit(peek(1 + signs))) at_ += 1 + signs;
    skipDigits();
    std::string quantity(text_.substr(token.from, at_ - token.from));
    skipSpaces();
    const std::size_t unitAt = at_;
    const std::string unit(scanUnit());
    if (!unit.empty()) quantity += " " + unit;
    token.unit = UnitType::ofText(quantity);
    if (!unit.empty() && token.unit.known == UnitType::Known::Nothing)
      syntax_.refuseAt(unitAt, quote(unit) + " is not a unit that is known. To multiply by it, write * before it.");
    if (token.unit.powers == kTemperature.powers && !unit.ends_with('C'))
      syntax_.refuseAt(unitAt, "a formula takes temperatures, and their differences, in °C only.");
    try {
      token.number = parseQuantity(quantity, kAnyDimension, "");
    } catch (const InputError&) {
      syntax_.refuseAt(token.from, "this number is too long or too large.");
    }
  }

  std::string_view scanUnit() {
    if (peek() == '[') return takeUntil(']', "bracket");
    std::size_t length = peek() == '%' ? 1 : ascii::isDigit(peek()) ? 0 : wordLength(rest());
    if (length > 0 && peek(length) == '/') {
      const std::size_t both = length + 1 + wordLength(rest().substr(length + 1));
      if (std::ranges::count(kSpeedUnits, rest().substr(0, both)) > 0 && peek(both) != '.' && peek(both) != '(')
        length = both;
    }
    const std::string_view word = rest().substr(0, length);
    if (isKeyword(word)) return {};
    if (length > 0 && peek(length) == '^') {
      syntax_.refuseAt(at_,
                       "this power could be the unit's or the whole quantity's. Write the unit in square brackets, "
                       "as in 3 [m^2], or the quantity in round ones, as in (3 m)^2.");
    }
    at_ += length;
    return word;
  }

  const Syntax& syntax_;
  std::string_view text_;
  std::size_t at_ = 1;
};

}  // namespace

std::vector<Token> tokensOf(const Syntax& syntax) {
  Scanner scanner(syntax);
  std::vector<Token> tokens{scanner.next()};
  while (tokens.back().type != Token::Type::Operator || !tokens.back().name.empty()) tokens.push_back(scanner.next());
  return tokens;
}

std::string asFormulaPath(const std::string& path) {
  std::string written;
  for (const std::string& step : splitPath(path)) {
    const bool isWord = !step.empty() && wordLength(step) == step.size() && !isKeyword(step) &&
                        !(written.empty() && ascii::isDigit(step.front()));
    written += (written.empty() ? "" : ".") + (isWord ? step : "`" + step + "`");
  }
  return written;
}

}  // namespace wheelwork
