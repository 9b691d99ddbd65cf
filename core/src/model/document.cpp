#include "wheelwork/document.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "format/json.hpp"
#include "format/parse.hpp"
#include "model/arguments.hpp"
#include "model/assembly.hpp"

namespace wheelwork {
namespace {

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

Json valueFrom(std::string_view text, const std::string& path) {
  // A file's content, such as a spec's, may start with a byte-order mark or a comment.
  constexpr std::array<std::string_view, 5> kStarts{"{", "[", "\xEF\xBB\xBF", "// ", "/* "};
  const bool structured = std::ranges::any_of(kStarts, [&](std::string_view start) { return text.starts_with(start); });
  return structured || Json::accept(text) ? parseJson(text, path) : Json(text);
}

// The member or item under `key`. A missing member is created.
Json& descend(Json& parent, const std::string& key, const std::string& path) {
  if (parent.is_object() || parent.is_null()) return parent[key];
  if (!parent.is_array())
    refuse(path, quote(parent) + " has nothing inside it, so there is no " + quote(key) + " to set.");
  const Json* item = childOf(parent, key);
  if (item == nullptr) {
    refuse(path,
           quote(key) + " is not a place in a list of " + std::to_string(parent.size()) + ". Places count from 0.");
  }
  return parent[static_cast<std::size_t>(item - &parent.front())];
}

// What stands at a path in an element if the document leaves it out. `shape` is null if no table describes the path.
struct LeftOut {
  const ValueShape* shape = nullptr;
  const Json* fallback = nullptr;
};

LeftOut leftOutAt(const Json& document, std::span<const std::string> keys) {
  const Json* element = keys.size() > 2 && keys[0] == "elements" ? childOf(document["elements"], keys[1]) : nullptr;
  const Json* name = element == nullptr ? nullptr : childOf(*element, "kind");
  const Kind* kind = name != nullptr && name->is_string() ? declarableKind(name->get<std::string>()) : nullptr;
  if (kind == nullptr) return {};
  LeftOut place;
  for (const std::string& key : keys.subspan(2)) {
    const Setting* row = findSetting(place.shape == nullptr ? kind->settings : place.shape->members, key);
    if (row == nullptr) return {};
    const Json* inherited = place.fallback == nullptr ? nullptr : childOf(*place.fallback, key);
    place = {&row->shape, row->shape.base        ? row->shape.base.get()
                          : inherited != nullptr ? inherited
                                                 : row->fallback.get()};
  }
  return place;
}

// For a list that the document leaves out, so that one of its items can be set. Null if the place holds an object.
Json defaultList(const Json& document, std::span<const std::string> keys, const std::string& path) {
  const auto [shape, fallback] = leftOutAt(document, keys);
  if (shape != nullptr && shape->type == ValueShape::Type::Object) return {};
  if (fallback == nullptr || !fallback->is_array())
    refuse(path, "the document has no list " + quote(keys.back()) + " here yet. Set the whole list.");
  return *fallback;
}

// A parameter's name stands for "parameters.NAME". One that the document lacks is refused, since setting it would do
// nothing.
void placeParameter(std::vector<std::string>& keys, const Json& document, const std::string& path, bool isTopLevel) {
  const Json* parameters = childOf(document, "parameters");
  std::vector<std::string> names;
  if (parameters != nullptr && parameters->is_object()) {
    for (const auto& parameter : parameters->items()) names.push_back(parameter.key());
  }
  if (std::ranges::count(names, keys.front()) > 0 || (keys.size() == 1 && !isTopLevel && !names.empty()))
    keys.insert(keys.begin(), "parameters");
  if (keys.front() == "parameters" && keys.size() > 1 && std::ranges::count(names, keys[1]) == 0)
    refuse(path, "the document has no parameter named " + quote(keys[1]) + ". " + suggest(keys[1], names));
}

}  // namespace

Json builtIn(std::string_view name) {
  static const std::map<std::string_view, std::string_view> texts{
#include "built_in_texts.inc"
#include "model/assemblies.hpp"
  };
  if (const auto found = texts.find(name); found != texts.end()) return parseDocument(found->second);
  std::vector<std::string> names;
  names.reserve(texts.size());
  for (const auto& entry : texts) names.emplace_back(entry.first);
  refuse(quote(name), "nothing built in has this name. " + suggest(name, names));
}

void applySetting(Json& document, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) refuse(quote(assignment), "a setting is written ELEMENT.SETTING=VALUE.");
  const std::string path(trim(assignment.substr(0, equals)));
  if (!document.is_object() || !document.contains("elements") || !document["elements"].is_object()) {
    refuse(path, "the document has no elements.");
  }
  std::vector<std::string> keys = splitPath(path);
  if (keys.size() >= kMostLevels) refuse(path, "the path is too deep.");
  const Json& elements = document["elements"];
  const bool isElement = keys.size() > 1 && elements.contains(keys.front());
  const auto isTopLevel = [&](const Setting& row) { return keys.front() == row.name; };
  if (!isElement) placeParameter(keys, document, path, std::ranges::any_of(documentSettings(), isTopLevel));
  if (isElement || std::ranges::none_of(documentSettings(), isTopLevel)) keys.insert(keys.begin(), "elements");
  if (keys.front() == "elements" && keys.size() > 2 && !elements.contains(keys[1])) {
    std::vector<std::string> names;
    for (const auto& element : elements.items()) names.push_back(element.key());
    refuse(path, "the document declares no element named " + quote(keys[1]) + ". " + suggest(keys[1], names));
  }

  if (keys.front() == "elements" && keys.size() > 3 && elements[keys[1]].contains("use") &&
      findSetting(declarableKind(kAssembly)->settings, keys[2]) == nullptr) {
    refuse(path, quote(keys[1]) + " is an assembly, whose elements take their values from its parameters. Set " +
                     keys[1] + ".parameters.NAME.");
  }

  Json value = valueFrom(trim(assignment.substr(equals + 1)), path);
  if (keys.front() == "elements" && keys.size() == 2 && !value.is_object())
    refuse(path, "a setting is written ELEMENT.SETTING=VALUE.");
  if (keys.front() == "parameters" && keys.size() == 2 && !value.is_object() && !value.is_null() &&
      document["parameters"][keys[1]].is_object())
    keys.emplace_back("value");
  Json changed = document;
  Json* place = &changed;
  for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
    place = &descend(*place, keys[i], path);
    const bool holdsItem = keys[i + 1].find_first_not_of("0123456789") == std::string::npos;
    if (place->is_null() && holdsItem) *place = defaultList(document, std::span(keys).first(i + 1), path);
  }
  // Within a spec, null itself says that something is removed.
  if (value.is_null() && keys.size() <= 3 && place->is_object()) {
    place->erase(keys.back());
  } else {
    descend(*place, keys.back(), path) = std::move(value);
  }
  document = std::move(changed);
}

double parseTime(std::string_view text, std::string_view field) {
  return readQuantity(text, kTime, {0, kLatestTime}, std::string(field));
}

std::string_view version() { return WHEELWORK_VERSION; }

}  // namespace wheelwork
