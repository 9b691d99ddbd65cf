#include "solids/parts/wheel.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "gears/meshing.hpp"

namespace wheelwork {
namespace {

constexpr double kRingRim = 2.6;  // in modules

// From the root up.
std::vector<FlankPoint> flankOf(const Wheel& wheel, const InvoluteGear& gear, bool lite) {
  if (!wheel.isRing) return lite ? gear.flank(1, 1) : gear.flank(4, 8);
  const int pieces = lite ? 1 : 8;
  std::vector<FlankPoint> flank;
  for (int piece = 0; piece <= pieces; ++piece) {
    const double radius = wheel.ringTips + (gear.crestRadius() - wheel.ringTips) * piece / pieces;
    flank.push_back({radius, gear.halfAngleAt(radius)});
  }
  return flank;
}

// Tips and roots are arcs about the axis.
PieceLoop involuteLoop(const std::vector<FlankPoint>& flank, int teeth, double phase) {
  LoopBuilder loop;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const double middle = phase + 2 * math::kPi * tooth / teeth;
    for (const FlankPoint& point : flank)
      loop.corner(polar(point.radius, middle - point.halfAngle), &point == &flank.back() ? 1 / point.radius : 0);
    for (const FlankPoint& point : std::views::reverse(flank))
      loop.corner(polar(point.radius, middle + point.halfAngle), &point == &flank.front() ? 1 / point.radius : 0);
  }
  return loop.finish();
}

PieceLoop rimOf(const Wheel& wheel, double phase, bool lite) {
  if (const auto* gear = std::get_if<InvoluteGear>(&wheel.rim))
    return involuteLoop(flankOf(wheel, *gear, lite), wheel.teeth(), phase);
  if (const auto* gear = std::get_if<CycloidalGear>(&wheel.rim)) return polygonLoop(gear->outline(phase, lite ? 0 : 5));
  return discAt({}, std::get<Roller>(wheel.rim).radius).loops[0];
}

}  // namespace

int Wheel::teeth() const {
  if (const auto* gear = std::get_if<InvoluteGear>(&rim)) return static_cast<int>(gear->cut().teeth);
  const auto* gear = std::get_if<CycloidalGear>(&rim);
  return gear != nullptr ? gear->teeth() : 0;
}

double Wheel::module() const {
  if (const auto* gear = std::get_if<InvoluteGear>(&rim)) return gear->cut().module;
  const auto* gear = std::get_if<CycloidalGear>(&rim);
  return gear != nullptr ? gear->module() : std::get<Roller>(rim).radius / 16;
}

double Wheel::outerRadius() const {
  const double beyond = isRing ? kRingRim * module() : 0;
  if (const auto* gear = std::get_if<InvoluteGear>(&rim)) return gear->crestRadius() + beyond;
  const auto* gear = std::get_if<CycloidalGear>(&rim);
  return gear != nullptr ? gear->tipRadius() : std::get<Roller>(rim).radius + beyond;
}

double Wheel::rootRadius() const {
  if (const auto* gear = std::get_if<InvoluteGear>(&rim)) return gear->rootRadius();
  const auto* gear = std::get_if<CycloidalGear>(&rim);
  return gear != nullptr ? gear->rootRadius() : std::get<Roller>(rim).radius;
}

// A cycloidal wheel is cut for one mate, so it is like no other.
bool Wheel::isLike(const Wheel& other) const {
  const auto* gear = std::get_if<InvoluteGear>(&rim);
  const auto* second = std::get_if<InvoluteGear>(&other.rim);
  if (gear == nullptr || second == nullptr || isRing != other.isRing || teeth() != other.teeth()) return false;
  const auto agree = [](double a, double b) { return std::abs(a - b) <= 1e-7 * std::abs(a); };
  return agree(gear->rootRadius(), second->rootRadius()) && agree(gear->baseRadius(), second->baseRadius()) &&
         agree(gear->halfAngleAt(gear->pitchRadius()), second->halfAngleAt(gear->pitchRadius())) &&
         agree(gear->twist(), second->twist());
}

Workpiece cutWheel(const Workshop& shop, const Wheel& wheel, double phase, double bore, Layer layer) {
  const double module = wheel.module();
  const double root = wheel.rootRadius();
  const bool isCycloidal = std::holds_alternative<CycloidalGear>(wheel.rim);
  Region outline{{rimOf(wheel, phase, shop.lite())}};
  if (wheel.isRing) {
    outline.loops = {discAt({}, wheel.outerRadius()).loops[0], reversed(outline.loops[0])};
  } else {
    outline.loops.push_back(holeAt({}, bore));
    const double hub = std::max(1.8 * bore, bore + 2 * module);
    if (isCycloidal && wheel.teeth() >= CycloidalGear::kFewestOfWheel) {
      crossOut(outline, std::max(hub, 0.2 * root), root - std::max(0.08 * root, 1.6 * module),
               wheel.teeth() > 64 ? 6 : 5, std::max(0.055 * root, module));
    } else if (wheel.teeth() >= 56) {
      crossOut(outline, std::max(hub, 0.24 * root), root - 2.4 * module, 6, 0.085 * root);
    } else if (!isCycloidal) {
      drillWeb(outline, hub, root - 2.2 * module);
    }
  }
  const auto* involute = std::get_if<InvoluteGear>(&wheel.rim);
  const bool isBrass = !wheel.isRing && wheel.teeth() >= (isCycloidal ? CycloidalGear::kFewestOfWheel : 28);
  Workpiece piece = shop.plate(wheel.isRing ? "ring" : "wheel",
                               wheel.isRing ? "forged"
                               : isBrass    ? "brass"
                                            : "steel",
                               outline, layer, 0.08 * module, involute != nullptr ? involute->twist() : 0);
  auto& figures = piece.solid.figures;
  if (wheel.teeth() > 0) figures.insert(figures.end(), {{"teeth", wheel.teeth()}, {"module", module}});
  figures.emplace_back("diameter", 2 * wheel.outerRadius());
  if (!wheel.isRing) figures.emplace_back("bore", 2 * bore);
  if (involute != nullptr && involute->cut().helix != 0) figures.emplace_back("helix", involute->cut().helix);
  if (involute != nullptr && involute->cut().shift != 0) figures.emplace_back("shift", involute->cut().shift);
  return piece;
}

// A pinion and its ring touch on the side that is away from the ring's axis, and turn the same way.
double phaseInMesh(const Wheel& wheel, const Wheel& mate, double phase, double towards) {
  if (wheel.teeth() == 0) return 0;
  if (!wheel.isRing && !mate.isRing) return matePhase(mate.teeth(), phase, wheel.teeth(), towards);
  const double outwards = wheel.isRing ? towards + math::kPi : towards;
  return outwards + (phase - outwards) * mate.teeth() / wheel.teeth();
}

double standardModule(double near) {
  const double decade = math::pow(10, std::floor(math::log(near) / math::log(10)));
  constexpr std::array kSeries{1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0};
  return decade * std::ranges::min(kSeries, {}, [&](double step) { return std::abs(step * decade - near); });
}

}  // namespace wheelwork
