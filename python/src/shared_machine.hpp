#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/string.h>

#include <chrono>
#include <deque>
#include <mutex>

#include "wheelwork/machine.hpp"

namespace wheelwork::python {

namespace nb = nanobind;

// Lets Ctrl+C end a long call that has released the interpreter's lock.
class Interruptions {
 public:
  void check() {
    if (Clock::now() - last_ < std::chrono::milliseconds(100)) return;
    last_ = Clock::now();
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point last_ = Clock::now();
};

// A gearbox's model in Python. The bridge takes and gives JSON text, but for the relation's three numbers.
class PythonModel final : public GearboxModel {
 public:
  explicit PythonModel(nb::handle bridge) : bridge_(bridge) {}

  GearRelation pre(double h, const CouplingState& coupling) override {
    const nb::gil_scoped_acquire held;
    const auto [ratio, capacity, efficiency] = nb::cast<std::array<double, 3>>(tell("pre", h, coupling));
    return {ratio, capacity, efficiency};
  }
  void post(double h, const CouplingState& coupling) override {
    const nb::gil_scoped_acquire held;
    tell("post", h, coupling);
  }
  void command(const Json& command) override {
    const nb::gil_scoped_acquire held;
    bridge_.attr("command")(command.dump());
  }
  Json state() const override {
    const nb::gil_scoped_acquire held;
    return parseDocument(nb::cast<std::string>(bridge_.attr("state")()));
  }

 private:
  nb::object tell(const char* method, double h, const CouplingState& is) const {
    return bridge_.attr(method)(h, is.time, is.inputSpeed, is.outputSpeed, is.torque, is.slip, is.locked, is.lost);
  }

  // The Python machine keeps it alive, so that the garbage collector sees a model that holds its own machine.
  nb::handle bridge_;
};

// A machine that any thread may call, one at a time, and that works without the interpreter's lock.
class SharedMachine {
 public:
  using Numbers = nb::ndarray<double, nb::c_contig, nb::device::cpu>;

  SharedMachine(const std::string& document, const std::map<std::string, nb::object>& bridges) {
    Machine::Models models;
    for (const auto& [name, bridge] : bridges) models[name] = std::make_shared<PythonModel>(bridge);
    const nb::gil_scoped_release released;
    machine_.emplace(document, models);
  }
  explicit SharedMachine(const std::string& snapshot) {
    const nb::gil_scoped_release released;
    machine_ = Machine::restore(snapshot);
  }

  // The interpreter's lock goes first, since the thread that has the machine may need it for a model.
  template <class Call>
  auto use(Call call) {
    const nb::gil_scoped_release released;
    const std::scoped_lock lock(mutex_);
    return call(*machine_);
  }

  void advanceTo(double time) {
    use([&](Machine& machine) {
      Interruptions interruptions;
      approach(time, interruptions);
      machine.advanceTo(time);
    });
  }

  // A short step is left to the machine's own clock, which sums steps without rounding.
  void step(double duration) {
    use([&](Machine& machine) {
      if (!(duration > 1 && duration <= 1e9)) return machine.step(duration);
      const double end = machine.time() + duration;
      Interruptions interruptions;
      approach(end, interruptions);
      machine.advanceTo(end);
    });
  }

  // Fills one row of `table` for each path, with a value for each of the times.
  void run(const std::vector<std::string>& paths, const Numbers& times, const Numbers& table) {
    use([&](Machine& machine) {
      const Machine::Watch watch = machine.watch(paths);
      Interruptions interruptions;
      for (std::size_t i = 0; i < times.size(); ++i) {
        approach(times.data()[i], interruptions);
        machine.advanceTo(times.data()[i]);
        for (std::size_t row = 0; const double value : watch()) table.data()[row++ * times.size() + i] = value;
      }
    });
  }

  std::size_t watch(const std::vector<std::string>& paths) {
    return use([&](Machine& machine) { return watches_.push_back(machine.watch(paths)), watches_.size() - 1; });
  }
  void read(std::size_t watch, const Numbers& values) {
    use([&](Machine&) { std::ranges::copy(watches_.at(watch)(), values.data()); });
  }

  std::size_t control(const std::vector<std::string>& paths) {
    return use([&](Machine& machine) { return controls_.push_back(machine.control(paths)), controls_.size() - 1; });
  }
  void write(std::size_t control, const std::vector<double>& values) {
    use([&](Machine&) { controls_.at(control)(values); });
  }

 private:
  // It goes in legs, which do not change the result.
  void approach(double time, Interruptions& interruptions) {
    const double leg = std::max((time - machine_->time()) / 10'000, 0.01);
    for (interruptions.check(); time <= 1e9 && machine_->time() + 2 * leg < time; interruptions.check())
      machine_->advanceTo(machine_->time() + leg);
  }

  std::optional<Machine> machine_;
  std::recursive_mutex mutex_;
  // A model may add to these two while one of their items is in use.
  std::deque<Machine::Watch> watches_;
  std::deque<Machine::Control> controls_;
};

}  // namespace wheelwork::python
