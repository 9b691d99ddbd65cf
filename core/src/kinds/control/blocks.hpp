#pragma once

#include "kinds/kinds.hpp"
#include "signals/blocks/limits.hpp"

// What the kinds that work on signals have in common. They take any dimension, and load no shaft.
namespace wheelwork {

ValueShape anySignal();
ValueShape anyQuantity();
Setting limitsSetting(const char* meaning);

Limits readLimits(const Fields& fields);

// A block's value has the dimension of one of its signals, times a factor. If that signal has none, the first of the
// settings `alike` that has a unit gives it.
struct BlockUnit {
  const char* signal;
  UnitType factor = UnitType::ratio();
  std::vector<const char*> alike;
};

// The part takes that signal as a command.
Part& addBlockPart(const Fields& fields, Assembly& assembly, const Element& block, const Kind& kind, Signal& signal,
                   const BlockUnit& unit);

}  // namespace wheelwork
