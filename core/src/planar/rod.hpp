#pragma once

#include "planar/point_pair.hpp"

namespace wheelwork {

// A massless link, which keeps two points a length L apart: φ = (L² - d·d)/2L. That is L - |d| to first order, with no
// root and no singular point. Its force is the tension.
class Rod final : public Element, public Joint {
 public:
  Rod(System& system, std::string name, const PointPair& points);

  void setLength(double length);

  const std::string& elementName() const override { return name(); }
  void update(const Instant& at) override;

 private:
  PointPair points_;
  double length_ = 1;
};

}  // namespace wheelwork
