#pragma once

#include <concepts>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "solver/archive.hpp"
#include "solver/event.hpp"
#include "solver/instant.hpp"

namespace wheelwork {

class Simulation;

// A part of a machine. Between two events, all that it computes must be smooth in time and state; it keeps whatever
// switches in a mode, and gives guards that say when the mode has ended.
class Element {
 public:
  explicit Element(std::string name) : name_(std::move(name)) {}
  Element(const Element&) = delete;
  Element& operator=(const Element&) = delete;
  virtual ~Element() = default;

  const std::string& name() const { return name_; }

  // The next two are called in every evaluation, and only after System::addLoad.
  virtual void apply(const Instant& /*at*/, const Loads& /*loads*/) const {}
  // Appends the guards: values that stay at or above 0 while the mode holds. Their number may change only with the
  // mode.
  virtual void addGuards(const Instant& /*at*/, std::vector<double>& /*guards*/) const {}

  virtual double storedEnergy(const Instant& /*at*/) const { return 0; }

  // Gives the work that commands have done instantly, and that no variable holds.
  virtual double suddenWork() const { return 0; }

  // Chooses its own mode at an event, after any impact and before the constraints' modes are chosen.
  virtual void chooseMode(const Instant& /*at*/) {}
  // Lets its own variables jump at an event, after the constraints' modes are chosen.
  virtual void jumpVariables(const Instant& /*at*/, double* /*variables*/) {}
  // Gives the next time at which it needs an event, besides its signals' breakpoints. It is called only after
  // System::addLoad.
  virtual double nextBreakpoint(const Instant& /*at*/) const { return std::numeric_limits<double>::infinity(); }
  // Raises the events that users see, once all modes are chosen. There is no queue while a snapshot is being loaded.
  virtual void reportMode(double /*time*/, EventQueue* /*events*/) {}

  // Readies it for a linear analysis about that instant, after which the machine is not run again. It returns what the
  // user should know of how it is counted, or nothing. It is called only after System::addLoad.
  virtual std::string holdForAnalysis(const Instant& /*at*/) { return {}; }

  // These two are called before and after each slice of the machine's clock, and only after System::addSlowModel.
  virtual void pre(double /*slice*/, Simulation& /*simulation*/) {}
  virtual void post(double /*slice*/, Simulation& /*simulation*/) {}

  // Visits the physical state that is neither a coordinate nor a variable. The names are part of the snapshot format.
  virtual void persist(const Archive& /*archive*/) {}
  // Visits what chooseMode and reportMode keep.
  virtual void persistMode(const Archive& /*archive*/) {}

 private:
  std::string name_;
};

// An element that overrides none of these has nothing to do at an event and nothing to save. A train of gears is made
// of such elements, so its events cost the same however long it is.
template <class T>
concept Stateless = requires {
  { &T::chooseMode } -> std::same_as<decltype(&Element::chooseMode)>;
  { &T::jumpVariables } -> std::same_as<decltype(&Element::jumpVariables)>;
  { &T::reportMode } -> std::same_as<decltype(&Element::reportMode)>;
  { &T::persist } -> std::same_as<decltype(&Element::persist)>;
  { &T::persistMode } -> std::same_as<decltype(&Element::persistMode)>;
};

}  // namespace wheelwork
