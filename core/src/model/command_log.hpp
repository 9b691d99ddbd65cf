#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wheelwork/document.hpp"

namespace wheelwork {

// The commands that have been given, in order. Most set one number, and those take a few bytes each.
class CommandLog {
 public:
  // What commands to the same fields of the same element have in common.
  struct Form {
    std::string element;  // empty for parameters
    std::vector<std::string> fields;
    // Where the latest one stands in the log.
    std::optional<std::size_t> latest;
  };

  // Unless it `records`, a live command takes the place of the last one of its form. A snapshot holds what a command
  // did, and needs the command only for its signals.
  explicit CommandLog(bool records) : records_(records) {}

  // The form lasts as long as the log.
  Form& formOf(const Json& entry);

  void addScripted(const Json& entry);
  // If `orderMatters`, it takes the place of no command that another one to its element has followed.
  void addLive(double at, const Json& entry, bool orderMatters);
  // For a form of one field.
  void addNumber(double at, Form& form, double number);

  bool hasGaps() const { return hasGaps_; }
  // The commands so far came from a snapshot, which has all of them only if the log records.
  void noteRestored() { hasGaps_ = !records_ && !entries_.empty(); }
  // The list for a document's `script`.
  Json script() const;

 private:
  struct Entry {
    double at = 0;
    double number = 0;
    Form* form = nullptr;                     // null once it is superseded
    std::unique_ptr<const std::string> text;  // the JSON of a command that is more than a number
  };

  void append(Entry entry);
  void dropLatest(Form& form);
  bool isLatestOfItsElement(const Form& form) const;

  bool records_;
  bool hasGaps_ = false;
  std::map<std::string, std::map<std::vector<std::string>, Form>> forms_;  // by element, then by fields
  std::deque<Entry> entries_;
  std::size_t superseded_ = 0;
};

}  // namespace wheelwork
