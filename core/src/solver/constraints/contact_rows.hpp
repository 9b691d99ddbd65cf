#pragma once

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include "math/linear_system.hpp"
#include "solver/constraints/contact.hpp"
#include "solver/constraints/island_dofs.hpp"
#include "solver/constraints/jacobian_row.hpp"
#include "solver/constraints/joint_rows.hpp"

namespace wheelwork {

// The row of a contact point along its normal or its tangent.
struct ContactRow : JacobianRow {
  double speed = 0;        // G·v
  double inverseMass = 0;  // an estimate of G·M⁻¹·Gᵀ from the diagonal of M, which scales tolerances
  double force = 0;        // λ of the last solution, which is an impulse at the impulse level
  double impulse = 0;      // the sum over the stages of an impact
};

// The rows of an island's contact points. Their Jacobians G change with the positions, so they are not part of the
// factored system K, but are solved at each evaluation as a Schur complement on it:
//
//   (G K⁻¹ Hᵀ + ε) λ = the right sides - G·(the solution without contacts)
//
// H holds the directions of the forces. It differs from G for a sliding point, whose friction follows its normal
// force. The small regularisation ε shares the load among redundant points, and iterative refinement removes its error.
class ContactRows {
 public:
  // The part that one degree of freedom has in one of a contact's coordinates.
  struct CoordinateTerm {
    int coordinate = 0;  // an index into Contact::coordinates
    int globalDof = 0;
    int localDof = 0;
    double coefficient = 0;
    double inverseMass = 0;
  };

  struct Point {
    ContactPoint* state = nullptr;
    Contact* contact = nullptr;
    const std::vector<CoordinateTerm>* terms = nullptr;  // each Jacobian has one entry for each of these
    ContactRow normal;
    ContactRow tangent;
    double friction = 0;
    double reboundSpeed = 0;  // the least normal speed with which it may leave an impact
    // These say which modes the mode solver may choose for it.
    bool mayClose = false;
    bool mayStick = false;
    bool waits = false;  // a travelling impact has not reached it
  };

  ContactRows(const IslandDofs& dofs, const std::vector<Contact*>& contacts) { setContacts(dofs, contacts); }

  void setContacts(const IslandDofs& dofs, const std::vector<Contact*>& contacts);
  int memberCount() const { return static_cast<int>(members_.size()); }
  Contact& member(int index) const { return *members_[index].contact; }
  const std::vector<CoordinateTerm>& termsOf(int member) const { return members_[member].terms; }

  bool empty() const { return points_.empty(); }
  int count() const { return static_cast<int>(points_.size()); }
  Point& operator[](int point) { return points_[point]; }
  auto begin() { return points_.begin(); }
  auto end() { return points_.end(); }
  bool anyClosed() const {
    return std::ranges::any_of(points_, [](const Point& point) { return point.state->mode != Constraint::Mode::Open; });
  }
  // Lists the element of each point.
  std::vector<std::string> names() const;
  // Lists the ledger account of each contact, whether it touches or not.
  const std::vector<int>& accounts() const { return accounts_; }

  // Takes up the points of the contacts' manifolds, after those have changed. Stepped contacts have none here.
  void collectPoints();
  void openAll();
  // Brings the Jacobians and the speeds along them up to date.
  void updateJacobians(const Instant& at);
  // Does the same, and sets the right sides that keep closed points closed and stuck points stuck.
  void updateAccelerationRows(const Instant& at);

  // Finds the forces of the closed points, and adds their effect to `solution`, which is that of `system` without them.
  // If there are joints, theirs is the system.
  void solve(SolveLevel level, const LinearSystem& system, JointRows& joints, std::vector<double>& solution);

  // Estimates the work of one solution in the present mode, as Crowding counts it.
  double workOfSolving(std::size_t unknowns) const;
  // From now on, solve() throws a RunError once it has done that much work.
  void limitWork(double most) { workLeft_ = most; }
  double workLeft() const { return workLeft_; }

  // The rest refer to the last solution.

  // False if the points are wedged, so that refinement could not meet their right sides.
  bool converged() const { return converged_; }
  double largestForce() const { return largestForce_; }
  // Takes the size of the island's other forces, and returns that of all forces together.
  double updateForceScale(double others) { return forceScale_ = std::max(others, largestForce_); }
  double forceScale() const { return forceScale_; }
  double forceTolerance() const { return 1e-7 * largestForce_ + 1e-11 * forceScale_ + 1e-30; }
  // If `owners` is given, it gets the name of each guard's element.
  void addGuards(std::vector<double>& guards, std::vector<std::string>* owners) const;
  // Adds the forces of all contacts, or of `only` alone.
  void addForces(double* byCoordinate, const Contact* only = nullptr) const;
  // Sums the normal forces of one contact.
  double normalForce(const Contact& contact) const;
  // Gives each point its two forces.
  void publishForces() const;
  // Books the power of sliding friction as lost.
  void bookPower(const Loads& loads) const;

 private:
  struct Member {
    Contact* contact = nullptr;
    std::vector<CoordinateTerm> terms;
  };

  static void reduceJacobians(const double* speeds, Point& point);
  void solveComplement(SolveLevel level, const std::vector<double>& solution);

  std::vector<Member> members_;
  std::vector<int> accounts_;
  std::vector<Point> points_;

  std::vector<ContactRow*> active_;  // the normals of closed points, and the tangents of stuck ones
  Terms forceDirection_;
  std::vector<double> responses_;  // K⁻¹Hᵀ, by columns
  std::vector<double> residuals_;
  std::vector<double> corrections_;
  DenseSystem complement_;
  double forceScale_ = 0;
  double largestForce_ = 0;
  bool converged_ = true;
  double workLeft_ = std::numeric_limits<double>::infinity();
};

}  // namespace wheelwork
