#pragma once

#include "signals/signal.hpp"
#include "solver/clock.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A zero-order hold. The FormulaGraph reads its input at the times 0, 1/rate and so on.
class Sample final : public Element {
 public:
  Sample(System& system, std::string name, Signal signal, double rate)
      : Element(std::move(name)), input(std::move(signal)), rate_(rate) {
    system.addSignal(input);
    system.addLoad(*this);
    system.heldValues.push_back({this->name(), &value, &input, 1 / rate});
  }

  bool hasRead() const { return taken_ > 0; }
  bool isDue(double time) const { return time >= timeOf(taken_); }
  bool mayReadAgain(double time) const { return mayReadAgain_ && time == timeOf(taken_ - 1); }

  void take(double time, double read, bool mayReadAgain) {
    value = read;
    mayReadAgain_ = mayReadAgain;
    taken_ = std::floor(time * rate_);
    while (isDue(time)) ++taken_;
  }

  double nextBreakpoint(const Instant& /*at*/) const override { return timeOf(taken_); }

  void persist(const Archive& archive) override {
    archive.number("value", value);
    archive.number("taken", taken_, 0, 1e18);
    archive.flag("may_read_again", mayReadAgain_);
  }

  Signal input;
  double value = 0;

 private:
  double timeOf(double count) const { return roundedTime(count / rate_); }

  double rate_;
  double taken_ = 0;
  bool mayReadAgain_ = false;
};

}  // namespace wheelwork
