#include "analysis/linear/state_space.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/linear/differences.hpp"
#include "format/json.hpp"

namespace wheelwork {
namespace {

using Eigen::MatrixXd;
using Eigen::RowVectorXd;
using Of = OperatingPoint::Change::Of;
using Role = OperatingPoint::State::Role;

// What is left of a row, over its first size, below which it follows from the others.
constexpr double kDependent = 1e-8;

// A sum that is this much smaller than its terms is only their error.
constexpr double kCancelled = 1e-10;
// In 1/s². A pull this weak, whose swing would take two days, comes from the rounding of a place.
constexpr double kNoStiffness = 1e-9;

// Takes redundant states out of the Jacobian one by one. Its rows are the states' rates, the outputs, the slips, and
// the constraints among positions. Its columns are the states, the inputs and the inputs' rates.
class Reduction {
 public:
  explicit Reduction(OperatingPoint& point)
      : states_(point.states()),
        count_(static_cast<int>(states_.size())),
        inputs_(point.inputCount()),
        outputs_(point.outputCount()),
        dofs_(point.dofCount()),
        isKept_(count_, true) {
    const auto rows = static_cast<int>(point.evaluate({}).size());
    slips_ = rows - count_ - outputs_;
    jacobian_ = MatrixXd::Zero(rows + slips_, count_ + 2 * inputs_);
    for (int column = 0; column < jacobian_.cols(); ++column) {
      const Of of = column < count_ ? Of::State : column < count_ + inputs_ ? Of::Input : Of::InputRate;
      const int which = column < count_ ? column : (column - count_) % inputs_;
      const std::vector<double> slopes =
          derivativeOf([&](double by) { return point.evaluate({of, which, by}); }, point.scaleOf(of, which));
      jacobian_.col(column).head(rows) = Eigen::Map<const Eigen::VectorXd>(slopes.data(), rows);
      if (!jacobian_.col(column).allFinite()) {
        refuse("at", "the machine has no finite slope by " + (of == Of::State ? states_[which].name : "its input") +
                         " at this time, as where a formula takes the root of 0. Choose another time.");
      }
    }
    // A joint or a contact holds G·q as it holds G·v.
    for (int slip = 0; slip < slips_; ++slip) {
      if (point.holonomic()[slip])
        jacobian_.row(rows + slip).head(dofs_) = jacobian_.row(count_ + outputs_ + slip).segment(dofs_, dofs_);
    }
  }

  StateSpace finish(bool keepsCounters) {
    solveRows(count_ + outputs_ + slips_, 0);
    solveRows(count_ + outputs_, dofs_);
    takeOutInputRates();
    takeOutCounters(keepsCounters);
    takeOutConserved();
    takeOutCounters(keepsCounters);
    StateSpace system;
    std::vector<int> kept;
    for (int state = 0; state < count_; ++state) {
      if (!isKept_[state]) continue;
      kept.push_back(state);
      system.states.push_back(states_[state].name);
    }
    for (const int row : kept) {
      for (const int column : kept) {
        const bool isStiffness = states_[row].role == Role::Speed && states_[column].role == Role::Position;
        if (isStiffness && std::abs(jacobian_(row, column)) < kNoStiffness) jacobian_(row, column) = 0;
      }
    }
    system.a = jacobian_(kept, kept);
    system.b = jacobian_(kept, Eigen::seqN(count_, inputs_));
    system.c = jacobian_(Eigen::seqN(count_, outputs_), kept);
    system.d = jacobian_.block(count_, count_, outputs_, inputs_);
    system.e = jacobian_.block(count_, count_ + inputs_, outputs_, inputs_);
    return system;
  }

 private:
  // Puts a combination of the other columns in the place of a state.
  void substitute(int state, const RowVectorXd& combination) {
    for (int column = 0; column < jacobian_.cols(); ++column) {
      if (column == state || combination[column] == 0) continue;
      for (int row = 0; row < jacobian_.rows(); ++row) {
        const double added = combination[column] * jacobian_(row, state);
        const double sum = jacobian_(row, column) + added;
        jacobian_(row, column) = std::abs(sum) < kCancelled * std::abs(added) ? 0 : sum;
      }
    }
    jacobian_.col(state).setZero();
    isKept_[state] = false;
  }

