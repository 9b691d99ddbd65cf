#include "model/expansion.hpp"

#include <algorithm>
#include <set>

#include "format/formula/constants.hpp"
#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "model/assemblies.hpp"
#include "model/assembly.hpp"

namespace wheelwork {
namespace {

// Before all else: the fields of a newer format are not mistakes.
void checkFormat(const Json& document) {
  if (!document.is_object()) return;
  const auto format = document.find("format");
  if (format == document.end()) {
    const char* other = document.contains("snapshot")     ? " This is a snapshot, which Machine.restore opens."
                        : document.contains("gear_table") ? " This is a gear table, for a gear_pair's table setting."
                        : document.contains("gears")      ? " This looks like a spec, for a transaxle's spec setting."
                                                          : "";
    refuse("format", std::string("it is missing. A machine document starts with \"format\": 1.") + other);
  }
  const double number = readQuantity(*format, kNumber, kAny, "format");
  if (number == kFormat) return;
  refuse("format", "this version reads format " + std::to_string(kFormat) + ", and the document is format " +
                       quote(*format) + (number > kFormat ? ". Open it with a newer Wheelwork." : "."));
}

const Kind& kindOf(const Json& element, const std::string& path) {
  if (!element.is_object())
    refuse(path, quote(element) + " is not an object such as {\"kind\": \"shaft\", \"inertia\": 1}.");
  const auto given = element.find("kind");
  std::vector<std::string> names;
  for (const Kind* kind : allKinds()) {
    if (kind->build == nullptr) continue;
    if (given != element.end() && *given == kind->name) return *kind;
    names.emplace_back(kind->name);
  }
  if (given == element.end()) refuse(path + ".kind", "it is missing. " + suggest("", names));
  refuse(path + ".kind", "there is no kind " + quote(*given) + ". " +
                             suggest(given->is_string() ? given->get<std::string>() : "", names));
}

std::vector<DeclaredElement> declaredIn(const Json& elements) {
  std::vector<DeclaredElement> declared;
  for (const auto& [name, element] : elements.get_ref<const Json::object_t&>()) {
    declared.push_back({&name, &element, &kindOf(element, "elements." + name)});
  }
  std::set<std::string_view> straightAxes;
  for (const DeclaredElement& one : declared) {
    if (one.kind->straight) straightAxes.insert(*one.name);
  }
  for (DeclaredElement& one : declared) {
    const auto namesStraightAxis = [&](const Setting& row) {
      const Json* named = row.shape.type == ValueShape::Type::Reference ? childOf(*one.settings, row.name) : nullptr;
      return named != nullptr && named->is_string() && straightAxes.contains(named->get<std::string>());
    };
    if (one.kind->straightForm != nullptr && std::ranges::any_of(one.kind->settings, namesStraightAxis))
      one.kind = &one.kind->straightForm();
  }
  // By name, since the order of sums decides their last bits and JSON tools reorder members freely.
  std::ranges::stable_sort(declared, {}, [](const DeclaredElement& one) {
    return std::pair<Kind::Stage, std::string_view>(one.kind->stage, *one.name);
  });

  return declared;
}

// The script is left out, since a command's formulas are worked out when it is given.
bool hasFormulas(const Json& document) {
  const auto& members = document.get_ref<const Json::object_t&>();
  return std::ranges::any_of(members,
                             [](const auto& one) { return one.first != "script" && holdsFormula(one.second); });
}

}  // namespace

Expansion::Expansion(const Json& document, Scope& scope) : document_(&document) {
  checkFormat(document);
  const Fields top(document, "", documentSettings(), scope);
  checkDeclarations(top.value("elements"), childOf(document, "parameters"), "");
  const bool hasAssemblies = usesAssemblies(document);
  if (hasAssemblies || hasFormulas(document)) {
    own_ = std::make_unique<Json>(hasAssemblies ? withAssembliesLaidOut(document, scope) : document);
    document_ = own_.get();
  }
  formulas_ = std::make_unique<FormulaScope>(*document_, scope);
  scope.formulas = formulas_.get();
  elements_ = declaredIn((*document_)["elements"]);
  if (!own_) return;

  Parameters& parameters = formulas_->parameters;
  substituteConstants(*own_, documentSettings(), "", parameters, scope, true);
  for (const auto& [name, settings, kind] : elements_) {
    // An assembly's own settings have gone into its elements and their parameters.
    if (kind->name == kAssembly) continue;
    substituteConstants(const_cast<Json&>(*settings), kind->settings, "elements." + *name, parameters, scope, true);
  }
}

Expansion::~Expansion() = default;

Json expanded(Json document) {
  if (!document.is_object() || !document.contains("elements") || !(usesAssemblies(document) || hasFormulas(document)))
    return document;
  Scope scope;
  return Expansion(document, scope).document();
}

}  // namespace wheelwork
