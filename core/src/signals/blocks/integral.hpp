#pragma once

#include "signals/blocks/limits.hpp"
#include "signals/signal.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// value' = input. At a limit it stops, until the input turns back.
class Integral final : public Element {
 public:
  Integral(System& system, std::string name, Signal signal, double start, Limits limits);

  void apply(const Instant& at, const Loads& loads) const override;
  void addGuards(const Instant& at, std::vector<double>& guards) const override;
  void jumpVariables(const Instant& at, double* variables) override;
  void persistMode(const Archive& archive) override { archive.whole("limit", limit_, -1, 1); }

  Signal input;
  const int value;

 private:
  Limits limits_;
  int limit_ = 0;  // -1 or 1 while it stands at its least or its most
};

}  // namespace wheelwork
