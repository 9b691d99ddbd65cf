#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "wheelwork/document.hpp"
#include "wheelwork/gearbox_model.hpp"

namespace wheelwork {

// A machine document in motion. Its state at a time depends on the document and the commands, never on the steps by
// which it got there. Bad input throws InputError and changes nothing; a run that cannot go on throws RunError.
class Machine {
 public:
  // By the name of the gearbox that each one controls.
  using Models = std::map<std::string, std::shared_ptr<GearboxModel>>;
  // Gives the present values. The span holds until the next call.
  using Watch = std::function<std::span<const double>()>;
  // Takes one SI number for each path.
  using Control = std::function<void(std::span<const double>)>;

  // A document, or a string that holds a document's text or a built-in name.
  explicit Machine(const Json& source, const Models& models = {});
  Machine(Machine&&) noexcept = default;
  Machine& operator=(Machine&&) noexcept = default;
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  ~Machine() = default;

  double time() const;
  void step(double duration);
  void advanceTo(double time);
  // {"element": NAME, "command": {...}}, at the present time.
  void set(const Json& command);
  // For commands at every step, to parameters or to signals such as "push.torque" and "arm.torques.2". A write is the
  // same as one set() for each that is not that number already. If it is refused, none of them is set.
  Control control(const std::vector<std::string>& paths);

  Json state() const;
  // Paths into the state. A flag reads as 0 or 1, reverse as -1, and a word as its place in the reference's list.
  Watch watch(const std::vector<std::string>& paths) const;
  // The events since the last call. The latest 10,000 are kept.
  Json drainEvents();
  std::size_t droppedEvents() const;
  // Empties `life.audio.events` of that gearbox, and returns what it held. It has no effect on the run.
  Json drainSounds(const std::string& gearbox);
  Json report() const;
  // The derivative of the present state by one number of an arm, motor, part or load, such as "arm.links.1.mass".
  // It is shaped like the state. Each call replays document() from time 0, and has no effect on the run.
  Json gradient(const std::string& setting) const;

  // With every command so far in its script, so that it replays to the same bits.
  Json document() const;
  std::string snapshot() const;
  static Machine restore(std::string_view snapshot);

  class Run;

 private:
  explicit Machine(std::shared_ptr<Run> run) : run_(std::move(run)) {}

  std::shared_ptr<Run> run_;
};

}  // namespace wheelwork
