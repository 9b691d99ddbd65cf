#include "model/command_log.hpp"

#include <algorithm>

#include "format/json.hpp"

namespace wheelwork {
namespace {

const Json& changesOf(const Json& entry) { return entry[entry.contains("element") ? "command" : "parameters"]; }

Json liveEntry(double at, const std::string& element, Json changes) {
  Json entry = objectFor(3);
  appendMember(entry, "at", at);
  if (!element.empty()) appendMember(entry, "element", element);
  appendMember(entry, element.empty() ? "parameters" : "command", std::move(changes));
  return entry;
}

}  // namespace

CommandLog::Form& CommandLog::formOf(const Json& entry) {
  Form form{entry.value("element", "")};
  if (const Json& changes = changesOf(entry); changes.is_object()) {
    for (const auto& field : changes.get_ref<const Json::object_t&>()) form.fields.push_back(field.first);
  }
  std::ranges::sort(form.fields);
  return forms_[form.element].try_emplace(form.fields, form).first->second;
}

void CommandLog::addScripted(const Json& entry) {
  append({.form = &formOf(entry), .text = std::make_unique<std::string>(entry.dump())});
}

void CommandLog::addLive(double at, const Json& entry, bool orderMatters) {
  Form& form = formOf(entry);
  const Json& changes = changesOf(entry);
  if (form.fields.size() == 1 && changes.front().is_number() && !orderMatters)
    return addNumber(at, form, changes.front().get<double>());
  if (!records_ && (!orderMatters || isLatestOfItsElement(form))) dropLatest(form);
  append({.at = at, .form = &form, .text = std::make_unique<std::string>(entry.dump())});
}

void CommandLog::addNumber(double at, Form& form, double number) {
  if (!records_) dropLatest(form);
  append({at, number, &form});
}

void CommandLog::append(Entry entry) {
  entry.form->latest = entries_.size();
  entries_.push_back(std::move(entry));
}

bool CommandLog::isLatestOfItsElement(const Form& form) const {
  return std::ranges::none_of(forms_.at(form.element),
                              [&](const auto& other) { return other.second.latest > form.latest; });
}

// Superseded entries are cleared out when they make up half of the log, so each costs the same however long it is.
void CommandLog::dropLatest(Form& form) {
  if (!form.latest) return;
  entries_[*form.latest].form = nullptr;
  form.latest.reset();
  hasGaps_ = true;
  if (2 * ++superseded_ < entries_.size()) return;
  std::erase_if(entries_, [](const Entry& entry) { return entry.form == nullptr; });
  superseded_ = 0;
  for (std::size_t i = 0; i < entries_.size(); ++i) entries_[i].form->latest = i;
}

Json CommandLog::script() const {
  Json script = Json::array();
  for (const auto& [at, number, form, text] : entries_) {
    if (form == nullptr) continue;
    if (!text) {
      script.push_back(liveEntry(at, form->element, {{form->fields.front(), number}}));
      continue;
    }
    Json entry = Json::parse(*text);
    script.push_back(entry.contains("at") ? std::move(entry) : liveEntry(at, form->element, changesOf(entry)));
  }
  return script;
}

}  // namespace wheelwork
