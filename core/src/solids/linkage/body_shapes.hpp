#pragma once

#include "solids/linkage/planar_machine.hpp"

// The shapes of bodies that have no outline of their own.
namespace wheelwork {

// Eyes on the points, and bars on the shortest way between them. Three eyes make a triangle.
std::vector<Region> barsThrough(const std::vector<Vec2>& points, double halfWidth);

// A tip is drawn as a ball of `tipRadius`, so the walls are drawn that much further back.
std::vector<Region> bandsBehind(const std::vector<WallPiece>& walls, double tipRadius, double thickness);
std::vector<Region> starTo(const std::vector<Vec2>& tips, Vec2 centre, double tipRadius);

// A point well inside a plate, with its depth there.
std::pair<Vec2, double> heartOf(const Region& plate);

}  // namespace wheelwork
