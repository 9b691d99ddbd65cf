#pragma once

#include <string>

#include "model/assembly.hpp"

namespace wheelwork {

// A number of a document that a fit may change: a parameter, or a setting by its path as --set takes it.
class FreeSetting {
 public:
  // The report has each setting's present value in SI.
  FreeSetting(std::string path, const Json& document, const Json& report, const Assembly& assembly);

  const std::string& path() const { return path_; }
  const std::string& unit() const { return unit_; }
  double start() const { return start_; }
  const Range& range() const { return range_; }

  void write(double value, Json& document) const;

 private:
  void findInElement(const Json& document, const Json& report, const Assembly& assembly);
  void describeWithin(const ValueShape& signal, const std::vector<std::string>& keys);

  std::string path_;
  std::string unit_;
  double start_ = 0;
  Range range_;
  bool isUnderUnits_ = false;
};

}  // namespace wheelwork
