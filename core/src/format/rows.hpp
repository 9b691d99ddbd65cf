#pragma once

#include <functional>
#include <string>

#include "format/formula/unit_type.hpp"
#include "format/setting.hpp"
#include "format/usual_units.hpp"
#include "signals/signal.hpp"

// Lists of rows. The first may hold units, as in [["s", "km/h"], [0, 0], [10, 36]], for the bare numbers below it.
namespace wheelwork {

// Reads the values of one column.
class Column {
 public:
  // `unit` is "" for SI.
  Column(const Dimension& dimension, const Range& range, const Json& unit, const std::string& unitPath);

  // The path is made only if it is needed, since there may be millions of values.
  double read(const Json& value, const std::function<std::string()>& path) const;

 private:
  Dimension dimension_;
  Range range_;
  std::string unit_;
  UnitConversion conversion_;
};

bool startsWithUnits(const Json& rows);
UnitType unitTypeOfHeading(const Json& unit);
// Of the first quantity with a unit anywhere within the value.
UnitType firstUnitIn(const Json& value);

// Refuses a CSV file's name that stands in place of rows, since the core reads no file.
void refuseFileName(const Json& value, const std::string& path);

// Rows of two quantities, the first of which never falls.
Signal::Points readPoints(const Json& rows, const Dimension& over, const Dimension& dimension, const Range& range,
                          const std::string& path);

}  // namespace wheelwork
