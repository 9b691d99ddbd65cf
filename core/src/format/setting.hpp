#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "format/json_fwd.hpp"
#include "format/units.hpp"

// Tables of settings. Reading, messages, the report, the reference, the schema and the TypeScript types all come from
// them.
namespace wheelwork {

// Far beyond any machine, and small enough that products of a few such values stay finite.
constexpr double kHuge = 1e18;

struct Range {
  double least = -kHuge;
  double most = kHuge;
  bool aboveLeast = false;

  bool holds(double value) const { return (aboveLeast ? value > least : value >= least) && value <= most; }
};

constexpr Range kAny{};
constexpr Range kNotNegative{0};
constexpr Range kPositive{0, kHuge, true};
constexpr Range kShare{0, 1};
constexpr Range kEfficiency{1e-6, 1};

// "from 0 to 1", "above 0", or nothing for any value.
std::string describe(const Range& range, const Dimension& dimension);

struct Setting;
using Settings = std::vector<Setting>;

// The noun of a reference to a mass, or to anything else that has one position on a line.
constexpr const char* kStraightAxis = "straight axis";

// What may stand in one place of a document. The functions in `takes` make one.
struct ValueShape {
  enum class Type { Quantity, Signal, Flag, Choice, Text, Reference, List, Tuple, Object, Dictionary, Either, Opaque };
  // How a reference ties its element to the one that it names. Power passes through a port. An attached element means
  // nothing without the other, and one that merely mentions it does.
  enum class Tie { Port, Attachment, Mention };

  static constexpr std::size_t kNoLimit = std::numeric_limits<std::size_t>::max();

  Type type = Type::Opaque;

  // Of a quantity or a signal.
  Dimension dimension = kNumber;
  Range range;
  bool whole = false;

  std::vector<std::string> choices;

  // Of a reference. `noun` is what it names, such as "shaft".
  std::string noun;
  Tie tie = Tie::Mention;
  bool setsSpeed = false;

  // The item of a list or a dictionary, the items of a tuple, or the alternatives of an Either.
  std::vector<ValueShape> parts;
  std::size_t fewest = 0;
  std::size_t most = kNoLimit;
  // The setting that this list is as long as, if any.
  std::string lengthOf;
  // Of a dictionary, for an editor to offer. Only the schema asks for them.
  std::function<std::vector<std::string>()> usualKeys;

  // Of an object. If it has a base, the object is a merge patch (RFC 7386) for that.
  Settings members;
  std::shared_ptr<const Json> base;

  // For the schema and the reference; each is empty where the type says enough.
  std::string definition;  // its name under $defs
  std::string label;       // its `x-type`
  std::string words;       // how the reference describes it
  std::string rules;       // further keywords of JSON Schema, as a JSON object

  const ValueShape& item() const { return parts.front(); }
  // The quantity or signal that it is, is a list of, or is first of all. Null for any other.
  const ValueShape* scalar() const;
  // Of an Either, the alternative that is written as this value is: in brackets, in braces or bare. Else itself.
  const ValueShape& alternativeFor(const Json& value) const;

  ValueShape definedAs(std::string name) &&;
  ValueShape labelled(std::string name, std::string description) &&;
  ValueShape withRules(std::string keywords) &&;
};

// In place of a default.
constexpr const char* kRequired = nullptr;
constexpr const char* kOptional = "";

// One row of a table.
struct Setting {
  // `preset` is the default as JSON, kRequired or kOptional.
  Setting(std::string key, ValueShape form, const char* preset = kRequired, std::string about = "");

  // For a command that an element takes only with these settings, given as a JSON object. Null stands for any value.
  Setting onlyWith(std::string settings) &&;

  std::string name;
  ValueShape shape;
  bool required;
  std::shared_ptr<const Json> fallback;  // null if it has no default
  std::string meaning;                   // a message gives it if the setting is missing and has no default
  std::string needs;
};

// Null if the table has no such row.
const Setting* findSetting(const Settings& table, std::string_view name);

namespace takes {

ValueShape quantity(const Dimension& dimension, const Range& range = kAny);
ValueShape whole(const Range& range);
ValueShape signal(const Dimension& dimension, const Range& range = kAny);
ValueShape flag();
ValueShape choice(std::vector<std::string> choices);
ValueShape text();

// The name of a shaft that the element exchanges power with.
ValueShape port();
// The same, for an element that limits or prescribes that shaft's speed, and so may contradict a given one.
ValueShape speedPort();
// Either of those two, for an axis that moves on a line.
ValueShape straight(ValueShape port);
ValueShape attachment(std::string noun);
ValueShape mention(std::string noun);

ValueShape list(ValueShape item, std::size_t size);
ValueShape list(ValueShape item, std::size_t fewest, std::size_t most);
// As many items as the list `setting` of the same element has.
ValueShape oneForEach(std::string setting, ValueShape item);
// The items after the first `fewest` may be left out.
ValueShape tuple(std::vector<ValueShape> items, std::size_t fewest);
// [x, y].
ValueShape pair(const Dimension& dimension, const Range& range = kAny);
// One or more rows of two values.
ValueShape rows(ValueShape first, ValueShape second);

ValueShape object(Settings members);
ValueShape patch(Settings members, const Json& base);
ValueShape dictionary(ValueShape item, std::function<std::vector<std::string>()> usualKeys = {});
// The alternatives must differ in how they are written: in brackets, in braces or bare.
ValueShape either(std::vector<ValueShape> alternatives);
// For what its reader takes apart by itself, and the report leaves out.
ValueShape opaque();

}  // namespace takes
}  // namespace wheelwork
