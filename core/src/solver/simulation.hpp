#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/reading.hpp"
#include "solver/scheduler.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A system in motion: its time, the slices of its slow models, and changes from outside.
class Simulation {
 public:
  struct Settings {
    double slice = 1.0 / 240;
    double tolerance = 1e-10;
  };

  // Visits a number of the physical state, by its element and its own name.
  using PhysicalVisitor = std::function<void(const std::string& element, std::string_view name, double& value)>;

  Simulation(System system, Settings settings);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  double time() const { return reading_.time(); }
  // If it throws, the time is the last one that was reached.
  void advanceTo(double time);

  // Makes a change to elements at the present time, and chooses the modes that follow from it.
  void change(const std::function<void()>& apply);
  // If `changes` throws, the motion, the events and all that elements persist are as before.
  void allOrNothing(const std::function<void()>& changes);
  // Makes the changes only to see whether they throw, and takes them back.
  void rehearse(const std::function<void()>& changes);
  // A change within allOrNothing(), which is left to clear up if it fails.
  void changeUndoably(const std::function<void()>& apply);
  // The same for a trigger's commands, after which no trigger is polled until all that were due have fired.
  void changeWithinTrigger(const std::function<void()>& apply);
  // Call it when a change gives or replaces a formula.
  void noteNewFormulas() { dynamics_.noteNewFormulas(); }
  // Refuses an instant loop among the signals as they are now.
  void checkFormulas();
  // Says how to put back something that is not persisted, such as a replaced signal. Outside allOrNothing() it does
  // nothing.
  void onUndo(std::function<void()> step);
  // Call it only within a change.
  void addImpulse(int coordinate, double impulse);

  Reading& reading() { return reading_; }
  // Lists what looks like a mistake in the starting state.
  const std::vector<std::string>& warnings() const { return warnings_; }
  // Says which contacts have been advanced by time steps so far, and for how long.
  std::vector<std::string> notesOnTimeSteps() const;
  // Counts the motions that gears and joints leave free at the start. A drive does not lower the count.
  int freedoms() const { return freedoms_; }
  // How often the equations have been evaluated, as a measure of work that is the same on every computer.
  std::size_t evaluations() const { return dynamics_.evaluations(); }
  EventQueue& events() { return events_; }
  // The motion is smooth from the present time until this one, and the reading may be moved anywhere between them.
  double smoothUntil() const;

  // What an analysis needs to evaluate the equations at states of its own. The machine is not run after that.
  struct Equations {
    System& system;
    const Gearing& gearing;
    Dynamics& dynamics;
    Reading& reading;  // for Reading::readAt
  };
  Equations openForAnalysis();
  const System& system() const { return system_; }

  // Hashes the bits of the present state.
  std::string hash();

  // These two save and load the state that any version can go on from.
  void savePhysical(const PhysicalVisitor& visit);
  void loadPhysical(double time, const PhysicalVisitor& visit);
  // These two save and load the state from which this version goes on to the same bits.
  std::vector<double> saveExact();
  void loadExact(const std::vector<double>& numbers);

 private:
  void run(double time);
  void undo();
  void fireTriggers();
  void followSlowModels();
  double sliceEnd() const;
  void saveExact(std::vector<double>& numbers);
  void persistExact(const Archive& archive);
  void persistElements(const PhysicalVisitor& visit);
  void forgetModes();
  void resume();

  Settings settings_;
  System system_;
  int impulseWork_;
  Gearing gearing_;
  Dynamics dynamics_;
  Integrator integrator_;
  Scheduler plainScheduler_;
  Scheduler& scheduler_;
  Reading reading_;
  Reading formulaReading_;
  EventQueue events_;

  std::vector<std::string> warnings_;
  std::vector<double> unchosenModes_;  // the elements' modes as they were constructed
  int freedoms_ = 0;
  double slicesDone_ = 0;
  // pre() waits until the slice is entered, so that it sees the commands given at the slice's start.
  bool sliceEntered_ = false;

  // These serve allOrNothing(), and keep their memory from one call to the next.
  bool undoable_ = false;
  std::vector<double> beforeChanges_;
  std::vector<std::function<void()>> undoSteps_;
};

}  // namespace wheelwork
