#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "gears/cycloidal_gear.hpp"
#include "gears/involute_gear.hpp"
#include "solids/parts/drawing.hpp"

namespace wheelwork {

// The rim of a wheel that rolls without teeth, for a ratio that no teeth give.
struct Roller {
  double radius = 0;
};

// The rim of one wheel of a pair. A ring's gaps have the shape of its gear's teeth.
struct Wheel {
  std::variant<Roller, InvoluteGear, CycloidalGear> rim;
  bool isRing = false;
  double ringTips = 0;  // the radius inside which a ring has no teeth

  int teeth() const;
  double module() const;
  double outerRadius() const;
  // Inside this there is no tooth.
  double rootRadius() const;
  // Whether the two have the same flanks, whatever their tips.
  bool isLike(const Wheel& other) const;
};

// A wheel with a tooth, or a ring with a gap, at the angle `phase`. `bore` is a radius.
Workpiece cutWheel(const Workshop& shop, const Wheel& wheel, double phase, double bore, Layer layer);

// Two wheels as the document has them. What is left open is chosen when the pair is fitted.
struct MeshDesign {
  std::string element;
  std::array<double, 2> teeth{};  // for rollers, their diameters in modules
  bool hasTeeth = true;
  bool isInternal = false;
  bool isCycloidal = false;
  std::optional<double> module;
  bool moduleGivesWay = false;
  std::optional<double> width;
  std::optional<double> backlash;
  std::optional<std::array<double, 2>> shift;
  double pressureAngle = 20 * kDegree;
  double helix = 0;

  // The index of the ring, if it is internal.
  int ring() const { return teeth[1] > teeth[0] ? 1 : 0; }
};

struct FittedPair {
  std::array<Wheel, 2> wheels;
  double width = 0;
  std::optional<double> backlash;
};

// At which the pair meshes with its own shifts, and with the usual module if it has none.
double naturalDistance(const MeshDesign& pair, double usualModule);

// The sum of the shifts with which it meshes at that distance.
double shiftSumFor(const MeshDesign& pair, double module, double distance);

// Gives the pair at that centre distance, by choosing its module, or else its shifts. Refuses one that cannot be.
FittedPair fitPair(const MeshDesign& pair, double distance, Drawing& drawing);

// The phase of one wheel when its mate has `phase` and sees it at the angle `towards`.
double phaseInMesh(const Wheel& wheel, const Wheel& mate, double phase, double towards);

// The nearest module of ISO 54's first series, which is carried on in tens beyond its ends.
double standardModule(double near);

}  // namespace wheelwork