  // Each row decides one of the positions or the speeds, whose columns start at `first`. The largest coefficient goes
  // first, so a redundant row is left with nothing. Angles are kept where they can be, since they are easier to read.
  void solveRows(int firstRow, int first) {
    if (slips_ == 0 || dofs_ == 0) return;
    auto rows = jacobian_.middleRows(firstRow, slips_);
    for (int row = 0; row < slips_; ++row) {
      if (const double size = rows.row(row).segment(first, dofs_).cwiseAbs().maxCoeff(); size > 0)
        rows.row(row) /= size;
    }
    RowVectorXd weights(dofs_);
    for (int dof = 0; dof < dofs_; ++dof) weights[dof] = states_[dof].isAngle ? 0.05 : 1;
    for (;;) {
      Eigen::Index row = 0;
      Eigen::Index dof = 0;
      if ((rows.middleCols(first, dofs_).cwiseAbs() * weights.asDiagonal()).maxCoeff(&row, &dof) < kDependent / 20)
        return;
      substitute(first + static_cast<int>(dof), -rows.row(row) / rows(row, first + dof));
      rows.row(row).setZero();
    }
  }

  // A jump in a prescribed speed kicks what is coupled to it: x' = A·x + B·u + P·u'. The state x - P·u does not jump.
  void takeOutInputRates() {
    const MatrixXd kicks = jacobian_.block(0, count_ + inputs_, count_, inputs_);
    jacobian_.middleCols(count_, inputs_) += jacobian_.leftCols(count_) * kicks;
  }

  // If a variable's rate is a fixed combination of the positions' rates, it is that combination of the positions. So
  // goes a spring's twist, and so does the angle of a shaft that is locked. Speeds stay, for a momentum that is
  // conserved belongs to a free motion.
  void takeOutConserved() {
    struct Pivot {
      RowVectorXd row;
      RowVectorXd made;  // the combination of states whose rate the row is
      Eigen::Index column;
    };
    const int width = count_ + inputs_;
    std::vector<Pivot> pivots;
    std::vector<std::pair<int, RowVectorXd>> found;
    for (const Role role : {Role::Position, Role::Variable}) {
      for (int state = 0; state < count_; ++state) {
        if (!isKept_[state] || states_[state].role != role) continue;
        Pivot next{jacobian_.row(state).head(width), RowVectorXd::Unit(jacobian_.cols(), state), 0};
        const double size = std::max(next.row.cwiseAbs().maxCoeff(), role == Role::Position ? 1e-2 : 1e-6);
        for (const Pivot& pivot : pivots) {
          const double share = next.row[pivot.column] / pivot.row[pivot.column];
          if (share == 0) continue;
          next.row -= share * pivot.row;
          next.made -= share * pivot.made;
        }
        if (next.row.cwiseAbs().maxCoeff(&next.column) > kDependent * size) {
          pivots.push_back(std::move(next));
        } else {
          found.emplace_back(state, -next.made);
        }
      }
    }
    for (const auto& [state, combination] : found) substitute(state, combination);
  }

  // A variable that nothing reads, such as a height or a meter, is no motion of the machine.
  void takeOutCounters(bool unlessOutput) {
    for (bool goesOn = true; std::exchange(goesOn, false);) {
      for (int state = 0; state < count_; ++state) {
        if (!isKept_[state] || states_[state].role == Role::Position) continue;
        bool isRead = false;
        for (int row = 0; row < count_ + (unlessOutput ? outputs_ : 0) && !isRead; ++row)
          isRead = (row >= count_ || isKept_[row]) && jacobian_(row, state) != 0;
        if (isRead) continue;
        isKept_[state] = false;
        jacobian_.col(state).setZero();
        goesOn = true;
      }
    }
  }

  const std::vector<OperatingPoint::State>& states_;
  int count_;
  int inputs_;
  int outputs_;
  int dofs_;
  int slips_ = 0;
  std::vector<bool> isKept_;
  MatrixXd jacobian_;
};

}  // namespace

StateSpace stateSpaceOf(OperatingPoint& point, bool keepsCounters) { return Reduction(point).finish(keepsCounters); }

void balance(StateSpace& system) {
  MatrixXd& a = system.a;
  for (int sweep = 0, changes = 1; sweep < 50 && std::exchange(changes, 0) > 0; ++sweep) {
    for (Eigen::Index i = 0; i < a.rows(); ++i) {
      const double own = std::exchange(a(i, i), 0);
      const double column = a.col(i).lpNorm<1>();
      const double row = a.row(i).lpNorm<1>();
      const double scale = column > 0 && row > 0 ? std::ldexp(1.0, std::ilogb(row / column) / 2) : 1;
      if (column * scale + row / scale < 0.95 * (column + row)) {
        a.col(i) *= scale;
        system.c.col(i) *= scale;
        a.row(i) /= scale;
        system.b.row(i) /= scale;
        ++changes;
      }
      a(i, i) = own;
    }
  }
}

}  // namespace wheelwork
