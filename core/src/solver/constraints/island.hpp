#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "solver/constraints/constraint_rows.hpp"
#include "solver/constraints/contact_rows.hpp"
#include "solver/constraints/island_dofs.hpp"
#include "solver/constraints/joint_rows.hpp"
#include "solver/constraints/mode_cache.hpp"
#include "solver/time_steps/crowding.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {

// The equations of an island's mode are singular.
struct UndecidedMotion : RunError {
  using RunError::RunError;
};

// Degrees of freedom that inertia, constraints, joints or contacts couple, with their equations of motion in the
// current mode. Each island is solved apart from the others. At an event, ImpactSolver makes its velocities jump, and
// ModeSolver chooses its next mode.
class Island {
 public:
  Island(const System& system, const Gearing& gearing, std::vector<int> dofs,
         const std::vector<Constraint*>& constraints, const std::vector<Contact*>& contacts,
         std::vector<Joint*> joints);
  Island(const Island&) = delete;
  Island& operator=(const Island&) = delete;

  void setContacts(const std::vector<Contact*>& contacts);

  // Says whether it is a single mass on which no constraint, contact or joint can act.
  bool isFreeMass() const {
    return dofs_.count() == 1 && dofs_.diagonalMasses().front() > 0 && rows_.empty() && contacts_.memberCount() == 0 &&
           joints_.empty();
  }

  // Makes the speeds satisfy the stuck rows exactly, so that nothing creeps.
  void project(const Instant& at, double* speeds);
  // Fills in the accelerations and the constraint forces, and books the power of those forces.
  void accelerate(const Instant& at, const Loads& loads, double* accelerations);
  // Appends the guards of the last call to accelerate(). If `owners` is given, it gets the name of each one's element.
  void addGuards(const Instant& at, const double* forceMagnitudes, std::vector<double>& guards,
                 std::vector<std::string>* owners);
  // Takes up the modes that the constraints hold, after they have been loaded from a snapshot.
  void resume(const Instant& at);
  // Lists the touching contacts, the active constraints and the joints, for a message.
  std::string activeNames() const;

  // The rest serves the two solvers, and the projection onto the joints.

  const IslandDofs& dofs() const { return dofs_; }
  ConstraintRows& rows() { return rows_; }
  ContactRows& contacts() { return contacts_; }
  Crowding& crowding() { return crowding_; }
  JointRows& joints() { return joints_; }
  ModeCache& cache() { return cache_; }
  const FactoredMode& mode() const { return cache_.current(); }

  // Brings the Jacobians of constraints and joints, the targets and the capacities up to date.
  void updateRows(const Instant& at);
  // Selects the mode that the constraints are in now. Returns false if its system is singular.
  [[nodiscard]] bool selectMode(SolveLevel level);
  // Solves the selected mode, with its closed contact points, for the forces or impulses on the machine's degrees of
  // freedom. Each constraint and contact row receives its own force or impulse.
  void solve(SolveLevel level, const double* applied);
  // Solves at the impulse level with nothing applied, and with stuck rows held as they are. `addJumps` appends the
  // joints' right sides.
  void solveCorrection(const Instant& at, const std::function<Term*(Term*)>& addJumps);
  // Books the work that a share of the constraints' impulses in the last solution does at those speeds.
  void bookImpulses(double share, const double* speeds, double* accounts) const;
  // Holds the accelerations or the jumps in velocity by local index, then the forces of the active rows and the joints.
  const std::vector<double>& solution() const { return solution_; }
  // Scales the force tolerances to the last solution, and to the applied forces' sizes before they cancel.
  void updateTolerances(const double* magnitudes);
  double forceTolerance() const { return forceTolerance_; }
  // Says whether a row that is locked at its bound may be held through joints, which shows only when it slips.
  bool mayBeHeldByJoints(const Constraint& constraint) const {
    return !joints_.empty() && constraint.mode != Constraint::Mode::Stuck;
  }

 private:
  [[noreturn]] void refuseUndecided() const;
  void factorOrRefuse();
  bool factor();
  void solveFactored(SolveLevel level, std::span<const Term> rightSide);
  void readMomentum(const Instant& at);
  void addRowGuards(const Instant& at, int index, std::vector<double>& guards) const;

  IslandDofs dofs_;
  ConstraintRows rows_;
  ContactRows contacts_;
  Crowding crowding_;
  JointRows joints_;
  ModeCache cache_;

  Terms rightSide_;  // with room for every unknown
  std::vector<double> solution_;
  double largestMomentum_ = 0;
  double forceTolerance_ = 0;
};

}  // namespace wheelwork
