#include "format/formula/compiler.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "format/json.hpp"
#include "math/portable.hpp"

namespace wheelwork {
namespace {

using Known = UnitType::Known;

struct Function {
  std::size_t fewest = 1;
  std::size_t most = 1;
  Op op = Op::Constant;  // for those that are one operation
};

const std::map<std::string, Function>& functions() {
  static const std::map<std::string, Function> all{{"sin", {1, 1, Op::Sin}},
                                                   {"cos", {1, 1, Op::Cos}},
                                                   {"tan", {1, 1, Op::Tan}},
                                                   {"asin", {1, 1, Op::Asin}},
                                                   {"acos", {1, 1, Op::Acos}},
                                                   {"atan", {1, 1, Op::Atan}},
                                                   {"tanh", {1, 1, Op::Tanh}},
                                                   {"exp", {1, 1, Op::Exp}},
                                                   {"log", {1, 1, Op::Log}},
                                                   {"sqrt", {1, 1}},
                                                   {"abs", {1, 1}},
                                                   {"sign", {1, 1}},
                                                   {"floor", {1, 1}},
                                                   {"atan2", {2, 2}},
                                                   {"mod", {2, 2}},
                                                   {"min", {2, 1000}},
                                                   {"max", {2, 1000}},
                                                   {"clamp", {3, 3}},
                                                   {"if", {3, 3}}};
  return all;
}

class Compiler {
 public:
  Compiler(const Syntax& syntax, Vocabulary& vocabulary, Expression& expression)
      : syntax_(syntax), vocabulary_(vocabulary), expression_(expression) {}

  Operand run() {
    std::vector<Operand> results;
    results.reserve(syntax_.items().size());
    for (const Syntax::Item& item : syntax_.items()) {
      item_ = &item;
      std::vector<Operand> operands;
      operands.reserve(item.operands.size());
      for (const int operand : item.operands) operands.push_back(results[operand]);
      results.push_back(compileItem(operands));
    }
    return results.back();
  }

 private:
  using Operands = std::span<const Operand>;

  [[noreturn]] void refuseItem(const std::string& cause) const { syntax_.refuseAt(item_->from, cause); }
  int add(Op op, int a, int b = -1, int c = -1) { return expression_.add(op, a, b, c); }
  int truth(const Operand& operand) { return truthOf(operand, expression_); }

  Operand compileItem(Operands operands) {
    switch (item_->type) {
      case Syntax::Item::Type::Number:
        return {expression_.constant(item_->number), item_->unit};
      case Syntax::Item::Type::Name:
        if (item_->name == "pi") return {expression_.constant(math::kPi)};
        return vocabulary_.operandFor(syntax_, *item_, expression_);
      case Syntax::Item::Type::Operator:
        return operands.size() == 1 ? unary(operands[0]) : binary(operands);
      case Syntax::Item::Type::Call:
        break;
    }
    return call(operands);
  }

  // The unit of values that are added, compared or chosen among. A bare 0 is 0 in any unit, and casts no doubt.
  UnitType commonUnit(Operands operands) const {
    UnitType common = UnitType::ratio();
    bool hasBare = false;
    for (const Operand& operand : operands) {
      if (!common.agreesWith(operand.unit)) {
        refuseItem(quote(item_->name) + " joins " + common.noun() + " and " + operand.unit.noun() +
                   ", which differ in dimension.");
      }
      const bool isZero = expression_.isConstant(operand.node) && expression_.nodes()[operand.node].constant == 0;
      hasBare = hasBare || (operand.unit.known != Known::Exactly && !isZero);
      if (!common.hasDimension() && (operand.unit.hasDimension() || (operand.unit.known == Known::Nothing && !isZero)))
        common = operand.unit;
    }
    if (hasBare && common.hasDimension()) common.known = Known::Likely;
    return common;
  }

  // A time passes as its number of seconds, since sin(time) and exp(-time) can mean nothing else.
  void checkPlain(const Operand& operand, bool isAngle) const {
    const UnitType& unit = operand.unit;
    if (isAngle && unit.cycles != 0)
      refuseItem(quote(item_->name) + " takes radians, and this counts cycles. Multiply by 2*pi.");
    if (unit.known != Known::Exactly || unit.agreesWith(UnitType::of(kNumber)) || unit.powers == kTime.powers) return;
    refuseItem(quote(item_->name) + " needs " + (isAngle ? "an angle" : "a plain number") + ", and gets " +
               unit.noun() + ". Divide that by a quantity of its kind.");
  }

  Operand unary(const Operand& operand) {
    if (item_->name == "not") return {expression_.negation(truth(operand)), UnitType::ratio(), true};
    return item_->name == "+" ? operand : Operand{add(Op::Negate, operand.node), operand.unit};
  }

