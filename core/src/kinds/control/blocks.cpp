#include "kinds/control/blocks.hpp"

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "format/rows.hpp"

namespace wheelwork {
namespace {

// A block's unit is found within that of each block that reads it, so this bounds the stack.
constexpr int kDeepestUnitSearch = 50;

struct UnitSearch {
  int depth = 0;
};

UnitType findUnit(const Fields& fields, const BlockUnit& unit) {
  const UnitType own = fields.scope().formulas->unitOf(fields.value(unit.signal), fields.pathOf(unit.signal));
  UnitType found = own.times(unit.factor);
  for (const char* name : unit.alike) {
    if (!fields.has(name)) continue;
    const Json& given = fields.value(name);
    for (const Json& value : given.is_array() ? given : Json::array({given})) {
      const UnitType written = firstUnitIn(value);
      if (found.known == UnitType::Known::Exactly && !found.agreesWith(written))
        fields.refuse(name,
                      quote(value) + " is " + written.noun() + ", and the block's value is " + found.noun() + ".");
      if (written.known > found.known) found = written;
    }
  }
  return found;
}

}  // namespace

ValueShape anySignal() { return takes::signal(kAnyDimension); }

ValueShape anyQuantity() { return takes::quantity(kAnyDimension); }

Setting limitsSetting(const char* meaning) { return {"limits", takes::list(anyQuantity(), 2), kOptional, meaning}; }

Limits readLimits(const Fields& fields) {
  if (!fields.has("limits")) return {};
  const std::vector<double> limits = readNumbers(fields, "limits");
  if (limits[0] >= limits[1]) fields.refuse("limits", "the first must be less than the second.");
  return {limits[0], limits[1]};
}

Part& addBlockPart(const Fields& fields, Assembly& assembly, const Element& block, const Kind& kind, Signal& signal,
                   const BlockUnit& unit) {
  Part& part = assembly.addPart(block.name(), kind);
  part.signals[unit.signal] = {&signal};
  part.loaded.emplace();
  // Within a loop, a block's own unit is not known while it is being found.
  part.valueUnit = [fields, unit, &search = assembly.shared<UnitSearch>(),
                    found = std::optional<UnitType>()]() mutable {
    if (found || search.depth == kDeepestUnitSearch) return found.value_or(UnitType{});
    found.emplace();
    ++search.depth;
    found = findUnit(fields, unit);
    --search.depth;
    return *found;
  };
  assembly.whenLinked([&part] { part.valueUnit(); });
  return part;
}

}  // namespace wheelwork
