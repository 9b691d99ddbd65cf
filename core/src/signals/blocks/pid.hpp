#pragma once

#include "signals/blocks/limits.hpp"
#include "signals/formula/formula.hpp"
#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A PID controller with a filtered derivative and back-calculation against wind-up (Åström and Hägglund, Advanced PID
// Control, 2006, chapter 3). With the error e:
//
//   u = p·e + I + d·(e - z)/filter      value = u within the limits
//   z' = (e - z)/filter                 I' = i·e + (value - u)/tracking
//
// u and the value are formulas, so their kinks and their rates are found as any formula's are.
class Pid final : public Element {
 public:
  struct Settings {
    Signal error;
    double p = 0;
    double i = 0;
    double d = 0;
    double filter = 0;
    Limits limits;
    double tracking = 0;
    double start = 0;
  };

  Pid(System& system, std::string name, const Settings& settings, FormulaContext& context);

  void apply(const Instant& at, const Loads& loads) const override;
  void jumpVariables(const Instant& at, double* variables) override;
  void persist(const Archive& archive) override { archive.number("started", started_, 0, 1); }

  Signal error;
  Signal unlimited;
  Signal value;
  const int integral;

 private:
  Signal makeUnlimited(FormulaContext& context) const;
  Signal makeLimited(FormulaContext& context) const;

  Settings settings_;
  int filtered_;        // z, or -1 without a derivative
  double started_ = 0;  // 1 once z has the error's first value
};

}  // namespace wheelwork