  Operand binary(Operands operands) {
    const std::string& sign = item_->name;
    const Operand& a = operands[0];
    const Operand& b = operands[1];
    if (sign == "*") return {add(Op::Multiply, a.node, b.node), a.unit.times(b.unit)};
    if (sign == "/") return {add(Op::Divide, a.node, b.node), a.unit.times(b.unit.toThe(-1))};
    if (sign == "^") {
      checkPlain(b, false);
      const bool isConstant = expression_.isConstant(b.node);
      const UnitType unit = isConstant ? a.unit.toThe(expression_.nodes()[b.node].constant) : UnitType{};
      return {expression_.power(a.node, b.node), unit};
    }
    if (sign == "and" || sign == "or") {
      // As a choice, so that the second is not looked at where the first decides.
      const int first = truth(a);
      const int second = truth(b);
      const int decided = expression_.constant(sign == "or" ? 1 : 0);
      return {sign == "or" ? add(Op::Select, first, decided, second) : add(Op::Select, first, second, decided),
              UnitType::ratio(), true};
    }
    const UnitType unit = commonUnit(operands);
    if (sign == "+" || sign == "-") return {add(sign == "+" ? Op::Add : Op::Subtract, a.node, b.node), unit};
    const int holds = sign == "==" || sign == "!="  ? expression_.equality(a.node, b.node)
                      : sign == ">=" || sign == "<" ? add(Op::AtLeast, a.node, b.node)
                                                    : add(Op::AtLeast, b.node, a.node);
    return {sign == "!=" || sign.size() == 1 ? expression_.negation(holds) : holds, UnitType::ratio(), true};
  }

  void checkCount(std::size_t count, std::size_t fewest, std::size_t most) const {
    if (count >= fewest && count <= most) return;
    refuseItem(quote(item_->name) + " takes " + std::to_string(fewest) + (most > fewest ? " or more" : "") +
               (most == 1 ? " value" : " values") + ", and gets " + std::to_string(count) + ".");
  }

  Operand call(Operands arguments) {
    const std::string& name = item_->name;
    const auto found = functions().find(name);
    if (found == functions().end()) return lookUp(arguments);
    const auto [fewest, most, op] = found->second;
    checkCount(arguments.size(), fewest, most);
    const Operand& x = arguments[0];
    if (op != Op::Constant) {
      checkPlain(x, op <= Op::Tan);
      return {add(op, x.node), UnitType::ratio()};
    }
    if (name == "sqrt") return {add(Op::Sqrt, x.node), x.unit.toThe(0.5)};
    if (name == "abs") return {add(Op::Max, x.node, add(Op::Negate, x.node)), x.unit};
    if (name == "sign") return {expression_.sign(x.node), UnitType::ratio()};
    if (name == "floor") return {add(Op::Floor, x.node), x.unit.powers == kTime.powers ? UnitType{} : x.unit};
    if (name == "if") {
      return {add(Op::Select, truth(x), arguments[1].node, arguments[2].node), commonUnit(arguments.subspan(1)),
              arguments[1].isTruth && arguments[2].isTruth};
    }
    const UnitType unit = commonUnit(arguments);
    const int second = arguments[1].node;
    if (name == "clamp") return {expression_.clamp(x.node, second, arguments[2].node), unit};
    if (name == "atan2")
      return {add(Op::Atan2, x.node, second, add(Op::AtLeast, x.node, expression_.constant(0))), UnitType::ratio()};
    if (name == "mod")
      return {add(Op::Subtract, x.node, add(Op::Multiply, second, add(Op::Floor, add(Op::Divide, x.node, second)))),
              unit};
    int chosen = x.node;
    for (const Operand& other : arguments.subspan(1))
      chosen = add(name == "min" ? Op::Min : Op::Max, chosen, other.node);
    return {chosen, unit};
  }

  Operand lookUp(Operands arguments) {
    const NamedMap* map = vocabulary_.findMap(item_->name);
    if (map == nullptr) {
      std::vector<std::string> names = vocabulary_.mapNames();
      for (const auto& function : functions()) names.push_back(function.first);
      refuseItem("there is no function or map named " + quote(item_->name) + ". " + suggest(item_->name, names));
    }
    checkCount(arguments.size(), map->arguments.size(), map->arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (arguments[i].unit.agreesWith(map->arguments[i])) continue;
      refuseItem("the " + std::string(i == 0 ? "x" : "y") + " of " + quote(item_->name) + " is " +
                 map->arguments[i].noun() + ", and it gets " + arguments[i].unit.noun() + ".");
    }
    const int y = arguments.size() > 1 ? arguments[1].node : expression_.constant(0);
    return {expression_.lookup(map->table, arguments[0].node, y), map->unit};
  }

  const Syntax& syntax_;
  Vocabulary& vocabulary_;
  Expression& expression_;
  const Syntax::Item* item_ = nullptr;  // the one that is being compiled
};

}  // namespace

bool isFunctionName(const std::string& name) { return functions().contains(name); }

Operand compile(const Syntax& syntax, Vocabulary& vocabulary, Expression& expression) {
  return Compiler(syntax, vocabulary, expression).run();
}

int truthOf(const Operand& operand, Expression& expression) {
  return operand.isTruth ? operand.node
                         : expression.negation(expression.equality(operand.node, expression.constant(0)));
}

}  // namespace wheelwork
