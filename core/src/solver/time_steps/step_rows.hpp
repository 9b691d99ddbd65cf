#pragma once

#include <utility>
#include <vector>

#include "solver/constraints/island.hpp"
#include "solver/time_steps/gauss_seidel.hpp"

namespace wheelwork {

// The rows of one stage of a time step. Drives, gears and joints stay in the island's own system, which gives each
// row's response. All that can let go is a row: each contact point, whether it is stepped or not, each friction or
// one-way constraint, and each lossy mesh at rest.
class StepRows {
 public:
  // A point has two rows, its normal and then its tangent.
  struct Point {
    Contact* contact = nullptr;
    ContactPoint* state = nullptr;
    int member = 0;  // its contact's place in the island
    int row = 0;
  };

  struct Bound {
    const ConstraintRow* constraint = nullptr;
    int row = 0;
    bool isAtRest = false;
    // These two bound its force.
    double least = 0;
    double most = 0;
  };

  // Opens what can let go, until the object is destroyed. At the impulse level, lossy meshes lose nothing.
  class OpenMode {
   public:
    OpenMode(Island& island, const Instant& at, SolveLevel level);
    OpenMode(const OpenMode&) = delete;
    OpenMode& operator=(const OpenMode&) = delete;
    ~OpenMode();

   private:
    Island& island_;
    bool wasSelected_;
    std::vector<std::pair<Constraint::Mode, bool>> constraints_;
    std::vector<Constraint::Mode> points_;
  };

  // Call it within an OpenMode. The stepped points have their Jacobians from `turned`.
  void build(Island& island, const Instant& at, const Instant& turned);
  // Bounds each lossy mesh at rest by the load that its teeth would have under those forces and the held ones.
  void boundLosses(Island& island, const double* forces);
  // Lets friction at rest act for that long and, `withSliding`, friction that slides too.
  void setBounds(double time, bool withSliding);
  // Gives the island's rigid constraints the impulses with which they meet those of the rows.
  void solveReactions(Island& island, const Instant& at);

  GaussSeidel solver;
  std::vector<Point> points;
  std::vector<Bound> bounds;

 private:
  void findLoneDofs(Island& island);
  const Terms& column(Island& island, const Instant& at, int dof);
  void addRow(Island& island, const Instant& at, const Terms& jacobian);
  void addPoint(Island& island, const Instant& at, const Point& point);

  std::vector<char> isLone_;    // by local index: nothing ties it to another
  std::vector<Terms> columns_;  // of the inverse of the island's system, as far as they are needed
  std::vector<char> hasColumn_;
  Terms jacobian_;
  Terms response_;
  std::vector<double> sums_;
};

}  // namespace wheelwork
