#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "kinds/kinds.hpp"
#include "model/rule.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostRuleCommands = 1000;

void buildRule(const std::string& name, const Fields& fields, Assembly& assembly) {
  if (!isFormula(fields.value("when")))
    fields.refuse("when", quote(fields.value("when")) + " is not a formula, such as \"=wheel.speed > 30\".");
  const Json& written = fields.value("commands");
  if (!written.is_array() || written.size() > kMostRuleCommands)
    fields.refuse("commands", quote(written) + " is not a list of up to " + std::to_string(kMostRuleCommands) +
                                  " commands in [ ].");
  auto& rule =
      assembly.system.add<Rule>(name, assembly.scope.formulas->condition(fields.text("when"), fields.pathOf("when")));
  Part& part = assembly.addPart(name, ruleKind());
  part.fixedSignals = {&rule.condition};
  part.loaded.emplace();
  part.outputs = {{"fired", HeldReader{&rule.fired}}};
  assembly.whenLinked([&rule, &written, &assembly, path = fields.pathOf("commands.")] {
    std::vector<Command> commands;
    for (const Json& entry : written)
      commands.push_back(readRuleCommand(entry, path + std::to_string(commands.size()), assembly));
    rule.setCommands(std::move(commands));
  });
}

}  // namespace

const Kind& ruleKind() {
  static const Kind kind{
      .name = "rule",
      .group = kControl,
      .about =
          "Gives commands at the instant at which a condition turns true, or at time 0 if it starts so. It raises "
          "`machine:rule`.",
      .settings = {{"when", takes::text().labelled("formula", "a formula").withRules(R"({"pattern": "^="})"), kRequired,
                    "The condition, such as `=wheel.speed > 30`."},
                   {"commands",
                    takes::list(takes::opaque().withRules(R"({"$ref": "#/$defs/rule_command"})"), 0, kMostRuleCommands)
                        .labelled("commands", "a list of commands"),
                    "[]", "As in the script, without `at`. They are not logged, since a replay fires the rule again."}},
      .starter = R"({"when": "=time > 1", "commands": []})",
      .state = {{"fired", "", "How many times it has fired.", OutputRow::Form::Count}},
      .build = buildRule};
  return kind;
}

}  // namespace wheelwork
