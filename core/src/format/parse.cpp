#include "format/parse.hpp"

#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "format/brackets.hpp"
#include "format/encoding.hpp"
#include "format/json.hpp"
#include "format/syntax_error.hpp"
#include "math/text/ascii.hpp"

namespace wheelwork {
namespace {

// Puts a space for each comma that only comments and spaces part from a closing bracket. Places do not move.
void blankTrailingCommas(std::string& text) {
  std::size_t comma = std::string::npos;
  const auto lastOf = [&](std::string_view end, std::size_t from) {
    return std::min(text.find(end, from), text.size()) + end.size() - 1;
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char character = text[i];
    if (character == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
      i = text[i + 1] == '*' ? lastOf("*/", i + 2) : std::min(text.find_first_of("\r\n", i), text.size());
    } else if (std::string_view(" \t\r\n").find(character) == std::string_view::npos) {
      if ((character == '}' || character == ']') && comma != std::string::npos) text[comma] = ' ';
      comma = character == ',' ? i : std::string::npos;
      if (character != '"') continue;
      for (++i; i < text.size() && text[i] != '"'; ++i) i += text[i] == '\\' ? 1 : 0;
    }
  }
}

// Builds the value in time linear in its size, and refuses repeated names and deep nesting on the way.
class Builder final : public Json::json_sax_t {
 public:
  Builder(const std::string& text, const std::string& what) : text_(text), what_(what) {}

  Json take() { return std::move(root_); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(true); }
  bool start_array(std::size_t /*size*/) override { return open(false); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    level.names.push_back(name);
    if (!level.seen.insert(name).second) refuse(path(), "this name is used twice. Rename or remove one of the two.");
    return true;
  }

  bool end_object() override {
    Level level = close();
    Json object = objectFor(level.values.size());
    for (std::size_t i = 0; i < level.values.size(); ++i)
      appendMember(object, std::move(level.names[i]), std::move(level.values[i]));
    return add(std::move(object));
  }

  bool end_array() override { return add(std::move(close().values)); }

  bool parse_error(std::size_t position, const std::string& token, const nlohmann::detail::exception& error) override {
    const std::size_t at = std::min(position == 0 ? 0 : position - 1, text_.size());
    const std::string message = error.what();
    if (const auto fault = mayComeFromBrackets(message) ? findBracketFault(text_, at) : std::nullopt)
      refuse(placeOf(fault->at), fault->cause);
    refuse(placeOf(at), explainSyntaxError(text_, at, message, token) + (path().empty() ? "" : " (at " + path() + ")"));
  }

 private:
  struct Level {
    bool isObject = false;
    std::vector<std::string> names;
    std::set<std::string> seen;
    Json::array_t values;
  };

  std::string placeOf(std::size_t at) const {
    const std::string_view before = std::string_view(text_).substr(0, at);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; };
    return what_ + ", line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
           std::to_string(std::ranges::count_if(line, startsCharacter) + 1);
  }

  std::string path() const {
    std::string dotted;
    for (const Level& level : levels_) {
      if (level.isObject && level.names.empty()) break;
      dotted +=
          (dotted.empty() ? "" : ".") + (level.isObject ? level.names.back() : std::to_string(level.values.size()));
    }
    return dotted;
  }

  bool open(bool isObject) {
    if (levels_.size() == kMostLevels)
      refuse(what_, "it is nested more than " + std::to_string(kMostLevels) + " levels deep.");
    levels_.push_back({isObject});
    return true;
  }

  Level close() {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    return level;
  }

  bool add(Json value) {
    (levels_.empty() ? root_ : levels_.back().values.emplace_back()) = std::move(value);
    return true;
  }

  const std::string& text_;
  const std::string& what_;
  std::vector<Level> levels_;
  Json root_;
};

void checkText(const std::string& text, const std::string& path) {
  if (!utf8::is_valid(text)) refuse(path, quote(text) + " is not UTF-8 text.");
}

void checkLevel(const Json& value, const std::string& path, std::size_t level) {
  if (value.is_number_float() && !std::isfinite(value.get<double>())) refuse(path, "a number must be finite.");
  if (value.is_string()) checkText(value.get_ref<const std::string&>(), path);
  if (!value.is_structured()) return;
  if (level == kMostLevels) refuse(path, "it is nested more than " + std::to_string(kMostLevels) + " levels deep.");
  for (const auto& member : value.items()) {
    // A table may have millions of numbers, and their paths would take longer than all else.
    if (value.is_array() && member.value().is_number() && std::isfinite(member.value().get<double>())) continue;
    checkText(member.key(), path);
    checkLevel(member.value(), path.empty() ? member.key() : path + "." + member.key(), level + 1);
  }
}

}  // namespace

Json parseJson(std::string_view text, const std::string& what) {
  if (text.size() > kMostTextBytes)
    refuse(what, "it is larger than the limit of " + std::to_string(kMostTextBytes >> 20U) + " MiB.");
  std::optional<std::string> decoded = toUtf8(text);
  if (!decoded || decoded->find('\0') != std::string::npos)
    refuse(what, "it is not text in UTF-8 or UTF-16. Save it as UTF-8.");
  if (decoded->find_first_not_of(" \t\r\n") == std::string::npos) refuse(what, "it is empty.");
  blankTrailingCommas(*decoded);
  Builder builder(*decoded, what);
  Json::sax_parse(*decoded, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return builder.take();
}

Json parseDocument(std::string_view text) { return parseJson(text, "document"); }

void checkRepresentable(const Json& value, const std::string& path) { checkLevel(value, path, 0); }

Json documentFrom(const Json& source) {
  if (!source.is_string()) {
    checkRepresentable(source, "");
    return source;
  }
  const auto& text = source.get_ref<const std::string&>();
  const auto isNameLike = [](char character) {
    return ascii::isLetterOrDigit(character) || character == '-' || character == '_' || character == '.';
  };
  return !text.empty() && std::ranges::all_of(text, isNameLike) ? builtIn(text) : parseDocument(text);
}

}  // namespace wheelwork
